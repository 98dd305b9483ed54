"""Learning which parameter feeds which row, by rendering variants of one call.

A numeric marker in every parameter traces most of them at once. Those that a marker breaks or hides are then
set alone, and added to or taken from a real call, with real values.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from pipeline.infobox import LINE_BREAK, Role, Row
from pipeline.marks import FILE_NAME
from pipeline.read.roles import find_services, is_layout
from pipeline.read.shown import shown
from pipeline.read.variants import Variant, changed_rows
from pipeline.schema import Parameter, Schema
from pipeline.values.dates import read_as_of
from pipeline.values.locales import language, normalise
from pipeline.values.numbers import read_suffix
from pipeline.values.types import Quantity

TITLE = "EditAssist probe"
MAX_MARKERS = 800
MAX_SINGLY = 48  # parameters tried one at a time, the most used first
PER_REQUEST = 32  # variants; Wikimedia asks for requests of under a second

Render = Callable[[Sequence[str]], list[Variant | None]]

_GAP = r"[ .,'’٬]?"
_MARKER = re.compile(rf"7{_GAP}(\d\d\d){_GAP}319(?:[.,]0+(?!\d))?")
_EMPTY_BRACKETS = re.compile(r"\(\W*\)")


def probe(schema: Schema, template: str, lang: str, render: Render) -> Schema:
    """The schema with what rendering showed; unchanged if the template renders no box."""
    content = (name for name in schema.parameters if schema.holds_files(name) or not is_layout(name, lang))
    names = list(content)[:MAX_MARKERS]
    markers = {name: f"7{index:03}319" for index, name in enumerate(names)}
    real = {name: schema.get(name).examples[0] for name in names if schema.get(name).examples}
    takes_marker = [name for name in names if not FILE_NAME.search(real.get(name, ""))]
    empty, marked, base = render(
        [_call(template, values) for values in ({}, {name: markers[name] for name in takes_marker}, real)]
    )
    if not any(variant and variant.rows for variant in (marked, base)):
        return schema
    tracer = _Tracer(schema, names, lang)
    found = tracer.by_markers(marked.rows if marked else ())
    untraced = sorted((name for name in names if name not in found), key=lambda name: name not in real)
    for name, (alone, toggled) in _singly(untraced[:MAX_SINGLY], template, real, markers, render).items():
        pairs = [(empty, alone), (toggled, base) if name in real else (base, toggled)]
        if parameter := tracer.by_difference(name, pairs):
            found[name] = parameter
    return replace(
        schema, parameters=schema.parameters | _mark_shared(found, base, real, lang), rendered=True
    )


def _call(template: str, values: Mapping[str, str]) -> str:
    return "{{" + template + "".join(f"\n|{name}={value}" for name, value in values.items()) + "\n}}"


def _singly(
    names: list[str], template: str, real: Mapping[str, str], markers: Mapping[str, str], render: Render
) -> dict[str, tuple[Variant | None, Variant | None]]:
    calls = []
    for name in names:
        others = {other: value for other, value in real.items() if other != name}
        calls.append(_call(template, {name: real.get(name, markers[name])}))
        calls.append(_call(template, others if name in real else others | {name: markers[name]}))
    variants = [
        variant
        for start in range(0, len(calls), PER_REQUEST)
        for variant in render(calls[start : start + PER_REQUEST])
    ]
    return dict(zip(names, zip(variants[::2], variants[1::2], strict=True), strict=True))


def _mark_shared(
    found: dict[str, Parameter], base: Variant | None, real: Mapping[str, str], lang: str
) -> dict[str, Parameter]:
    """Marks the parameters whose values a real call shows together in one row."""
    for row in base.rows if base else ():
        inside = [
            name
            for name, parameter in found.items()
            if parameter.label == row.label
            and not parameter.serves
            and name in real
            and shown(real[name], lang).text in row.value
        ]
        if len({real[name] for name in inside}) > 1:
            found |= {name: replace(found[name], shares_row=True) for name in inside}
    return found


class _Tracer:
    def __init__(self, schema: Schema, names: list[str], lang: str) -> None:
        self.schema, self.names, self.lang = schema, names, lang
        self.named_services = find_services(dict.fromkeys(names, ""), lang)
        self.own_words = {
            shown(example, lang).text for name in names for example in schema.get(name).examples[:1]
        } | {TITLE}

    def by_markers(self, rows: Sequence[Row]) -> dict[str, Parameter]:
        found: dict[str, Parameter] = {}
        for row in rows:
            inside, in_label = self._marked(row.value), self._marked(row.label)
            values = [name for name in inside if self._role(name, inside) == Role.VALUE]
            for name in values:
                found.setdefault(name, replace(self._in_row(name, row), shares_row=len(values) > 1))
            for name in (*inside, *in_label, *self._marked(row.header)):
                role = self._role(name, inside)
                if name in in_label and not self._clean(row.label):
                    role = Role.LABEL
                serves = values[0] if values and role != Role.VALUE else ""
                found.setdefault(name, replace(self.schema.get(name), seen=True, role=role, serves=serves))
        return found

    def by_difference(
        self, name: str, pairs: list[tuple[Variant | None, Variant | None]]
    ) -> Parameter | None:
        """Each pair is a call without the parameter and the same call with it."""
        changes = [(old, new) for old, new in pairs if old and new and old.html != new.html]
        for old, new in changes:
            rows = changed_rows(old, new)[1]
            is_picture = any(map(FILE_NAME.search, self.schema.get(name).examples))
            is_row = rows and not is_picture and not self._is_own(rows[0].label)
            if is_row and not new.errors - old.errors and name not in self.named_services:
                return self._in_row(name, rows[0])
        return replace(self.schema.get(name), seen=True) if changes else None

    def _is_own(self, text: str) -> bool:
        """Whether the text comes from the probe's own values, as a title or caption may. No label does."""
        return "{{{" in text or any(len(word) > 3 and word in text for word in self.own_words)

    def _marked(self, text: str) -> list[str]:
        indexes = (int(marker[1]) for marker in _MARKER.finditer(normalise(text)))
        return list(dict.fromkeys(self.names[index] for index in indexes if index < len(self.names)))

    def _role(self, name: str, in_value: list[str]) -> Role:
        parameter = self.schema.get(name)
        if parameter.holds_references:
            return Role.REFERENCE
        if name in self.named_services:
            return self.named_services[name].role
        dates = [read_as_of(shown(example, self.lang).marked, self.lang) for example in parameter.examples]
        follows_figure = in_value[:1] != [name] and any(self._holds_figures(first) for first in in_value[:1])
        return Role.AS_OF if dates and all(dates) and follows_figure else Role.VALUE

    def _holds_figures(self, name: str) -> bool:
        texts = [shown(example, self.lang).text for example in self.schema.get(name).examples]
        return any(text[:1].isdigit() and not read_as_of(text, self.lang) for text in texts)

    def _in_row(self, name: str, row: Row) -> Parameter:
        value = normalise(row.value)
        marker = next(
            (marker for marker in _MARKER.finditer(value) if self._marked(marker[0]) == [name]), None
        )
        header = "" if self._is_own(row.header) else self._clean(row.header)
        return replace(
            self.schema.get(name),
            seen=True,
            label=self._clean(row.label),
            header=header,
            unit=self._unit(value, marker) if marker else self._added_unit(name, value),
            formats_numbers=bool(marker and not marker[0].isdecimal()),
        )

    def _added_unit(self, name: str, value: str) -> str:
        examples = self.schema.get(name).examples
        number = re.search(r"\d(?:[\d.,' ]*\d)?", value)
        is_bare = examples and re.fullmatch(r"[\d.,' ]+", shown(examples[0], self.lang).text)
        return self._unit(value, number) if number and is_bare else ""

    def _unit(self, value: str, number: re.Match[str]) -> str:
        before = value[: number.start()].rpartition(LINE_BREAK)[2].strip()
        after = re.split(r"\(| \| |7\W?\d{3}", value[number.end() :])[0].strip()
        one = Quantity(Decimal(1))
        candidates = (f"{after} {before}".strip(), after)
        return next(
            (
                suffix
                for suffix in candidates
                if read_suffix(suffix, language(self.lang), one) not in (None, one)
            ),
            "",
        )

    @staticmethod
    def _clean(label: str) -> str:
        if not _MARKER.search(normalise(label)):
            return label
        return " ".join(_EMPTY_BRACKETS.sub("", _MARKER.sub("", normalise(label))).split()).strip("—–-: ")
