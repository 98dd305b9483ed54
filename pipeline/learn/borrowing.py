"""What a parameter means where no word list has its name: what those mean that it agrees with."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import lru_cache

from rapidfuzz.distance import LCSseq

from pipeline import data, glossary
from pipeline.glossary import FIGURE_KINDS
from pipeline.glossary.spelling import spelling
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.gists import Kind
from pipeline.learn.mappings import partners
from pipeline.learn.specimens import WIKIDATA, Template
from pipeline.read.roles import NEARBY, is_layout, is_orphan_helper
from pipeline.schema import Loan

WEAKEST_VOTE = 0.2
ENOUGH_VOTES = 0.5
ONE_ARTICLE, WITNESSES = 0.5, 3  # a single subject's strength, and how many wikis must then agree
CLEAR_LEAD = 1.5
EARLIEST_SURVEY = 1950
LATEST_SURVEYS = 2000  # years that are all this late date the figure beside them, whatever that is
MOST_COUNTRIES = 260
SHARED_LETTERS = 4  # between the names of a figure and of its year

_PERIOD = re.compile(r"\d{4}\]* ?(?:[–—]|&[nm]dash;|- ?\[*\d{4}|-$)")
_NO_ROW, _UNLISTED = "no row", "unlisted"


def loans(corpus: Corpus, template: Template) -> dict[str, Loan]:
    columns = corpus.columns.get(template, {})
    unknown = [column for name, column in columns.items() if not _is_listed(name, template.lang)]
    found = {column.name: loan for column in unknown if (loan := _loan(corpus, column))}
    figures = {name for name, column in columns.items() if _changes(column, found.get(name))}
    ranks = {name for name, column in columns.items() if _is_rank(column)}
    years = [
        column
        for column in unknown
        if _holds_recent_years(column) and not found.get(column.name, Loan()).name
    ]
    dated = sorted(
        (claim for year in years for claim in _figures_near(corpus, year, figures, ranks)), reverse=True
    )
    for closeness, year, figure in dated:
        is_free = not found.get(year, Loan()).dates and all(loan.dates != figure for loan in found.values())
        if is_free and closeness >= (0, -1):
            found[year] = Loan(is_row=False, dates=figure)
        found.setdefault(year, Loan(is_row=False))
    return found


def _is_listed(name: str, lang: str) -> bool:
    return bool(glossary.meanings(name, lang)) or is_layout(name, lang) or is_orphan_helper(name, lang)


def _loan(corpus: Corpus, column: Column) -> Loan | None:
    if 2 * column.kinds[Kind.SIZE] > len(column.gists):
        return Loan(is_row=False)
    if attribute := _by_its_subjects(corpus, column):
        return Loan("en", attribute)
    votes = defaultdict(list)
    for sense, vote in _votes(corpus, column):
        votes[sense].append(vote)
    totals = {sense: sum(strength for strength, _, _ in cast) for sense, cast in votes.items()}
    sense = max(totals, key=totals.__getitem__, default=None)
    most, second, *_ = [*sorted(totals.values(), reverse=True), 0, 0]
    if most < max(ENOUGH_VOTES, CLEAR_LEAD * second) or sense == _UNLISTED:
        return None
    strength, lang, name = max(votes[sense])
    # One ruler's term ended with his death, on every wiki.
    is_personal = any(attribute.personal for attribute in glossary.meanings(name, lang))
    is_steady = strength > ONE_ARTICLE or (len(column.gists) > 2 and len(votes[sense]) >= WITNESSES)
    if not is_steady and (is_personal or len(votes[sense]) < WITNESSES):
        return None
    if sense == _NO_ROW:  # a map is named like its country, and chosen like a picture
        is_figure = 2 * (column.kinds[Kind.FIGURE] + column.kinds[Kind.CODE]) > len(column.gists)
        return Loan(is_row=False) if is_figure else None
    return Loan(lang, name)


def _by_its_subjects(corpus: Corpus, column: Column) -> str:
    """A row that keeps linking to religions is one, in whatever language."""
    if 2 * column.kinds[Kind.LINK] <= len(column.gists):
        return ""
    linked = [corpus.subject(column.template.lang, gist.link) for gist in column.gists.values()]
    for attribute, subjects in corpus.once(_telling_subjects).items():
        if 3 * sum(subject in subjects for subject in linked) >= len(linked):
            return attribute
    return ""


def _telling_subjects(corpus: Corpus) -> dict[str, set[int | None]]:
    return {
        attribute: {
            corpus.subject(lang, title)
            for names in subjects.items()
            for lang, title in zip((WIKIDATA, "en"), names, strict=True)
        }
        - {None}
        for attribute, subjects in data.load("subjects").items()
    }


def _votes(corpus: Corpus, column: Column) -> Iterator[tuple[Hashable, tuple[float, str, str]]]:
    """Each other template has one, through its best fit, unless that fits a neighbour of this one better."""
    for template, names in corpus.once(partners, column).items():
        name = max(names, key=names.__getitem__)
        sense = _sense(name, template.lang) or (name == column.name and _UNLISTED)
        if sense and names[name] >= WEAKEST_VOTE:
            claims = corpus.once(partners, corpus.columns[template][name]).get(column.template, {})
            # The largest city is mostly the capital. Two names of one parameter are never both filled.
            kin = corpus.columns[column.template]
            better = (
                kin[other] for other, strength in claims.items() if strength > claims.get(column.name, 0)
            )
            if not any(other.subjects & column.subjects for other in better):
                yield sense, (names[name], template.lang, name)


@lru_cache(maxsize=50_000)
def _sense(name: str, lang: str) -> Hashable:
    """None where the name says nothing. The English lists are so full that a gap in them is telling."""
    if lang == WIKIDATA:
        return None
    if is_layout(name, lang) or is_orphan_helper(name, lang):
        return _NO_ROW
    read = glossary.read_name(name, lang)
    if any(qualifier.local for qualifier in read.qualifiers):
        return "local"
    if derived := next((attribute for attribute in read.mentioned if attribute.derived), None):
        return derived.name
    if read.attributes:
        # A census and an estimate are one figure to a template that has only one.
        return tuple(
            (one.name, frozenset(word for word in one.qualifiers if not word.unsaid))
            for one in read.attributes
        )
    return _UNLISTED if lang == "en" else None


def _is_rank(column: Column) -> bool:
    amounts = column.amounts.values()
    return all(amount % 1 == 0 and amount <= MOST_COUNTRIES for amount in amounts)


def _changes(column: Column, loan: Loan | None) -> bool:
    name, lang = (loan.name, loan.lang) if loan else (column.name, column.template.lang)
    return any(one.changes and one.kind in FIGURE_KINDS for one in glossary.meanings(name, lang))


def _holds_recent_years(column: Column) -> bool:
    times = (
        gist
        for subject, gist in column.gists.items()
        if gist.kind in (Kind.YEAR, Kind.DATE) and not _PERIOD.search(column.texts[subject])
    )
    return sum(gist.amount >= EARLIEST_SURVEY for gist in times) >= 0.8 * len(column.gists)


def _figures_near(
    corpus: Corpus, year: Column, changing: set[str], ranks: set[str]
) -> Iterator[tuple[tuple[int, ...], str, str]]:
    """The figures that it may date, each with how near it is: by name, or for want of that by place."""
    order, lang = corpus.order_around(year), year.template.lang
    is_survey = len(year.gists) >= 3 and all(
        gist.kind is Kind.YEAR and gist.amount >= LATEST_SURVEYS for gist in year.gists.values()
    )
    place = order.index(year.name)
    for index in range(max(place - NEARBY, 0), min(place + NEARBY + 1, len(order))):
        figure = corpus.column(year.template, order[index])
        if figure and 2 * len(figure.amounts) > len(figure.gists) and figure.name not in ranks:
            shared = _shared_letters(year.name, figure.name)
            if shared or figure.name in changing or (is_survey and not _is_listed(figure.name, lang)):
                yield (shared, -len(figure.name) if shared else -abs(index - place)), year.name, figure.name


def _shared_letters(one: str, other: str) -> int:
    """The longest stretch that two names share, or 0 if that may be chance. An ideograph counts twice."""
    blocks = LCSseq.opcodes(spelling(one), spelling(other)).as_matching_blocks()
    stretches = (spelling(one)[block.a : block.a + block.size] for block in blocks)
    longest = max(sum(1 + (unicodedata.east_asian_width(sign) == "W") for sign in text) for text in stretches)
    return longest if longest >= SHARED_LETTERS else 0
