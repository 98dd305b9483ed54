"""A parameter's signs, unit and scale words, from the figures that have the same digits on another wiki."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from pipeline import glossary
from pipeline.habits import Words
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.gists import Kind
from pipeline.meaning import unit_in_name
from pipeline.values.locales import language, normalise, word_key
from pipeline.values.measures import Quantity
from pipeline.values.number_words import ENGLISH_SCALES
from pipeline.values.numbers import NUMBER, Numeral, numerals, read_suffix
from pipeline.values.text import TOKEN

SAMPLE = 20  # of a parameter's figures, for each question
FEWEST_FIGURES = 2  # subjects that show a unit or a scale
FEWEST_FOR_SIGN = 3  # a mistake here is one of a thousand times

_MARKUP = re.compile(r"\([^()]*\)|\[\[(?:[^\[\]|]*\|)?|\]\]|</?(?:sup|small)>|\{\{formatnum:|\}\}|'''?")
_FIGURE = re.compile(rf"([^\d<{{]{{0,6}}?) ?({NUMBER.pattern}) ?([^\d<{{]{{0,30}}[23]?)")
_ONE = Quantity(Decimal(1))

Answer = TypeVar("Answer")


class _Figure(NamedTuple):
    readings: list[Numeral]  # two for 1.234
    words: str  # those after the number, then those before it


@lru_cache(maxsize=100_000)
def _figure(wikitext: str) -> _Figure | None:
    """Learning reads whole wikis and only counts, so it takes the simple values alone."""
    found = _FIGURE.fullmatch(normalise(_MARKUP.sub("", wikitext).replace("&nbsp;", " ")).strip())
    return _Figure(numerals(found[2]), f"{found[3]} {found[1]}".strip()) if found else None


@lru_cache(maxsize=20_000)
def _meaning(words: str, lang: str) -> Quantity | None:
    return read_suffix(words, language(lang), _ONE) if words else _ONE


def _figures(corpus: Corpus, column: Column) -> dict[int, _Figure]:
    """By subject. Small numbers are often equal by chance."""
    telling = (
        subject for subject, gist in column.gists.items() if gist.kind is Kind.FIGURE and gist.is_telling
    )
    return {subject: figure for subject in telling if (figure := _figure(column.texts[subject]))}


def _elsewhere(corpus: Corpus, column: Column, subject: int) -> Iterator[tuple[Column, _Figure]]:
    for other in corpus.agreeing(column, subject):
        if figure := _figure(other.texts[subject]):
            yield other, figure


def signs(corpus: Corpus, column: Column) -> tuple[str, str]:
    """Those that group thousands in 1.234, and those that are its decimal sign, with no figure against."""
    figures = corpus.once(_figures, column)
    unclear = {subject: figure for subject, figure in figures.items() if len(figure.readings) == 2}
    if not unclear:
        return "", ""
    clear = [figure.readings[0] for figure in figures.values() if len(figure.readings) == 1]
    settled = []
    for subject, figure in islice(unclear.items(), SAMPLE):
        others = (other for _, other in _elsewhere(corpus, column, subject) if len(other.readings) == 1)
        amounts = {other.readings[0].amount for other in others}
        settled += [reading for reading in figure.readings if {reading.amount} == amounts]
    # A parameter may use one sign both ways, as in 2.02 and 176.215. What 176.215 is elsewhere decides.
    shown = {sign: _use_of(sign, settled) or _use_of(sign, settled + clear) for sign in ".,"}
    group, decimal = ("".join(sign for sign in shown if shown[sign] == use) for use in ("group", "decimal"))
    return group, decimal


def _use_of(sign: str, readings: list[Numeral]) -> str:
    groups = sum(reading.group == sign for reading in readings)
    places = [-int(reading.amount.as_tuple().exponent) for reading in readings if reading.decimal == sign]
    if groups:
        return "group" if groups >= FEWEST_FOR_SIGN and not places else ""
    # Among areas such as 12,5 a 176,215 is more likely copied from another wiki than that precise.
    return "decimal" if sum(count >= 3 for count in places) >= FEWEST_FOR_SIGN else ""


def bare_unit(corpus: Corpus, column: Column) -> Quantity | None:
    """One of what the template adds to a bare figure."""
    figures = corpus.once(_figures, column)
    bare = {subject: figure for subject, figure in figures.items() if not figure.words}
    units: Counter[Quantity] = Counter()
    for subject, figure in islice(bare.items(), SAMPLE):
        amounts = {reading.amount for reading in figure.readings}
        units.update(
            {
                unit: 1
                for other, theirs in _elsewhere(corpus, column, subject)
                if any(reading.amount in amounts for reading in theirs.readings)
                and (unit := _stated_unit(other, theirs))
            }
        )
    return _agreed(units)


def _stated_unit(column: Column, figure: _Figure) -> Quantity | None:
    lang = column.template.lang
    if figure.words:
        stated = _meaning(figure.words, lang)
        return stated if stated and (stated.unit or stated.currency) else None
    unit = unit_in_name(column.name, glossary.read_name(column.name, lang).mentioned, lang)
    return Quantity(Decimal(1), unit) if unit else None


def figure_words(corpus: Corpus, column: Column) -> Words:
    """The wiki's words for scales, for a parameter that has a word that no list has."""
    lang = column.template.lang
    is_read = all(_meaning(figure.words, lang) for figure in corpus.once(_figures, column).values())
    learned = {} if is_read else corpus.once(_learned_scales, lang)
    return tuple((word, ENGLISH_SCALES[power]) for word, power in learned.items())


def usual_scale_words(corpus: Corpus, lang: str) -> tuple[tuple[int, str], ...]:
    """For each scale, the word that the wiki's figures have most."""
    learned, usual = corpus.once(_learned_scales, lang), {}
    for word, _ in reversed(Counter(word for *_, word in _worded(corpus, lang)).most_common()):
        usual[learned.get(word) or language(lang).scales.get(word_key(word), 0)] = word
    return tuple((power, word) for power, word in usual.items() if power in ENGLISH_SCALES)


def _worded(corpus: Corpus, lang: str) -> Iterator[tuple[Column, int, _Figure, str]]:
    """The wiki's figures that have a word, each with its parameter, its subject and that word."""
    for column in corpus.holding(Kind.FIGURE, lang):
        for subject, figure in corpus.once(_figures, column).items():
            if word := TOKEN.match(figure.words):
                yield column, subject, figure, word[0]


def _learned_scales(corpus: Corpus, lang: str) -> dict[str, int]:
    votes: dict[str, set[tuple[int, int]]] = defaultdict(set)  # a subject and a power of ten
    for column, subject, figure, word in _worded(corpus, lang):
        if not _meaning(figure.words, lang) and not _meaning(word, lang) and len(votes[word]) < SAMPLE:
            votes[word].update((subject, power) for power in _powers(corpus, column, subject, figure))
    powers = {word: _agreed(Counter(power for _, power in found)) for word, found in votes.items()}
    return {word: power for word, power in powers.items() if power and power in ENGLISH_SCALES}


def _powers(corpus: Corpus, column: Column, subject: int, figure: _Figure) -> Iterator[int]:
    """By which power of ten other wikis' figures are larger. Another year's figure is near enough."""
    namesakes = (other for other in corpus.once(_namesakes, column) if subject in other.texts)
    for other in {*corpus.agreeing(column, subject), *namesakes}:
        theirs = _figure(other.texts[subject])
        stated = _meaning(theirs.words, other.template.lang) if theirs else None
        if not theirs or not stated or stated.unit:
            continue
        if stated.scale and theirs.readings == figure.readings:
            yield stated.scale
        elif len(theirs.readings) == len(figure.readings) == 1:
            power = theirs.readings[0].amount.adjusted() + stated.scale - figure.readings[0].amount.adjusted()
            if abs(power) > 1 or theirs.words:  # else the other template may add the scale
                yield 3 * round(power / 3)


def _namesakes(corpus: Corpus, column: Column) -> list[Column]:
    """Templates are copied between wikis with their parameters' names."""
    others = (found for template, found in corpus.columns.items() if template.lang != column.template.lang)
    return [columns[column.name] for columns in others if column.name in columns]


def _agreed(votes: Counter[Answer]) -> Answer | None:
    for answer, count in votes.most_common(1):
        if count >= FEWEST_FIGURES and 4 * count >= 3 * votes.total():
            return answer
    return None
