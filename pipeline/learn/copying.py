"""Parameters whose values need no translation: they repeat another wiki's, or the article's title."""

import re
from collections import Counter
from typing import NamedTuple

from pipeline.learn.corpus import Column, Corpus

ENOUGH_COPIES = 3
SURE_COPIES = 5
NEARLY_ALL = 0.9

_SHORT_CODE = re.compile(r"[a-z]{1,4}|[A-Z]{1,4}")
_LINK_OR_STYLE = re.compile(r"\[\[(?:[^\[\]|]*\|)?|\]\]|''+")


class Copying(NamedTuple):
    """How many different values are repeated letter for letter, and how many are not."""

    same: int = 0
    other: int = 0

    @property
    def is_sure(self) -> bool:
        return self.same >= SURE_COPIES and not self.other

    @property
    def is_usual(self) -> bool:
        return self.same >= max(ENOUGH_COPIES, 3 * self.other)

    @property
    def is_rare(self) -> bool:
        return self.same + self.other >= ENOUGH_COPIES and self.same < self.other


def between(corpus: Corpus, source: Column, target: Column) -> Copying:
    """Latin names and people's names are the same on both wikis, and mottos are not."""
    outcomes = {}
    for subject in sorted(source.texts.keys() & target.texts.keys()):
        ours, theirs = (_LINK_OR_STYLE.sub("", column.texts[subject]) for column in (source, target))
        outcomes[ours] = ours == theirs
    return _counted(list(outcomes.values()))


def of_title(corpus: Corpus, column: Column) -> Copying:
    lang = column.template.lang
    return _counted([corpus.place_of(lang, text) == subject for subject, text in column.texts.items()])


def seldom_repeats(corpus: Corpus, column: Column) -> bool:
    """Each town has a mayor of its own, while the words for the office come again and again."""
    return len(set(column.texts.values())) >= max(SURE_COPIES, NEARLY_ALL * len(column.texts))


def _counted(are_same: list[bool]) -> Copying:
    return Copying(sum(are_same), len(are_same) - sum(are_same))


class CodeShape(NamedTuple):
    shape: str = ""
    codes: int = 0  # how many different ones have it

    def rules_out(self, text: str, fewest: int) -> bool:
        return self.codes >= fewest and _shape_of(text) != self.shape


def code_shape(corpus: Corpus, column: Column) -> CodeShape:
    """The one shape of a parameter that holds short codes, such as two small letters."""
    texts = {_LINK_OR_STYLE.sub("", text) for text in column.texts.values()}
    shapes = Counter(_shape_of(text) for text in texts if _SHORT_CODE.fullmatch(text)).most_common(1)
    return CodeShape(*shapes[0]) if shapes and shapes[0][1] >= NEARLY_ALL * len(texts) else CodeShape()


def _shape_of(text: str) -> str:
    return re.sub("[a-z]", "a", re.sub("[A-Z]", "A", text))
