"""Writing quantities as a parameter's other values are written, else as the language does."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import chain
from typing import TYPE_CHECKING

from pipeline.findings import Severity, writer_check
from pipeline.message import say
from pipeline.values.cldr import scale_words
from pipeline.values.locales import Language
from pipeline.values.locales import language as language_of
from pipeline.values.measures import Quantity, in_units_of
from pipeline.values.number_patterns import Pattern, in_other_scales, patterns_in, prevailing_first, signs_of
from pipeline.values.number_signs import misleading_decimal_sign
from pipeline.values.number_words import (
    ENGLISH_SCALES,
    agreeing_form,
    inflected,
    scale_forms,
    unit_forms,
    with_currency,
    with_unit,
)
from pipeline.values.numbers import numerals
from pipeline.values.units import METRIC, convert_rounded
from pipeline.values.writing import Written, in_digits_of

if TYPE_CHECKING:
    from pipeline.values.style import Slot

OTHER_UNIT = writer_check("other-unit", Severity.LEAVES_OUT)
UNIT_UNCONFIRMED = writer_check("unit-unconfirmed", Severity.WARNS)
NUMBER_STYLE = writer_check("number-style", Severity.WARNS)

_DATUM = re.compile(r"ü\.(?:\s|&nbsp;)*(?:NHN|NN|A\.|M\.)")  # each country measures heights from its own sea
_MACHINE = (".", "")
LARGE_SUM = 1_000_000_000
LARGEST_BEFORE_SCALE = 100_000  # "2400 millones" reads well, "240000 millones" does not


def write_quantity(quantity: Quantity, slot: Slot) -> Written:
    written = _in_style(quantity, slot)
    if sign := misleading_decimal_sign(written.wikitext, quantity, slot):
        doubt = say(
            "This wiki also groups thousands with “%(sign)s”, so the decimals may be misread.", sign=sign
        )
        return replace(written, findings=(*written.findings, NUMBER_STYLE.finding(doubt)))
    return written


def _in_style(quantity: Quantity, slot: Slot) -> Written:
    if slot.unit or slot.currency or slot.wants_bare:
        return Written(_for_template(quantity, slot))
    own = patterns_in(slot, slot.examples[: slot.has_own])
    patterns = prevailing_first(patterns_in(slot, slot.examples), own)
    models = [
        pattern
        for pattern in patterns
        if (pattern in own or _is_model(pattern, quantity, slot)) and _suits(pattern, quantity)
    ]
    if text := next(_like_any(quantity, models, patterns, slot), None):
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
    if quantity.currency and abs(quantity.amount) >= LARGE_SUM and not _scale_for(quantity, slot)[0]:
        doubt = say("No word such as “billion” could be used for this sum, so every digit is written out.")
        return Written(wikitext, (NUMBER_STYLE.finding(doubt),))
    return Written(wikitext)


def _suits(pattern: Pattern, quantity: Quantity) -> bool:
    names_its_dollar = quantity.currency == "$" != pattern.quantity.currency  # which the source does not
    return bool(in_units_of(quantity, pattern.quantity)) and not (
        pattern.quantity.approximate or names_its_dollar
    )


def _like_any(
    quantity: Quantity, models: list[Pattern], patterns: list[Pattern], slot: Slot
) -> Iterator[str]:
    """In an example's own scale, else in the one that fits, else in thousands of the example's."""
    in_words = [pattern for pattern in models if pattern.quantity.scale]
    # One sum that is written out does not speak for a parameter that has billions.
    is_large = quantity.currency and abs(quantity.amount) >= LARGE_SUM and 2 * len(in_words) >= len(models)
    rescaled = (other for pattern in in_words for other in in_other_scales(pattern, slot))
    for pattern in chain(in_words if is_large else models, rescaled):
        if text := _like(quantity, pattern, patterns, slot):
            yield text
    yield from filter(
        None, (_like(quantity, pattern, patterns, slot, counts_on=True) for pattern in in_words)
    )


def _is_model(pattern: Pattern, quantity: Quantity, slot: Slot) -> bool:
    """Another article's sea level, shortened count or untranslated "billion" is not to be copied."""
    scale = pattern.quantity.scale
    would_shorten = scale and not quantity.scale and slot.hints.kind == "count"
    is_foreign = _has_own_scale_words(slot) and _is_untranslated(pattern, slot.language)
    return not (would_shorten or is_foreign or _DATUM.search(pattern.after))


def _has_own_scale_words(slot: Slot) -> bool:
    in_locale = slot.language.locale and any(scale_words(slot.language.locale, "long"))
    return bool(in_locale) or any(word != ENGLISH_SCALES[scale] for scale, word in slot.scale_words)


def _is_untranslated(pattern: Pattern, language: Language) -> bool:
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
    own = patterns_in(slot, slot.examples[: slot.has_own])
    patterns = prevailing_first(patterns_in(slot, slot.examples), own)
    bare = [
        example
        for example in patterns
        if example.quantity == Quantity(example.quantity.amount, grouped=example.quantity.grouped)
    ]
    amount = amount.scaleb(-slot.scale)
    if not bare:
        return _digits(amount, _MACHINE if slot.wants_bare or not slot.rendered else signs_of([], slot), "0")
    return _fill(bare[0], amount, bare, slot)


def _mantissa(amount: Decimal, original: Quantity, scale: int) -> Decimal:
    """2400 million is 2.4 billion; "2.400" would read as thousands in half the world."""
    mantissa = amount.scaleb(-scale)
    return (
        mantissa.normalize()
        if scale and (scale != original.scale or mantissa.as_tuple().digits[-2:] == (0, 0))
        else mantissa
    )


def _like(
    quantity: Quantity, pattern: Pattern, patterns: list[Pattern], slot: Slot, counts_on: bool = False
) -> str | None:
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
    counts_on = counts_on or bool(scale % 3) or pattern.quantity.amount.scaleb(-scale) >= 1000
    fits = 1 <= abs(mantissa) < (LARGEST_BEFORE_SCALE if counts_on else 1000)
    if fits and int(mantissa.as_tuple().exponent) >= -3:
        text = _fill(pattern, mantissa, patterns, slot)
        return inflected(text, mantissa, scale_forms(scale, slot.language), slot.language)
    return None


def _fill(pattern: Pattern, amount: Decimal, patterns: list[Pattern], slot: Slot) -> str:
    signs = _MACHINE if pattern.in_template else signs_of([pattern, *patterns], slot)
    if abs(amount) < 10_000 and re.fullmatch(r"\d{4}", pattern.number):
        signs = signs[0], ""
    if not pattern.in_template:
        readers = language_of("en") if _is_untranslated(pattern, slot.language) else slot.language
        decimal, group = _unmistakable(amount, signs, readers, bool(pattern.before or pattern.after))
        has_spaces = signs[1] and any(re.search(r"\s|&nbsp;", other.number) for other in patterns)
        signs = decimal, group or (" " if has_spaces else "")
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


def _digits(amount: Decimal, signs: tuple[str, str], example: str) -> str:
    whole, _, fraction = f"{abs(amount):,f}".partition(".")
    if re.search("[0-9]", example):
        signs = signs[0].replace("٫", "."), signs[1].replace("٬", ",")
    if re.search(r"\d,\d\d,\d{3}", example) and len(whole) > 6:
        whole = re.sub(r"(?<=\d)(?=(?:\d\d)+$)", ",", whole[:-4].replace(",", "")) + whole[-4:]
    group = "" if abs(amount) < 10_000 and signs[1].strip() in ("", "&nbsp;") else signs[1]
    text = whole.replace(",", group) + (signs[0] + fraction if fraction else "")
    return ("-" if amount < 0 else "") + in_digits_of(example, text)


def _scale_for(quantity: Quantity, slot: Slot) -> tuple[int, str]:
    """The largest scale that leaves three decimals at most, with its word. The locale's words come first."""
    language, amount = slot.language, quantity.amount
    is_round_sum = quantity.currency and abs(amount) >= LARGE_SUM
    if not (quantity.scale or is_round_sum) or abs(amount) < 1_000_000:
        return 0, ""
    width = "short" if language.settings.get("short_scales") else "long"
    words = {scale: f" {word}" for scale, word in slot.scale_words}
    for scale in {power for _, power, _ in scale_words(language.locale, "long")} if language.locale else ():
        if word := agreeing_form(scale_forms(scale, language, width), amount.scaleb(-scale), language):
            words[scale] = word
    finest = int(amount.normalize().as_tuple().exponent)
    possible = [scale for scale in words if 4 <= scale <= amount.adjusted()]
    exact = [scale for scale in possible if scale - finest <= 3 + (scale % 3 > 0)]
    scale = max(exact, default=min(possible, default=0) if quantity.scale else 0)
    return scale, words.get(scale, "")


def _by_locale(quantity: Quantity, patterns: list[Pattern], slot: Slot) -> str:
    language = slot.language
    scale, word = _scale_for(quantity, slot)
    amount = _mantissa(quantity.amount, quantity, scale)
    signs = signs_of(patterns, slot)
    if quantity.unit or quantity.currency or word:
        signs = signs_of(
            [example for example in patterns if example.before or example.after], replace(slot, neighbours=())
        )
    elif not quantity.grouped and not quantity.scale and not slot.hints.kind and not patterns:
        signs = signs[0], ""  # it may be a year or a catalogue number
    if not word and (quantity.scale or quantity.currency) and not signs[1]:
        signs = signs[0], " "  # nobody can count the zeros of 205327000000
    signs = _unmistakable(amount, signs, language, has_words=bool(word or quantity.unit or quantity.currency))
    text = _digits(amount, signs, patterns[0].number if patterns else language.zero) + word
    if quantity.currency:
        return with_currency(text, quantity.currency, language)
    return with_unit(text, quantity.unit, language) if quantity.unit else text
