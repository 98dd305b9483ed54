"""Words for scales, units and currencies, from the Unicode locale data."""

import re
from functools import lru_cache
from typing import Any

from babel import Locale
from babel.numbers import get_currency_name
from babel.units import format_unit

from pipeline.values.units import CLDR_NAMES

UNSEEN = re.compile("[\u200b\u200e\u200f\u2060\u061c\ufeff\xad]")
_PLURAL_SAMPLES = (0, 1, 2, 3, 5, 11, 21, 100, 1.5, 1_000_000)


@lru_cache(maxsize=512)
def _plural_samples(locale: Locale) -> dict[str, float]:
    """A number for each of the locale's plural forms."""
    return {locale.plural_form(number): number for number in _PLURAL_SAMPLES}


@lru_cache(maxsize=4096)
def currency_names(locale: Locale, code: str) -> set[str]:
    return {get_currency_name(code, count, locale) for count in (None, *_plural_samples(locale).values())}


def words_for_dollar(locale: Locale) -> set[str]:
    """The words that the names of two dollars share."""
    one, other = (
        {word.casefold() for name in currency_names(locale, code) for word in name.split()}
        for code in ("USD", "AUD")
    )
    return {word for word in one & other if len(word) > 3}


@lru_cache(maxsize=4096)
def unit_patterns(locale: Locale, unit: str, width: Any) -> dict[str, str]:
    """By plural form, how CLDR writes a number of this unit, such as "{0} metres"."""
    name, patterns = CLDR_NAMES.get(unit), {}
    for plural, number in _plural_samples(locale).items():
        text = format_unit(number, name, width, format="0000000.0", locale=locale) if name else ""
        pattern, has_number = re.subn(r"\d{7}\D\d", "{0}", text)
        if name and has_number and name not in pattern:
            patterns[plural] = pattern
    return patterns


@lru_cache(maxsize=1024)
def scale_words(locale: Locale, width: str) -> list[tuple[str, int, str]]:
    """Plural form, power of ten, and the word with the space before it."""
    words = []
    for plural, patterns in locale.compact_decimal_formats.get(width, {}).items():
        for magnitude, pattern in patterns.items():
            if shape := re.fullmatch(r"(0+)([^0;]+)", UNSEEN.sub("", pattern.pattern)):
                words.append((plural, len(magnitude) - len(shape[1]), shape[2].replace("'", "")))
    return words
