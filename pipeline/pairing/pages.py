"""A subject's pages divided into sets of boxes about one thing, and their comparisons joined again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from pipeline.infobox import Infobox
from pipeline.learn.corpus import Corpus
from pipeline.learn.reading import AllBoxes, Boxes, read_plainly
from pipeline.learn.specimens import Template
from pipeline.pairing.boxes import pair_boxes
from pipeline.pairing.kinds import Kinds, whole_and_words
from pipeline.pairing.portrait import portrait_of, possible_name_rows
from pipeline.read.box_names import is_name, topic_of
from pipeline.side import Side
from pipeline.suggestion import BoxPair, Comparison, LeftOut, Result, RowCounts

USUAL_SUBJECTS = 3  # that have both of two templates, the one at hand included


@dataclass(frozen=True, slots=True)
class Divided:
    boxes: AllBoxes
    paired: Sequence[Boxes]  # for each box of the target that has a counterpart
    left_out: Sequence[LeftOut]


def prepare(subjects: Sequence[AllBoxes], kinds: Kinds) -> None:
    """Encodes at once the labels that may mean "name", and the names of templates that seldom meet."""
    texts: set[str] = set()
    for boxes in subjects:
        for pair in product(boxes.targets[:1], (sides[0] for sides in boxes.sources.values())):
            rows = (row for side in pair for row in possible_name_rows(side.box.rows))
            texts.update(row.label for row in rows if not is_name(row.key))
            for side in () if are_usual(boxes.corpus, *pair) else pair:
                texts.update(whole_and_words(topic_of(side.box.template, side.page.lang)))
    kinds.resemblance.prepare(texts)


def divide(boxes: AllBoxes, kinds: Kinds) -> Divided:
    targets = [portrait_of(side, kinds) for side in boxes.targets]
    pairings = {
        lang: pair_boxes(
            targets, [portrait_of(side, kinds) for side in sides], partial(are_usual, boxes.corpus)
        )
        for lang, sides in boxes.sources.items()
    }
    paired = []
    for target in targets:
        found = {lang: pairing.counterparts.get(target) for lang, pairing in pairings.items()}
        if sources := {lang: source.side for lang, source in found.items() if source}:
            paired.append(Boxes(boxes.library, target.side, sources, boxes.corpus))
    return Divided(boxes, paired, [box for pairing in pairings.values() for box in pairing.left_out])


def are_usual(corpus: Corpus, *sides: Side) -> bool:
    """Whether other subjects show two boxes' templates to be for one kind of thing."""
    templates = (corpus.template(side.page.lang, side.box.template) for side in sides)
    one, other = (corpus.once(_usual_partners, template) for template in templates)
    return not one.isdisjoint(other)


def _usual_partners(corpus: Corpus, template: Template) -> set[Template]:
    """Itself among them, so two templates have one in common if they meet directly or through a third."""
    return {other for other in corpus.articles if corpus.shared(template, other) >= USUAL_SUBJECTS}


def join(divided: Divided, comparisons: Sequence[Comparison]) -> Comparison:
    """`comparisons` has one for each of `divided.paired`."""
    if failed := next((comparison for comparison in comparisons if comparison.error), None):
        return failed
    first_side, sources = divided.boxes.targets[0], divided.boxes.sources
    if not comparisons and not first_side.is_own_box:
        return Comparison(
            Result.NO_INFOBOX, sources=read_plainly(sides[0].page for sides in sources.values())
        )
    first, further = Comparison(Result.NO_COUNTERPART, first_side.box), comparisons
    if comparisons and divided.paired[0].target is first_side:
        first, *further = comparisons
    results = {comparison.result for comparison in comparisons}
    suggestions = (suggestion for comparison in comparisons for suggestion in comparison.suggestions)
    return Comparison(
        Result.SUGGESTIONS if Result.SUGGESTIONS in results else Result.IN_SYNC if results else first.result,
        first.target,
        {lang: first.sources.get(lang, Infobox(lang, ())) for lang in sources},
        first.matches,
        tuple(sorted(suggestions, key=lambda suggestion: (suggestion.withheld, -suggestion.score))),
        tuple(dict.fromkeys([*divided.left_out, *(row for one in comparisons for row in one.left_out)])),
        tuple(seen for comparison in comparisons for seen in comparison.observations),
        further=tuple(
            BoxPair(comparison.target, source, comparison.matches[lang])
            for comparison in further
            for lang, source in comparison.sources.items()
            if comparison.target
        ),
        rows_by_source={lang: _count_rows(divided, comparisons, lang) for lang in sources},
    )


def _count_rows(divided: Divided, comparisons: Sequence[Comparison], lang: str) -> RowCounts:
    """The rows of a box without a counterpart could not be compared."""
    paired = RowCounts.sum_of(one.rows_by_source[lang] for one in comparisons if lang in one.rows_by_source)
    filled = sum(bool(row.value) for side in divided.boxes.sources[lang] for row in side.box.rows)
    return replace(paired, not_compared=paired.not_compared + max(filled - paired.total, 0))
