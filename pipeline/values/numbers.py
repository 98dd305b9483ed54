"""Reading numbers with their scale words, units and currencies."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal

from pipeline.marks import EXACT_POINT
from pipeline.values.locales import Language, common_words, word_key
from pipeline.values.types import Ambiguous, Quantity
from pipeline.values.units import convert

MAX_QUANTITY_CHARACTERS = 80
MAX_DIGITS = 18  # of a figure with its scale; decimal arithmetic keeps 28

NUMBER = re.compile(rf"\d+(?:[.,'’٬٫{EXACT_POINT}]\d+|[ \xa0\u202f\u2009]\d{{3}}(?!\d))*")
_SIGN = re.compile(r"\D")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(\D)\d{3})(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}")
_ALWAYS_DECIMAL = EXACT_POINT + "٫"


@dataclass(frozen=True, slots=True)
class Numeral:
    """One way to read a number's digits, and the signs that it then uses."""

    amount: Decimal
    decimal: str = ""
    group: str = ""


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
    """The decimal signs of those texts that are one unmistakable number."""
    found = (numerals(text) for text in texts if NUMBER.fullmatch(text))
    return frozenset(it[0].decimal for it in found if len(it) == 1 and it[0].decimal in (".", ","))


@dataclass(frozen=True, slots=True)
class NumberHints:
    whole: bool = False  # a count
    in_wikitext: bool = False  # a template may still have to format it
    decimals_nearby: frozenset[str] = frozenset()  # what the box's other bare numbers use


def _choose(found: list[Numeral], language: Language, hints: NumberHints, bare: bool) -> list[Numeral]:
    """The wiki's locale settles 1.234 only if nothing speaks against it."""
    if len(found) < 2:
        return found
    grouped, fractional = found
    sign, (decimal, group) = grouped.group, language.signs
    if hints.whole:
        return found if sign == decimal else [grouped]
    if sign != decimal and grouped.amount % 1000 == 0:
        return [grouped]
    if sign == decimal:
        is_doubtful = language.mixes_signs or hints.decimals_nearby
        return found if is_doubtful and sign not in hints.decimals_nearby else [fractional]
    if sign in (group, language.cldr_signs[1]):
        # Templates that calculate want a decimal point on every wiki.
        return found if bare and (sign == "." or sign in hints.decimals_nearby) else [grouped]
    return [fractional] if hints.decimals_nearby == {sign} and bare else found


def read_quantity(text: str, language: Language, hints: NumberHints) -> Quantity | Ambiguous | None:
    matches = list(NUMBER.finditer(text)) if len(text) <= MAX_QUANTITY_CHARACTERS else []
    # The 2 of km2 belongs to the unit.
    matches = [it for it in matches if not (it[0] in "23" and _ends_a_unit(text, it, language))]
    if not 1 <= len(matches) <= 3 or (head := _read_prefix(text[: matches[0].start()], language)) is None:
        return None
    prefix, negative = head
    terms = []
    for match, end in zip(matches, [*(it.start() for it in matches[1:]), len(text)], strict=True):
        term = read_suffix(text[match.end() : end], language, prefix)
        is_code = match[0][0] == "0" and match[0][1:2].isdigit()
        if term is None or is_code or len(_SIGN.sub("", match[0])) > MAX_DIGITS:
            return None
        bare = hints.in_wikitext and match[0] == text
        found = _choose(
            numerals(match[0]), language, replace(hints, whole=hints.whole and not term.scale), bare
        )
        terms.append(
            [replace(term, amount=it.amount.scaleb(term.scale), grouped=bool(it.group)) for it in found]
        )
    if len(terms) > 1:
        total = _add([term[0] for term in terms]) if all(len(term) == 1 for term in terms) else None
        terms = [[total] if total else []]
    sized = (it for it in terms[0] if it.amount.adjusted() < MAX_DIGITS)
    readings = [replace(it, amount=-it.amount) if negative else it for it in sized]
    return Ambiguous(tuple(readings)) if len(readings) > 1 else next(iter(readings), None)


def _ends_a_unit(text: str, digit: re.Match[str], language: Language) -> bool:
    word = re.search(r"\D*[^\d\s]$", text[: digit.start()])
    key = word_key(word[0] + digit[0]) if word else ""
    return any(key[start:] in language.units for start in range(len(key) - 1))


def _read_prefix(text: str, language: Language) -> tuple[Quantity, bool] | None:
    text = text.replace("–", "-")
    key, negative = word_key(text.replace("-$", "$").replace("-", "")), bool(re.search(r"^\s*-|-$", text))
    # "c. 61" is about 61, and "C61" is a code.
    hedges = (
        [] if re.fullmatch("[A-Za-z]+", text) else sorted(common_words("approximate"), key=len, reverse=True)
    )
    for hedge in ["", *(it for it in hedges if key.startswith(it))]:
        rest = key.removeprefix(hedge)
        if not rest or rest in language.currencies or rest == "%":
            unit, currency = "percent" if rest == "%" else "", language.currencies.get(rest, "")
            return Quantity(Decimal(1), unit, currency, approximate=bool(hedge)), negative
    return None


def read_suffix(text: str, language: Language, prefix: Quantity) -> Quantity | None:
    """`prefix` with the scale, unit and currency that follow a number, as in "Mrd. US-Dollar"."""
    key = word_key(re.sub(r"\b(?:de|di|d'|of)(?:\s|(?<='))", "", text))
    letters = language.money_scales.items()
    scales = language.scales | {
        it: power for it, power in letters if prefix.currency or key[len(it) :] in language.currencies
    }
    for word in ["", *sorted((it for it in scales if key.startswith(it)), key=len, reverse=True)]:
        rest, term = key.removeprefix(word), replace(prefix, scale=scales.get(word, 0))
        if not rest or rest in common_words("counted") or (rest == "元" and prefix.currency):
            return term
        if rest in language.units and not prefix.currency:
            return replace(term, unit=language.units[rest])
        if currency := language.currencies.get(rest):
            if prefix.currency not in ("", "$", currency) and currency != "$":
                return None
            return replace(term, currency=max(prefix.currency, currency, key=len))
    return None


def _add(terms: list[Quantity]) -> Quantity | None:
    """ "5 ft 11 in" and "1億2000万円" are each one quantity."""
    last, total, previous = terms[-1], Decimal(0), None
    for term in terms:
        amount = convert(term.amount, term.unit, last.unit) if term.unit else term.amount
        is_named = term is last or (term.unit and term.unit != last.unit) or term.scale
        if amount is None or not is_named or (previous is not None and amount >= previous):
            return None
        total, previous = total + amount, amount
    exponent = int(last.amount.as_tuple().exponent)
    rounded = total.scaleb(-exponent).to_integral_value().scaleb(exponent)
    return replace(last, amount=rounded, scale=terms[0].scale)
