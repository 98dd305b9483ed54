"""Marking one of a page's infoboxes, and finding it again in another revision."""

import zlib
from collections.abc import Sequence

from pipeline.infobox import BoxMark
from pipeline.page import Page
from pipeline.read.box_names import is_name
from pipeline.read.call import EMBEDDED, Call
from pipeline.read.find import find_infoboxes

LANDMARKS = 8
NAME_CHARACTERS = 100


def mark_of(call: Call, calls: Sequence[Call]) -> BoxMark:
    """`calls` are all the page's boxes."""
    name = _name(call)
    kin = [other for other in calls if other.template == call.template]
    namesakes = [other.start for other in kin if _name(other) == name]
    shared = {value for other in kin if other.start != call.start for value in _checksums(other)}
    landmarks = tuple(value for value in _checksums(call) if value not in shared)[:LANDMARKS]
    is_first, place = call.start == calls[0].start, namesakes.index(call.start)
    return BoxMark(call.template, is_first, name, place, len(namesakes), landmarks, call.embedded)


def completed(mark: BoxMark, page: Page) -> BoxMark:
    """The mark as it would be made on this revision."""
    call = locate(page, mark)
    return mark_of(call, find_infoboxes(page.wikitext, page.lang)) if call else mark


def locate(page: Page, mark: BoxMark) -> Call | None:
    """None if the box is gone, has another template, or cannot be told from another box."""
    kin = [call for call in find_infoboxes(page.wikitext, page.lang) if call.template == mark.template]
    if not mark.namesakes:
        return next(iter(kin), None)
    namesakes = [call for call in kin if _name(call) == mark.name]
    if len(kin) == len(namesakes) == mark.namesakes == 1:
        return kin[0]
    if mark.name and len(namesakes) == mark.namesakes == 1:
        return namesakes[0]
    if recognised := _recognised(namesakes if mark.name and namesakes else kin, mark):
        return recognised
    return namesakes[mark.place] if len(namesakes) == mark.namesakes else None


def trace(page: Page, mark: BoxMark) -> Call | None:
    """Like `locate`, but follows a box whose template was renamed or replaced."""
    if call := locate(page, mark):
        return call
    calls = find_infoboxes(page.wikitext, page.lang)
    others = [call for call in calls if call.template != mark.template]
    is_only_box = mark.is_first and len(calls) == len(others) == 1 and not calls[0].heading
    return _recognised(others, mark) or (calls[0] if is_only_box else None)


def field_values(page: Page, mark: BoxMark) -> dict[str, str]:
    call = trace(page, mark)
    return {name: field.wikitext for name, field in call.fields.items()} if call else {}


def _recognised(calls: Sequence[Call], mark: BoxMark) -> Call | None:
    """The one box that has at least half of the landmarks, and more of them than any other."""
    counts = [len(set(mark.landmarks) & set(_checksums(call))) for call in calls]
    most = max(counts, default=0)
    is_clear = most and 2 * most >= len(mark.landmarks) and counts.count(most) == 1
    return calls[counts.index(most)] if is_clear else None


def _name(call: Call) -> str:
    fields = (argument.field for argument in call.arguments if EMBEDDED not in argument.field.name)
    name = next((field.wikitext for field in fields if field.wikitext and is_name(field.name)), "")
    return " ".join(name[:NAME_CHARACTERS].split())


def _checksums(call: Call) -> list[int]:
    fields = (argument.field for argument in call.arguments)
    values = ("".join(field.wikitext.split()) for field in fields if not is_name(field.name))
    return list(dict.fromkeys(zlib.crc32(value.encode(errors="replace")) for value in values if value))
