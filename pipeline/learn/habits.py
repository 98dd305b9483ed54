"""Each parameter's habits, from its values and from the rows of other wikis that agree with them."""

import re
from collections import Counter
from itertools import islice

from pipeline.habits import NO_HABITS, Habits
from pipeline.infobox import LINE_BREAK
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.figures import bare_unit, figure_words, signs
from pipeline.learn.gists import Kind
from pipeline.learn.months import date_words
from pipeline.learn.specimens import Template
from pipeline.read.shown import shown
from pipeline.values.learned_words import wording_of
from pipeline.values.locales import language
from pipeline.values.types.offset import WHOLE_OFFSET

SAMPLE = 30  # values that show a parameter's kind as well as all would
FEWEST_VALUES = 2  # different ones, to say what a parameter holds
FEWEST_LINES = 3  # articles with one wording, and
USUAL_SHARE = 0.1  # their share of all, to call it the parameter's own

# A linked "CDU" is a party's name, which another wiki may spell otherwise.
_CODE = re.compile(r"[A-Z][A-Z\d]{0,5}(?:[ -][A-Z\d]{1,5})?|\+ ?\d{1,4}|(?:\[\[)?\.[a-z]{2,3}(?:\]\])?")
_BARE_COUNTRY_CODE = re.compile(r"[1-9]\d{0,2}")


def habits_of(corpus: Corpus, template: Template) -> dict[str, Habits]:
    """By parameter. Those with nothing to tell are left out."""
    found = {name: _habits(corpus, column) for name, column in corpus.columns.get(template, {}).items()}
    return {name: habits for name, habits in found.items() if habits != NO_HABITS}


def _habits(corpus: Corpus, column: Column) -> Habits:
    lang, kinds = column.template.lang, column.kinds
    if _is_mostly(column, Kind.FILE):
        return Habits("file")
    if _is_mostly(column, Kind.CODE, Kind.FIGURE, Kind.TEXT):
        texts = list(islice(column.texts.values(), SAMPLE))
        if _are_mostly(texts, WHOLE_OFFSET):
            return Habits("offset")
        if _are_mostly(texts, _BARE_COUNTRY_CODE) and _is_dialled_elsewhere(corpus, column):
            return Habits("identifier", country_code=True)
        if _are_mostly(texts, _CODE):
            return Habits("identifier")
    if kinds[Kind.DATE] and kinds[Kind.DATE] >= kinds[Kind.FIGURE]:
        kind = "date" if _is_mostly(column, Kind.DATE) else ""
        return Habits(kind, words=corpus.once(date_words, lang), lines=_usual_lines(column))
    if 2 * kinds[Kind.FIGURE] >= len(column.gists):
        habits = Habits("", *signs(corpus, column), words=figure_words(corpus, column))
        one = bare_unit(corpus, column)
        return habits._replace(unit=one.unit, currency=one.currency, scale=one.scale) if one else habits
    return NO_HABITS


def _is_mostly(column: Column, *kinds: Kind) -> bool:
    count = sum(column.kinds[kind] for kind in kinds)
    return count >= FEWEST_VALUES and 2 * count > len(column.gists)


def _are_mostly(texts: list[str], shape: re.Pattern[str]) -> bool:
    fitting = list(filter(shape.fullmatch, texts))
    return len(set(fitting)) >= FEWEST_VALUES and 2 * len(fitting) > len(texts)


def _is_dialled_elsewhere(corpus: Corpus, column: Column) -> bool:
    """An area's code looks just like a country's. Only a country's has a + before it on other wikis."""
    codes = {
        text
        for subject, text in islice(column.texts.items(), SAMPLE)
        if any(other.texts[subject] == f"+{text}" for other in corpus.agreeing(column, subject))
    }
    # Offsets have a + too, but none is past 14.
    return sum(code.isdecimal() and int(code) > 14 for code in codes) >= FEWEST_VALUES


def _usual_lines(column: Column) -> tuple[str, ...]:
    lang = column.template.lang
    several = (text for text in column.texts.values() if "<br" in text and "[[" in text)
    wordings = Counter(
        wording
        for text in islice(several, 2 * SAMPLE)
        for wording in {
            wording_of(line, language(lang)) for line in shown(text, lang).marked.split(LINE_BREAK)
        }
    )
    least = max(FEWEST_LINES, USUAL_SHARE * min(len(column.texts), 2 * SAMPLE))
    return tuple(sorted(wording for wording, count in wordings.items() if wording and count >= least))
