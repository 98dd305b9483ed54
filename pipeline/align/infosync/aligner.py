"""Translates both boxes into English, measures them with MPNet, and runs the five modules."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import numpy as np

from pipeline.align.baseline import row_texts, similarities
from pipeline.align.encoding import Encode
from pipeline.align.infosync.modules import Fork, Module, Similarities, Thresholds, run_modules
from pipeline.align.matches import Match, Memory, flow_group
from pipeline.align.stored import read_json, write_json
from pipeline.infobox import LINE_BREAK, Infobox
from pipeline.message import say
from pipeline.translate import Translator

log = logging.getLogger(__name__)

LOWEST_FORK = 0.6  # no threshold for the multi-key module is tried below this
SETTINGS_FILE = "infosync.json.gz"

EVIDENCE = {
    Module.CORPUS: say("The keys' usual English translations match."),
    Module.KEY: say("In English, each key is the other's closest."),
    Module.BOTH_WAYS: say("In English, each row is the other's closest."),
    Module.ONE_WAY: say("In English, one row is the other's closest."),
    Module.MULTI_KEY: say("In English, two rows together match one row."),
}


class Settings(msgspec.Struct):
    votes: dict[str, dict[str, str]]  # language → frequent key → its commonest English translation
    thresholds: dict[str, dict[Module, float]]  # for "en-x" and "x-y"

    @classmethod
    def load(cls, folder: Path) -> "Settings":
        return read_json(folder / SETTINGS_FILE, cls)

    def save(self, folder: Path) -> None:
        write_json(folder / SETTINGS_FILE, self)


@dataclass(frozen=True)
class InfosyncAligner:
    """A match's score is a cosine, not a calibrated probability."""

    settings: Settings
    encode: Encode
    translations: Mapping[Infobox, Infobox] = field(default_factory=dict)
    translator: Translator | None = None

    def align(
        self, pairs: Sequence[tuple[Infobox, Infobox]], memory: Memory | None = None
    ) -> list[list[Match]]:
        return [
            matches_from(similar, self.settings.thresholds[flow_group(a.lang, b.lang)])
            for (a, b), similar in zip(pairs, self.measure(pairs), strict=True)
        ]

    def measure(self, pairs: Sequence[tuple[Infobox, Infobox]]) -> list[Similarities]:
        in_english = {box: self._english(box) for box in dict.fromkeys(box for pair in pairs for box in pair)}
        if untranslated := sum(box.lang != "en" and bool(box.rows) for box in in_english.values()):
            log.warning(
                "Tables compared untranslated, for want of `rows_en` or a translator: %d", untranslated
            )
        english = [(in_english[a], in_english[b]) for a, b in pairs]
        keys = similarities([(_keys(a), _keys(b)) for a, b in english], self.encode)
        rows = similarities([(row_texts(a), row_texts(b)) for a, b in english], self.encode)
        measures = zip(self._voted(pairs), keys, rows, self._forks(english, keys), strict=True)
        return [Similarities(*each) for each in measures]

    def _english(self, box: Infobox) -> Infobox:
        if box.lang == "en" or not box.rows:
            return box
        if box in self.translations:
            return self.translations[box]
        if self.translator is None:
            return box
        texts = [text for row in box.rows for text in (row.label, row.value)]
        english = self.translator.translate(texts, box.lang, "en")
        return Infobox.from_table("en", zip(english[::2], english[1::2], strict=True))

    def _voted(self, pairs: Sequence[tuple[Infobox, Infobox]]) -> list[np.ndarray]:
        def votes(box: Infobox) -> list[str]:
            return [self.settings.votes.get(box.lang, {}).get(key, "") for key in _keys(box)]

        voted = [(votes(a), votes(b)) for a, b in pairs]
        return [
            np.where(np.outer(list(map(bool, a)), list(map(bool, b))), grid, -1)
            for (a, b), grid in zip(voted, similarities(voted, self.encode), strict=True)
        ]

    def _forks(self, pairs: Sequence[tuple[Infobox, Infobox]], keys: list[np.ndarray]) -> list[list[Fork]]:
        candidates = [
            (index, fork, texts)
            for index, (pair, grid) in enumerate(zip(pairs, keys, strict=True))
            for fork, texts in _fork_candidates(*pair, grid)
        ]
        fits = similarities([(texts[:1], texts[1:]) for _, _, texts in candidates], self.encode)
        forks: list[list[Fork]] = [[] for _ in pairs]
        for (index, fork, _), [[alone, merged]] in zip(candidates, fits, strict=True):
            if merged > alone:
                forks[index].append(fork)
        return forks


def matches_from(similar: Similarities, thresholds: Thresholds) -> list[Match]:
    return [
        Match(a, b, min(score, 1.0), (EVIDENCE[module],))
        for (a, b), (module, score) in sorted(run_modules(similar, thresholds).items())
    ]


def _keys(box: Infobox) -> list[str]:
    return [row.label for row in box.rows]


def _fork_candidates(a: Infobox, b: Infobox, keys: np.ndarray) -> Iterator[tuple[Fork, list[str]]]:
    """With each fork: the single row's value, its best partner's, and both partners' merged."""
    for one, other, grid, order in ((a, b, keys, 1), (b, a, keys.T, -1)):
        for index, scores in enumerate(grid if len(other.rows) > 1 else ()):
            best, second = np.argsort(-scores, kind="stable")[:2].tolist()
            if scores[second] > LOWEST_FORK:
                merged = LINE_BREAK.join(other.rows[place].value for place in sorted((best, second)))
                cells = ((index, place) if order > 0 else (place, index) for place in (best, second))
                yield Fork(*cells), [one.rows[index].value, other.rows[best].value, merged]
