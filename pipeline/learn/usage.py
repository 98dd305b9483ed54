"""Which parameters an article is likely to use. Many templates take two or three whole sets of names."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice, repeat
from operator import itemgetter

from pipeline.learn.corpus import Corpus
from pipeline.learn.specimens import Specimen, Template

NEAREST = 4
BENEFIT_OF_DOUBT = 0.2  # where no article is much like this one, their lacking a parameter shows little
SHARPNESS = 3  # an article that is half as like counts an eighth


class Usage:
    """The template's other articles, as seen from the one of this title, whose call has these parameters."""

    def __init__(self, corpus: Corpus, template: Template, title: str, names: Collection[str]) -> None:
        bits, articles = corpus.once(_names_as_bits, template)
        own = sum(bits.get(name, 0) for name in names)
        self._bits, self._columns = bits, corpus.columns.get(template, {})
        self._writing: dict[str, float] = {}
        self.ranked = [
            ((own & other).bit_count() / max((own | other).bit_count(), 1), specimen)
            for other, specimen in articles
            if specimen.title != title
        ]
        self.ranked.sort(key=itemgetter(0), reverse=True)
        self.fullest = _weight(likeness for likeness, _ in self.ranked) + BENEFIT_OF_DOUBT

    def writing(self, name: str) -> float:
        """How like this article those are that have the parameter, as a share of the likest of all."""
        if name not in self._writing:
            ranked = self.ranked if name in self._bits else ()
            having = (likeness for likeness, other in ranked if name in other.values)
            self._writing[name] = (_weight(having) + BENEFIT_OF_DOUBT) / self.fullest
        return self._writing[name]

    def filling(self, name: str) -> float:
        ranked = self.ranked if name in self._columns else ()
        return _weight(likeness for likeness, other in ranked if other.values.get(name)) / self.fullest


def _weight(likenesses: Iterator[float]) -> float:
    return sum(map(pow, islice(likenesses, NEAREST), repeat(SHARPNESS)))


def _names_as_bits(corpus: Corpus, template: Template) -> tuple[dict[str, int], list[tuple[int, Specimen]]]:
    bits: dict[str, int] = defaultdict(lambda: 1 << len(bits))
    specimens = corpus.articles.get(template, {}).values()
    return bits, [(sum(bits[name] for name in specimen.values), specimen) for specimen in specimens]
