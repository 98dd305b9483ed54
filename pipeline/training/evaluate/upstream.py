"""Reads a copy of github.com/Info-Sync/InfoSync, whose gold matches name rows by their keys."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from lxml import etree, html

from pipeline.infobox import LINE_BREAK
from pipeline.jsonlines import BadInput
from pipeline.training.evaluate.pairs import Pair, Table

SETS = ("Eng_X", "X_Y")

Cell = tuple[int, int]
Annotations = dict[str, dict[str, dict[str, Any]]]  # category → entity → languages → what was annotated


@dataclass
class Imported:
    pairs: list[Pair] = field(default_factory=list)
    tables: dict[tuple[str, str, str], Table] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)


def import_upstream(root: Path) -> Imported:
    data = root if (root / "final_test_set").is_dir() else root / "data"
    imported = Imported()
    for name in SETS:
        _import_set(data, name, imported)
    return imported


def _import_set(data: Path, name: str, imported: Imported) -> None:
    folder = data / "final_test_set" / f"Final_Test_Set_{name}"
    gold, notes_path = (
        _read_annotations(folder.with_suffix(".json")),
        data / "metadata" / f"Metadata_{name}.json",
    )
    notes = dict(_flat(_read_annotations(notes_path))) if notes_path.exists() else {}
    tables = {path.parts[-4:-1]: _read_table(path) for path in sorted(folder.glob("*/*/*/table.html"))}
    imported.tables |= {
        (table.category, table.entity, table.lang): table for table in tables.values() if table.rows
    }
    for (category, entity, languages), keys in _flat(gold):
        one, _, other = languages.rpartition("_")
        a, b = (tables.get((category, entity, lang)) for lang in (one or "en", other))
        if not (a and b and a.rows and b.rows):
            imported.left_out["pairs that lack a table"] += 1
            continue
        cells = [_cell(entry, a, b) for entry in keys] if isinstance(keys, list) else []
        imported.left_out["links that name no row"] += cells.count(None)
        if not (matches := sorted(set(filter(None, cells)))):
            imported.left_out["pairs that lack gold links"] += 1
            continue
        challenges = _challenges(notes.get((category, entity, languages)), matches, a, b)
        imported.pairs.append(
            Pair(f"{category}/{entity}/{a.lang}-{b.lang}", a, b, matches, category, entity, challenges)
        )


def _read_annotations(path: Path) -> Annotations:
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Annotations)
    except (OSError, ValueError, RecursionError) as error:
        raise BadInput(f"{path} cannot be read as InfoSync's annotations: {error}") from error


def _flat(annotations: Annotations) -> Iterator[tuple[tuple[str, str, str], Any]]:
    for category, entities in annotations.items():
        for entity, by_languages in entities.items():
            yield from (((category, entity, languages), value) for languages, value in by_languages.items())


def _read_table(path: Path) -> Table:
    category, entity, lang = path.parts[-4:-1]
    rows, translated = _read_rows(path), path.with_name("final_translations.html")
    english = _read_rows(translated) if translated.exists() else None
    return Table(lang, rows, english if english and len(english) == len(rows) else None, category, entity)


def _read_rows(path: Path) -> list[tuple[str, str]]:
    try:
        document = html.document_fromstring(path.read_text(encoding="utf-8-sig"))
    except etree.ParserError:  # an empty file
        return []
    except (OSError, ValueError) as error:
        raise BadInput(f"{path} cannot be read as a table: {error}") from error
    return [(_text(row.find("th")), _text(row.find("td"))) for row in document.iter("tr")]


def _text(cell: Any) -> str:
    parts = [] if cell is None else cell.findall(".//li") or [cell]
    return " ".join(LINE_BREAK.join(part.text_content() for part in parts).split())


def _row(key: object, table: Table) -> int | None:
    """The annotators' keys differ from the tables' in spacing."""

    def bare(text: str) -> str:
        return "".join(text.replace("|", "").split())

    if not isinstance(key, str):
        return None
    keys = [label for label, _ in table.rows]
    if key in keys:
        return keys.index(key)
    return next((index for index, label in enumerate(keys) if bare(label) == bare(key)), None)


def _cell(entry: object, a: Table, b: Table) -> Cell | None:
    if not isinstance(entry, list) or len(entry) != 2:
        return None
    one, other = _row(entry[0], a), _row(entry[1], b)
    return None if one is None or other is None else (one, other)


def _challenges(notes: object, matches: list[Cell], a: Table, b: Table) -> dict[str, list[Cell]]:
    """A note names a match by both its keys, or only lists keys, and then covers every match of those."""

    def covered(entry: object) -> set[Cell]:
        if cell := _cell(entry, a, b):
            return {cell} & set(matches)
        keys = entry if isinstance(entry, list) else [entry]
        return {
            match for match in matches for key in keys if match[0] == _row(key, a) or match[1] == _row(key, b)
        }

    kinds = notes.items() if isinstance(notes, dict) else ()
    found = {
        kind: set[Cell]().union(*map(covered, entries))
        for kind, entries in kinds
        if isinstance(entries, list)
    }
    return {kind.replace("_", " "): sorted(cells) for kind, cells in found.items() if cells}
