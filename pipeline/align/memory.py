"""How what is known of two templates changes the probabilities of their rows' matches."""

import math
from collections import defaultdict
from collections.abc import Iterator

from pipeline.align.matches import Experience, Memory, RowKey
from pipeline.infobox import Infobox

AGREEMENT_WEIGHT = 1.0
ACCEPTANCE_WEIGHT = 1.5
LEAST_PROBABILITY = 0.01  # so that enough experience can raise a pair that the model had ruled out


class Recollection:
    """A memory indexed by row, so that a pair of boxes costs one look-up a row."""

    def __init__(self, memory: Memory) -> None:
        self.partners: dict[RowKey, dict[RowKey, Experience]] = defaultdict(dict)
        for (one, other), experience in memory.items():
            self.partners[one][other] = self.partners[other][one] = experience

    def about(self, a: Infobox, b: Infobox) -> Iterator[tuple[tuple[int, int], Experience]]:
        if not self.partners:
            return
        places = defaultdict(list)
        for index, row in enumerate(b.rows):
            places[RowKey.of(b, row)].append(index)
        for index, row in enumerate(a.rows):
            for partner, experience in self.partners.get(RowKey.of(a, row), {}).items():
                yield from (((index, place), experience) for place in places.get(partner, ()))


def informed(probability: float, experience: Experience) -> float:
    """An editor's verdict decides. Differing values only dilute agreement: finding them is the tool's job."""
    if experience.verdict is not None:
        return float(experience.verdict)
    share = experience.agreed / max(experience.agreed + experience.differed, 1)
    support = AGREEMENT_WEIGHT * share * math.log1p(experience.agreed)
    support += ACCEPTANCE_WEIGHT * math.log1p(experience.accepted)
    if not support:
        return probability
    raised = max(probability, LEAST_PROBABILITY) * math.exp(support)
    return raised / (raised + 1 - probability)
