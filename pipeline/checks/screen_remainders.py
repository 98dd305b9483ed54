"""A value is read whole, or no rule writes it or writes over it."""

import re
from collections.abc import Iterator

from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Role
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare, notes, spans_of, without_sources
from pipeline.suggestion import EditType
from pipeline.values.dates import read_as_of
from pipeline.values.types import Date, Period, Quantity


@check("remainder", Severity.LEAVES_OUT, Moment.SCREEN)
def remainder(candidate: Candidate) -> Iterator[Message]:
    source, target = candidate.source, candidate.target
    if source.remainder:
        yield say(
            "The source also says “%(text)s”, which may change the value's meaning.", text=source.remainder
        )
    if candidate.difference.edit_type == EditType.APPEND:
        return
    if target.remainder:
        yield say(
            "The target also says “%(text)s”, which may change its value's meaning.", text=target.remainder
        )
    if target.reading.has_history:
        yield say("The target gives figures for several years, and would lose the earlier ones.")


@check("remainder", Severity.LEAVES_OUT, Moment.SCREEN)
def remainder_in_note(candidate: Candidate) -> Iterator[Message]:
    """A footnote may call a date a baptism, or a figure half a year's."""
    source, lang = candidate.source, candidate.source.lang
    if not isinstance(source.value, Date | Period | Quantity):
        return
    cited = (field.wikitext for field in source.row.fields if field.role == Role.REFERENCE)
    beside = (shown(bare(without_sources(text, lang), lang), lang).text for text in cited)
    has_words = any(re.search(r"\w", words) and not read_as_of(words, lang) for words in beside)
    if has_words or any(notes(field.wikitext, lang) for field in source.row.fields):
        yield say("The source adds a note to its value, which may change its meaning.")


@check("remainder", Severity.LEAVES_OUT, Moment.SCREEN)
def remainder_in_flag(candidate: Candidate) -> Iterator[Message]:
    for fact in (candidate.source, candidate.target):
        flags = (spans_of(field.wikitext, {"flags"}, fact.lang) for field in fact.row.fields[:1])
        if isinstance(fact.value, Quantity) and any(flags):
            yield say("A flag beside a figure may limit it to one country.")


@check("remainder", Severity.LEAVES_OUT, Moment.SCREEN)
def remainder_in_name(candidate: Candidate) -> Iterator[Message]:
    """An unknown word in a date's name may be its calendar. One in a figure's keeps it from matching."""
    source, target = candidate.source, candidate.target
    is_confirmed = candidate.verdict or candidate.match.is_sure
    if is_confirmed or not isinstance(source.value, Date | Period):
        return
    own, other = (
        set(name.unknown if name.entry else ()) for name in (source.meaning.name, target.meaning.name)
    )
    if words := sorted(own ^ other):
        yield say(
            "A row's name also says “%(text)s”, which may change the value's meaning.", text=" ".join(words)
        )
