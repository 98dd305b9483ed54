"""Knowledge graphs from files, as triples of plain words in one language."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from xopen import xopen

from pipeline.jsonlines import BadInput

Term = tuple[str, str]  # a language and a folded text

MAX_LINE_CHARACTERS = 100_000
NO_LANGUAGE = "zxx"  # of a triple that holds identifiers

_TRIPLE_COLUMNS = ("head", "relation", "tail", "head_lang", "tail_lang")
_LABEL_COLUMNS = ("id", "lang", "label")


class Triple(NamedTuple):
    lang: str
    head: str
    relation: str  # in English
    tail: str
    held_out: bool  # alike for an edge, its reverse, its parallels and, in Wikidata, its translations


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def read_triples(paths: Sequence[Path], labels: Sequence[Path], mentions: Container[Term]) -> list[Triple]:
    """§4.1: the triples with an end that a table mentions, and both ends in that table's language."""
    names = _Names(labels, mentions)
    found: dict[Triple, None] = {}
    for path in paths:
        for head, relation, tail, lang, tail_lang in _edges(path):
            if lang == NO_LANGUAGE:
                found |= dict.fromkeys(names.triples(head, relation, tail))
            elif lang == tail_lang and ((lang, folded(head)) in mentions or (lang, folded(tail)) in mentions):
                found[Triple(lang, head, _in_words(relation), tail, _is_held_out(head, tail))] = None
    return [
        triple
        for triple in found
        if triple.head and triple.tail and folded(triple.head) != folded(triple.tail)
    ]


class _Names:
    """Identifiers' names. The first that a table mentions wins, else the first; so labels precede aliases."""

    def __init__(self, paths: Sequence[Path], mentions: Container[Term]) -> None:
        self.names: dict[str, dict[str, str]] = defaultdict(dict)
        self.mentioned: dict[str, dict[str, str]] = defaultdict(dict)
        for path in paths:
            for identifier, lang, label in _columns(path, _lines(path), _LABEL_COLUMNS):
                self.names[identifier].setdefault(lang, label)
                if (lang, folded(label)) in mentions:
                    self.mentioned[identifier].setdefault(lang, label)

    def triples(self, head: str, relation: str, tail: str) -> Iterator[Triple]:
        said = self.names[relation].get("en")
        for lang in self.mentioned[head] | self.mentioned[tail] if said else ():
            one, other = (self.mentioned[end].get(lang) or self.names[end].get(lang) for end in (head, tail))
            if one and other and said:
                yield Triple(lang, one, said, other, _is_held_out(head, tail))


def _is_held_out(head: str, tail: str) -> bool:
    return crc32("\t".join(sorted(map(folded, (head, tail)))).encode()) % 5 == 0


@cache
def _in_words(relation: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", relation.rpartition("/")[2]).lower()


def _edges(path: Path) -> Iterator[tuple[str, ...]]:
    lines = _lines(path)
    if (first := next(lines, None)) is None:
        return iter(())
    lines = chain([first], lines)
    return (
        _assertions(path, lines) if first[1][0].startswith("/a/") else _columns(path, lines, _TRIPLE_COLUMNS)
    )


def _assertions(path: Path, lines: Iterator[tuple[int, list[str]]]) -> Iterator[tuple[str, ...]]:
    """ConceptNet's own download: an edge's URI, /r/IsA, /c/en/ice_cream/n, /c/en/food, and JSON."""
    for number, fields in lines:
        if len(fields) < 4:
            raise BadInput(
                f"{path}, line {number}: a ConceptNet assertion has five fields, with tabs between."
            )
        head, tail = fields[2].replace("_", " ").split("/"), fields[3].replace("_", " ").split("/")
        if all(len(end) > 3 and end[:2] == ["", "c"] for end in (head, tail)):  # other ends are URLs
            yield head[3], fields[1], tail[3], head[2], tail[2]


def _columns(
    path: Path, lines: Iterator[tuple[int, list[str]]], names: tuple[str, ...]
) -> Iterator[tuple[str, ...]]:
    header = [name.strip().lower() for name in next(lines, (0, []))[1]]
    if not set(names) <= set(header):
        raise BadInput(f"{path}: the first line must name the columns {', '.join(names)}, with tabs between.")
    pick = itemgetter(*map(header.index, names))
    for number, fields in lines:
        if len(fields) != len(header):
            raise BadInput(
                f"{path}, line {number}: {len(fields)} columns, where the first has {len(header)}."
            )
        yield tuple(map(str.strip, pick(fields)))


def _lines(path: Path) -> Iterator[tuple[int, list[str]]]:
    try:
        with xopen(path, "rt", encoding="utf-8-sig", threads=0) as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
                if len(line) > MAX_LINE_CHARACTERS:
                    raise BadInput(f"{path}, line {number}: longer than {MAX_LINE_CHARACTERS:,} characters.")
                if not line.isspace():
                    yield number, line.rstrip("\r\n").split("\t")
    except UnicodeDecodeError as error:
        raise BadInput(f"{path} is not UTF-8. Save it as UTF-8 and try again.") from error
    except (OSError, EOFError) as error:
        raise BadInput(f"{path} cannot be read: {error}") from error
