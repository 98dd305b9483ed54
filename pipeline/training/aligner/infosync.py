"""Fitting the paper's method: the vote on key translations, then θ1 to θ5 in turn."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from pipeline.align.encoding import Encode
from pipeline.align.infosync.aligner import LOWEST_FORK, InfosyncAligner, Settings, matches_from
from pipeline.align.infosync.modules import Module, Similarities
from pipeline.training.evaluate.metrics import Outcome, score
from pipeline.training.evaluate.pairs import Pair, Table, translations

FREQUENT_KEYS = 15  # for each category and language; the paper gives no number
LEAST_VOTES = 3
CANDIDATES = np.linspace(0.3, 1, 36).round(2).tolist()


def fit_infosync(pairs: Sequence[Pair], tables: Sequence[Table], encode: Encode) -> Settings:
    settings = Settings(vote(tables), {})
    similar = InfosyncAligner(settings, encode, translations(pairs)).measure([pair.boxes for pair in pairs])
    measured = list(zip(pairs, similar, strict=True))
    for group in ("en-x", "x-y"):
        settings.thresholds[group] = tune([each for each in measured if each[0].group == group] or measured)
    return settings


def vote(tables: Sequence[Table]) -> dict[str, dict[str, str]]:
    ballots: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    uses: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for table in tables:
        english = table.rows if table.lang == "en" else table.rows_en or []
        for (key, _), (translation, _) in zip(table.rows, english, strict=False):
            ballots[table.lang, key][translation] += 1
            uses[table.lang, table.category][key] += 1
    votes: dict[str, dict[str, str]] = defaultdict(dict)
    for (lang, _), counts in uses.items():
        for key, count in counts.most_common(FREQUENT_KEYS):
            if key and count >= LEAST_VOTES:
                [(votes[lang][key], _)] = ballots[lang, key].most_common(1)
    return dict(votes)


def tune(measured: Sequence[tuple[Pair, Similarities]]) -> dict[Module, float]:
    """Starts from the paper's thresholds and tunes each in turn, judging it by the whole method's match F1.

    Judged without the modules after it, an early one would loosen to take rows that they align better.
    """
    thresholds = dict(zip(Module, (0.8, 0.64, 0.54, 0.9, 0.88), strict=True))

    def f1(changed: dict[Module, float]) -> float:
        outcomes = [Outcome(pair, matches_from(similar, thresholds | changed)) for pair, similar in measured]
        return score(outcomes)["match"]["f1"]

    for module in Module:
        allowed = [value for value in CANDIDATES if module != Module.MULTI_KEY or value >= LOWEST_FORK]
        thresholds[module] = max((f1({module: value}), value) for value in allowed)[1]
    return thresholds
