"""The grammar of numbers, with their scale words, units and currencies."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pipeline.habits import NO_HABITS, Habits
from pipeline.marks import EXACT_POINT
from pipeline.values.base import Ambiguous
from pipeline.values.locales import Language, word_key
from pipeline.values.measures import Quantity
from pipeline.values.units import convert

MAX_QUANTITY_CHARACTERS = 80
MAX_DIGITS = 18  # of a figure with its scale; decimal arithmetic keeps 28

NUMBER = re.compile(rf"\d+(?:[.,'’٬٫{EXACT_POINT}]\d+|[ \xa0\u202f\u2009]\d{{3}}(?!\d))*")
_SIGN = re.compile(r"\D")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(\D)\d{3})(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}")
_MILLIONS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})+(?!\d)")
_ENGLISH_SUM = re.compile(r"(?:US)?\$ ?[\d.]+ [bm]illion")  # copied whole, so its point is English too
_OTHER_SIGN = {".": ",", ",": "."}
_ALWAYS_DECIMAL = EXACT_POINT + "٫"
_SMALLER_UNITS = {"foot": "inch", "hour": "minute", "meter": "centimeter", "kilometer": "meter"}
_LARGE_CURRENCIES = {"$", "USD", "EUR", "GBP", "CHF"}
_LARGEST_SUM = 2 * 10**14  # in those; about twice what the world makes in a year
MAX_TERMS = 6


@dataclass(frozen=True, slots=True)
class Numeral:
    """One way to read a number's digits, and the signs that it then uses."""

    amount: Decimal
    decimal: str = ""
    group: str = ""


@lru_cache(maxsize=20_000)
def numerals(digits: str) -> list[Numeral]:
    """Every well-formed reading: two for 1.234, one for 1.234,5 and none for 1.2.3."""
    signs = _SIGN.findall(digits)
    if not signs:
        return [Numeral(Decimal(digits))]
    found = []
    if _GROUPED.fullmatch(digits) and signs[0] not in _ALWAYS_DECIMAL:
        found.append(Numeral(Decimal(_SIGN.sub("", digits)), group=signs[0]))
    whole, point, fraction = digits.rpartition(signs[-1])
    if (
        point in ".," + _ALWAYS_DECIMAL
        and point not in whole
        and (len(signs) == 1 or _GROUPED.fullmatch(whole))
    ):
        amount = Decimal(f"{_SIGN.sub('', whole)}.{fraction}")
        found.append(Numeral(amount, point, signs[0] if len(signs) > 1 else ""))
    return found


def decimal_signs(texts: Iterable[str]) -> frozenset[str]:
    """The decimal signs that a box shows: in a value that is one unmistakable number, or by its grouping."""
    signs = set()
    for text in texts:
        if "." not in text and "," not in text:
            continue
        if NUMBER.fullmatch(text) and len(readings := numerals(text)) == 1:
            signs.add(readings[0].decimal)
        signs.update(_OTHER_SIGN[group] for group in _MILLIONS.findall(text))
    return frozenset(sign for sign in ".," if sign in signs)


class NumberHints(NamedTuple):
    whole: bool = False  # a count
    in_wikitext: bool = False  # a template may still have to format it
    decimals_nearby: frozenset[str] = frozenset()  # what the box's other bare numbers use
    habits: Habits = NO_HABITS


def _choose(found: list[Numeral], language: Language, hints: NumberHints, bare: bool) -> list[Numeral]:
    """The wiki's locale settles 1.234 only if nothing speaks against it."""
    if len(found) < 2:
        return found
    grouped, fractional = found
    sign, (decimal, group) = grouped.group, language.signs
    if sign in hints.habits.group:
        return [grouped]
    if sign in hints.habits.decimal and not hints.whole:
        return [fractional]
    if hints.whole:
        return found if sign == decimal else [grouped]
    if sign != decimal and grouped.amount % 1000 == 0:
        return [grouped]
    if sign == decimal:
        is_unlike_box = hints.decimals_nearby and sign not in hints.decimals_nearby
        return found if is_unlike_box or language.settings.get("mixed_signs") else [fractional]
    if sign in (group, language.cldr_signs[1]):
        # Templates that calculate want a decimal point on every wiki.
        return found if bare and (sign == "." or sign in hints.decimals_nearby) else [grouped]
    return [fractional] if hints.decimals_nearby == {sign} and bare else found


def _before_scale(hints: NumberHints) -> NumberHints:
    """1.234 million may be a count, whatever sign groups the parameter's other figures."""
    return hints._replace(whole=False, habits=NO_HABITS)


def _doubts_thousands(term: Quantity, words: str, language: Language) -> bool:
    """Thousands of billions of dollars are rare, and a decimal sign copied from another wiki is not.

    Nor do thousands go with a singular, as in "1.234 millón".
    """
    if term.scale >= (9 if term.currency in _LARGE_CURRENCIES else 12):
        return True
    return not language.singular_scales.isdisjoint(map(word_key, words.split()))


def read_quantity(text: str, language: Language, hints: NumberHints) -> Quantity | Ambiguous | None:
    """The whole text must be the quantity."""
    numbers = numbers_in(text, language) if len(text) <= MAX_QUANTITY_CHARACTERS else []
    head = _read_prefix(text[: numbers[0].start()], language) if 1 <= len(numbers) <= MAX_TERMS else None
    if head is None:
        return None
    prefix, negative = head
    terms: list[list[Quantity]] = []
    for number, end in zip(numbers, [*(later.start() for later in numbers[1:]), len(text)], strict=True):
        # Only the last term shares the prefix's currency, so that "$2 billion $800 million" shows two.
        shared = prefix if end == len(text) else Quantity(Decimal(1))
        term, digits = read_suffix(text[number.end() : end], language, shared), number[0]
        is_code = not terms and digits[0] == "0" and digits[1:2].isdigit()  # but 60万0370 is a figure
        if term is None or is_code or len(_SIGN.sub("", digits)) > MAX_DIGITS:
            return None
        bare = hints.in_wikitext and digits == text
        possible = numerals(digits)
        found = _choose(possible, language, _before_scale(hints) if term.scale else hints, bare)
        if found == possible[:1] and _doubts_thousands(term, text[number.end() : end], language):
            found = possible
        if len(found) == 2 and "." in digits and _ENGLISH_SUM.fullmatch(text):
            found = found[1:]
        terms.append(
            [replace(term, amount=one.amount.scaleb(term.scale), grouped=bool(one.group)) for one in found]
        )
    readings = [reading for reading in terms[0] if not _is_beyond_any_economy(reading)] or terms[0]
    if len(terms) > 1:
        is_clear = all(len(term) == 1 for term in terms)
        total = _compound([term[0] for term in terms], language) if is_clear else None
        readings = [total] if total else []
    sized = (reading for reading in readings if reading.amount.adjusted() < MAX_DIGITS)
    signed = [replace(reading, amount=-reading.amount) if negative else reading for reading in sized]
    return Ambiguous(tuple(signed)) if len(signed) > 1 else next(iter(signed), None)


def _is_beyond_any_economy(figure: Quantity) -> bool:
    """Which settles the point in "$1.191 trillion" on every wiki."""
    return figure.currency in _LARGE_CURRENCIES and figure.amount > _LARGEST_SUM


def numbers_in(text: str, language: Language) -> list[re.Match[str]]:
    """The 2 of km2 is none."""
    return [
        found
        for found in NUMBER.finditer(text)
        if not (found[0] in "23" and _ends_a_unit(text, found, language))
    ]


def _ends_a_unit(text: str, digit: re.Match[str], language: Language) -> bool:
    word = re.search(r"\D{0,30}[^\d\s]$", text[: digit.start()])
    key = word_key(word[0] + digit[0]) if word else ""
    return any(key[start:] in language.units for start in range(len(key) - 1))


@lru_cache(maxsize=20_000)
def _read_prefix(text: str, language: Language) -> tuple[Quantity, bool] | None:
    text = text.replace("–", "-")
    key, negative = word_key(text.replace("-", "")), bool(re.search(r"^\s*-|-$", text))
    # "c. 61" is about 61, and "C61" is a code.
    hedges = (
        []
        if re.fullmatch("[A-Za-z]+", text)
        else sorted(language.words("approximate"), key=len, reverse=True)
    )
    for hedge in ["", *filter(key.startswith, hedges)]:
        rest = key.removeprefix(hedge)
        if not rest or rest in language.currencies or rest == "%":
            unit, currency = "percent" if rest == "%" else "", language.currencies.get(rest, "")
            return Quantity(Decimal(1), unit, currency, approximate=bool(hedge)), negative
    return None


@lru_cache(maxsize=20_000)
def read_suffix(text: str, language: Language, prefix: Quantity) -> Quantity | None:
    """`prefix` with the scale, unit and currency that follow a number, as in "Mrd. US-Dollar"."""
    key = word_key(re.sub(r"\b(?:de|di|d['’]|of)(?:\s|(?<=['’]))", "", text))
    letters = language.money_scales.items()
    scales = language.scales | {
        letter: power
        for letter, power in letters
        if prefix.currency or key[len(letter) :] in language.currencies
    }
    for word in ["", *sorted(filter(key.startswith, scales), key=len, reverse=True)]:
        rest, term = key.removeprefix(word), replace(prefix, scale=scales.get(word, 0))
        if (
            not rest
            or (rest == "元" and prefix.currency)
            or (rest in language.words("counted") and not prefix.currency)
        ):
            return term
        if rest in language.units and not prefix.currency and not (word and rest in language.currencies):
            return replace(term, unit=language.units[rest])
        if currency := language.currencies.get(rest) or language.currencies.get(rest.removeprefix("元")):
            if prefix.currency not in ("", "$", currency) and currency != "$":
                return None
            return replace(term, currency=max(prefix.currency, currency, key=len))
    return None


def _compound(terms: list[Quantity], language: Language) -> Quantity | None:
    """ "5 ft 11 in" and "1億2000万円" are each one quantity, since each term fits below the one before it."""
    *leading, last = terms
    if any(term.currency or term.amount % 1 for term in leading):
        return None
    if leading[0].unit == "hour" and last == Quantity(last.amount) and last.amount >= 10:
        last = replace(last, unit="minute")  # the French "1 h 45"
    if any(term.unit for term in leading):
        one = convert(Decimal(1), leading[0].unit, last.unit) if len(terms) == 2 else None
        if not one or _SMALLER_UNITS.get(leading[0].unit) != last.unit or last.amount >= one:
            return None
        return replace(last, amount=(leading[0].amount * one).to_integral_value() + last.amount)
    if not all(term.scale for term in leading) or not (placed := _in_places(terms, language)):
        return None
    if any(later.amount.adjusted() >= earlier.scale for earlier, later in pairwise(placed)):
        return None
    exponent = int(placed[-1].amount.as_tuple().exponent)
    total = sum((term.amount for term in placed), Decimal(0))
    return replace(
        last, amount=total.scaleb(-exponent).to_integral_value().scaleb(exponent), scale=placed[0].scale
    )


def _in_places(terms: list[Quantity], language: Language) -> list[Quantity] | None:
    """Each term with the power of ten that East Asian figures leave unsaid."""
    *placed, last = terms
    if not last.scale and last.amount.adjusted() + 1 < placed[-1].scale:
        is_short = language.settings.get("short_figures")
        if is_short and last.amount < 10:  # 3万5 is 35,000
            last = _raised(last, placed[-1].scale - 1)
        elif is_short or last.amount < 10 or placed[-1].scale > 4:
            return None
    placed.append(last)
    # In 2천345억 the thousands are of the 억 too.
    for index in reversed(range(len(placed) - 1)):
        following = placed[index + 1].scale
        if placed[index].scale < 4 <= following and language.scales.keys() & {"万", "만"}:
            placed[index] = _raised(placed[index], following - following % 4)
    return placed


def _raised(term: Quantity, power: int) -> Quantity:
    return replace(term, amount=term.amount.scaleb(power), scale=term.scale + power)
