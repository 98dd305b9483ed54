"""The lists that pair a dump's articles: a wiki's language links, and an editor's titles."""

import re
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from xopen import xopen

from pipeline.jsonlines import BadInput
from pipeline.wiki.languages import wiki_code
from pipeline.wiki.titles import Entry, read_entry
from pipeline.wiki.worklists import MAX_BYTES, decode

_SQL_ROW = re.compile(r"\(([0-9]{1,18}),'([a-z-]+)','([^'\\]*(?:\\.[^'\\]*)*)'\)")
_MAX_SQL_LINE = 16_000_000  # Wikimedia's lines are about 1 MB


def read_langlinks(path: Path, languages: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    rows = 0
    try:
        # Wikimedia's dumps hold titles that are cut off in the middle of a character.
        with xopen(path, "rt", encoding="utf-8", errors="replace", threads=0) as lines:
            while line := lines.readline(_MAX_SQL_LINE):
                for page_id, code, title in _SQL_ROW.findall(line):
                    rows += 1
                    if (lang := wiki_code(code)) in languages and title and "#" not in title:
                        yield int(page_id), lang, re.sub(r"\\(.)", r"\1", title)
    except (OSError, EOFError, zlib.error) as error:
        raise BadInput(f"{path} cannot be read: {error}") from error
    if not rows:
        raise BadInput(f"{path} holds no language links. It should be a wiki's langlinks.sql dump.")


def read_title_list(path: Path, target: str) -> list[dict[str, str]]:
    with path.open("rb") as file:
        lines = decode(file.read(MAX_BYTES + 1)).splitlines()
    subjects = []
    for number, line in enumerate(lines, 1):
        entries = [read_entry(cell, target) for cell in line.split("\t") if cell.strip()]
        titles = {entry.lang: entry.title for entry in entries if isinstance(entry, Entry)}
        if entries and (len(titles) < len(entries) or target not in titles):
            raise BadInput(
                f"{path}, line {number}: give a title on {target}, then a tab and en:Title for each source."
            )
        subjects += [titles] if titles else []
    if not subjects:
        raise BadInput(f"{path} holds no title.")
    return subjects
