"""Checks on how a value is worded: what the source said beside it, and the markup that holds it."""

import re
from collections.abc import Iterator

from pipeline.align.agreement import left_unsaid
from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.read.markup_safety import markup_fault
from pipeline.suggestion import EditType
from pipeline.values.locales import language
from pipeline.values.types import Quantity, Url
from pipeline.values.types.url import page_address

_LANGUAGE_IN_PATH = re.compile(
    r"(?:^|[/=._-])(?:[a-z]{2}|english|eng|rus|deu|fra|spa)(?:[/._&-]|$)|\blang\w*=", re.I
)


@check("no-value", Severity.BLOCKS, Moment.ALWAYS)
def no_value(candidate: Candidate) -> Iterator[Message]:
    if not candidate.writing.text:
        yield say("Write the value in this wiki's language.")


@check("translated", Severity.WARNS, Moment.ALWAYS)
def translated(candidate: Candidate) -> Iterator[Message]:
    if candidate.writing.translated:
        yield say("This is a machine translation. Read it against the source.")


@check("markup", Severity.BLOCKS, Moment.ALWAYS)
def markup(candidate: Candidate) -> Iterator[Message]:
    for change in candidate.writing.changes:
        if fault := markup_fault(change.new, change.old or ""):
            yield fault


@check("qualifier", Severity.WARNS, Moment.WRITE)
def qualifier(candidate: Candidate) -> Iterator[Message]:
    source, attribute = candidate.source, candidate.target.attribute
    if remark := source.reading.remark:
        yield say("The source qualifies its value with “%(remark)s”.", remark=remark)
    elif (remark := candidate.target.reading.remark) and candidate.edit_type == EditType.SUBSTITUTION:
        yield say("The old value's remark “%(remark)s” goes with it.", remark=remark)
    if source.reading.has_history and candidate.writing.reference:
        yield say("The source gives several years. Check that the reference is for the latest.")
    if unsaid := left_unsaid(source.meaning, candidate.target.meaning):
        yield say("Only one of the two rows' names says “%(words)s”.", words=", ".join(unsaid))
    if attribute and attribute.of_edition and attribute.kind == "identifier":
        yield say("The source may describe an edition in its own language.")


@check("unit-unconfirmed", Severity.WARNS, Moment.WRITE)
def local_dollar(candidate: Candidate) -> Iterator[Message]:
    source = candidate.source
    is_dollar = (
        isinstance(source.value, Quantity) and source.value.currency == "$" and "$" in source.row.value
    )
    if is_dollar and language(source.lang).settings.get("local_dollar"):
        yield say("The source's $ may stand for a peso or another currency.")


@check("rough-figure", Severity.WARNS, Moment.WRITE)
def rough_figure(candidate: Candidate) -> Iterator[Message]:
    new = candidate.source.value
    if isinstance(new, Quantity):
        is_spelt_out = (
            new.scale and candidate.target.kind == "count" and int(new.amount.as_tuple().exponent) > 0
        )
        if new.approximate or is_spelt_out:
            yield say("The source gives only a rough figure.")


@check("other-language-page", Severity.WARNS, Moment.SCAN | Moment.EDIT)
def other_language_page(candidate: Candidate) -> Iterator[Message]:
    url = (candidate.written if candidate.reworded else candidate.source).value
    site, _, path = page_address(url.address).partition("/") if isinstance(url, Url) else ("", "", "")
    is_edition = site.count(".") > 1 and site.partition(".")[0] in (candidate.source.lang, "en", "english")
    if is_edition or _LANGUAGE_IN_PATH.search(path):
        yield say("The address may be of a page in the source's language.")
