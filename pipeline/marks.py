"""Private characters that keep what markup means through the step from markup to text."""

import re
from functools import lru_cache
from operator import itemgetter

_OPEN, _BETWEEN, _CLOSE, _WRITTEN = "\ue000", "\ue001", "\ue002", "\ue004"
_RAISED, _LOWERED = "\ue005", "\ue006"
_UNREAD, _REMARK, _END = "\ue007", "\ue008", "\ue009"
# In {{formatnum:1.234}} the point is a decimal point on every wiki.
EXACT_POINT = "\ue003"
# Markup stood between two figures here, so they are not one number.
SEAM = "\ue00a"
# After a date from a template, which takes the Gregorian calendar on every wiki.
GREGORIAN = "\ue00b"
# Before the title of a link that leads to no article on the target wiki.
NO_COUNTERPART = ":"

_IN_LINK = f"[^{_OPEN}-{_CLOSE}{_WRITTEN}]*"
LINK = re.compile(f"{_OPEN}({_IN_LINK}){_BETWEEN}({_IN_LINK})(?:{_WRITTEN}{_IN_LINK})?{_CLOSE}")
RAISED = re.compile(f"{_RAISED}([^{_LOWERED}]*){_LOWERED}")
ANY_MARK = re.compile(f"[{_OPEN}-{GREGORIAN}]")
FILE_NAME = re.compile(
    r"[^\[\]{}|<>\n/:]+\.(?:svg|png|jpe?g|gif|tiff?|webp|ogg|oga|ogv|webm|wav|mp3|pdf)", re.I
)
# A file as a parameter may take it: by its name, with its namespace too, or as a whole link.
FILE_VALUE = re.compile(
    rf"(?P<link>\[\[ *)?(?P<namespace>[^\[\]{{}}|<>\s/:]+:)?(?P<name>{FILE_NAME.pattern})"
    r"(?(link) *(?P<options>(?:\|.*)?)\]\])",
    re.I,
)
_HIDDEN = re.compile(f"([{_UNREAD}{_REMARK}])([^{_END}]*){_END}")
_JOINT_OR_SEAM = re.compile(rf"((?<=\d)(?:[.,'’٬٫{SEAM}]|[^\S\n])+(?=\d))|{SEAM}")


def mark_link(target: str, label: str) -> str:
    """`target` is a page title, a file name or a URL."""
    return f"{_OPEN}{unmark(target)}{_BETWEEN}{_one_line(without_links(label))}{_CLOSE}"


def mark_explained(explanation: str, label: str) -> str:
    """A label with a tooltip, or with a link to something other than an article of this wiki."""
    return f"{mark_link('', label)[:-1]}{_WRITTEN}{_one_line(unmark(explanation))}{_CLOSE}"


def retitled(link: re.Match[str], title: str) -> str:
    """The link in another wiki's terms. Its own title is kept, since that may name an era or a currency."""
    if title == link[1]:
        return link[0]
    return f"{mark_link(title, link[2])[:-1]}{_WRITTEN}{written_title(link)}{_CLOSE}"


def written_title(link: re.Match[str]) -> str:
    return link[0][:-1].partition(_WRITTEN)[2] or link[1]


def mark_raised(text: str) -> str:
    return f"{_RAISED}{_one_line(unmark(text))}{_LOWERED}"


def mark_unread(markup: str) -> str:
    """For markup that shows no text and may yet change the meaning, such as a colour."""
    return f"{_UNREAD}{_one_line(unmark(markup).replace('|', ' '))}{_END}"


def mark_remark(words: str) -> str:
    """For what a template is known to say of its value, such as where a film opened."""
    return _REMARK + mark_unread(words)[1:]


def split_hidden(marked: str) -> tuple[str, list[str], list[str]]:
    """The text, its unread markup and its remarks."""
    if not (hidden := _HIDDEN.findall(marked)):
        return marked, [], []
    unread, remarks = ([text for mark, text in hidden if mark == kind] for kind in (_UNREAD, _REMARK))
    return _HIDDEN.sub("", marked), unread, remarks


def without_idle_seams(marked: str) -> str:
    """Only a seam between two figures matters."""
    return _JOINT_OR_SEAM.sub(lambda found: found[1] or "", marked) if SEAM in marked else marked


def without_links(marked: str) -> str:
    return LINK.sub(itemgetter(2), marked)


def unmark(marked: str) -> str:
    if not ANY_MARK.search(marked):
        return marked
    return ANY_MARK.sub("", without_links(_HIDDEN.sub("", marked)).replace(EXACT_POINT, "."))


@lru_cache(maxsize=50_000)
def is_page(target: str) -> bool:
    return bool(target) and "//" not in target and not FILE_NAME.fullmatch(target)


def page_links(marked: str) -> tuple[str, ...]:
    return tuple(target for target, _ in LINK.findall(marked) if is_page(target)) if _OPEN in marked else ()


def _one_line(text: str) -> str:
    return " ".join(text.split())
