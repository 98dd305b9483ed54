"""Specimens of several wikis side by side, and how often two templates' parameters state the same."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, islice, starmap
from statistics import median_low
from typing import Any, TypeVar

from pipeline.learn.gists import Gist, Kind, Outcome, gist_of, outcome
from pipeline.learn.specimens import Specimen, Template, Titles

MAX_COMPARED = 60  # subjects for one pair of parameters; more would change no decision
FEWEST_SHIFTED, MAX_SHIFTED = 2, 16

Derived = TypeVar("Derived")


class Column:
    """One parameter of one template, with its values by subject."""

    def __init__(self, template: Template, name: str) -> None:
        self.template, self.name = template, name
        self.texts: dict[int, str] = {}
        self.gists: dict[int, Gist] = {}  # a link to a known subject has that as its last key

    @cached_property
    def subjects(self) -> int:
        """As bits, so that what two columns share is counted in one step."""
        return sum(1 << subject for subject in self.gists)

    @cached_property
    def kinds(self) -> Counter[Kind]:
        return Counter(gist.kind for gist in self.gists.values())

    @cached_property
    def forms(self) -> Counter[str]:
        return Counter(gist.form for gist in self.gists.values())

    @cached_property
    def extremes(self) -> tuple[float, float]:
        return min(self.amounts.values()), max(self.amounts.values())

    @cached_property
    def amounts(self) -> dict[int, float]:
        figures = ((subject, gist) for subject, gist in self.gists.items() if gist.kind is Kind.FIGURE)
        return {subject: gist.amount for subject, gist in figures if gist.amount}

    @cached_property
    def is_telling(self) -> bool:
        return 2 * sum(gist.is_telling for gist in self.gists.values()) >= len(self.gists)


@dataclass(frozen=True, slots=True)
class Tally:
    """The subjects for which two parameters are both filled."""

    agreed: int = 0
    values: int = 0  # how many different ones they agreed in
    near: int = 0  # figures that may be one figure at two times
    differed: int = 0
    unknown: int = 0
    is_shifted: bool = False  # their figures keep one ratio or one distance, as in two units

    @property
    def total(self) -> int:
        return self.agreed + self.near + self.differed + self.unknown


class Corpus:
    """It never changes, so whatever is worked out from it is kept."""

    def __init__(
        self,
        specimens: Iterable[Specimen] = (),
        subjects: Iterable[Titles] = (),
        redirects: Mapping[Template, Template] | None = None,
    ) -> None:
        self._redirects = redirects or {}
        self.specimens = list({(one.lang, one.title): one for one in specimens}.values())
        self.columns: dict[Template, dict[str, Column]] = defaultdict(dict)
        self.articles: dict[Template, dict[int, Specimen]] = defaultdict(dict)  # by subject
        self._subjects: dict[tuple[str, str], int] = {}
        self._holders: dict[tuple[int, str], list[Column]] = defaultdict(list)  # by subject and key
        self._derived: dict[Hashable, Any] = {}
        self._number_subjects(subjects)
        self._ranks: dict[int, int] = {}  # small numbers for the subjects that have specimens
        for specimen in self.specimens:
            self._add(specimen, self._subject_of(specimen))

    def _subject_of(self, specimen: Specimen) -> int:
        return self._ranks.setdefault(self._subjects[specimen.lang, specimen.title], len(self._ranks))

    def gists_in(self, specimen: Specimen) -> tuple[int, dict[str, Gist]]:
        """Its subject, and what each of its filled parameters states."""
        subject, columns = (
            self._subject_of(specimen),
            self.columns[Template(specimen.lang, specimen.template)],
        )
        filled = (columns[name] for name, text in specimen.values.items() if text and name in columns)
        return subject, {column.name: column.gists[subject] for column in filled if subject in column.gists}

    def _number_subjects(self, subjects: Iterable[Titles]) -> None:
        own = (Titles({**one.counterparts, one.lang: one.title}) for one in self.specimens)
        linked = (titles for specimen in self.specimens for titles in specimen.linked)
        unused = count()
        for group in chain(subjects, own, linked):
            known = (self._subjects[title] for title in group.titles.items() if title in self._subjects)
            number = next(known, next(unused))
            redirects = ((lang, title) for lang, titles in group.redirects.items() for title in titles)
            for title in chain(group.titles.items(), redirects):
                self._subjects.setdefault(title, number)

    def _add(self, specimen: Specimen, subject: int) -> None:
        template = Template(specimen.lang, specimen.template)
        if subject in self.articles[template]:
            return
        self.articles[template][subject] = specimen
        columns = self.columns[template]
        for name, text in specimen.values.items():
            if not text:
                continue
            column = columns.get(name) or columns.setdefault(name, Column(template, name))
            gist = gist_of(text)
            if gist.link and (linked := self._subjects.get((specimen.lang, gist.link))) is not None:
                gist = gist._replace(keys=(*gist.keys, f"#{linked}"))
            column.texts[subject], column.gists[subject] = text, gist
            for key in gist.keys:
                self._holders[subject, key].append(column)

    def template(self, lang: str, name: str) -> Template:
        """What the specimens of a template are filed under, if a call names it or a redirect to it."""
        return self._redirects.get(Template(lang, name)) or Template(lang, name)

    def order_around(self, column: Column) -> list[str]:
        """The parameters of an article that fills it, in their order."""
        return list(self.articles[column.template][next(iter(column.gists))].values)

    def stating(self, subject: int, gist: Gist) -> Iterable[Column]:
        """The parameters that state this of a subject, on any wiki."""
        if len(gist.keys) == 1:
            return self._holders[subject, gist.keys[0]]
        return dict.fromkeys(chain.from_iterable(self._holders[subject, key] for key in gist.keys))

    def column(self, template: Template, name: str) -> Column | None:
        return self.columns[template].get(name) if template in self.columns else None

    def subject(self, lang: str, title: str) -> int | None:
        """One number for all the titles and redirects that are known to be of one subject."""
        return self._subjects.get((lang, title))

    def place_of(self, lang: str, title: str) -> int | None:
        """Under which the columns keep the values of this article's subject."""
        return self._ranks.get(self._subjects.get((lang, title), -1))

    def shared(self, one: Template, other: Template) -> int:
        """How many subjects have both templates."""
        return len(self.articles.get(one, {}).keys() & self.articles.get(other, {}).keys())

    def once(self, work: Callable[..., Derived], *arguments: Hashable) -> Derived:
        """`work(corpus, *arguments)`, done only the first time."""
        key = (work, *arguments)
        if key not in self._derived:
            self._derived[key] = work(self, *arguments)
        return self._derived[key]

    def agreements(self, column: Column) -> Counter[Column]:
        """For each parameter of another wiki, the subjects for which it states what `column` does."""
        agreeing = Counter(chain.from_iterable(starmap(self.stating, column.gists.items())))
        lang = column.template.lang
        return Counter({other: times for other, times in agreeing.items() if other.template.lang != lang})

    def agreeing(self, column: Column, subject: int) -> Iterator[Column]:
        """The parameters of other wikis that state for this subject what `column` does."""
        holders = self.stating(subject, column.gists[subject])
        return (other for other in holders if other.template.lang != column.template.lang)

    def holding(self, kind: Kind, lang: str) -> Iterator[Column]:
        """A wiki's parameters that have a value of this kind."""
        templates = (columns for template, columns in self.columns.items() if template.lang == lang)
        return (column for columns in templates for column in columns.values() if column.kinds[kind])

    def side_by_side(self, one: Column, other: Column) -> Iterator[tuple[str, str, Outcome]]:
        """The two parameters' wikitext for each subject that has both, and how the values compare."""
        for subject, result in _outcomes(one, other):
            yield one.texts[subject], other.texts[subject], result


def tally(one: Column, other: Column) -> Tally:
    outcomes, values = dict.fromkeys(Outcome, 0), set()
    for subject, result in islice(_outcomes(one, other), MAX_COMPARED):
        outcomes[result] += 1
        if result is Outcome.AGREE:
            values.add(one.gists[subject].keys)
    agreed, near, differed, unknown = outcomes.values()
    return Tally(agreed, len(values), near, differed, unknown, _is_shifted(one, other))


def _is_shifted(one: Column, other: Column) -> bool:
    """Of bare figures alone: beside a word such as "million", the digits say nothing of the size."""
    subjects = sorted(one.amounts.keys() & other.amounts.keys())[:MAX_SHIFTED]
    bare = (subject for subject in subjects if not any(map(str.isalpha, other.texts[subject])))
    pairs = {(_signed(one.gists[subject]), _signed(other.gists[subject])) for subject in bare}
    if len(pairs) < FEWEST_SHIFTED:
        return False
    ratios, distances = [theirs / ours for ours, theirs in pairs], [theirs - ours for ours, theirs in pairs]
    ratio, distance = median_low(ratios), median_low(distances)
    by_ratio = sum(abs(one / ratio - 1) < 0.02 for one in ratios) if abs(ratio - 1) > 0.08 else 0
    by_distance = sum(abs(one - distance) < 1 for one in distances) if abs(distance) > 10 else 0
    return 4 * max(by_ratio, by_distance) >= 3 * len(pairs)


def _signed(gist: Gist) -> float:
    return -gist.amount if gist.is_negative else gist.amount


def compared(one: Gist, other: Gist) -> Outcome:
    """For gists out of a corpus, which knows the subjects of their links."""
    return outcome(one, other, bool(one.link) and _names_subject(one) and _names_subject(other))


def _outcomes(one: Column, other: Column) -> Iterator[tuple[int, Outcome]]:
    for subject in sorted(one.gists.keys() & other.gists.keys()):
        yield subject, compared(one.gists[subject], other.gists[subject])


def _names_subject(gist: Gist) -> bool:
    return bool(gist.link and gist.keys) and gist.keys[-1].startswith("#")
