"""A wiki's words in dates, from the dates that have the same year and day as another wiki's."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from rapidfuzz import fuzz

from pipeline.habits import Words
from pipeline.infobox import LINE_BREAK
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.gists import Kind
from pipeline.marks import without_links
from pipeline.read.shown import shown
from pipeline.values.base import Date, Hints
from pipeline.values.dates import month_of
from pipeline.values.learned_words import date_tokens
from pipeline.values.locales import MONTHS, Language, language, word_key
from pipeline.values.read import read_value
from pipeline.values.text import TOKEN, mentions, spelling

MOST_WORDS = 3  # in a date; more are a sentence
FEWEST_DATES = 2  # that give a word the same month, unless it is spelled much like that month
FEWEST_ALIKE = 3  # dates, to call their form usual
LIKE_A_MONTH = 60  # of 100, after transliteration
FILLER_MONTHS = 4  # a word such as "year" stands beside this many different months,
FILLER_SHARE = 0.2  # and in this share of the wiki's dates

_DAY_AND_YEAR = re.compile(r"\D*(?:\d\d?\D+\d{4}|\d{4}\D+\d\d?)\D*")
_LINE_BREAK_OR_ASIDE = re.compile(r"<[^<>]*>|\([^()]*\)")
_LINK_TITLE = re.compile(r"\[\[[^\[\]|]*\|")


def date_words(corpus: Corpus, lang: str) -> Words:
    """Each month's spellings, and the words that say nothing. Empty if the locale has them all."""
    own, dates = language(lang), list(_dates(corpus, lang))
    spellings = Counter(word for _, _, words in dates for word in words)
    listed = {word: month for word in spellings if (month := month_of(word_key(word), own))}
    unknown = {word for word in spellings if word not in listed and word_key(word) not in own.date_fillers}
    seen: dict[str, Counter[int]] = defaultdict(Counter)
    for column, subject, words in dates:
        if not unknown.isdisjoint(words) and (month := _month_elsewhere(corpus, column, subject)):
            for word in unknown.intersection(words):
                seen[word][month] += 1
    fillers = {word for word, months in seen.items() if _is_filler(word, months, len(dates), own)}
    # A word that stands beside a month's name is no month itself.
    beside = {word for _, _, words in dates if not listed.keys().isdisjoint(words) for word in words}
    learned = {word: _month(word, seen[word], own) for word in seen.keys() - fillers - beside}
    months = listed | {word: month for word, month in learned.items() if month}
    in_locale = {word_key(name) for form in own.month_names for name in form}
    if not fillers and all(word_key(word) in in_locale for word in months):
        return ()
    english = {word: MONTHS[month - 1] for word, month in months.items()} | dict.fromkeys(fillers, "")
    return tuple((word, english[word]) for word, _ in spellings.most_common() if word in english)


def usual_dates(corpus: Corpus, lang: str) -> tuple[str, ...]:
    """Some dates in each of the wiki's two commonest forms."""
    forms = defaultdict(list)
    for column, subject, _ in _dates(corpus, lang):
        if _DAY_AND_YEAR.fullmatch(text := column.texts[subject]):
            forms[TOKEN.sub(lambda token: "0" if token[0].isdecimal() else "a", text)].append(text)
    usual = sorted((texts for texts in forms.values() if len(texts) >= FEWEST_ALIKE), key=len, reverse=True)
    return tuple(text for texts in usual[:2] for text in texts[:FEWEST_ALIKE])


def _dates(corpus: Corpus, lang: str) -> Iterator[tuple[Column, int, list[str]]]:
    """The values that are a day, a year and a few words, with those words."""
    tokens = date_tokens(language(lang))
    for column in corpus.holding(Kind.DATE, lang):
        for subject, gist in column.gists.items():
            if gist.kind is Kind.DATE and "{{" not in (text := column.texts[subject]):
                lines = _LINE_BREAK_OR_ASIDE.split(_LINK_TITLE.sub("", text))
                line = next(filter(_DAY_AND_YEAR.fullmatch, lines), "").replace("&nbsp;", " ")
                words = [token for token in tokens.findall(line) if not token.isdecimal()]
                if 0 < len(words) <= MOST_WORDS:
                    yield column, subject, words


def _month_elsewhere(corpus: Corpus, column: Column, subject: int) -> int | None:
    for other in corpus.agreeing(column, subject):
        lang = other.template.lang
        for line in without_links(shown(other.texts[subject], lang).marked).split(LINE_BREAK):
            date = read_value(line, lang, Hints("date")).value
            if (
                isinstance(date, Date)
                and date.day
                and f"date {date.year} {date.day}" in column.gists[subject].keys
            ):
                return date.month
    return None


def _is_filler(word: str, months: Counter[int], dates: int, own: Language) -> bool:
    is_everywhere = len(months) >= FILLER_MONTHS and months.total() >= FILLER_SHARE * dates
    return is_everywhere and not mentions(word, "calendars", own)


def _month(word: str, months: Counter[int], own: Language) -> int | None:
    """One date may be wrong on either wiki, so it is not enough by itself."""
    ((month, count),) = months.most_common(1)
    if count >= FEWEST_DATES:
        return month if 4 * count >= 3 * months.total() else None
    likeness = {name: fuzz.ratio(spelling(word), spelling(name)) for name in own.months if len(name) > 2}
    nearest = max(likeness, key=likeness.__getitem__)
    is_alike = likeness[nearest] >= LIKE_A_MONTH and own.months[nearest] == month
    return month if is_alike and len(months) == 1 else None
