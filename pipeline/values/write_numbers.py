"""Writing quantities as a parameter's other values are written, else as the language does."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TYPE_CHECKING

from pipeline.findings import Severity, writer_check
from pipeline.message import say
from pipeline.read.value_templates import kind_of
from pipeline.values.cldr import scale_words
from pipeline.values.locales import Language, normalise
from pipeline.values.locales import language as language_of
from pipeline.values.measures import Quantity, in_units_of
from pipeline.values.number_words import (
    agreeing_form,
    inflected,
    scale_forms,
    unit_forms,
    with_currency,
    with_unit,
)
from pipeline.values.numbers import numerals
from pipeline.values.units import METRIC, convert_rounded
from pipeline.values.writing import Written, in_digits_of, without_asides

if TYPE_CHECKING:
    from pipeline.values.style import Slot

OTHER_UNIT = writer_check("other-unit", Severity.LEAVES_OUT)
UNIT_UNCONFIRMED = writer_check("unit-unconfirmed", Severity.WARNS)
NUMBER_STYLE = writer_check("number-style", Severity.WARNS)

# A number in wikitext, but not one in a link's target, an entity or a tag.
_NUMBER = re.compile(
    r"\[\[[^\]|]*\||&#?\w+;|<[^<>]*>|"
    r"(?P<number>\d+(?:(?:[.,'’٬٫]|(?:[ \xa0\u202f\u2009]|&nbsp;)(?=\d{3}(?!\d)))\d+)*)"
)
_DATUM = re.compile(r"ü\.(?:\s|&nbsp;)*(?:NHN|NN|A\.|M\.)")  # each country measures heights from its own sea
_MACHINE = (".", "")
LARGEST_BEFORE_SCALE = 100_000  # "2400 millones" reads well, "240000 millones" does not


@dataclass(frozen=True, slots=True)
class _Pattern:
    """An example with its number cut out."""

    before: str
    number: str
    after: str
    quantity: Quantity
    in_template: bool


def write_quantity(quantity: Quantity, slot: Slot) -> Written:
    if slot.unit or slot.currency or slot.wants_bare:
        return Written(_for_template(quantity, slot))
    patterns = _patterns(slot, slot.examples)
    own = _patterns(slot, slot.examples[: slot.has_own])
    for pattern in patterns:
        if pattern not in own and not _is_model(pattern, quantity, slot):
            continue
        if in_units_of(quantity, pattern.quantity) and not pattern.quantity.approximate:
            if quantity.currency != pattern.quantity.currency and quantity.currency == "$":
                continue  # the example would name a dollar that the source does not
            if text := _like(quantity, pattern, patterns, slot):
                return Written(text)
    is_other_money = quantity.currency and any(example.quantity.currency for example in patterns)
    if (
        patterns
        and not is_other_money
        and not any(in_units_of(quantity, example.quantity) for example in patterns)
    ):
        raise OTHER_UNIT.refusal(say("This parameter takes another unit or kind of figure."))
    wikitext = _by_locale(_in_local_unit(quantity, slot.language), patterns, slot)
    if quantity.unit and not slot.rendered and not patterns:
        doubt = say("Nothing shows whether the template adds a unit of its own.")
        return Written(wikitext, (UNIT_UNCONFIRMED.finding(doubt),))
    if quantity.currency and quantity.scale >= 6 and not slot.language.locale:
        doubt = say("Nothing shows how this wiki writes large sums, so every digit is written out.")
        return Written(wikitext, (NUMBER_STYLE.finding(doubt),))
    return Written(wikitext)


def _is_model(pattern: _Pattern, quantity: Quantity, slot: Slot) -> bool:
    """Another article's sea level, shortened count or untranslated "billion" is not to be copied."""
    scale = pattern.quantity.scale
    would_shorten = scale and not quantity.scale and slot.hints.kind == "count"
    return not (would_shorten or _is_untranslated(pattern, slot.language) or _DATUM.search(pattern.after))


def _is_untranslated(pattern: _Pattern, language: Language) -> bool:
    own_words = "".join(scale_forms(pattern.quantity.scale, language).values())
    return any(word not in own_words for word in re.findall(r"\b(?:m|b|tr)illion\b", pattern.after))


def _in_local_unit(quantity: Quantity, language: Language) -> Quantity:
    is_english = language.locale and language.locale.language == "en"
    unit = quantity.unit if is_english else METRIC.get(quantity.unit, quantity.unit)
    return replace(
        quantity, amount=convert_rounded(quantity.amount, quantity.unit, unit) or Decimal(0), unit=unit
    )


def _for_template(quantity: Quantity, slot: Slot) -> str:
    """The template adds the unit, or formats the number."""
    implied = Quantity(Decimal(1), slot.unit, slot.currency)
    amount = convert_rounded(quantity.amount, quantity.unit, slot.unit)
    if amount is None or not in_units_of(quantity, implied):
        raise OTHER_UNIT.refusal(say("This parameter takes another unit or kind of figure."))
    patterns = _patterns(slot, slot.examples)
    bare = [
        example
        for example in patterns
        if not example.quantity.unit and not example.quantity.currency and not example.quantity.scale
    ]
    amount = amount.scaleb(-slot.scale)
    if not bare:
        return _digits(amount, _MACHINE if slot.wants_bare or not slot.rendered else _signs([], slot), "0")
    return _fill(bare[0], amount, bare, slot)


def _patterns(slot: Slot, texts: tuple[str, ...]) -> list[_Pattern]:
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
                _Pattern(example[:start], numbers[0][0], example[end:], quantity, is_number_template)
            )
    return patterns


def _plain(number: str) -> str:
    return normalise(number.replace("&nbsp;", " "))


def _mantissa(amount: Decimal, original: Quantity, scale: int) -> Decimal:
    """2400 million is 2.4 billion; "2.400" would read as thousands in half the world."""
    mantissa = amount.scaleb(-scale)
    return (
        mantissa.normalize()
        if scale and (scale != original.scale or mantissa.as_tuple().digits[-2:] == (0, 0))
        else mantissa
    )


def _like(quantity: Quantity, pattern: _Pattern, patterns: list[_Pattern], slot: Slot) -> str | None:
    amount = convert_rounded(quantity.amount, quantity.unit, pattern.quantity.unit)
    if amount is None or (amount < 0 and pattern.before):
        return None
    if quantity.unit != pattern.quantity.unit and abs(amount) < 1 <= abs(quantity.amount):
        return None  # 85 m is not 0.0528 mi to a reader
    if pattern.quantity.unit == "foot" and amount < 10 and amount % 1:
        return None  # nobody is 6.07 feet tall
    scale = pattern.quantity.scale
    mantissa = _mantissa(amount, quantity, scale)
    if not scale:
        # Nobody writes out the zeros of 25.9 billion dollars.
        if quantity.currency and quantity.scale >= 6:
            return None
        text = _fill(pattern, mantissa, patterns, slot)
        return inflected(text, mantissa, unit_forms(pattern.quantity.unit, slot.language), slot.language)
    counts_on = slot.lang == "es" or scale % 3 or pattern.quantity.amount.scaleb(-scale) >= 1000
    fits = 1 <= abs(mantissa) < (LARGEST_BEFORE_SCALE if counts_on else 1000)
    if fits and int(mantissa.as_tuple().exponent) >= -3:
        text = _fill(pattern, mantissa, patterns, slot)
        return inflected(text, mantissa, scale_forms(scale, slot.language), slot.language)
    return None


def _fill(pattern: _Pattern, amount: Decimal, patterns: list[_Pattern], slot: Slot) -> str:
    signs = _MACHINE if pattern.in_template else _signs([pattern, *patterns], slot)
    if abs(amount) < 10_000 and re.fullmatch(r"\d{4}", pattern.number):
        signs = signs[0], ""
    if not pattern.in_template:
        readers = language_of("en") if _is_untranslated(pattern, slot.language) else slot.language
        signs = _unmistakable(amount, signs, readers, has_words=bool(pattern.before or pattern.after))
    return pattern.before + _digits(amount, signs, pattern.number) + pattern.after


def _unmistakable(
    amount: Decimal, signs: tuple[str, str], language: Language, has_words: bool
) -> tuple[str, str]:
    """Other articles' signs are not followed where the wiki's readers could be a thousand times off."""
    decimal, group = signs
    is_mixed = language.settings.get("mixed_signs")
    if len(numerals(_digits(amount, signs, "0"))) < 2:
        return signs
    if amount >= 1000:
        return decimal, "" if group == language.signs[0] or is_mixed else group
    # A bare figure may be for a template that wants a point.
    return (language.signs[0] if has_words and language.signs[0] in (",", ".") else decimal), group


def _signs(patterns: list[_Pattern], slot: Slot) -> tuple[str, str]:
    """The decimal and grouping signs that the examples use, completed from the locale."""
    decimal = group = None
    for pattern in (example for example in patterns if not example.in_template):
        written = pattern.quantity.amount.scaleb(-pattern.quantity.scale)
        numeral = next(one for one in numerals(_plain(pattern.number)) if one.amount == written)
        decimal = decimal or numeral.decimal
        if group is None and (numeral.group or written >= 10_000):
            group = numeral.group and re.findall(r"&nbsp;|\D", pattern.number)[0]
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


def _box_is_bare(slot: Slot) -> bool:
    """Whether the neighbours leave the formatting to the template, where we cannot ask it."""
    machine = [text for text in slot.neighbours if re.fullmatch(r"[1-9]\d{5,}|\d+\.\d\d?", text)]
    return not slot.rendered and any("." not in text or slot.language.signs[0] != "." for text in machine)


def _digits(amount: Decimal, signs: tuple[str, str], example: str) -> str:
    whole, _, fraction = f"{abs(amount):,f}".partition(".")
    if re.search("[0-9]", example):
        signs = signs[0].replace("٫", "."), signs[1].replace("٬", ",")
    if re.search(r"\d,\d\d,\d{3}", example) and len(whole) > 6:
        whole = re.sub(r"(?<=\d)(?=(?:\d\d)+$)", ",", whole[:-4].replace(",", "")) + whole[-4:]
    group = "" if abs(amount) < 10_000 and signs[1].strip() in ("", "&nbsp;") else signs[1]
    text = whole.replace(",", group) + (signs[0] + fraction if fraction else "")
    return ("-" if amount < 0 else "") + in_digits_of(example, text)


def _by_locale(quantity: Quantity, patterns: list[_Pattern], slot: Slot) -> str:
    language, amount, word = slot.language, quantity.amount, ""
    width = "short" if language.settings.get("short_scales") else "long"
    if quantity.scale and abs(amount) >= 1_000_000 and language.locale:
        scales = {
            power for _, power, _ in scale_words(language.locale, "long") if 4 <= power <= amount.adjusted()
        }
        scale = max(scales, default=0)
        if word := agreeing_form(scale_forms(scale, language, width), amount.scaleb(-scale), language):
            amount = _mantissa(amount, quantity, scale)
    signs = _signs(patterns, slot)
    if quantity.unit or quantity.currency or word:
        signs = _signs(
            [example for example in patterns if example.before or example.after], replace(slot, neighbours=())
        )
    elif not quantity.grouped and not quantity.scale and not slot.hints.kind and not patterns:
        signs = signs[0], ""  # it may be a year or a catalogue number
    if not word and quantity.scale and not signs[1]:
        signs = signs[0], " "  # nobody can count the zeros of 205327000000
    signs = _unmistakable(amount, signs, language, has_words=bool(word or quantity.unit or quantity.currency))
    text = _digits(amount, signs, patterns[0].number if patterns else language.zero) + word
    if quantity.currency:
        return with_currency(text, quantity.currency, language)
    return with_unit(text, quantity.unit, language) if quantity.unit else text
