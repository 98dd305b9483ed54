"""Why a row of an embedded box is left out. `pipeline.pairing.embedded` decides where such rows may go."""

from collections.abc import Iterator

from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.read.call import EMBEDDED


@check("embedded-box", Severity.LEAVES_OUT, Moment.UNMATCHED)
def embedded_box(source: Fact) -> Iterator[Message]:
    if EMBEDDED in source.row.parameter:
        yield say("The row is in an embedded box about a part or a side of the subject, not the whole.")
