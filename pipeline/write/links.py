"""A name, linked or plain, in the shape that prevails among a parameter's other values."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from pipeline import glossary
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.vocabulary import items_in
from pipeline.read.markup import normal_title
from pipeline.read.markup_safety import markup_fault
from pipeline.read.value_parts import bare, in_frame_of, spans_of
from pipeline.values.types import Item
from pipeline.values.write_lists import write_link
from pipeline.values.writing import escape

ENOUGH_EXAMPLES = 3
ENOUGH_UNLINKED = 5  # examples, to say that a parameter is never linked
STEM_LETTERS = 4
SELDOM = 0.15
MOSTLY = 0.7

CODE = re.compile(r"[A-Z]{2,3}(?:-[A-Z\d]{1,3})?|[a-z]{2}")
_TITLE = re.compile(r"\[\[([^\[\]|#:]+)[\]|]")


@dataclass(frozen=True, slots=True)
class ItemStyle:
    """How a parameter's examples write their items."""

    examples: tuple[str, ...]
    items: tuple[Item, ...]
    are_codes: bool
    are_plain: bool  # many templates make the link themselves, from a name
    are_all_linked: bool  # so a subject without an article would be a red link
    are_italic: bool
    are_lower_case: bool  # as in [[polnisch]]
    have_asides: bool

    def link(self, title: str, label: str = "") -> str:
        if self.are_lower_case and title[1:].islower():
            title = title[0].lower() + title[1:]
        if not label:
            link = write_link(title, self.examples)
        elif normal_title(label) == normal_title(title):
            link = f"[[{label}]]"
        else:
            link = f"[[{title}|{escape(label)}]]"
        return self._styled(link)

    def plain(self, text: str) -> str:
        return self._styled(escape(text))

    def _styled(self, wikitext: str) -> str:
        return f"''{wikitext}''" if self.are_italic else wikitext


@lru_cache(maxsize=10_000)
def item_style_of(examples: tuple[str, ...], lang: str) -> ItemStyle:
    texts = tuple(filter(None, (bare(example, lang) for example in examples)))
    items = tuple(
        item for text in texts if "{{" not in text[:2] or "|" in text for item in items_in(text, lang)
    )
    linked = sum("[[" in text or bool(spans_of(text, {"flagged"}, lang)) for text in texts)
    is_cased = (title for text in texts for title in _TITLE.findall(text)[:1] if title != title.swapcase())
    lower_case = [title[0].islower() for title in is_cased]
    return ItemStyle(
        texts,
        items,
        are_codes=bool(items) and all(CODE.fullmatch(item.text) and not item.mentions for item in items),
        are_plain=len(texts) >= ENOUGH_UNLINKED and linked <= SELDOM * len(texts),
        are_all_linked=bool(items) and _mostly([bool(item.mentions) for item in items]),
        are_italic=_mostly([bool(re.match(r"''(?!')", text)) for text in texts]),
        are_lower_case=len(lower_case) >= ENOUGH_EXAMPLES and _mostly(lower_case),
        have_asides=any(item.text.endswith(")") for item in items),
    )


def _mostly(answers: list[bool]) -> bool:
    return sum(answers) > MOSTLY * len(answers)


def usual_form(corpus: Corpus, column: Column, title: str) -> str:
    """How other articles write this very subject when it is the whole value: its pipe, italics and flag."""
    lang = column.template.lang
    subject = corpus.subject(lang, title)
    texts = corpus.once(_texts_by_subject, column).get(title if subject is None else subject, ())
    forms = Counter(form for text in texts if (form := _sole_link(text, lang)))
    form, times = forms.most_common(1)[0] if forms else ("", 0)
    # One article's pipe or flag may be its own affair, such as a name or a flag of another century.
    fewest = ENOUGH_EXAMPLES if _has_words_of_its_own(form, lang) else 2
    return form if times >= fewest and 2 * times > len(texts) else ""


def _has_words_of_its_own(link: str, lang: str) -> bool:
    """Whether the label does more than shorten or inflect the title. Two such may be one vandal's work."""
    return any(
        not any(word[:STEM_LETTERS] in part for part in glossary.words(item.link))
        for item in items_in(link, lang)
        for word in glossary.words(item.text)
    )


def _texts_by_subject(corpus: Corpus, column: Column) -> dict[int | str, list[str]]:
    found: dict[int | str, list[str]] = {}
    for text in column.texts.values():
        if title := _TITLE.search(text) or re.search(r"^\{\{[^{}|]+\|([^{}|=]+)\}\}$", text):
            subject = corpus.subject(column.template.lang, name := normal_title(title[1]))
            found.setdefault(name if subject is None else subject, []).append(text)
    return found


def _sole_link(wikitext: str, lang: str) -> str:
    """Without its notes. Empty if it says anything beside one link."""
    items = items_in(wikitext, lang)
    form = in_frame_of(wikitext, bare(wikitext, lang), lang) if len(items) == 1 and items[0].link else ""
    return "" if markup_fault(form) else form
