"""Whether readers could take a written figure's decimals for thousands."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING

from pipeline.read.shown import shown
from pipeline.values.locales import normalise
from pipeline.values.measures import Quantity
from pipeline.values.numbers import NUMBER, numerals, read_suffix
from pipeline.values.units import convert_rounded

if TYPE_CHECKING:
    from pipeline.values.style import Slot


def misleading_decimal_sign(wikitext: str, quantity: Quantity, slot: Slot) -> str:
    """The sign before exactly three decimals, as in 215.639, if this wiki also groups with it."""
    if slot.wants_bare or "{{" in wikitext:  # a template sets the signs
        return ""
    text = normalise(shown(wikitext, slot.lang).text)
    number = NUMBER.search(text)
    if not number or len(readings := numerals(number[0])) < 2:
        return ""
    fraction = min(readings, key=lambda reading: reading.amount)
    if _is_meant_as_thousands(fraction.amount, text[number.end() :].strip(), quantity, slot):
        return ""
    # The template may format a bare figure, so only the parameter's own examples speak for one.
    has_words = text != number[0]
    is_mixed = has_words and slot.language.settings.get("mixed_signs")
    others = (*slot.examples, *slot.neighbours) if has_words else slot.examples
    groups = {*slot.hints.habits.group, *_grouping_signs(others, slot.lang)}
    return fraction.decimal if is_mixed or fraction.decimal in groups else ""


def _is_meant_as_thousands(fraction: Decimal, words: str, quantity: Quantity, slot: Slot) -> bool:
    one = Quantity(Decimal(1))
    counted = (
        read_suffix(words, slot.language, one) if words else replace(one, unit=slot.unit, scale=slot.scale)
    )
    if counted is None:  # a word that no list has may be a scale that was learned from the wiki
        counted = replace(one, scale=next((scale for scale, word in slot.scale_words if word in words), 0))
    amount = convert_rounded(quantity.amount, quantity.unit, counted.unit or quantity.unit) or quantity.amount
    return abs(amount).scaleb(-counted.scale) > 100 * fraction


def _grouping_signs(wikitexts: tuple[str, ...], lang: str) -> set[str]:
    """Those of figures that have one reading, such as 8.514.877."""
    numbers = (number for text in wikitexts for number in NUMBER.findall(normalise(shown(text, lang).text)))
    return {readings[0].group for readings in map(numerals, numbers) if len(readings) == 1}
