"""Work lists as editors paste them and as PetScan, PagePile, AWB and Wikidata's query service save them."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from pipeline.jsonlines import BadInput
from pipeline.message import Message, say
from pipeline.wiki.languages import database_language
from pipeline.wiki.titles import WIKIDATA, Entry, read_entry

MAX_BYTES = 10_000_000
MAX_LINES = 100_000

_LINK = re.compile(r"\[\[([^\[\]|]{1,600})(?:\|[^\[\]]{0,600})?\]\]")
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_BULLET = re.compile(r"^[*#•]+\s+")
_SUBJECT_URL = re.compile(r"<?https?://[^/]*(wikidata\.org/entity/Q|wikipedia\.org/wiki/)")
_TITLE_COLUMNS = ("title", "page_title", "article", "page", "titles", "articles", "url", "item", "qid")
_NAMESPACE_COLUMNS = ("namespace", "page_namespace", "ns")
_ARTICLE_NAMESPACES = ("", "0", "1", "0.0", "1.0", "talk", "(article)", "(main)")
_DELIMITERS = "\t,;"


@dataclass(frozen=True, slots=True)
class Dropped:
    line: int  # or place in a JSON list
    text: str
    reason: Message


@dataclass(slots=True)
class WorkList:
    format: Message
    entries: list[Entry] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Item:
    line: int
    text: str
    lang: str | None = None  # where the list names its wiki
    problem: Message | None = None


def decode(data: bytes, encoding: str = "utf-8-sig") -> str:
    _check_size(len(data))
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError) as error:
        raise BadInput(
            say(
                "The file is not %(encoding)s text. Choose its encoding, or save it"
                " again as UTF-8 (in Excel, “CSV UTF-8”).",
                encoding=encoding.removesuffix("-sig").upper(),
            )
        ) from error


def read_work_list(text: str, lang: str, own_pattern: str = "") -> WorkList:
    """`lang` is the wiki of titles that name none. Raises BadInput for a list that is unusable as a whole."""
    _check_size(len(text))
    if "\0" in text:
        raise BadInput(say("This is not plain text in the chosen encoding. Save it as UTF-8 text or CSV."))
    name, items = _items(_CODE_FENCE.sub("", text.removeprefix("\ufeff")))
    found = WorkList(name)
    first_seen: dict[Entry, int] = {}
    for count, item in enumerate(items):
        _check_length(count)
        entry = item.problem or read_entry(item.text, item.lang or lang, own_pattern)
        if isinstance(entry, Entry) and entry in first_seen:
            entry = say("It repeats line %(line)s.", line=first_seen[entry])
        if isinstance(entry, Entry):
            first_seen[entry] = item.line
        else:
            shown = item.text[:300].encode(errors="replace").decode()  # JSON can hold half a character
            found.dropped.append(Dropped(item.line, shown, entry))
    found.entries = list(first_seen)
    return found


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput(
            say("A list can be at most %(most)s MB. Split it, or scan a dump.", most=MAX_BYTES // 1_000_000)
        )


def _check_length(count: int) -> None:
    if count >= MAX_LINES:
        raise BadInput(
            say("A list can have at most %(most)s lines. Split it, or scan a dump.", most=f"{MAX_LINES:,}")
        )


def _items(text: str) -> tuple[Message, Iterable[_Item]]:
    if re.match(r'\s*(\{\s*"|\[\s*["{\]])', text):
        return say("JSON"), _json_items(text)
    lines: list[tuple[int, str]] = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text, maxsplit=3 * MAX_LINES), 1):
        if line.strip(" \t,;\xa0"):
            _check_length(len(lines) - 1)
            lines.append((number, line))
    if _LINK.search(text):
        return say("wikilinks"), _link_items(lines)
    if (table := _table_items(lines)) is not None:
        return say("a table"), table
    return say("one entry a line"), _line_items(lines)


def _link_items(lines: list[tuple[int, str]]) -> Iterator[_Item]:
    in_table = any(line.startswith("{|") for _, line in lines)
    for number, line in lines:
        if "[[" in line:
            yield from (_Item(number, title) for title in _LINK.findall(line) or [line])
        elif line.startswith("=") or (in_table and not line.startswith(("{|", "|", "!"))):
            yield _Item(number, line, problem=say("It is a heading or a remark."))
        elif not in_table:
            yield _Item(number, _BULLET.sub("", line))


def _line_items(lines: list[tuple[int, str]]) -> Iterator[_Item]:
    for number, line in lines:
        text = _BULLET.sub("", line.strip().partition("\t")[0]).rstrip(",;")
        # A spreadsheet quotes a cell only for a delimiter or a quote; other quotes belong to the title.
        if re.fullmatch(r'"(?:[^"]|"")*"', text) and re.search(r'[,;"]', text[1:-1]):
            text = text[1:-1].replace('""', '"')
        yield _Item(number, text)


def _table_items(lines: list[tuple[int, str]]) -> list[_Item] | None:
    """None unless one of the first lines is a header. Commas alone prove nothing: titles hold them."""
    for place, (_, line) in enumerate(lines[:5]):
        delimiter = max(_DELIMITERS, key=line.count)
        rows = _rows(lines[place:], delimiter)
        header = [name.strip().lower().removeprefix("?") for name in next(rows)[1]]
        first = list(islice(rows, 1))
        if (len(header) == 1 and place) or not _is_header(header, line, first[0][1] if first else []):
            continue
        if len(header) == 1 and not line.startswith('"'):
            return list(_line_items(lines[1:]))
        return [
            _record_item(number, dict(zip(header, row, strict=False))) for number, row in chain(first, rows)
        ]
    return None


def _is_header(names: list[str], line: str, first_row: list[str]) -> bool:
    if len(names) == 1:
        # "Title" and "Article" are articles too, but no title starts with a small letter.
        return line.strip(' "?') == names[0] and (names[0] in _TITLE_COLUMNS or _has_subject(first_row[:1]))
    named = any(name in _TITLE_COLUMNS for name in names)
    return not _has_subject(names) and (named or _has_subject(first_row))


def _has_subject(cells: Iterable[str]) -> bool:
    return any(_SUBJECT_URL.match(cell.strip()) for cell in cells)


def _rows(lines: list[tuple[int, str]], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line and its cells. PetScan escapes a quote by backslash in CSV, and not in TSV."""
    if delimiter == "\t" and '"\t"' not in lines[0][1]:
        for number, line in lines:
            yield number, [re.sub(r'^"(.*)"$', _unquoted, cell) for cell in line.split("\t")]
        return
    escape = "\\" if any('\\"' in line for _, line in lines) else None
    texts = (line + "\n" for _, line in lines)
    reader = csv.reader(texts, delimiter=delimiter, escapechar=escape, skipinitialspace=True)
    while reader.line_num < len(lines):
        number = lines[reader.line_num][0]
        try:
            yield number, next(reader)
        except csv.Error as error:
            raise BadInput(
                say("Line %(line)s opens a quote that is not closed, or is far too long.", line=number)
            ) from error


def _unquoted(match: re.Match[str]) -> str:
    inner = match[1]
    return inner.replace('""', '"') if re.search('[,;]|""', inner) or inner in _TITLE_COLUMNS else match[0]


def _record_item(number: int, record: dict[str, Any], lang: str | None = None) -> _Item:
    # SPARQL results wrap each value in an object.
    cells = {key: str(cell.get("value") if isinstance(cell, dict) else cell) for key, cell in record.items()}
    named = [cells[name] for name in _TITLE_COLUMNS if cells.get(name, "").strip()]
    urls = [cell for cell in cells.values() if _has_subject([cell])]
    if not (candidates := [*urls, *named]):
        return _Item(number, ", ".join(cells.values()), problem=say("It has no title, URL or Wikidata item."))
    namespaces = (cells[name].strip().lower() for name in _NAMESPACE_COLUMNS if name in cells)
    if next(namespaces, "") not in _ARTICLE_NAMESPACES:
        return _Item(number, candidates[0], problem=say("It is not an article."))
    # An article's address needs no look-up, so it is preferred to an item's.
    return _Item(number, min(candidates, key=lambda text: "wikipedia.org/wiki/" not in text), lang)


def _json_items(text: str) -> Iterator[_Item]:
    records, lang = _json_records(_parse_json(text))
    for number, record in enumerate(records, 1):
        if isinstance(record, dict):
            yield _record_item(number, record, lang)
        else:
            yield _Item(
                number, str(record), lang, None if isinstance(record, str) else say("It is no title.")
            )


def _parse_json(text: str) -> Any:
    # Parsed JSON takes many times its size, so the number of objects is bounded first.
    _check_length((text.count("{") + text.count("[")) // 8)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or error.lineno == 1 or "\n" not in text.strip():
            raise BadInput(say("The list starts like JSON but is broken: %(cause)s.", cause=error)) from error
        lines = [line for line in text.split("\n") if line.strip()]
        _check_length(len(lines) - 1)
        return [_parse_json(line) for line in lines]
    except (RecursionError, ValueError) as error:
        raise BadInput(say("The JSON is nested too deeply, or holds a number that is too long.")) from error


def _json_records(data: Any) -> tuple[list[Any], str | None]:
    match data:
        case list():
            return data, None
        case {"pages": list(pages), "wiki": str(wiki)}:
            if not (lang := WIKIDATA if wiki == "wikidatawiki" else database_language(wiki)):
                raise BadInput(say("The list is for %(wiki)s, which is no Wikipedia.", wiki=wiki[:40]))
            return pages, lang
        case {"*": [{"a": {"*": list(pages)}}, *_], "a": {"query": str(query)}}:
            language = re.search(r"[?&]language=([a-z-]+)&project=wikipedia", query)
            return pages, WIKIDATA if "project=wikidata" in query else (language and language[1]) or None
        case (
            {"pages": list(pages)}
            | {"results": {"bindings": list(pages)}}
            | {"*": [{"a": {"*": list(pages)}}]}
        ):
            return pages, None
        case {"title": str()} | {"page_title": str()}:
            return [data], None
    raise BadInput(say("The JSON is no export of PetScan, PagePile or a Wikidata query."))
