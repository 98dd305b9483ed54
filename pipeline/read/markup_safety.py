"""Whether a piece of wikitext stays inside its parameter."""

import re
from functools import lru_cache

from pipeline.message import Message, say
from pipeline.read.call import read_call
from pipeline.read.markup import Unreadable, islands, mask
from pipeline.read.shown import MAX_VALUE_CHARACTERS

_EXPANDED_ON_SAVE = re.compile(
    r"~~~|subst\s*:|\{\{\s*(?:ers|sust|ersetze|подст|نسخ|풀기|替换|替代)\s*:|\|\]\]|\[\[\|", re.I
)
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)(?:\s[^<>]*?)?(/?)>|<(?=/?[a-z])", re.I)
_NAMELESS_CALL = re.compile(r"\{\{\s*+[|}]|\{\{[^{}|]*?[\[\]<>]")
_OF_A_CALL = re.compile(r"[{}\[\]|]")
_VOID_TAGS = {"br", "hr", "wbr"}
_PAGE_LEVEL = re.compile(r"^=|^\s*\{\||__[A-Z]+__|</?(?:noinclude|includeonly|onlyinclude)", re.M | re.I)


def markup_fault(new: str, old: str = "") -> Message | None:
    """Faults that `old` already had are not the edit's."""
    fault = _fault(new)
    return (
        None
        if fault is None
        or (old and old in new and fault == _fault(old) and not _fault(new.replace(old, "", 1)))
        else fault
    )


@lru_cache(maxsize=64)
def _fault(wikitext: str) -> Message | None:
    if len(wikitext) > MAX_VALUE_CHARACTERS:
        return say("The value is longer than %(limit)s characters.", limit=f"{MAX_VALUE_CHARACTERS:,}")
    if _EXPANDED_ON_SAVE.search(wikitext) or re.search(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]", wikitext):
        return say("Saving would rewrite this value's ~~~, subst:, pipe trick or control character.")
    masked = mask(wikitext)
    is_comment_open = any(one.tag == "!--" and one.body_end == one.end for one in islands(wikitext))
    if is_comment_open or not _tags_balance(masked):
        return say("A tag or a comment in the value is not closed.")
    if not all(map(_quotes_balance, masked.splitlines())):
        return say("Italics or bold in the value are not closed.")
    if _PAGE_LEVEL.search(masked):
        return say("The value holds markup that acts on the whole page, such as a heading.")
    if not _is_one_argument(wikitext, masked):
        return say("The value would end its parameter early: check its | signs and its brackets.")
    return None


def _quotes_balance(line: str) -> bool:
    """With both open, as in l'''Express'', MediaWiki reads one quote as an apostrophe."""
    runs = [len(run) for run in re.findall("'{2,}", line)]
    return sum(run == 2 or run >= 5 for run in runs) % 2 == sum(run >= 3 for run in runs) % 2


def _tags_balance(masked: str) -> bool:
    opened: list[str] = []
    for tag in _TAG.finditer(masked):
        if not tag[2]:
            return False
        name = tag[2].lower()
        if name in _VOID_TAGS or tag[3]:
            continue
        if not tag[1]:
            opened.append(name)
        elif not opened or opened.pop() != name:
            return False
    return not opened


def _is_one_argument(wikitext: str, masked: str) -> bool:
    if not _OF_A_CALL.search(masked):
        return True
    if _NAMELESS_CALL.search(masked):
        return False
    for opening, closing in ("{}", "[]"):
        depth = 0
        for character in re.findall(f"[{re.escape(opening + closing)}]", masked):
            depth += 1 if character == opening else -1
            if depth < 0 or depth > 20:
                return False
        if depth:
            return False
    text = f"{{{{box|a={wikitext}|b=}}}}"
    try:
        call = read_call(text, mask(text), 0, len(text))
    except Unreadable:
        return False
    return call is not None and [argument.field.name for argument in call.arguments] == ["a", "b"]
