"""Why a row of an embedded box is left out. `pipeline.pairing.embedded` decides where such rows may go."""

from collections.abc import Iterator

from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.read.call import EMBEDDED


@check("embedded-box", Severity.LEAVES_OUT, Moment.SCREEN)
def embedded_box(candidate: Candidate) -> Iterator[Message]:
    if EMBEDDED in candidate.source.row.parameter and candidate.difference.target is None:
        yield say("The row is in an embedded box about a part or a side of the subject, not the whole.")
