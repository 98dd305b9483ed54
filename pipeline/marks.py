"""Marks that keep two things through the step from markup to text: links, and certain decimal points."""

import re

_OPEN, _BETWEEN, _CLOSE = "\ue000", "\ue001", "\ue002"
# In {{formatnum:1.234}} the point is a decimal point on every wiki.
EXACT_POINT = "\ue003"
# Before the title of a link that leads to no article on the target wiki.
NO_COUNTERPART = ":"

LINK = re.compile(f"{_OPEN}([^{_OPEN}-{_CLOSE}]*){_BETWEEN}([^{_OPEN}-{_CLOSE}]*){_CLOSE}")
ANY_MARK = re.compile(f"[{_OPEN}-{EXACT_POINT}]")
FILE_NAME = re.compile(
    r"[^\[\]{}|<>\n/:]+\.(?:svg|png|jpe?g|gif|tiff?|webp|ogg|oga|ogv|webm|wav|mp3|pdf)", re.I
)
# After a year that is not of the common era.
OTHER_ERA = re.compile(
    r"J\.-C|\bBCE?\b|\ba\. ?C\b|\bv\. ?Chr|\bf\.Kr|до н|هـ|ق\.? ?م|前\d|기원전|\bMÖ\b|p\.n\.e"
)


def mark_link(target: str, label: str) -> str:
    """`target` is a page title, a file name or a URL."""
    label = " ".join(LINK.sub(r"\2", label).split())
    return f"{_OPEN}{unmark(target)}{_BETWEEN}{label}{_CLOSE}"


def without_links(marked: str) -> str:
    return LINK.sub(r"\2", marked)


def unmark(marked: str) -> str:
    return without_links(marked).replace(EXACT_POINT, ".")


def is_page(target: str) -> bool:
    return "//" not in target and not FILE_NAME.fullmatch(target)


def is_shared_sign(label: str) -> bool:
    """A sign of many currencies, of which only the link's title says which."""
    return label.lower() in (
        "$",
        "£",
        "¥",
        "￥",
        "₽",
        "₤",
        "kr",
        "руб",
        "руб.",
        "dollar",
        "dollars",
        "dólares",
    )


def page_links(marked: str) -> tuple[str, ...]:
    return tuple(target for target, _ in LINK.findall(marked) if is_page(target))
