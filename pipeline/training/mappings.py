"""Fits the weights of `pipeline.align.signs`, on labels that the articles give themselves.

Values are hidden in real articles. Each row that could go to a hidden value's place is then a lesson.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from pipeline.align.matcher import Pair, weigh_all
from pipeline.align.matches import Aligner
from pipeline.align.signs import Signs, log_odds_of, signs_of
from pipeline.align.weighing import Weighing
from pipeline.learn.corpus import Corpus, compared
from pipeline.learn.gists import Gist, Kind, Outcome
from pipeline.learn.given import GivenPages
from pipeline.learn.reading import Located, learn_schemas, read_boxes
from pipeline.learn.specimens import Titles
from pipeline.page import Page
from pipeline.read.find import find_infobox, find_infoboxes
from pipeline.wiki.client import chunks

HIDDEN = 3  # values of one article that the source states too, and as many of its others
# Real templates often have no parameter for a row, which hiding alone would never show.
WITHOUT_THE_ANSWER = 0.5
# The odds that a mapping is right, by what was seen. Editors too put a flag where the coat of arms belongs,
# small numbers are equal by chance, and another value in the same place may only be older.
ITS_PLACE, NOT_ITS_PLACE, SAME_VALUE, OTHER_VALUE = 200, 0.01, 30, 0.25
PAIRS_OF_WIKIS, SAMPLES = 100, (4, 10, 50)  # the samples in subjects
BANDS = (0, 0.25, 0.5, 0.75, 0.9, 0.97, 1)
SHRINKAGE = 0.5
# False friends, chance agreements and one date among many are too rare in the lessons to set these.
LEAST_WEIGHTS = {
    "contradicted": 0.7,
    "not_named": 1.5,
    "named_elsewhere": 2.0,
    "claim": 0.6,
    "column_behind": 0.8,
    "series": 1.5,
}

Article = tuple[str, str]  # language and title


@dataclass(frozen=True, slots=True)
class Trial:
    source: Article
    target: Article
    stated: dict[str, Gist]  # by the source's parameter
    hidden: dict[str, Gist]  # by the target's
    answers: dict[str, str]  # the source's parameter → the target's, where each alone has the value


@dataclass(frozen=True, slots=True)
class Lesson:
    lang: str  # the target's
    signs: Signs
    odds: float
    weight: float = 1


def lessons_of(
    pages: Sequence[Page], subjects: Sequence[Titles], aligner: Aligner, seed: int
) -> list[Lesson]:
    """From all the wikis together, and from two at a time, which is what a first scan knows."""
    chance = random.Random(seed)
    libraries = [pages, *_of_two_wikis(pages, subjects, chance)]
    return [lesson for some in libraries for lesson in _lessons(some, subjects, aligner, chance)]


def _of_two_wikis(
    pages: Sequence[Page], subjects: Sequence[Titles], chance: random.Random
) -> Iterator[list[Page]]:
    corpus = GivenPages(pages, subjects).corpus(())
    by_wiki: dict[str, dict[int | None, Page]] = defaultdict(dict)
    for page in pages:
        by_wiki[page.lang][corpus.subject(page.lang, page.title)] = page
    pairs = [
        (one, other, sorted(filter(None, one.keys() & other.keys())))
        for one, other in combinations(by_wiki.values(), 2)
    ]
    pairs = [pair for pair in pairs if len(pair[2]) >= min(SAMPLES)]
    for one, other, shared in (
        chance.choices(pairs, [len(pair[2]) for pair in pairs], k=PAIRS_OF_WIKIS) if pairs else ()
    ):
        sample = chance.sample(shared, min(len(shared), chance.choice(SAMPLES)))
        yield [wiki[subject] for subject in sample for wiki in (one, other)]


def _lessons(
    pages: Sequence[Page], subjects: Sequence[Titles], aligner: Aligner, chance: random.Random
) -> list[Lesson]:
    by_title = {(page.lang, page.title): page for page in pages}
    trials = list(_trials(GivenPages(pages, subjects).corpus(()), chance))
    for trial in trials:
        by_title[trial.target] = _without(by_title[trial.target], trial.hidden, chance)
    library = GivenPages(by_title.values(), subjects)
    lessons: list[Lesson] = []
    for chunk in chunks(trials):
        pairs = ((trial, _pair(by_title[trial.source], by_title[trial.target], library)) for trial in chunk)
        read = [(trial, pair) for trial, pair in pairs if pair]
        weighings = weigh_all(aligner, [pair for _, pair in read], {})
        for (trial, _), weighing in zip(read, weighings, strict=True):
            lessons += [*_of_places(weighing, trial), *_of_other_values(weighing, trial)]
    return lessons


def fit(lessons: Sequence[Lesson]) -> dict[str, float]:
    """Logistic regression in which no sign may count against a match, so that it holds in rare cases too."""
    names = list(lessons[0].signs)
    signs = np.array([[1, *(lesson.signs[name] for name in names)] for lesson in lessons], float)
    gains = np.array([lesson.odds - 1 for lesson in lessons])
    counts = np.array([lesson.weight for lesson in lessons])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        sure = expit(signs @ weights)
        seen = 1 + gains * sure
        slope = -(counts * gains * sure * (1 - sure) / seen) @ signs
        return -counts @ np.log(seen) + SHRINKAGE * weights @ weights, slope + 2 * SHRINKAGE * weights

    bounds = [(None, None), *((LEAST_WEIGHTS.get(name, 0), None) for name in names)]
    found = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds)
    return {name: round(float(weight), 3) for name, weight in zip(["base", *names], found.x, strict=True)}


def _trials(corpus: Corpus, chance: random.Random) -> Iterator[Trial]:
    """Half of the articles stay whole, as examples."""
    by_subject: dict[int, dict[Article, dict[str, Gist]]] = defaultdict(dict)
    for specimen in corpus.specimens:
        subject, gists = corpus.gists_in(specimen)
        # An article's own name stands in many parameters, and is never carried over.
        by_subject[subject][specimen.lang, specimen.title] = {
            name: gist
            for name, gist in gists.items()
            if gist.kind is not Kind.TEXT or specimen.title not in specimen.values[name]
        }
    for articles in by_subject.values():
        source, *others = chance.sample(sorted(articles), len(articles))
        for target in (other for other in others if other[0] != source[0] and chance.random() < 0.5):
            ours, theirs = _stated_once(articles[source]), _stated_once(articles[target])
            common = _some(sorted(ours.keys() & theirs.keys()), chance)
            names = [*(theirs[key] for key in common), *_some(sorted(articles[target]), chance)]
            hidden = {name: articles[target][name] for name in names}
            yield Trial(source, target, articles[source], hidden, {ours[key]: theirs[key] for key in common})


def _some(choices: list[str], chance: random.Random) -> list[str]:
    return chance.sample(choices, min((len(choices) + 1) // 2, HIDDEN))


def _stated_once(gists: Mapping[str, Gist]) -> dict[str, str]:
    """A key → the only parameter that has it."""
    keys = {name: gist.keys[-1] for name, gist in gists.items() if gist.keys and gist.is_telling}
    uses = Counter(keys.values())
    return {key: name for name, key in keys.items() if uses[key] == 1}


def _without(page: Page, hidden: Mapping[str, Gist], chance: random.Random) -> Page:
    """Each parameter is left blank, or removed."""
    call, text = find_infobox(page.wikitext, page.lang), page.wikitext
    for argument in reversed(call.arguments if call else ()):
        if argument.field.name in hidden:
            start = argument.pipe if chance.random() < 0.5 else argument.value_start
            text = f"{text[:start]}\n{text[argument.end :]}"
    return replace(page, wikitext=text)


def _pair(source: Page, target: Page, library: GivenPages) -> Pair | None:
    own, other = ((page, find_infoboxes(page.wikitext, page.lang)[:1]) for page in (target, source))
    located, corpus = Located(library, own, [other]), library.corpus(())
    boxes = read_boxes(located, learn_schemas([located]), corpus)
    return Pair(boxes.sources[source.lang][0], boxes.targets[0], corpus) if boxes.sources and own[1] else None


def _of_places(weighing: Weighing, trial: Trial) -> Iterator[Lesson]:
    """Where the right parameter is known, every other is wrong."""
    places = {row.parameter: b for b, row in enumerate(weighing.target.box.rows)}
    for a, row in enumerate(weighing.source.box.rows):
        if (answer := places.get(trial.answers.get(row.parameter, ""))) is None:
            continue
        named = [b for source, b in weighing.named if source == a]
        for without, weight in ((-1, 1), (answer, WITHOUT_THE_ANSWER)):
            for b in sorted({*named, *weighing.claims.contenders(a, without)} - {without}):
                if case := weighing.case((a, b), without):
                    yield Lesson(
                        trial.target[0], signs_of(case), ITS_PLACE if b == answer else NOT_ITS_PLACE, weight
                    )


def _of_other_values(weighing: Weighing, trial: Trial) -> Iterator[Lesson]:
    """Elsewhere the hidden value is the judge, unless wikis choose it freely, as they do a picture."""
    for a, b in weighing.cells:
        name = weighing.source.box.rows[a].parameter
        new, old = trial.stated.get(name), trial.hidden.get(weighing.target.box.rows[b].parameter)
        if not new or not old or name in trial.answers or not (case := weighing.case((a, b))):
            continue
        result = compared(new, old)
        if result in (Outcome.AGREE, Outcome.NEAR):
            yield Lesson(trial.target[0], signs_of(case), SAME_VALUE)
        elif result is Outcome.DIFFER and not (new.kind == old.kind and new.kind in (Kind.FILE, Kind.URL)):
            yield Lesson(trial.target[0], signs_of(case), OTHER_VALUE)


def calibration(lessons: Sequence[Lesson], weights: Mapping[str, float]) -> dict[str, dict[str, float]]:
    """For each band of probability: how often the hidden value had stood in the parameter."""
    placed = [lesson for lesson in lessons if lesson.odds in (ITS_PLACE, NOT_ITS_PLACE)]
    sure = expit([log_odds_of(lesson.signs, weights) for lesson in placed])
    right, counts = np.array([one.odds > 1 for one in placed]), np.array([one.weight for one in placed])
    bands = {f"{low} to {high}": (low <= sure) & (sure < high) for low, high in pairwise(BANDS)}
    return {
        name: {
            "cases": int(band.sum()),
            "probability": round(float(np.average(sure[band], weights=counts[band])), 3),
            "right": round(float(np.average(right[band], weights=counts[band])), 3),
        }
        for name, band in bands.items()
        if band.any()
    }
