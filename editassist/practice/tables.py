"""Plain tables, such as InfoSync's, turned into infobox templates and articles that call them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from statistics import mean

from pipeline.infobox import LINE_BREAK
from pipeline.page import Page

_MARKUP = re.compile(r"[|{}\[\]<>]|&(?=#?\w+;)|'(?=')|~(?=~)|_(?=_)|^[*#:;=-]")
_NOT_IN_NAMES = re.compile(r"[|{}\[\]<>=#&\s_]+")
_NOT_IN_TITLES = re.compile(r"[|{}\[\]<>#%:&/\ufffd]")


@dataclass(frozen=True, slots=True)
class Table:
    category: str
    entity: str
    lang: str
    rows: Sequence[tuple[str, str]]

    @property
    def title(self) -> str:
        """The article's title, which is the same in every language."""
        name = _NOT_IN_TITLES.sub("", unicodedata.normalize("NFC", self.entity)).replace("_", " ")
        return " ".join(f"{name[:1].upper()}{name[1:60]} ({self.category})".split())

    @property
    def template(self) -> str:
        return f"Infobox {self.category.lower()}"

    def parameters(self, opaque: bool = False) -> list[str]:
        """Each row's parameter. An opaque name has no meaning, so its label must be learned by rendering."""
        seen: Counter[str] = Counter()
        names = []
        for label, _ in self.rows:
            name = _NOT_IN_NAMES.sub("_", unicodedata.normalize("NFC", label).lower()).strip("_")[:60]
            name = f"row_{name}" if not name or name.isdecimal() else name
            seen[name] += 1
            name += f"_{seen[name]}" if seen[name] > 1 else ""
            names.append(_opaque(self.lang, name) if opaque else name)
        return names


def table_pages(tables: Iterable[Table], opaque: bool = False) -> list[Page]:
    """One template for each language and category, then the articles, linked across languages."""
    tables = list(tables)
    return template_pages(tables, opaque) + article_pages(tables, opaque)


def template_pages(tables: Iterable[Table], opaque: bool = False) -> list[Page]:
    groups = defaultdict(list)
    for table in tables:
        groups[table.lang, table.template].append(table)
    return [Page(lang, f"Template:{name}", _template(used, opaque)) for (lang, name), used in groups.items()]


def article_pages(tables: Sequence[Table], opaque: bool = False) -> list[Page]:
    languages = defaultdict(list)
    for table in tables:
        languages[table.title].append(table.lang)
    return [
        Page(
            table.lang,
            table.title,
            _article(table, opaque),
            langlinks={lang: table.title for lang in languages[table.title] if lang != table.lang},
        )
        for table in tables
    ]


def _template(tables: list[Table], opaque: bool) -> str:
    labels: dict[str, str] = {}
    places = defaultdict(list)
    for table in tables:
        for place, (name, (label, _)) in enumerate(zip(table.parameters(opaque), table.rows, strict=True)):
            labels.setdefault(name, _escape(label))
            places[name].append(place / len(table.rows))
    rows = (
        "{{#if:{{{" + name + "|}}}|<tr><th>" + labels[name] + "</th><td>{{{" + name + "}}}</td></tr>}}"
        for name in sorted(labels, key=lambda name: mean(places[name]))
    )
    return '<table class="infobox"><caption>{{PAGENAME}}</caption>' + "".join(rows) + "</table>"


def _article(table: Table, opaque: bool) -> str:
    values = ("<br>".join(map(_escape, value.split(LINE_BREAK))) for _, value in table.rows)
    fields = "".join(
        f"| {name} = {value}\n" for name, value in zip(table.parameters(opaque), values, strict=True)
    )
    return (
        "{{"
        + f"{table.template}\n{fields}"
        + "}}\n"
        + f"'''{table.title}'''\n\n[[Category:{table.category}]]"
    )


def _opaque(lang: str, name: str) -> str:
    # Letters only: parameters that differ in their digits are taken for a numbered series.
    return "".join(chr(ord("a") + byte % 26) for byte in sha256(f"{lang}:{name}".encode()).digest()[:8])


def _escape(text: str) -> str:
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", " ".join(text.split()))
