"""How a language writes numbers, dates, units and money."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from importlib import import_module

from babel import Locale, UnknownLocaleError

from pipeline import data

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
# Naming every currency would turn words such as "all", "top" and "try" into money.
CURRENCIES = data.entries(
    "USD,EUR,GBP,JPY,CNY,INR,RUB,KRW,CHF,SEK,NOK,DKK,CAD,AUD,NZD,HKD,SGD,TWD,BRL,MXN,ARS,ZAR,TRY,PLN,CZK,HUF,"
    "UAH,SAR,AED,EGP,ILS,IDR,THB,PHP,MYR,VND,NGN,PKR,RON,CLP,COP"
)

_UNSEEN = re.compile("[\u200b\u200e\u200f\u2060\u061c\ufeff\xad]")
_FOREIGN_DIGIT = re.compile(r"(?![0-9])\d")
_POWER = re.compile("(?<=[0-9])(?=[⁰¹²³⁴-⁹⁻])")


def normalise(text: str) -> str:
    """ASCII digits and plain spaces. 10³ becomes 10^3, not 103."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", _POWER.sub("^", _UNSEEN.sub("", text)))
    return _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), text).replace("−", "-")


def word_key(word: str) -> str:
    """A word as the tables here spell it."""
    return re.sub(r"[\s.॰]", "", normalise(word).replace("İ", "i").casefold().replace("ı", "i"))


@cache
def common_words(key: str) -> frozenset[str]:
    return frozenset(map(word_key, data.entries(data.load("locales")["common"][key])))


class Language:
    """Tables are built on first use, since most values need few of them."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.settings = data.load("locales")
        self.locale: Locale | None = None
        with suppress(UnknownLocaleError, ValueError):
            self.locale = Locale.parse(self.settings["codes"].get(code, code).replace("-", "_"))

    @property
    def _locales(self) -> list[Locale]:
        """English words turn up on every wiki. The language's own come last, and so win."""
        variants = {"zh": ["zh_Hant"], "ar": ["ar_SY", "ar_MA", "ar_DZ"], "sr": ["sr_Latn"], "pt": ["pt_PT"]}
        names = ["en", *variants.get(self.code, [])]
        return [*map(Locale.parse, names), *([self.locale] if self.locale else [])]

    @cached_property
    def signs(self) -> tuple[str, str]:
        """The decimal and the grouping sign; both empty for a language that CLDR lacks."""
        return tuple(self.settings["signs"].get(self.code, self.cldr_signs))

    @cached_property
    def zero(self) -> str:
        return self.settings["digits"].get(self.code, "0")

    @cached_property
    def mixes_signs(self) -> bool:
        return self.code in data.entries(self.settings["mixed_signs"])

    @cached_property
    def cldr_signs(self) -> tuple[str, str]:
        symbols = self.locale.number_symbols["latn"] if self.locale else {"decimal": "", "group": ""}
        return symbols["decimal"], symbols["group"]

    @cached_property
    def months(self) -> dict[str, int]:
        months: dict[str, int] = {"sept": 9}
        for locale in self._locales:
            for context in ("format", "stand-alone"):
                for width in ("abbreviated", "wide"):
                    months |= {word_key(name): n for n, name in locale.months[context][width].items()}
        with suppress(ImportError):
            spellings = import_module(f"dateparser.data.date_translation_data.{self.code}").info
            months = {word_key(it): n for n, name in enumerate(MONTHS, 1) for it in spellings[name]} | months
        return {name: number for name, number in months.items() if not any(map(str.isdigit, name))}

    @cached_property
    def date_pattern(self) -> str:
        own = self.locale.date_formats["long"].pattern if self.locale else ""
        return self.settings["date"].get(self.code, own)

    @cached_property
    def date_fillers(self) -> frozenset[str]:
        literals = re.sub(r"(?<!')\b[yMdLG]+\b(?!')|[yMd]+(?=[^\x00-\x7f])", " ", self.date_pattern)
        own = {word_key(word) for word in re.findall(r"[^\W\d]+", literals)}
        return common_words("date_fillers") | own | set("年月日년월일")

    @cached_property
    def day_first(self) -> bool | None:
        """In 01/02/2024. None where the language's writers differ."""
        if not self.locale or self.locale.language in ("en", "ceb", "fil"):
            return None
        pattern = self.locale.date_formats["short"].pattern
        return pattern.index("d") < pattern.index("M") or None

    def lists(self, key: str) -> bool:
        return self.code in data.entries(self.settings["dates"][key])

    @cached_property
    def scales(self) -> dict[str, int]:
        scales = dict(self.settings["scales"]["any"])
        for locale in self._locales:
            for width in ("short", "long"):
                # A lone "m" or "B" can be a unit.
                found = {word_key(word): power for _, power, word in scale_words(locale, width)}
                scales |= {word: power for word, power in found.items() if len(word) > 1 or word > "\u3000"}
        scales |= {
            word_key(word): power for word, power in self.settings["scales"].get(self.code, {}).items()
        }
        return scales

    @cached_property
    def money_scales(self) -> dict[str, int]:
        return self.settings["money_scales"].get(self.settings["codes"].get(self.code, self.code), {})

    @cached_property
    def names_of_languages(self) -> frozenset[str]:
        return frozenset(
            word_key(name)
            for locale in self._locales
            for name in locale.languages.values()
            if " " not in name
        )

    @cached_property
    def units(self) -> dict[str, str]:
        units: dict[str, str] = {}
        for locale in self._locales:
            for unit, (cldr_name, _) in self.settings["units"].items():
                patterns = locale._data["unit_patterns"].get(cldr_name, {})
                for width in ("short", "long"):
                    units |= dict.fromkeys(_spellings(patterns.get(width, {}).values()), unit)
        for unit, (_, symbols) in self.settings["units"].items():
            units |= dict.fromkeys(map(word_key, data.entries(symbols)), unit)
        return units

    @cached_property
    def currencies(self) -> dict[str, str]:
        currencies = {code.lower(): code for code in CURRENCIES}
        for locale in self._locales:
            currencies |= dict.fromkeys(_words_for_dollar(locale), "$")
            for code in CURRENCIES:
                names = [locale.currencies.get(code, ""), locale.currency_symbols.get(code, "")]
                names += locale._data["currency_names_plural"].get(code, {}).values()
                currencies |= {key: code for key in map(word_key, names) if len(key) > 2}
        for code, names in self.settings["currencies"].items():
            currencies |= dict.fromkeys(map(word_key, data.entries(names)), code)
        return currencies | self.settings["own_currencies"].get(self.code, {})


def _words_for_dollar(locale: Locale) -> set[str]:
    """The words that the names of two dollars share."""
    forms = locale._data["currency_names_plural"]
    one, other = (
        {
            word_key(word)
            for name in (locale.currencies.get(code, ""), *forms.get(code, {}).values())
            for word in name.split()
        }
        for code in ("USD", "AUD")
    )
    return {word for word in one & other if len(word) > 3}


def _spellings(patterns: Iterable[object]) -> Iterator[str]:
    for pattern in patterns:
        if isinstance(pattern, str) and "{0}" in pattern:
            yield word_key(pattern.replace("{0}", ""))


def scale_words(locale: Locale, width: str) -> Iterator[tuple[str, int, str]]:
    """Plural form, power of ten, and the word with the space before it."""
    for plural, patterns in locale.compact_decimal_formats.get(width, {}).items():
        for magnitude, pattern in patterns.items():
            if shape := re.fullmatch(r"(0+)([^0;]+)", _UNSEEN.sub("", pattern.pattern)):
                yield plural, len(magnitude) - len(shape[1]), shape[2].replace("'", "")


@lru_cache(maxsize=512)
def language(code: str) -> Language:
    return Language(code)
