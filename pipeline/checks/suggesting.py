"""A candidate's way through a scan: the screen, the writer, the checks, and then the suggestion."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from pipeline.align.matcher import weakest_match
from pipeline.align.matches import RowKey, row_pair
from pipeline.align.resemblance import Resemblance
from pipeline.checks.candidate import Candidate
from pipeline.checks.citing import is_usually_cited
from pipeline.checks.history import before_recent_edits
from pipeline.checks.prose import prose_notes
from pipeline.checks.rulings import under_rulings
from pipeline.checks.witnesses import witnesses_of
from pipeline.facts import Fact
from pipeline.findings import Finding, Moment, Unwritable, run
from pipeline.infobox import Role
from pipeline.learn.library import Library
from pipeline.learn.reading import Boxes
from pipeline.people import needs_reference
from pipeline.rules import Difference
from pipeline.side import Side
from pipeline.suggestion import LEFT_OUT_CHARACTERS, LeftOut, Origin, Suggestion
from pipeline.values.types import Date, Items, Quantity, Url, Value
from pipeline.values.types.url import host
from pipeline.wiki.wikidata import Statement
from pipeline.write.writer import Writer


def draft_all(
    differences: Iterable[Difference], boxes: Boxes, writer: Writer, resemblance: Resemblance
) -> tuple[list[Candidate], list[LeftOut]]:
    candidates, left_out = [], []
    for difference in differences:
        if difference.target is None:  # most rows, so their values are not even read
            left_out.append(_left_out(difference.source, next(run(Moment.UNMATCHED, difference.source))))
            continue
        side, verdict = boxes.sources[difference.source.lang], difference.verdict
        origin = origin_of(difference.source, side)
        candidate = Candidate(
            difference,
            origin,
            boxes.target,
            side,
            writer.policy,
            verdict,
            resemblance=resemblance,
            corpus=boxes.corpus,
        )
        outcome = _drafted(candidate, writer)
        if isinstance(outcome, Candidate):
            candidates.append(outcome)
        elif verdict is not False:  # the row is accounted for without its overruled match
            left_out.append(_left_out(difference.source, outcome))
    return candidates, left_out


def suggest_all(
    candidates: Iterable[Candidate],
    same_rows: Mapping[int, Sequence[Fact]],
    statements: Sequence[Statement],
    library: Library,
) -> list[Suggestion]:
    """Best first. `same_rows` has, for a row of the target, that row in the other languages."""
    earlier: dict[str, str | None] = {}
    suggestions = []
    for candidate in candidates:
        page, elsewhere = candidate.source_side.page, tuple(same_rows.get(candidate.target.index, ()))
        if page.lang not in earlier:
            earlier[page.lang] = before_recent_edits(library, page, candidate.policy.recent_days)
        witnesses = witnesses_of(candidate, elsewhere, statements)
        heard = replace(
            candidate, witnesses=witnesses, elsewhere=elsewhere, earlier_source=earlier[page.lang]
        )
        suggestions.append(_suggestion(heard))
    return sorted(suggestions, key=lambda suggestion: (suggestion.withheld, -suggestion.score))


def _left_out(source: Fact, finding: Finding) -> LeftOut:
    value = source.row.value[:LEFT_OUT_CHARACTERS]
    return LeftOut(source.lang, source.row.label, value, finding.check, finding.message)


def _drafted(candidate: Candidate, writer: Writer) -> Candidate | Finding:
    """The candidate with its wikitext, or the finding that leaves it out."""
    if objection := next(chain(run(Moment.SCREEN, candidate), run(Moment.ENCODE, candidate)), None):
        return objection
    try:
        writing, doubts = writer.write(candidate.difference, candidate.source_side)
    except Unwritable as refusal:
        return refusal.finding
    return replace(candidate, writing=writing, findings=tuple(doubts))


def _suggestion(candidate: Candidate) -> Suggestion:
    source, target, article, writing = (
        candidate.source,
        candidate.target,
        candidate.article,
        candidate.writing,
    )
    suggestion = Suggestion(
        fingerprint=_fingerprint(article.box.which.key + writing.changes[0].parameter, source.value),
        rule=candidate.difference.rule,
        edit_type=candidate.edit_type,
        reason=candidate.difference.reason,
        label=target.row.label,
        row=target.index,
        current=_dated(target.row.value, target.as_of),
        proposed=proposed_text(candidate),
        changes=writing.changes,
        origin=candidate.origin,
        match=candidate.match,
        mapping=row_pair(
            RowKey.of(candidate.source_side.box, source.row), RowKey.of(article.box, target.row)
        ),
        score=candidate.match.probability,
        conflict=candidate.is_conflict,
        reference=writing.reference,
        reference_parameter=writing.reference_parameter,
        needs_reference=needs_reference(article, candidate.source_side, candidate.written.value),
        translated=writing.translated,
        witnesses=candidate.witnesses,
        notes=(*prose_notes(candidate), *writing.notes),
        findings=(*candidate.findings, *run(Moment.WRITE | Moment.SCAN, candidate)),
        weakest_match=weakest_match(source, candidate.match),
        attributes=tuple(
            dict.fromkeys(
                name for sense in (*source.meanings, *target.meanings) for name in sense.all_names()
            )
        ),
        aliases=_aliases(target, article),
        free_text=writing.free_text,
        split=source.part is not None,
        year=source.as_of.year if source.as_of else 0,
        mark=article.box.mark,
        template_revisions=article.schema.revisions,
        usually_cited=is_usually_cited(candidate),
    )
    return under_rulings(suggestion, candidate.policy, candidate.verdict)


def proposed_text(candidate: Candidate) -> str:
    """The value, with its year where that goes into a parameter of its own."""
    changed = {change.parameter for change in candidate.writing.changes}
    is_dated_apart = any(
        field.name in changed and field.role == Role.AS_OF for field in candidate.target.row.fields
    )
    return _dated(candidate.writing.text, candidate.as_of if is_dated_apart else None)


def origin_of(source: Fact, side: Side) -> Origin:
    wikitext = "\n".join(
        f"| {field.name} = {field.wikitext}" for field in source.row.fields if field.wikitext
    )
    page, value = side.page, _dated(source.row.value, source.as_of)
    return Origin(
        page.lang, page.title, page.revision, source.index, source.row.label, value, wikitext, side.box.mark
    )


def _dated(text: str, as_of: Date | None) -> str:
    return f"{text} ({as_of.year})" if text and as_of and str(as_of.year) not in text else text


def _aliases(target: Fact, article: Side) -> dict[str, tuple[str, ...]]:
    aliases = {}
    for field in target.row.fields:
        canonical = article.schema.canonical(field.name)
        names = {canonical, *(alias for alias, name in article.schema.aliases.items() if name == canonical)}
        if others := names - {field.name}:
            aliases[field.name] = tuple(sorted(others))
    return aliases


def _fingerprint(parameter: str, value: Value) -> str:
    """Equal for one value, from whichever language and in whatever form it comes."""
    match value:
        case Quantity():
            canonical = f"{value.amount.normalize()} {value.unit}{value.currency}"
        case Url():
            canonical = host(value.address)
        case Items():
            canonical = "|".join(sorted(item.link or item.text for item in value.items))
        case _:
            canonical = repr(value)
    return hashlib.sha256(f"{parameter}={canonical}".encode()).hexdigest()[:32]
