"""Why two rows were matched, in words for the review page."""

from collections.abc import Iterator

from pipeline.align.matches import Experience
from pipeline.align.text import MAX_VALUE_CHARACTERS, consonants, latin_words, numbers, trigrams
from pipeline.infobox import Row
from pipeline.message import Message, say

SAME_MEANING = 0.7
RELATED_MEANING = 0.5
SHOWN = 3


def explain(a: Row, b: Row, label_similarity: float, experience: Experience | None) -> tuple[Message, ...]:
    reasons = (
        *from_experience(experience or Experience()),
        *_from_labels(a, b, label_similarity),
        *_from_values(a, b),
    )
    return reasons or (say("No other row fits either of these better, by wording or by position."),)


def from_experience(experience: Experience) -> Iterator[Message]:
    if experience.verdict:
        yield say("An editor confirmed that these fields mean the same.")
    if experience.accepted:
        yield say("Suggestions accepted between these fields: %(count)s.", count=experience.accepted)
    if experience.agreed:
        yield say("Articles in which these fields held the same value: %(count)s.", count=experience.agreed)


def _from_labels(a: Row, b: Row, similarity: float) -> Iterator[Message]:
    if not (a.label and b.label):
        return
    if similarity >= SAME_MEANING:
        yield say("The labels “%(a)s” and “%(b)s” are close in meaning.", a=a.label, b=b.label)
    elif similarity >= RELATED_MEANING:
        yield say("The labels “%(a)s” and “%(b)s” are related in meaning.", a=a.label, b=b.label)


def _from_values(a: Row, b: Row) -> Iterator[Message]:
    if not (a.value and b.value):
        yield say("One field is empty, so the values could not be compared.")
        return
    if a.value.casefold() == b.value.casefold():
        yield say("The values are the same.")
        return
    if targets := set(a.links) & set(b.links):
        yield say("Articles that both values link to: %(count)s.", count=len(targets))
    one, other = a.value[:MAX_VALUE_CHARACTERS], b.value[:MAX_VALUE_CHARACTERS]
    in_other = set(numbers(other))
    if shared := [figure for figure in dict.fromkeys(numbers(one)) if len(figure) > 1 and figure in in_other]:
        yield say("Both values contain %(numbers)s.", numbers=", ".join(shared[:SHOWN]))
    elif _sound_alike(one, other):
        yield say("The values are spelled or sound alike.")


def _sound_alike(one: str, other: str) -> bool:
    first, second = (trigrams(consonants(latin_words(text))) for text in (one, other))
    return len(first & second) > min(len(first), len(second)) / 2
