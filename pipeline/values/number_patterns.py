"""A parameter's other figures as patterns, and the signs that they use."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from pipeline.read.value_templates import kind_of
from pipeline.values.locales import normalise
from pipeline.values.measures import Quantity
from pipeline.values.number_words import ENGLISH_SCALES
from pipeline.values.numbers import numerals
from pipeline.values.writing import without_asides

if TYPE_CHECKING:
    from pipeline.values.style import Slot

# A number in wikitext, but not one in a link's target, an entity or a tag.
_NUMBER = re.compile(
    r"\[\[[^\]|]*\||&#?\w+;|<[^<>]*>|"
    r"(?P<number>\d+(?:(?:[.,'’٬٫]|(?:[ \xa0\u202f\u2009]|&nbsp;)(?=\d{3}(?!\d)))\d+)*)"
)


@dataclass(frozen=True, slots=True)
class Pattern:
    """An example with its number cut out."""

    before: str
    number: str
    after: str
    quantity: Quantity
    in_template: bool


def patterns_in(slot: Slot, texts: tuple[str, ...]) -> list[Pattern]:
    patterns = []
    for example, reading in slot.readings(tuple(without_asides(text) for text in texts)):
        numbers = [found for found in _NUMBER.finditer(example) if found["number"]]
        if (
            not isinstance(quantity := reading.value, Quantity)
            or not numbers
            or reading.as_of
            or reading.remainder
            or "<br" in example
        ):
            continue
        start, end = numbers[0].span()
        written = quantity.amount.scaleb(-quantity.scale)
        # "5 ft 11 in" and a negative number have more to them than one run of digits.
        if any(numeral.amount == written for numeral in numerals(_plain(numbers[0][0]))):
            innermost = re.search(r"\{\{([^{}|:]*)[^{}]*$", example[:start])
            is_number_template = bool(
                innermost and kind_of(innermost[1], slot.lang) in ("number", "conversion", "height", "rupees")
            )
            patterns.append(
                Pattern(example[:start], numbers[0][0], example[end:], quantity, is_number_template)
            )
    return patterns


def _plain(number: str) -> str:
    return normalise(number.replace("&nbsp;", " "))


def prevailing_first(patterns: list[Pattern], own: list[Pattern]) -> list[Pattern]:
    """The article's own, then the others by how many examples have the same words round the number."""
    alike = Counter((pattern.before, pattern.after) for pattern in patterns)
    return sorted(patterns, key=lambda pattern: (pattern not in own, -alike[pattern.before, pattern.after]))


def in_other_scales(pattern: Pattern, slot: Slot) -> Iterator[Pattern]:
    """With "trillion" for its "billion", in English or in the wiki's own words."""
    for words in (ENGLISH_SCALES, dict(slot.scale_words)):
        old = words.get(pattern.quantity.scale)
        word = re.compile(rf"\b{re.escape(old or '')}\b")
        # A piped link would go on leading to the old word's article.
        if old and word.search(pattern.after) and "|" not in pattern.after:
            for scale, new in words.items():
                amount = pattern.quantity.amount.scaleb(scale - pattern.quantity.scale)
                quantity = replace(pattern.quantity, amount=amount, scale=scale)
                yield replace(pattern, after=word.sub(new, pattern.after), quantity=quantity)


def signs_of(patterns: list[Pattern], slot: Slot) -> tuple[str, str]:
    """The decimal and grouping signs that the examples use, completed from the locale."""
    decimals: list[str] = []
    groups: list[str] = []
    for pattern in (example for example in patterns if not example.in_template):
        written = pattern.quantity.amount.scaleb(-pattern.quantity.scale)
        numeral = next(one for one in numerals(_plain(pattern.number)) if one.amount == written)
        decimals += filter(None, [numeral.decimal])
        if numeral.group or written >= 10_000:
            groups.append(numeral.group and re.findall(r"&nbsp;|\D", pattern.number)[0])
    decimal, group = (_usual(signs, slot) for signs in (decimals, groups))
    is_bare = all(not example.before and not example.after for example in patterns)
    # Unless the template was seen not to, it may group such figures itself.
    is_raw = not slot.rendered and any(re.fullmatch(r"\d{3,4}", example.number) for example in patterns)
    if group is None and (
        decimal == "." != slot.language.signs[0] or (is_bare and (is_raw or _box_is_bare(slot)))
    ):
        group = ""
    if not decimal:
        opposite = {".": ",", ",": ".", "٬": "٫"}.get(group or "")
        decimal = opposite or ("." if group == "" and is_bare else slot.language.signs[0] or ".")
    if group is None:
        group = slot.language.signs[1].replace("\u202f", " ").replace("\xa0", " ")
    return decimal, "" if group == decimal else group


def _usual(signs: list[str], slot: Slot) -> str | None:
    """The article's own figure comes first, and keeps its signs."""
    return max(signs[:1] if slot.has_own else signs, key=signs.count, default=None)


def _box_is_bare(slot: Slot) -> bool:
    """Whether the neighbours leave the formatting to the template, where we cannot ask it."""
    machine = [text for text in slot.neighbours if re.fullmatch(r"[1-9]\d{5,}|\d+\.\d\d?", text)]
    return not slot.rendered and any("." not in text or slot.language.signs[0] != "." for text in machine)
