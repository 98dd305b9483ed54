"""A reference's text → the citation to carry.

It is read whole. A word, template or status that is not accounted for may say that the link is dead, so
the address then gives way to its archived copy or a DOI.
"""

import re
from dataclasses import replace
from functools import lru_cache

from pipeline.citations import words
from pipeline.citations.citation import (
    ISBN,
    MAX_CITATION_CHARACTERS,
    URL,
    Citation,
    Mention,
    doi_url,
    is_archive,
)
from pipeline.citations.templates import iso_date, read_template, text_of
from pipeline.read.call import read_call
from pipeline.read.markup import Unreadable, blank_out, comments, mask, template_spans, without
from pipeline.read.value_templates import kind_of
from pipeline.values.locales import normalise
from pipeline.values.types.url import page_address

REMARK_WORDS = 3  # in lower case, before the address

_EQUALS = "\ue0ff"  # stands for {{=}} while templates are blanked out
_LINK = re.compile(rf"\[({URL.pattern})((?:\[\[[^\[\]]*+\]\]|[^\]\n])*+)\]|({URL.pattern})", re.I)
_DATE = re.compile(r"\b(?:\d{4}\D\d\d?\D\d\d?日?|\d\d?\.? \w++ \d{4}|\w++ \d\d?, \d{4})")
_ISBN_IN_TEXT = re.compile(r",? ?(?:\{\{)?ISBN[ |]*+[\dXx -]++(?:\}\})?")


@lru_cache(maxsize=4096)
def read_citation(body: str, lang: str, is_vouched_for: bool = False) -> Citation | None:
    """None unless it has an address or an ISBN that a reader could follow.

    What an editor has just written `is_vouched_for`: only a known tag counts against its link.
    """
    text = without(body, "!--").replace("{{=}}", _EQUALS)
    if len(body) > MAX_CITATION_CHARACTERS or _is_remark(text):
        return None
    try:
        citation = _read(text, " ".join(comments(body)), lang, is_vouched_for)
    except Unreadable:
        return None
    return citation and replace(
        citation, url=citation.url.replace(_EQUALS, "="), title=citation.title.replace(_EQUALS, "=")
    )


def _is_remark(text: str) -> bool:
    """ "Other sources give 1969, e.g. [...]" is no source for the value that it stands on."""
    lead = re.match(r"(.*?)(?:\[?https?://|\{\{)", text, re.S)
    before = (
        lead[1].split() if lead and not lead[1].rstrip("' \n").endswith(":") and "''" not in lead[1] else []
    )
    return sum(word[0].islower() for word in before) >= REMARK_WORDS


def _read(text: str, hidden: str, lang: str, is_vouched_for: bool) -> Citation | None:
    masked = mask(text)
    spans = template_spans(masked)
    mentions: dict[int, Mention] = {}  # by their place in the text
    remainders = []
    for start, end in spans:
        call = read_call(text, masked, start, end)
        if call and kind_of(call.template, lang) == "doubts":
            return None
        if call and (mention := read_template(call, lang)):
            mentions[start] = mention
        elif not call or not words.is_harmless(call, lang):
            remainders.append(text[start:end])
    outline = blank_out(masked, spans)
    links = list(_LINK.finditer(outline))
    mentions |= {link.start(): _from_link(link, text, lang) for link in links}
    if not mentions:
        return _book(text, lang)
    first, *others = (mentions[place] for place in sorted(mentions))
    beside = blank_out(outline, [link.span() for link in links])
    remainders += words.remainders_before(beside[: min(mentions)], lang)
    remainders += words.remainders_after(beside[min(mentions) :], lang, first.citation.url)
    if is_vouched_for:
        remainders = [remainder for remainder in remainders if words.says_dead(remainder, lang)]
    if words.says_dead(beside + hidden, lang):
        remainders.append(beside)
    visited = max((iso_date(date, lang) for date in _DATE.findall(normalise(beside))), default="")
    return _chosen(first, others, remainders, visited)


def _from_link(link: re.Match[str], text: str, lang: str) -> Mention:
    url = (link[1] or link[3]).partition("''")[0]
    label = text[link.start(1) + len(url) : link.end() - 1] if link[1] else ""
    if not link[1]:  # as on a wiki, a bare address does not end in punctuation
        url = url.rstrip(",;.:!?" if "(" in url else ",;.:!?)")
    tags = [aside for aside in words.ASIDE.findall(normalise(label)) if words.says_dead(aside, lang)]
    tags += [label] if label.startswith("{{") else []  # the template completes the address
    title = "" if label.startswith("|") else text_of(label, lang)  # a template's arguments, by mistake
    if is_archive(url):
        return Mention(Citation(title=title), url)
    return Mention(Citation(url, title), remainders=tuple(tags))


def _chosen(first: Mention, others: list[Mention], remainders: list[str], visited: str) -> Citation | None:
    """The first mention, with an address that still works. The others may give its copy, or tag it."""
    citation = first.citation
    about_it = [other for other in others if _is_about(other, citation.url, len(others) == 1)]
    archive = next((mention.archive for mention in (first, *about_it) if mention.archive), "")
    is_doubted = remainders or first.remainders or any(other.remainders for other in about_it)
    # An archived address counts as dead, unless it is said to be live or was visited after the copy was made.
    stamp = re.search(r"/(\d{8})\d*/", archive)
    is_newer_than_copy = stamp and not first.archive and visited.replace("-", "") > stamp[1]
    is_live = not is_doubted and (first.is_said_live or not archive or is_newer_than_copy)
    url = (citation.url if is_live else "") or archive or (first.doi and doi_url(first.doi))
    return replace(citation, url=url) if url or citation.isbn else None


def _is_about(other: Mention, url: str, is_only_other: bool) -> bool:
    if other.citation.url:
        return other.citation.url == url
    copied = URL.search(other.archive, len("https://"))
    if copied is None:
        return is_only_other
    return page_address(copied[0].replace(":80/", "/")).lower() == page_address(url).lower()


def _book(text: str, lang: str) -> Citation | None:
    isbn = re.search(r"ISBN[ |]*+" + ISBN.pattern, text)
    title = text_of(_ISBN_IN_TEXT.sub("", text), lang).strip(" .") if isbn else ""
    return Citation(title=title, isbn=isbn[1]) if isbn and (title or "{{" not in text[2:]) else None
