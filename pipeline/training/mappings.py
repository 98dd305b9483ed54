"""Fits the weights of `pipeline.align.weighing`, on labels that the articles give themselves.

A value that two languages each state in one parameter is hidden in one of them.
That parameter is the right answer.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sklearn.linear_model import LogisticRegression

from pipeline.align.matcher import Pair, weigh_all
from pipeline.align.matches import Aligner
from pipeline.align.weighing import Features, Weighing
from pipeline.learn.corpus import Corpus
from pipeline.learn.gists import Kind
from pipeline.learn.given import GivenPages
from pipeline.learn.reading import Located, learn_schemas, read_boxes
from pipeline.learn.specimens import Titles
from pipeline.page import Page
from pipeline.read.find import find_infobox, find_infoboxes
from pipeline.wiki.client import chunks

HIDDEN = 4  # values of one article
# Real templates often have no parameter for a row, which hiding alone would never show.
WITHOUT_THE_ANSWER = 0.5

Article = tuple[str, str]  # language and title


@dataclass(frozen=True, slots=True)
class Trial:
    source: Article
    target: Article
    answers: dict[str, str]  # the source's parameter → the target's


@dataclass(frozen=True, slots=True)
class Case:
    lang: str  # the target's
    features: Features
    is_right: bool
    weight: float


def cases_of(pages: Sequence[Page], subjects: Sequence[Titles], aligner: Aligner, seed: int) -> list[Case]:
    chance, by_title = random.Random(seed), {(page.lang, page.title): page for page in pages}
    trials = list(_trials(GivenPages(pages, subjects).corpus(()), chance))
    for trial in trials:
        by_title[trial.target] = _without(by_title[trial.target], set(trial.answers.values()), chance)
    library = GivenPages(by_title.values(), subjects)
    cases: list[Case] = []
    for chunk in chunks(trials):
        pairs = {id(trial): _pair(by_title[trial.source], by_title[trial.target], library) for trial in chunk}
        read = [(trial, pair) for trial in chunk if (pair := pairs[id(trial)])]
        for (trial, _), weighing in zip(
            read, weigh_all(aligner, [pair for _, pair in read], {}), strict=True
        ):
            cases += _cases(weighing, trial)
    return cases


def fit(cases: Sequence[Case]) -> dict[str, float]:
    names = list(cases[0].features)
    model = LogisticRegression(fit_intercept=False, max_iter=2000).fit(
        [[case.features[name] for name in names] for case in cases],
        [case.is_right for case in cases],
        [case.weight for case in cases],
    )
    return {name: round(float(weight), 3) for name, weight in zip(names, model.coef_[0], strict=True)}


def _trials(corpus: Corpus, chance: random.Random) -> Iterator[Trial]:
    """Half of the articles stay whole, as examples."""
    stated: dict[int, dict[Article, dict[str, str]]] = defaultdict(dict)
    for specimen in corpus.specimens:
        subject, gists = corpus.gists_in(specimen)
        keys = {name: gist.keys[-1] for name, gist in gists.items() if gist.keys and gist.is_telling}
        uses = Counter(keys.values())
        # A name stands in many parameters, and is never carried over.
        own = {
            name
            for name, gist in gists.items()
            if gist.kind is Kind.TEXT and specimen.title in specimen.values[name]
        }
        stated[subject][specimen.lang, specimen.title] = {
            key: name for name, key in keys.items() if uses[key] == 1 and name not in own
        }
    for articles in stated.values():
        source, *targets = chance.sample(sorted(articles), len(articles))
        for target in (target for target in targets if target[0] != source[0] and chance.random() < 0.5):
            common = sorted(articles[source].keys() & articles[target].keys())
            if chosen := chance.sample(common, min(len(common), HIDDEN)):
                yield Trial(source, target, {articles[source][key]: articles[target][key] for key in chosen})


def _without(page: Page, names: set[str], chance: random.Random) -> Page:
    """Each parameter is left blank, or removed."""
    call, text = find_infobox(page.wikitext, page.lang), page.wikitext
    for argument in reversed(call.arguments if call else ()):
        if argument.field.name in names:
            start = argument.pipe if chance.random() < 0.5 else argument.value_start
            text = f"{text[:start]}\n{text[argument.end :]}"
    return replace(page, wikitext=text)


def _pair(source: Page, target: Page, library: GivenPages) -> Pair | None:
    own, other = ((page, find_infoboxes(page.wikitext, page.lang)[:1]) for page in (target, source))
    located, corpus = Located(library, own, [other]), library.corpus(())
    boxes = read_boxes(located, learn_schemas([located]), corpus)
    return Pair(boxes.sources[source.lang][0], boxes.targets[0], corpus) if boxes.sources and own[1] else None


def _cases(weighing: Weighing, trial: Trial) -> Iterator[Case]:
    for a, b in weighing.cells:
        source, target = weighing.source.box.rows[a], weighing.target.box.rows[b]
        if source.parameter not in trial.answers or a not in weighing.columns or target.value:
            continue
        answer = trial.answers[source.parameter]
        yield Case(trial.target[0], weighing.features((a, b)), target.parameter == answer, 1)
        if target.parameter != answer:
            yield Case(trial.target[0], weighing.features((a, b), without=answer), False, WITHOUT_THE_ANSWER)
