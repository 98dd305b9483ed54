"""A typed value → wikitext for one place on one wiki."""

import re
from collections import Counter
from collections.abc import Sequence

from pipeline.marks import FILE_NAME
from pipeline.message import say
from pipeline.read import value_templates
from pipeline.read.shown import shown
from pipeline.values.compare import Relation, compare, host
from pipeline.values.read import Hints, read_value
from pipeline.values.style import Slot, Unwritable, Written, bare, escape, sole_call, with_arguments
from pipeline.values.types import Coordinates, Date, File, Identifier, Period, Quantity, Url, Value
from pipeline.values.write_dates import write_date, write_period
from pipeline.values.write_numbers import write_quantity

_BETWEEN_LINKS = re.compile(r"\]\](\s*(?:<br ?/?>|[,;،、，·•/]|\{\{·\}\})\s*)\[\[", re.I)
_COMMAS = {"zh": "、", "ja": "、", "ar": "، ", "fa": "، ", "ur": "، "}


def write_value(value: Value, slot: Slot) -> Written:
    """Raises Unwritable. Links and free text need the wikis, and are written by `propose`."""
    match value:
        case Date():
            return _read_back(write_date(value, slot), value, slot)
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
    raise Unwritable("ambiguous", say("The value can be read in more than one way."))


def _read_back(written: Written, value: Date | Quantity, slot: Slot) -> Written:
    """A fault in the locale data or an odd example must not reach a page."""
    kind = "date" if isinstance(value, Date) else "number"
    text = shown(written.wikitext).marked
    found = read_value(text, slot.lang, Hints(kind, in_wikitext=True)).value
    is_bare = slot.unit or slot.currency or slot.wants_bare or (isinstance(value, Date) and not value.month)
    if not (re.search(r"\d", text) if is_bare else compare(found, value) == Relation.EQUAL):
        raise Unwritable("no-style", say("The value cannot be written reliably in this parameter's style."))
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
        escape(code), {"code-style": say("Check whether this parameter wants the country's prefix.")}
    )


def _url(address: str, slot: Slot) -> str:
    full = safe_url(address if "://" in address else f"http://{address}")
    forms: Counter[str] = Counter()
    for example, reading in slot.readings(slot.examples):
        if not isinstance(reading.value, Url):
            continue
        if call := sole_call(example):
            argument = safe_url(address)
            forms[
                f"{{{{{example[2 : call.arguments[0].pipe].strip()}|{'1=' * ('=' in argument)}{argument}}}}}"
            ] += 1
        elif example.startswith("["):
            forms[f"[{full} {host(address)}]"] += 1
        else:
            forms[full if "://" in example else safe_url(address.split("://")[-1])] += 1
    return forms.most_common(1)[0][0] if forms else full


def _coordinates(place: Coordinates, slot: Slot) -> str:
    for example in map(bare, slot.examples):
        if (call := sole_call(example)) and value_templates.kind_of(call.template) == "coordinates":
            parts = [*place.latitude, "SN"[place.north], *place.longitude, "WE"[place.east]]
            # Region and population describe the example's place; only its way of display carries over.
            kept = re.sub(r"\|\s*(?!display|format)\w+\s*=[^|{}]*", "", example)
            return with_arguments(kept, sole_call(kept) or call, [str(part) for part in parts])
    raise Unwritable("no-example", say("No other article shows how this parameter takes coordinates."))


def _file(name: str, slot: Slot) -> Written:
    """One wiki wants a bare name, another a whole file link."""
    for example in map(bare, slot.examples):
        if FILE_NAME.fullmatch(example):
            return Written(escape(name))
        if link := re.fullmatch(r"\[\[([^:|\]]+):[^|\]]+((?:\|[^|\[\]]*)*)\]\]", example):
            sizes = [option for option in link[2].split("|") if re.fullmatch(r"\d*x?\d+ ?px|border", option)]
            return Written(f"[[{link[1]}:{'|'.join([escape(name), *sizes])}]]")
    raise Unwritable("no-example", say("No other article shows how this parameter takes a file."))


def write_link(title: str, examples: Sequence[str] = ()) -> str:
    """A qualifier is hidden, and so is any word that the examples hide: [[French language|French]]."""
    name = re.sub(r" \([^()]*\)$", "", title)
    for target, label in re.findall(r"\[\[([^\[\]|]+)\|([^\[\]|]+)\]\]", "".join(examples)):
        before, found, after = target.lower().partition(label.lower())
        is_word = found and (before.endswith(" ") or after.startswith(" "))
        if is_word and name.lower().startswith(before) and name.lower().endswith(after):
            name = name[len(before) : len(name) - len(after)] or name
            break
    return f"[[{title}]]" if name == title else f"[[{title}|{name}]]"


def write_list(items: Sequence[str], slot: Slot) -> str:
    if len(items) > 1:
        for example in map(bare, slot.examples):
            if (call := sole_call(example)) and value_templates.kind_of(call.template) == "lists":
                bulleted = len(call.positional) == 1
                arguments = ["".join(f"\n* {item}" for item in items) + "\n"] if bulleted else list(items)
                return (
                    example[: call.arguments[0].pipe].rstrip() + "".join(f"|{it}" for it in arguments) + "}}"
                )
    return _separator(slot.examples, slot.lang).join(items)


def _separator(examples: Sequence[str], lang: str) -> str:
    found = (_BETWEEN_LINKS.search(bare(example)) for example in examples)
    return next((it[1] for it in found if it), _COMMAS.get(lang, ", "))


def append_items(current: str, items: Sequence[str], slot: Slot) -> str:
    """`current` with more items after its last, in the list's own form. Nothing in it changes."""
    bullets = list(re.finditer(r"^\*+ ?.*?(?=\s*(?:\}\})?\s*$)", current, re.M))
    call = sole_call(current)
    if bullets:
        end, bullet = bullets[-1].end(), "* " if bullets[-1][0].startswith("* ") else "*"
        if re.match(r"\}\}", current[end:]) and bullets[-1][0].count("{{") > bullets[-1][0].count("}}"):
            end += 2
        return current[:end] + "".join(f"\n{bullet}{item}" for item in items) + current[end:]
    if call and value_templates.kind_of(call.template) == "lists":
        last = [it for it in call.arguments if not it.named and it.field.wikitext][-1]
        lead = current[len(current[: last.pipe].rstrip()) : last.field.start]
        return current[: last.field.end] + "".join(lead + item for item in items) + current[last.field.end :]
    separator = _separator((current, *slot.examples), slot.lang)
    return current + "".join(separator + item for item in items)
