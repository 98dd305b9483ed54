"""The words beside a figure, as its language has them: scales, units and currencies."""

import re
from decimal import Decimal

from babel.numbers import get_currency_name

from pipeline import data
from pipeline.values.cldr import scale_words, unit_patterns
from pipeline.values.locales import Language, word_key

ENGLISH_SCALES = {6: "million", 9: "billion", 12: "trillion"}

_SYMBOLS = {
    "USD": "US$",
    "EUR": "€",
    "GBP": "£",
    "INR": "₹",
    "KRW": "₩",
    "JPY": "JP¥",
    "CNY": "CN¥",
    "RUB": "₽",
}


def scale_forms(scale: int, language: Language, width: str = "long") -> dict[str, str]:
    """By plural form."""
    found = scale_words(language.locale, width) if language.locale else ()
    return {plural: word for plural, power, word in found if power == scale}


def unit_forms(unit: str, language: Language) -> dict[str, str]:
    if not unit or not language.locale:
        return language.settings.get("counted_forms", {})
    return {
        plural: form.replace("{0}", "")
        for plural, form in unit_patterns(language.locale, unit, "long").items()
    }


def agreeing_form(forms: dict[str, str], number: Decimal, language: Language) -> str:
    plural = language.locale.plural_form(abs(number)) if language.locale else "other"
    return forms.get(plural) or forms.get("other", "")


def inflected(text: str, number: Decimal, forms: dict[str, str], language: Language) -> str:
    """ "1 million" but "2 millions": a word written in full has to agree with its new number."""
    if not (word := agreeing_form(forms, number, language).strip()):
        return text
    any_form = "|".join(re.escape(form.strip()) for form in sorted(forms.values(), key=len, reverse=True))
    return re.sub(rf"(?<![^\W\d])(?<!\[\[)(?:{any_form})(?![^\W\d])", word, text, count=1)


def with_currency(text: str, currency: str, language: Language) -> str:
    locale = language.locale
    if locale and locale.language in ("zh", "ja", "ko") and currency in locale.currencies:
        return text + " " * (locale.language == "ko") + locale.currencies[currency]
    linking = language.settings.get("of_money")
    if locale and linking and text[-1].isalpha() and currency in locale.currencies:
        name = get_currency_name(currency, count=2, locale=locale)
        return (
            f"{text} d'{name}" if language.code == "fr" and name[0] in "aeiou" else f"{text} {linking} {name}"
        )
    symbol = _SYMBOLS.get(currency, currency)
    if locale and locale.currency_formats["standard"].pattern.startswith("¤"):
        sign, digits = ("-", text[1:]) if text.startswith("-") else ("", text)
        return f"{sign}{symbol}{' ' * symbol.isalpha()}{digits}"
    return f"{text} {'USD' if currency == 'USD' else symbol}"


def with_unit(text: str, unit: str, language: Language) -> str:
    pattern = unit_patterns(language.locale, unit, "short").get("other", "") if language.locale else ""
    if pattern and language.units.get(word_key(pattern.replace("{0}", ""))) == unit:
        return pattern.replace("{0}", text)
    symbol = data.entries(language.lists["units"][unit])[0]
    return text + ("" if symbol[0] in "/%" else " ") + symbol
