"""Codes: postal and dialling codes, ISBNs, domains and the like."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pipeline.findings import Severity, writer_check
from pipeline.marks import SEAM, unmark
from pipeline.message import say
from pipeline.values.base import Hints, Reading, Relation, Value, ValueType, equal_or_different
from pipeline.values.locales import Language, word_key
from pipeline.values.text import ASIDE, plain
from pipeline.values.writing import Written, escape

if TYPE_CHECKING:
    from pipeline.values.style import Slot

UNLIKE_EXAMPLES = writer_check("unlike-examples", Severity.LEAVES_OUT)
CODE_STYLE = writer_check("code-style", Severity.WARNS)
_PREFIX_DOUBT = say("Check whether this parameter wants the country's prefix.")

_OWN_LINK = re.compile(r"\[\[(?!\d)[^\[\]|:/]+\]\]")  # [[49]] would be a year
_CODE = re.compile(r"\+?[A-Z\d][A-Za-z\d]*(?:[ .:/–-][A-Z\d]+)*|\.[a-z]{2,}")
_PLAINLY_A_CODE = re.compile(
    r"[A-Z]+[-:\d]*\d[A-Z\d.-]*|[A-Z]{2}-[A-Z]{1,3}|"
    r"0\d[\d-]*|\+\d[\d -]*|\.[a-z]{2,3}|\d+(?::\d\d)+|\d+(?:-[\dX]+){2,}"
)
_NAME = re.compile(r"[A-Z][a-z]{3,}")
_COUNTRY_PREFIX = re.compile(r"^[A-Z]{1,3}-(?=\d{4})")
_BRACKETED_DIALLING_CODE = re.compile(r"\(\+\d+\) ?\d+|\+\d+[ -]?\(0\)[ -]?\d+")
_COUNTRY_CODE = re.compile(r"(?P<prefix>\+ ?|00|)(?P<digits>[1-9]\d{0,2})")
_INTERNATIONAL = re.compile(r"\+\d{1,3}\W(\d.*)")


@dataclass(frozen=True, slots=True)
class Identifier(Value):
    code: str


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    may_be_code = hints.kind in ("time", "") and _PLAINLY_A_CODE.search(unmark(marked))
    if hints.kind != "identifier" and not may_be_code:
        return None
    # A code links to the system that it is of, which changes nothing.
    written = plain(marked, language, lambda title, label, language: label, has_ordinals=False)
    whole = written.text
    if _BRACKETED_DIALLING_CODE.fullmatch(whole):
        whole = " ".join(re.findall(r"\+?\d+", whole.replace("(0)", " ")))
    whole = re.sub(r"^\+ (?=\d)", "+", whole)
    text = " ".join(ASIDE.sub(" ", whole).split()).strip(",;| ").removeprefix("ISBN ")
    shape, code = _CODE if hints.kind == "identifier" else _PLAINLY_A_CODE, unmark(text)
    is_placeholder = word_key(code) in language.words("none") and not code.startswith(".")
    if SEAM in text or is_placeholder or _NAME.fullmatch(code) or not shape.fullmatch(code):
        return None
    if hints.habits.country_code and (country := _COUNTRY_CODE.fullmatch(code)):
        code = f"+{country['digits']}"
    return Reading(Identifier(code)).noting([*written.remainders, *map(unmark, ASIDE.findall(whole))])


def compare(source: Identifier, target: Identifier) -> Relation:
    if source.code.startswith(".") != target.code.startswith("."):
        return Relation.UNKNOWN  # .fr is not the FR of a number plate
    short, long = sorted((_bare(source.code), _bare(target.code)), key=len)
    is_same_isbn = len(long) == 13 and long.startswith("978") and long[3:12].lstrip("0") == short[:-1]
    is_same_area = _is_dialled_as(source.code, target.code) or _is_dialled_as(target.code, source.code)
    return equal_or_different(short == long or is_same_isbn or is_same_area)


def _bare(code: str) -> str:
    code = re.sub(r"^(\+\d+\W)0", r"\1", _COUNTRY_PREFIX.sub("", code))
    return re.sub(r"\W", "", code).upper().lstrip("0")


def _is_dialled_as(national: str, international: str) -> bool:
    """030 is +49 30 from abroad. Without a gap after the country's code, only the 0 shows a national one."""
    if national.startswith("+") or not international.startswith("+"):
        return False
    if area := _INTERNATIONAL.fullmatch(international):
        return _bare(area[1]) == _bare(national)
    return national.startswith("0") and bool(
        re.fullmatch(rf"\+\d{{1,3}}{_bare(national)}\b(?<=\d{{4}})", international)
    )


def write(identifier: Identifier, slot: "Slot") -> Written:
    """As a link, as in [[.de]], where most of the examples are links to their own code."""
    examples = [
        text for text, reading in slot.readings(slot.examples) if isinstance(reading.value, Identifier)
    ]
    if len(examples) > 1 and identifier.code.startswith(".") not in map(_is_domain, examples):
        raise UNLIKE_EXAMPLES.refusal(say("In other articles this parameter holds another kind of code."))
    code, doubt = _dialled_like(
        identifier.code, [text.strip("[]").rpartition("|")[2] for text in examples], slot
    )
    is_linked = 2 * sum(bool(_OWN_LINK.match(text)) for text in examples) > len(examples)
    wikitext = f"[[{escape(code)}]]" if is_linked and _OWN_LINK.match(f"[[{code}]]") else escape(code)
    return Written(wikitext, (CODE_STYLE.finding(_PREFIX_DOUBT),) if doubt else ())


def _is_domain(wikitext: str) -> bool:
    return bool(re.search(r"(?<!\w)\.[a-z]{2}", wikitext))


def _dialled_like(code: str, examples: list[str], slot: "Slot") -> tuple[str, bool]:
    """+49, 49 or 0049, and whether the form is in doubt. 030 and +49 30 do not follow from each other."""
    own = _COUNTRY_CODE.fullmatch(code)
    prefixes = Counter(found["prefix"] for found in map(_COUNTRY_CODE.fullmatch, examples) if found)
    if own and 2 * prefixes.total() > len(examples):
        usual = prefixes.most_common(1)[0][0]
        # A bare 49 may be an area's code, in the source as in the examples.
        if not own["prefix"]:
            return code, bool(usual)
        return usual + own["digits"], not (usual or slot.hints.habits.country_code)
    forms = {bool(_INTERNATIONAL.match(text)) for text in examples} or {False}
    return code, bool(_INTERNATIONAL.match(code)) not in forms


TYPE = ValueType(Identifier, frozenset({"identifier", "time"}), read, compare, write)
