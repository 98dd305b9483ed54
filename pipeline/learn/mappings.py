"""What other articles show of a parameter's counterpart in another template."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from pipeline.glossary.spelling import spelling
from pipeline.learn.corpus import Column, Corpus, Tally, tally
from pipeline.learn.gists import NEAR, Kind
from pipeline.learn.specimens import Template

NEAR_SHARE = 0.7  # an outdated figure speaks for a mapping, though less than an equal one
# How much each tells, beside an agreement in a value that is seldom equal by chance.
SMALL_NUMBER, NEAR_FIGURE = 0.3, 0.2
WEAKEST_STEP = 0.15  # of a way through a third language

Partners = dict[Template, dict[str, float]]
ByWiki = dict[str, float]


@dataclass(frozen=True)
class Support:
    """For one parameter of the source's template and one of the target's. Strengths run from 0 to 1."""

    tally: Tally = field(default_factory=Tally)
    direct: float = 0.0
    indirect: float = 0.0  # the strongest way through a third template
    witnesses: float = 0.0  # the sum of those ways' strengths
    namesake: float = 0.0  # either agrees, on a third wiki, with a parameter of the other's name

    @cached_property
    def strength(self) -> float:
        """For comparing rivals. Articles that have both templates outweigh the rest as they come."""
        hearsay = (self.indirect + self.witnesses / (1 + self.witnesses) + self.namesake) / 3
        compared = self.tally.agreed + self.tally.near + self.tally.differed
        return self.direct + 2 * hearsay / (2 + compared)


def supports(corpus: Corpus, column: Column, target: Template) -> dict[str, Support]:
    """By the name of each of the target's parameters for which anything speaks."""
    own = corpus.once(partners, column)
    ways: dict[str, list[float]] = defaultdict(list)
    for lang, step, further in corpus.once(_first_steps, column):
        if lang != target.lang and target in further:
            for name, onward in further[target].items():
                ways[name].append(step * onward)
    namesakes = _namesakes(corpus, column, target)
    candidates = {*own.get(target, ()), *ways, *namesakes, *_near_figures(corpus, column, target)}
    return {
        name: _support(column, corpus.column(target, name), ways.get(name, []), namesakes.get(name, 0.0))
        for name in sorted(candidates)
    }


def _first_steps(corpus: Corpus, column: Column) -> list[tuple[str, float, Partners]]:
    """To the best partner in each third template: its wiki, the step's strength and its own partners."""
    steps = []
    for third, names in corpus.once(partners, column).items():
        best = max(names, key=names.__getitem__)
        if names[best] >= WEAKEST_STEP:
            steps.append((third.lang, names[best], corpus.once(partners, corpus.columns[third][best])))
    return steps


def placed_here(corpus: Corpus, column: Column, subject: int | None, target: Template) -> dict[str, float]:
    """Where the target keeps this very value, by the third languages that state it of the subject."""
    votes: dict[str, float] = defaultdict(float)
    if subject not in column.gists or not column.gists[subject].is_telling:
        return votes
    for middle in corpus.agreeing(column, subject):
        if middle.template.lang != target.lang:
            for name, onward in corpus.once(partners, middle).get(target, {}).items():
                votes[name] += onward
    return votes


def support_of(corpus: Corpus, column: Column, target: Template, name: str) -> Support:
    """For any parameter, also one that the articles only speak against."""
    known = corpus.once(supports, column, target).get(name)
    return known or _support(column, corpus.column(target, name), [], 0.0)


def between(corpus: Corpus, column: Column, other: Column) -> Support:
    """From the articles that have both, and nothing else."""
    return _support(column, other, [], 0.0)


def _support(column: Column, other: Column | None, ways: list[float], namesake: float) -> Support:
    counts = tally(column, other) if other else Tally()
    direct = _strength(column, counts.agreed, counts.near, counts.total)
    return Support(counts, direct, max(ways, default=0.0), sum(ways), namesake)


def partners(corpus: Corpus, column: Column) -> Partners:
    """The parameters of other wikis that have stated what this one does, and how steadily."""
    found: Partners = {}
    for other, agreed in corpus.agreements(column).items():
        both = (column.subjects & other.subjects).bit_count()
        near = max(_near(column, other) - agreed, 0) if 2 * agreed < both else 0
        found.setdefault(other.template, {})[other.name] = _strength(column, agreed, near, both)
    return found


def _strength(column: Column, agreed: int, near: int, both: int) -> float:
    """The share of articles that agree, less the doubt that comes of having few."""
    seen = agreed * (1 if column.is_telling else SMALL_NUMBER) + near * NEAR_FIGURE
    return (agreed + NEAR_SHARE * near) / both * seen / (seen + 1) if both else 0.0


def _near(one: Column, other: Column) -> int:
    ours, theirs = one.amounts, other.amounts
    least = 1 / NEAR
    return len(
        [
            subject
            for subject in ours.keys() & theirs.keys()
            if least <= ours[subject] / theirs[subject] <= NEAR
        ]
    )


def _near_figures(corpus: Corpus, column: Column, target: Template) -> list[str]:
    """Two wikis may never give the same year's population."""
    others = corpus.columns.get(target, {}).values() if column.kinds[Kind.FIGURE] else ()
    return [
        other.name
        for other in others
        if 0 < (both := (column.subjects & other.subjects).bit_count()) < 2 * len(other.amounts)
        and 2 * _near(column, other) > both
    ]


def _namesakes(corpus: Corpus, column: Column, target: Template) -> dict[str, float]:
    """Templates are copied between wikis with their parameters' names."""
    names, spellings = corpus.once(_names_of_partners, column), corpus.once(_spellings, target)
    ours = ((written, names[name]) for name in names.keys() & spellings.keys() for written in spellings[name])
    theirs = corpus.once(_by_partners_name, target).get(spelling(column.name), ())
    found: dict[str, float] = {}
    for name, by_wiki in chain(ours, theirs):
        thirds = [by_wiki[lang] for lang in by_wiki if lang not in (column.template.lang, target.lang)]
        if thirds:
            found[name] = max(found.get(name, 0.0), *thirds)
    return found


def _names_of_partners(corpus: Corpus, column: Column) -> dict[str, ByWiki]:
    names: dict[str, ByWiki] = defaultdict(dict)
    for template, found in corpus.once(partners, column).items():
        if (best := max(found.values())) >= WEAKEST_STEP:
            for by_wiki in (names[spelling(name)] for name in found if found[name] == best):
                by_wiki[template.lang] = max(best, by_wiki.get(template.lang, 0.0))
    return names


def _by_partners_name(corpus: Corpus, template: Template) -> dict[str, list[tuple[str, ByWiki]]]:
    found = defaultdict(list)
    for column in corpus.columns.get(template, {}).values():
        for name, by_wiki in corpus.once(_names_of_partners, column).items():
            found[name].append((column.name, by_wiki))
    return found


def _spellings(corpus: Corpus, template: Template) -> dict[str, list[str]]:
    found = defaultdict(list)
    specimens = corpus.articles.get(template, {}).values()
    for name in dict.fromkeys(name for specimen in specimens for name in specimen.values):
        found[spelling(name)].append(name)
    return found
