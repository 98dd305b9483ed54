"""A value is read whole, or no rule writes it or writes over it."""

from collections.abc import Iterator

from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.suggestion import EditType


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
