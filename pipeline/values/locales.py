"""How a language writes numbers, dates, units and money."""

import datetime
import re
import unicodedata
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

from babel import Locale, UnknownLocaleError

from pipeline import data
from pipeline.values.cldr import (
    UNSEEN,
    currency_names,
    scale_words,
    unit_patterns,
    words_for_dollar,
)
from pipeline.values.units import CLDR_NAMES

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
# Knowing every currency's code would turn words such as "all", "top" and "try" into money.
CURRENCIES = data.entries(
    "USD,EUR,GBP,JPY,CNY,INR,RUB,KRW,CHF,SEK,NOK,DKK,CAD,AUD,NZD,HKD,SGD,TWD,BRL,MXN,ARS,ZAR,TRY,PLN,CZK,HUF,"
    "UAH,SAR,AED,EGP,ILS,IDR,THB,PHP,MYR,VND,NGN,PKR,RON,CLP,COP,BGN,BDT"
)

_FOREIGN_DIGIT = re.compile(r"[^\D0-9]")
_POWER = re.compile("[⁰¹²³⁴-⁹⁻](?<=[0-9].)")
_SAME_LETTERS = str.maketrans("ıأإآ’", "iااا'")

MonthForms = tuple[tuple[str, ...], ...]  # twelve names each: nominative, genitive, then any others

_taught_months: dict[str, MonthForms] = {}


def normalise(text: str) -> str:
    """ASCII digits and plain spaces. 10³ becomes 10^3, not 103."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", _POWER.sub(lambda power: f"^{power[0]}", UNSEEN.sub("", text)))
    return _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), text).replace("−", "-")


@lru_cache(maxsize=50_000)
def word_key(word: str) -> str:
    """A word as the tables here spell it."""
    return re.sub(
        r"[\s.॰・\u200c\u200d]", "", normalise(word).replace("İ", "i").casefold().translate(_SAME_LETTERS)
    )


@lru_cache(maxsize=512)
def _locale(code: str) -> Locale | None:
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse(data.wiki(code)["locale"].get("cldr", code).replace("-", "_"))
    return None


class Language:
    """Tables are built on first use, since most values need few of them."""

    def __init__(self, code: str, taught_months: MonthForms = ()) -> None:
        self.code = code
        self.taught_months = taught_months
        self.lists = data.wiki(code)
        self.settings: dict[str, Any] = self.lists["locale"]
        self.locale = _locale(code)
        self._words: dict[str, frozenset[str]] = {}

    def words(self, key: str) -> frozenset[str]:
        """One list of [value_words]."""
        if key not in self._words:
            self._words[key] = frozenset(map(word_key, self.spellings(key)))
        return self._words[key]

    def spellings(self, key: str) -> tuple[str, ...]:
        return data.entries(self.lists["value_words"][key])

    def _listed(self, table: str) -> dict[str, str]:
        """What each word of a table stands for."""
        lists = self.lists[table].items()
        return {word_key(word): meaning for meaning, words in lists for word in data.entries(words)}

    @cached_property
    def _locales(self) -> list[Locale]:
        """English words turn up on every wiki. The language's own come last, and so win."""
        codes = [*data.lenders(self.code), "en", *data.entries(self.settings.get("variants", "")), self.code]
        return list(filter(None, map(_locale, dict.fromkeys(codes))))

    @cached_property
    def signs(self) -> tuple[str, str]:
        """The decimal and the grouping sign; both empty for a language that CLDR lacks."""
        return tuple(self.settings.get("signs", self.cldr_signs))

    @cached_property
    def cldr_signs(self) -> tuple[str, str]:
        symbols = self.locale.number_symbols["latn"] if self.locale else {"decimal": "", "group": ""}
        return symbols["decimal"], symbols["group"]

    @property
    def zero(self) -> str:
        return self.settings.get("zero", "0")

    @cached_property
    def months(self) -> dict[str, int]:
        from dateparser.languages.loader import default_loader  # slow to load, and only dates need it

        names = [("sept", 9)]
        with suppress(ValueError):
            spellings = default_loader.get_locale(self.code).info
            names += [(name, number) for number, month in enumerate(MONTHS, 1) for name in spellings[month]]
        for locale in self._locales:
            for context in ("format", "stand-alone"):
                for width in ("abbreviated", "wide"):
                    names += [(name, number) for number, name in locale.months[context][width].items()]
        names += [(name, number) for form in self.taught_months for number, name in enumerate(form, 1)]
        return {word_key(name): number for name, number in names if not any(map(str.isdigit, name))}

    @property
    def month_names(self) -> MonthForms:
        """In full: as they stand alone, and as they stand beside a day."""
        if self.taught_months or self.locale is None:
            return self.taught_months[:2]
        forms = (self.locale.months[context]["wide"] for context in ("stand-alone", "format"))
        return tuple(tuple(names[number] for number in range(1, 13)) for names in forms)

    @cached_property
    def date_pattern(self) -> str:
        return self.settings.get("date", self.locale.date_formats["long"].pattern if self.locale else "")

    @cached_property
    def date_fillers(self) -> frozenset[str]:
        literals = re.sub(r"(?<!')\b[yMdLG]+\b(?!')|[yMd]+(?=[^\x00-\x7f])", " ", self.date_pattern)
        return self.words("date_fillers") | {word_key(word) for word in re.findall(r"[^\W\d]+", literals)}

    @cached_property
    def day_first(self) -> bool | None:
        """In 01/02/2024. None where the language's writers differ."""
        if not self.locale or self.locale.language in ("en", "ceb", "fil"):
            return None
        pattern = self.locale.date_formats["short"].pattern
        return pattern.index("d") < pattern.index("M") or None

    def may_be_other_calendar(self, year: int, earliest: int) -> bool:
        """Whether a year makes sense in the wiki's other calendar too, as the Arabic 1395 does."""
        offset = self.settings.get("calendar_offset")
        return offset is not None and earliest <= year + offset <= datetime.date.today().year + 1

    @cached_property
    def scales(self) -> dict[str, int]:
        scales: dict[str, int] = {}
        for locale in self._locales:
            for width in ("short", "long"):
                # A lone "m" or "B" can be a unit.
                found = {word_key(word): power for _, power, word in scale_words(locale, width)}
                scales |= {word: power for word, power in found.items() if len(word) > 1 or word > "\u3000"}
        return scales | {word: int(power) for word, power in self._listed("scales").items()}

    @cached_property
    def singular_scales(self) -> frozenset[str]:
        """Scale words that no figure in the thousands can stand before."""
        if not self.locale or self.locale.plural_form(1001) == "one":
            return frozenset()
        forms = [(plural, word_key(word)) for plural, _, word in scale_words(self.locale, "long")]
        plurals = {word for plural, word in forms if plural not in ("one", "1")}
        return frozenset(word for _, word in forms) - plurals

    @cached_property
    def money_scales(self) -> dict[str, int]:
        return {letter: int(power) for letter, power in self._listed("money_scales").items()}

    @cached_property
    def names_of_languages(self) -> frozenset[str]:
        names = (name for locale in self._locales for name in locale.languages.values())
        return frozenset(word_key(name) for name in names if " " not in name)

    @cached_property
    def names_of_countries(self) -> frozenset[str]:
        return frozenset(word_key(name) for locale in self._locales for name in locale.territories.values())

    @cached_property
    def units(self) -> dict[str, str]:
        spelled = {
            word_key(pattern.replace("{0}", "")): unit
            for locale in self._locales
            for unit in CLDR_NAMES
            for width in ("short", "long")
            for pattern in unit_patterns(locale, unit, width).values()
        }
        return spelled | self._listed("units")

    @cached_property
    def currencies(self) -> dict[str, str]:
        currencies = {code.lower(): code for code in CURRENCIES}
        for locale in self._locales:
            currencies |= dict.fromkeys(map(word_key, words_for_dollar(locale)), "$")
            for code in CURRENCIES:
                names = (locale.currency_symbols.get(code, ""), *currency_names(locale, code))
                currencies |= {key: code for key in map(word_key, names) if len(key) > 2}
        return currencies | self._listed("currencies")


def teach_months(code: str, forms: MonthForms) -> None:
    """Adds the names that a wiki's own messages give the months, for every later reading."""
    _taught_months[code] = forms


def language(code: str) -> Language:
    return _language(code, _taught_months.get(code, ()))


_language = lru_cache(maxsize=512)(Language)
