"""The findings that follow from policy and from editors' marks, which can change without a new scan."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pipeline import glossary
from pipeline.checks.prose import PROSE_AGREES
from pipeline.findings import Finding, Moment, Severity, check, rerun
from pipeline.message import Message, say
from pipeline.policy import Policy
from pipeline.suggestion import EditType, Suggestion

SENSITIVE = say("This is a sensitive field, which this wiki's policy does not offer.")
CONFIRMED = say("An editor confirmed that these fields mean the same.")

# Rough odds that an editor wants the edit. Measured acceptance refines them in the queue.
_WANTED = {EditType.SUBSTITUTION: 1.0, EditType.ROW_TRANSFER: 0.9, EditType.APPEND: 0.7}
_PER_FINDING = {Severity.WARNS: 0.8, Severity.BLOCKS: 0.6, Severity.LEAVES_OUT: 1.0}
_CONFLICT, _NO_VALUE = 0.3, 0.2


class Ruling(NamedTuple):
    suggestion: Suggestion
    policy: Policy
    verdict: bool | None  # an editor's word that the two rows are, or are not, the same field


def under_rulings(suggestion: Suggestion, policy: Policy, verdict: bool | None) -> Suggestion:
    """The suggestion as it stands under this policy and mark, whichever it stood under before."""
    findings = rerun(Moment.RULING, Ruling(suggestion, policy, verdict), suggestion.findings)
    match = suggestion.match
    score = _score(suggestion, findings, 1.0 if verdict else match.probability)
    if bool(verdict) != (CONFIRMED in match.evidence):
        others = tuple(reason for reason in match.evidence if reason != CONFIRMED)
        match = replace(match, evidence=(CONFIRMED, *others) if verdict else others)
    if (findings, score, match) == (suggestion.findings, suggestion.score, suggestion.match):
        return suggestion
    return replace(suggestion, findings=findings, score=score, match=match)


def _score(suggestion: Suggestion, findings: Sequence[Finding], probability: float) -> float:
    score = probability * _WANTED[suggestion.edit_type]
    for finding in findings:
        score *= _NO_VALUE if finding.check == "no-value" else _PER_FINDING[finding.severity]
    support = sum(witness.supports == "proposed" for witness in suggestion.witnesses)
    support += PROSE_AGREES in suggestion.notes
    return round(score * (_CONFLICT if suggestion.conflict else 1) * (1 - 0.2 / (1 + support)), 4)


@check("not-same-field", Severity.LEAVES_OUT, Moment.RULING)
def not_same_field(ruling: Ruling) -> Iterator[Message]:
    if ruling.verdict is False:
        labels = {"one": ruling.suggestion.origin.label, "other": ruling.suggestion.label}
        yield say("An editor has marked “%(one)s” and “%(other)s” as not the same.", **labels)


@check("weak-link", Severity.LEAVES_OUT, Moment.RULING)
def weak_match(ruling: Ruling) -> Iterator[Message]:
    suggestion = ruling.suggestion
    if not ruling.verdict and suggestion.match.probability < suggestion.weakest_match:
        yield weak_match_message(suggestion.label)


def weak_match_message(label: str) -> Message:
    return say("It is not clear enough that this row is “%(label)s”.", label=label)


@check("uncertain-link", Severity.WARNS, Moment.RULING)
def uncertain_match(ruling: Ruling) -> Iterator[Message]:
    suggestion = ruling.suggestion
    if not ruling.verdict and not suggestion.match.is_sure:
        labels = {"one": suggestion.origin.label, "other": suggestion.label}
        yield say("Check that “%(one)s” and “%(other)s” mean the same.", **labels)


@check("policy", Severity.LEAVES_OUT, Moment.RULING)
def never_change(ruling: Ruling) -> Iterator[Message]:
    for change in ruling.suggestion.changes if ruling.policy.never_change else ():
        names = (change.parameter, *ruling.suggestion.aliases.get(change.parameter, ()))
        if any(name in ruling.policy.never_change for name in names):
            yield say("This wiki's policy leaves “%(name)s” alone.", name=change.parameter)


@check("sensitive", Severity.LEAVES_OUT, Moment.RULING)
def sensitive(ruling: Ruling) -> Iterator[Message]:
    suggestion, attributes = ruling.suggestion, ruling.policy.sensitive
    one, other = suggestion.mapping
    names = (suggestion.label, suggestion.origin.label, one.key, other.key)
    if any(name in attributes for name in suggestion.attributes) or mention_any(names, attributes):
        yield SENSITIVE


@lru_cache(maxsize=100_000)
def mention_any(names: tuple[str, ...], attributes: tuple[str, ...]) -> bool:
    return any(glossary.may_name(name, attribute) for name in names for attribute in attributes)


@check("free-text", Severity.LEAVES_OUT, Moment.RULING)
def free_text(ruling: Ruling) -> Iterator[Message]:
    if not ruling.policy.free_text and is_free_text(ruling.suggestion):
        yield say("The value is free text, which this wiki's policy does not offer.")


def is_free_text(suggestion: Suggestion) -> bool:
    if suggestion.free_text is None:
        return suggestion.translated or not suggestion.proposed
    return suggestion.free_text


@check("no-reference", Severity.BLOCKS, Moment.RULING)
def required_reference(ruling: Ruling) -> Iterator[Message]:
    if ruling.suggestion.reference is None and _requires_reference(ruling):
        yield say("This change needs a reference: give a URL, a DOI or an ISBN.")


@check("no-reference", Severity.WARNS, Moment.RULING)
def welcome_reference(ruling: Ruling) -> Iterator[Message]:
    suggestion = ruling.suggestion
    if suggestion.reference is None and suggestion.usually_cited and not _requires_reference(ruling):
        yield say("There is no outside reference. Add one if you can.")


def _requires_reference(ruling: Ruling) -> bool:
    return ruling.suggestion.needs_reference or ruling.policy.reference_required == "always"
