"""Marked text → plain text, for the readers of dates, figures and codes. Nothing is lost on the way."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cache, lru_cache

import regex
from anyascii import anyascii

from pipeline import marks
from pipeline.marks import LINK, RAISED, SEAM, unmark
from pipeline.values.locales import Language, normalise, word_key

TOKEN = regex.compile(r"\d+|[\p{L}\p{M}]+")
ASIDE = regex.compile(r"\(([^()]*)\)")

# A number in square brackets is a pasted footnote, unless it is a year or stands between a day and a month.
_ORNAMENT = regex.compile(
    r"[▲▼△▽↗↘↑↓⬆⬇▬]|(?!(?<=(?<![\d.,])\d\d?\.? ?)\[\d\d?\]\.?\s?[\p{L}\p{Co}])\[(?:\d{1,3}|\.\.\.|…)\]"
)
_BARE_FIGURE = re.compile(r"[0-9.,+%/ -]+")
_IN_SQUARE_BRACKETS = regex.compile(r"\[(\d[^\[\]()]*)\]")
_SUPERSCRIPT = regex.compile(r"(?:(?![ºª])[\p{Decomposition_Type=Super}\p{Decomposition_Type=Sub}])+")
_BEFORE_POWER = regex.compile(r"(?<=(?<![\p{Latin}\p{Cyrillic}])(?:k?m|cm|mi|ft|к?м|كم|م|किमी)(?: \|)? ?)")
_BEFORE_ORDINAL = regex.compile(r"(?<=\d\.?|\b[IVX]+)")
_SQUARED = regex.compile(r"(?<=\p{L})(?: \|)? (?=[23](?: \||$| ?\)))")

# What a link's label amounts to, given its title. None if the title may say more than the label.
LinkMeaning = Callable[[str, str, Language], str | None]


@dataclass(frozen=True, slots=True)
class Plain:
    text: str
    remainders: tuple[str, ...]


@lru_cache(maxsize=16)  # a period and a date are tried on the same text
def plain(marked: str, language: Language, link_meaning: LinkMeaning, has_ordinals: bool = True) -> Plain:
    remainders = [sign for sign in language.settings.get("minus", "") if sign in marked]
    if _BARE_FIGURE.fullmatch(marked):
        return Plain(marked, tuple(remainders))

    def without_link(link: re.Match[str]) -> str:
        title, label = marks.written_title(link), link[2]
        before = normalise(marks.without_links(marked[: link.start()]) + label[:1])
        # What stands in brackets is judged as a whole, and its links lead to a census or a ranking.
        is_aside = before.count("(") > before.count(")") and not mentions(title, "calendars", language)
        if is_aside or not marks.is_page(title) or word_key(title) == word_key(unmark(label)):
            return SEAM + label + SEAM
        meaning = link_meaning(normalise(title), label, language)
        remainders.extend([title] if meaning is None else [])
        return SEAM + (meaning or label) + SEAM

    text, raised = _lowered(
        LINK.sub(without_link, marked), language.words("ordinals") if has_ordinals else ()
    )
    text = marks.without_idle_seams(normalise(_IN_SQUARE_BRACKETS.sub(r"(\1)", _ORNAMENT.sub(SEAM, text))))
    text = re.sub(r"\(\(([^()]*)\)\)", r"(\1)", _SQUARED.sub("", text))
    return Plain(text, (*remainders, *raised))


def _lowered(marked: str, ordinals: Container[str]) -> tuple[str, list[str]]:
    """Keeps the superscripts that are a unit's power or an ordinal's ending, and lists the others."""
    marked = _SUPERSCRIPT.sub(lambda raised: marks.mark_raised(raised[0]), RAISED.sub(_as_written, marked))
    others = []

    def lower(raised: re.Match[str]) -> str:
        key, before = word_key(raised[1]), unmark(marked[: raised.start()])
        is_power = key in ("2", "3") and _BEFORE_POWER.match(before, len(before))
        if is_power or (key in ordinals and _BEFORE_ORDINAL.match(before, len(before))):
            return key
        others.extend([raised[1]] if _ORNAMENT.sub("", raised[1]) else [])
        return SEAM

    return RAISED.sub(lower, marked), others


def _as_written(raised: re.Match[str]) -> str:
    return marks.mark_raised(normalise(raised[1]))


def mentions(text: str, key: str, language: Language) -> bool:
    """Whether a word of one of the language's lists stands in the text."""
    return bool(_any_of(language.spellings(key)).search(normalise(unmark(text))))


@cache
def _any_of(words: tuple[str, ...]) -> regex.Pattern[str]:
    """Chinese and Japanese put no spaces round a word."""
    edge = r"[\p{L}\p{M}--\p{Han}\p{Hiragana}\p{Katakana}]"
    return regex.compile(
        rf"(?V1)(?<!{edge})(?:{'|'.join(map(regex.escape, words)) or '(*FAIL)'})(?!{edge})", regex.I
    )


def holds_only(text: str, words: frozenset[str]) -> bool:
    """Whether the text's words, single or in phrases, are all among these, and it has one at least."""
    keys = [word_key(token) for token in TOKEN.findall(text) if not token.isdecimal()]
    return bool(keys) and all(key in words for key in joined_phrases(keys, words.__contains__))


def joined_phrases(keys: list[str], is_known: Callable[[str], bool]) -> list[str]:
    """Lists key a phrase such as "as of" without its spaces, so its words are joined where they make one."""
    if len(keys) < 2:
        return keys
    phrases, position = [], 0
    while position < len(keys):
        size = next((size for size in (4, 3, 2) if is_known("".join(keys[position : position + size]))), 1)
        phrases.append("".join(keys[position : position + size]))
        position += size
    return phrases


@lru_cache(maxsize=50_000)
def spelling(text: str) -> str:
    """For comparing names across scripts."""
    return re.sub(r"[^a-z0-9]+", " ", anyascii(text).lower()).strip()
