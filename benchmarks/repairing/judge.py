"""Which values are dates, numbers or URLs, and which are equal, by the characters shown.

It shares no code with the product's parsers, so that their faults cannot hide.
"""

import re
from dataclasses import dataclass

import mwparserfromhell
from anyascii import anyascii

_URL = re.compile(r"(?:https?://)?(?:www\.)?((?:[a-z0-9-]+\.)+[a-z]{2,})(?:/\S*)?", re.I)
_NUMBER = re.compile(r"(?:[A-Z]{0,3} ?[$€£] ?)?(\d+(?:[.,' ]\d+)*) ?(?:%|(?:[^\W\d]\D{0,11}[23]? ?){0,2})")
_YEAR = re.compile(r"(?<![\d.,])(?:1\d|20)\d\d(?!\d)")
_RANGE_OR_FIGURE = re.compile(r"\d{4} ?[–—-] ?(?:\d\d)?$|\d{4} ?[–—-] ?\D|\d[.,]\d+ \D")
_FILLERS = {"de", "del", "goda", "god", "g", "er", "nian", "yue", "ri", "nyeon", "wol", "il", "nianyue"}


@dataclass(frozen=True, slots=True)
class Shown:
    kind: str
    digits: tuple[str, ...]  # for a URL, its host
    month: str = ""  # the first letters of a month's name


def text_of(wikitext: str) -> str:
    wikitext = re.sub(r"<ref[^>]*/>|<ref.*?</ref>|<!--.*?-->", "", wikitext, flags=re.S)
    wikitext = re.sub(r"\[((?:https?:)?//\S+)[^\]]*\]", r"\1", re.sub(r"<br ?/?>", " ", wikitext))
    wikitext = re.sub(r"\{\{formatnum:([^{}|]*)\}\}", r"\1", wikitext, flags=re.I)
    code = mwparserfromhell.parse(wikitext)
    for template in code.filter_templates(recursive=False):
        code.replace(
            template, " ".join(str(parameter.value) for parameter in template.params if not parameter.showkey)
        )
    return code.strip_code()


def classify(text: str) -> Shown | None:
    """None for anything but one date, one number or one URL, with any remarks in brackets."""
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text.replace(" | ", " "))
    text = " ".join(re.sub(r"[(（][^)）]*[)）]|[▲▼\u200e\u200f]", " ", text).split())
    if url := _URL.fullmatch(text):
        return Shown("url", (url[1].lower(),))
    numbers = re.findall(r"\d+", text)
    words = [word for word in re.findall(r"[a-z]+", anyascii(text).lower()) if word not in _FILLERS]
    small = [number for number in numbers if len(number) <= 2]
    has_one_year = len(_YEAR.findall(text)) == 1 and len(numbers) == len(small) + 1
    is_whole_date = (len(small) + len(words) == 2 and len(words) <= 1) or not (words or small)
    if has_one_year and is_whole_date and not _RANGE_OR_FIGURE.search(text):
        return Shown("date", tuple(sorted(number.lstrip("0") for number in numbers)), "".join(words)[:3])
    if number := _NUMBER.fullmatch(text):
        return Shown("number", (re.sub(r"\D", "", number[1]),))
    return None


def agree(one: Shown, other: Shown) -> bool:
    """Across languages, where a month may be a word on one side and a number on the other."""
    if one.kind == other.kind == "date" and bool(one.month) != bool(other.month):
        named, numeric = (one, other) if one.month else (other, one)
        return len(numeric.digits) == 3 and all(
            numeric.digits.count(number) >= named.digits.count(number) for number in named.digits
        )
    return one.digits == other.digits


def restores(original: Shown, wikitext: str) -> bool:
    """In one language, so a month's name has to start alike too."""
    written = classify(text_of(wikitext))
    if written is None:
        return False
    return agree(original, written) and not (
        original.month and written.month and original.month != written.month
    )
