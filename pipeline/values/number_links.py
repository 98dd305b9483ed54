"""What the links in a figure say: [[Egyptian pound|£]] is no British pound."""

from decimal import Decimal

import regex

from pipeline.marks import unmark
from pipeline.values.locales import Language, normalise, word_key
from pipeline.values.measures import Quantity
from pipeline.values.numbers import read_suffix
from pipeline.values.text import ASIDE, mentions

_ONE = Quantity(Decimal(1))
_UNMISTAKABLE_UNITS = ("kilometer", "kilometer**2", "meter**2", "centimeter", "kilogram", "hectare")


def link_meaning(title: str, label: str, language: Language) -> str | None:
    """The text to read in the link's place. None if the title may say more than that."""
    words = normalise(unmark(label))
    said = read_suffix(words, language, _ONE)
    named = read_suffix(title, language, _ONE) or read_suffix(ASIDE.sub("", title), language, _ONE)
    if (
        named
        and named.currency not in ("", "$")
        and _is_currency(words, said, title, named.currency, language)
    ):
        return f" {named.currency} "
    if said is None:
        # A figure itself may link to a list of what it counts, or to its order of magnitude.
        is_same = mentions(title, "list_titles", language) or bool(regex.match(r"1 ?E\+?\d", title))
    elif named:
        is_same = (said.unit, said.scale) == (named.unit, named.scale) and named.currency in (
            said.currency,
            "$",
        )
    else:
        is_same = _needs_no_title(words, said) or _is_power(title, said.scale)
    return label if is_same else None


def _is_currency(words: str, said: Quantity | None, title: str, code: str, language: Language) -> bool:
    """Whether a label is a currency's sign or word, with no scale in it as "Mkr" has."""
    if said:
        return bool(said.currency) and not said.scale
    is_sign = regex.fullmatch(r"[A-Z]{0,2}\p{Sc}", words) and code.startswith(words[:-1])
    key = word_key(words)
    return bool(is_sign) or key in language.words("currency_signs") or key.rstrip("s") in word_key(title)


def _needs_no_title(words: str, said: Quantity) -> bool:
    """Such as "inhabitants", "km²", "€" and "US$"."""
    names_country = len(said.currency) == 3 and words.startswith(said.currency[:2])
    return said == _ONE or said.unit in _UNMISTAKABLE_UNITS or said.currency == "EUR" or names_country


def _is_power(title: str, scale: int) -> bool:
    """The articles "1,000,000,000" and "1 E9"."""
    return bool(scale) and regex.sub(r"\D", "", title) in (str(10**scale), f"1{scale}")
