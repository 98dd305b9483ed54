"""A typed value → wikitext for one place on one wiki."""

import re
from collections import Counter

from pipeline.findings import Severity, writer_check
from pipeline.marks import FILE_NAME
from pipeline.message import say
from pipeline.read import value_templates
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.values.compare import Relation, compare, host
from pipeline.values.read import Hints, read_value
from pipeline.values.style import Slot, Written, escape, sole_call, with_arguments
from pipeline.values.types import Coordinates, Date, File, Identifier, Period, Quantity, Url, Value
from pipeline.values.write_dates import wants_year, write_date, write_period
from pipeline.values.write_numbers import write_quantity

AMBIGUOUS = writer_check("ambiguous", Severity.LEAVES_OUT)
NO_STYLE = writer_check("no-style", Severity.LEAVES_OUT)
NO_EXAMPLE = writer_check("no-example", Severity.LEAVES_OUT)
CODE_STYLE = writer_check("code-style", Severity.WARNS)


def write_value(value: Value, slot: Slot) -> Written:
    """Raises Unwritable. Links and free text need the wikis, and are written by `propose`."""
    match value:
        case Date():
            date = Date(value.year) if wants_year(slot) else value
            return _read_back(write_date(date, slot), date, slot)
        case Period():
            return write_period(value, slot)
        case Quantity():
            return _read_back(write_quantity(value, slot), value, slot)
        case Identifier():
            return _identifier(value.code, slot)
        case Url():
            return Written(_url(value.address, slot))
        case Coordinates():
            return Written(_coordinates(value, slot))
        case File():
            return _file(value.name, slot)
    raise AMBIGUOUS.refusal(say("The value can be read in more than one way."))


def _read_back(written: Written, value: Date | Quantity, slot: Slot) -> Written:
    """A fault in the locale data or an odd example must not reach a page."""
    kind = "date" if isinstance(value, Date) else "number"
    text = shown(written.wikitext).marked
    found = read_value(text, slot.lang, Hints(kind, in_wikitext=True)).value
    is_bare = slot.unit or slot.currency or slot.wants_bare or (isinstance(value, Date) and not value.month)
    if not (re.search(r"\d", text) if is_bare else compare(found, value) == Relation.EQUAL):
        raise NO_STYLE.refusal(say("The value cannot be written reliably in this parameter's style."))
    return written


def safe_url(address: str) -> str:
    return re.sub(
        r"[\s<>\[\]{}|\"]|'(?=')|~(?=~~)",
        lambda it: "".join(f"%{byte:02X}" for byte in it[0].encode()),
        address,
    )


def _identifier(code: str, slot: Slot) -> Written:
    """+49 30 and 030 are one dialling code, and a parameter wants one of the two."""
    is_long = {bool(re.match(r"\+\d+\W\d", text)) for text, _ in slot.readings(slot.examples)} or {False}
    if bool(re.match(r"\+\d+\W\d", code)) in is_long:
        return Written(escape(code))
    return Written(
        escape(code), (CODE_STYLE.finding(say("Check whether this parameter wants the country's prefix.")),)
    )


def _url(address: str, slot: Slot) -> str:
    full = safe_url(address if "://" in address else f"http://{address}")
    forms: Counter[str] = Counter()
    for example, reading in slot.readings(slot.examples):
        if not isinstance(reading.value, Url):
            continue
        if (call := sole_call(example)) and value_templates.kind_of(call.template) == "url":
            argument = safe_url(address)
            forms[with_arguments(example, call, ["1=" * ("=" in argument) + argument])] += 1
        elif example.startswith("["):
            forms[f"[{full} {host(address)}]"] += 1
        else:
            forms[full if "://" in example else safe_url(address.split("://")[-1])] += 1
    return forms.most_common(1)[0][0] if forms else full


def _coordinates(place: Coordinates, slot: Slot) -> str:
    for example in map(bare, slot.examples):
        if (call := sole_call(example)) and value_templates.kind_of(call.template) == "coordinates":
            parts = [*place.latitude, "SN"[place.north], *place.longitude, "WE"[place.east]]
            return with_arguments(example, call, map(str, parts), keep=("display", "format"))
    raise NO_EXAMPLE.refusal(say("No other article shows how this parameter takes coordinates."))


def _file(name: str, slot: Slot) -> Written:
    """One wiki wants a bare name, another a whole file link."""
    for example in map(bare, slot.examples):
        if FILE_NAME.fullmatch(example):
            return Written(escape(name))
        if link := re.fullmatch(r"\[\[([^:|\]]+):[^|\]]+((?:\|[^|\[\]]*)*)\]\]", example):
            sizes = [option for option in link[2].split("|") if re.fullmatch(r"\d*x?\d+ ?px|border", option)]
            return Written(f"[[{link[1]}:{'|'.join([escape(name), *sizes])}]]")
    raise NO_EXAMPLE.refusal(say("No other article shows how this parameter takes a file."))
