"""Settling conflicts: a newer value is offered without one, and an older value is left out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pipeline.checks.candidate import Candidate
from pipeline.checks.history import past_of
from pipeline.checks.witnesses import value_of
from pipeline.facts import Fact
from pipeline.findings import Finding, Severity, writer_check
from pipeline.learn.library import Library
from pipeline.marks import NO_COUNTERPART
from pipeline.message import say
from pipeline.page import Page
from pipeline.rules import recency
from pipeline.rules.holders import Holder
from pipeline.rules.recency import Lead, Version
from pipeline.rules.signs_of_age import sign_of_age
from pipeline.side import Side
from pipeline.suggestion import EditType, LeftOut, Rule
from pipeline.values.base import Relation
from pipeline.values.compare import compare
from pipeline.values.types import Items, Quantity
from pipeline.wiki import wikidata
from pipeline.wiki.errors import ApiError

OLDER = writer_check("older-value", Severity.LEAVES_OUT)
PROBABLY_OLDER = writer_check("probably-older", Severity.LEAVES_OUT)
BY_HISTORY = writer_check("by-history", Severity.WARNS)

Title = tuple[str, str]  # a language, and an article's title in it


@dataclass
class Records:
    """What Wikidata and the pages' histories say of the conflicts of one scan."""

    statements: Mapping[str, Sequence[wikidata.Statement]]  # by item
    items: dict[Title, str] = field(default_factory=dict)
    pasts: dict[tuple[Page, Fact], list[Version]] = field(default_factory=dict)

    def statements_on(self, side: Side) -> Sequence[wikidata.Statement]:
        """Wikidata speaks of the article's subject, which a further box may not be about."""
        return self.statements.get(side.page.item or "", ()) if side.is_own_box else ()


def may_be_on_wikidata(candidate: Candidate) -> bool:
    attribute = candidate.target.attribute
    return bool(attribute and attribute.property) or _is_in_question(candidate)


def _is_in_question(candidate: Candidate) -> bool:
    """A holder with the later term may have left office too."""
    is_swap = candidate.edit_type == EditType.SUBSTITUTION
    return candidate.difference.is_heuristic or (is_swap and isinstance(candidate.source, Holder))


def look_up(
    subjects: Iterable[tuple[Library, Sequence[Candidate]]],
    statements: Mapping[str, Sequence[wikidata.Statement]],
) -> Records:
    """Histories cost a request a page, so they are read only for conflicts that Wikidata leaves open."""
    records = Records(statements)
    by_library: dict[Library, list[Candidate]] = defaultdict(list)
    for library, candidates in subjects:
        by_library[library] += filter(_is_in_question, candidates)
    for library, candidates in by_library.items():
        try:
            records.items |= _items(
                library, (one for one in candidates if records.statements_on(one.article))
            )
            unsettled = [
                one for one in candidates if one.difference.is_heuristic and not _on_wikidata(one, records)
            ]
            records.pasts |= past_of(library, unsettled)
        except ApiError:  # without the evidence, a conflict stays one
            continue
    return records


def _items(library: Library, candidates: Iterable[Candidate]) -> dict[Title, str]:
    wanted = defaultdict(set)
    for candidate in candidates:
        for lang, title in filter(
            None, (_title(fact, candidate) for fact in (candidate.source, candidate.target))
        ):
            wanted[lang].add(title)
    return {
        (lang, title): article.item
        for lang, titles in wanted.items()
        for title, article in library.articles(lang, titles).items()
    }


def _title(fact: Fact, candidate: Candidate) -> Title | None:
    """The article that the value links to, if it is one link."""
    value = fact.value
    if not isinstance(value, Items) or len(value.items) != 1 or not (link := value.items[0].link):
        return None
    if link.startswith(NO_COUNTERPART):
        return fact.lang, link.removeprefix(NO_COUNTERPART)
    return candidate.target.lang, link


def in_order(
    candidates: Iterable[Candidate], same_rows: Mapping[int, Sequence[Fact]], records: Records
) -> tuple[list[Candidate], list[LeftOut]]:
    """`same_rows` has, for a row of the target, that row in the other languages."""
    kept, left_out = [], []
    for candidate in candidates:
        elsewhere = same_rows.get(candidate.target.index, ())
        outcome = _settled(candidate, elsewhere, records) if _is_in_question(candidate) else candidate
        if isinstance(outcome, Candidate):
            kept.append(outcome)
        elif candidate.verdict is not False:
            left_out.append(LeftOut.of(candidate.origin, outcome))
    return kept, left_out


def _settled(candidate: Candidate, elsewhere: Sequence[Fact], records: Records) -> Candidate | Finding:
    source, target, lead = candidate.source, candidate.target, _on_wikidata(candidate, records)
    if not candidate.difference.is_heuristic:
        return OLDER.finding(lead.reason) if lead and not lead.source_is_newer else candidate
    lead, findings = lead or recency.by_other_languages(source, target, elsewhere), candidate.findings
    if not lead:
        source_past = records.pasts.get((candidate.source_side.page, source), ())
        target_past = records.pasts.get((candidate.article.page, target), ())
        lead = recency.by_histories(source, source_past, target, target_past)
        doubt = say("Only the articles' histories show that this value is the newer.")
        findings = (*findings, BY_HISTORY.finding(doubt))
    if not lead:
        sign = sign_of_age(source, candidate.source_side.page, target, candidate.article.page)
        return PROBABLY_OLDER.finding(sign) if sign else candidate
    if not lead.source_is_newer:
        return OLDER.finding(lead.reason)
    newer = replace(candidate.difference, rule=Rule.TIME, reason=lead.reason)
    return replace(candidate, difference=newer, findings=findings)


def _on_wikidata(candidate: Candidate, records: Records) -> Lead | None:
    def stating(fact: Fact) -> Callable[[wikidata.Statement], bool]:
        title = _title(fact, candidate)
        return partial(_states, fact, records.items.get(title, "") if title else "")

    statements = records.statements_on(candidate.article)
    return recency.by_wikidata(statements, stating(candidate.source), stating(candidate.target))


def _states(fact: Fact, item: str, statement: wikidata.Statement) -> bool:
    if isinstance(statement.value, wikidata.Item):
        return statement.value.id == item
    if fact.attribute and fact.attribute.property not in ("", statement.property):
        return False
    value = value_of(statement.value)
    if isinstance(value, Quantity) and isinstance(fact.value, Quantity):
        return value.amount == fact.value.amount  # a rounded figure could be any year's
    return value is not None and compare(value, fact.value) == Relation.EQUAL
