"""A row's text → a typed value, and whatever else the text says."""

from dataclasses import replace
from functools import lru_cache

import regex

from pipeline.habits import NO_HABITS, Habits
from pipeline.infobox import LINE_BREAK
from pipeline.marks import LINK, page_links, split_hidden, unmark
from pipeline.values.base import Hints
from pipeline.values.learned_words import in_english, without_usual_lines
from pipeline.values.locales import Language, language, normalise, word_key
from pipeline.values.text import ASIDE, mentions
from pipeline.values.types import TYPES, Date, Period, Quantity, Reading, items

MAX_TYPED_CHARACTERS = 400  # anything longer is text

_THOUSANDS_OR_DECIMALS = regex.compile(r"\d\D{1,3}\d")
_COMMA_BEFORE_LINK = regex.compile(rf"(?<=\d{{4}}\p{{Co}}*), (?={LINK.pattern}\D*$)")


def read_value(marked: str, lang: str, hints: Hints | None = None) -> Reading:
    hints = hints or Hints()
    if hints.decimals_nearby and not _THOUSANDS_OR_DECIMALS.search(marked):
        hints = hints._replace(decimals_nearby=frozenset())  # so that other boxes share the reading
    return _read(marked, language(lang), hints)


@lru_cache(maxsize=50_000)
def _read(marked: str, language: Language, hints: Hints) -> Reading:
    text, unread, remarks = split_hidden(marked)
    if len(text) <= MAX_TYPED_CHARACTERS:
        core, lines = without_usual_lines(text, hints.habits.lines, language)
        core = in_english(core, hints.habits.words, language)
        for value_type in TYPES[:-1]:
            is_worded = value_type.of in (Date, Period, Quantity)
            if reading := value_type.read(core if is_worded else text, language, hints):
                return reading.noting(unread, remarks + lines if is_worded else remarks)
    return items.read(text, language, hints).noting(unread, remarks)


def parts_of(
    marked: str, lang: str, kind: str, named: bool = True, habits: Habits = NO_HABITS
) -> list[Reading]:
    """The lines of a row such as "Born" that hold a value of one kind. If `named`, a name may head it."""
    text, unread, remarks = split_hidden(marked)
    before_place = "|".join(language(lang).spellings("before_place"))
    text, says_where = regex.subn(rf"(?<=\d\p{{Co}}*)[,;]? (?:{before_place}) (?=\P{{Ll}})", LINE_BREAK, text)
    text, goes_on = _COMMA_BEFORE_LINK.subn(LINE_BREAK, text)
    lines, expects_place = text.split(LINE_BREAK), bool(named or says_where or goes_on)
    bare_lines = [ASIDE.sub("", normalise(unmark(line))).strip() for line in lines]
    # A date may run over lines, so every line with a digit has to be a part of it.
    dated = [index for index, line in enumerate(bare_lines) if regex.search(r"\d", line)]
    first, end = (dated[0], dated[-1] + 1) if dated else (0, 0)
    if kind != "date":
        places = [
            line for line in lines[end:] if page_links(line) and not any(map(str.isdigit, unmark(line)))
        ]
        return [read_value(", ".join(places), lang, Hints(kind)).noting(unread)] if places else []
    # Above the date stands a name, or else a word such as "Baptised"; below it, perhaps brackets.
    first -= bool(first and regex.fullmatch(r"\S+|.*:|\p{Ll}.*", bare_lines[first - 1]))
    while bare_lines[end : end + 1] == [""]:
        end += 1
    reading = read_value(LINE_BREAK.join(lines[first:end]), lang, Hints("date", habits=habits))
    above = [line for line in lines[:first] if not named or mentions(line, "calendars", language(lang))]
    below = [line for line in lines[end:] if not _is_place(line, language(lang), expects_place)]
    remainders = [*unread, *map(unmark, above + below)]
    return [reading.noting(remainders, remarks)] if isinstance(reading.value, Date) else []


def _is_place(line: str, language: Language, is_expected: bool) -> bool:
    """Where no place is expected, a word in capitals could be anything, so it needs its region."""
    text = unmark(line)
    if mentions(" ".join([text, *page_links(line)]), "calendars", language) or not regex.match(
        r"[\p{Lu}\p{Lo}]", text
    ):
        return False
    return is_expected or "," in text or word_key(text) in language.names_of_countries


def as_year(reading: Reading) -> Reading:
    """A bare 1998 is read as a count until it meets a date."""
    value = reading.value
    is_bare = isinstance(value, Quantity) and value == Quantity(value.amount) and value.amount % 1 == 0
    if is_bare and isinstance(value, Quantity) and 1000 <= value.amount <= 2100:
        dates = [str(reading.as_of)] if reading.as_of else []  # as in "1395 (1975)"
        return replace(reading, value=Date(int(value.amount))).noting(dates)
    return reading
