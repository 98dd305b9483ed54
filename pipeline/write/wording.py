"""Links and free text in the target's language."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pipeline.facts import Fact
from pipeline.findings import Severity, writer_check
from pipeline.infobox import LINE_BREAK
from pipeline.learn.linking import MAX_ITEMS
from pipeline.marks import LINK, NO_COUNTERPART, is_page, unmark
from pipeline.message import say
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.side import Side
from pipeline.translate import TranslationFailed, Translator
from pipeline.values.base import Hints
from pipeline.values.locales import language, normalise
from pipeline.values.numbers import NUMBER, NumberHints, read_quantity
from pipeline.values.style import Slot
from pipeline.values.types import Item, Items, Quantity
from pipeline.values.write import write_value
from pipeline.values.write_lists import write_link
from pipeline.values.writing import escape

NO_ARTICLE = writer_check("no-article", Severity.LEAVES_OUT)
OTHER_SUBJECT = writer_check("other-subject", Severity.LEAVES_OUT)
SELF_LINK = writer_check("self-link", Severity.LEAVES_OUT)
LONG_LIST = writer_check("long-list", Severity.LEAVES_OUT)
UNLIKE_EXAMPLES = writer_check("unlike-examples", Severity.LEAVES_OUT)

MAX_TRANSLATED_CHARACTERS = 300
ENOUGH_UNLINKED = 5  # examples, to say that a parameter is never linked
_CODE = re.compile(r"[A-Z]{2,3}(?:-[A-Z\d]{1,3})?|[a-z]{2}")
_FIRST_PLACEHOLDER = 7301  # translators copy numbers more faithfully than any other token


def links_for(items: Sequence[Item], source: Side, own_title: str, slot: Slot) -> list[str]:
    """Links go through language links only, so one without a counterpart stops the whole value."""
    if len(items) > MAX_ITEMS:
        raise LONG_LIST.refusal(say("The list has more than %(limit)s items.", limit=MAX_ITEMS))
    if lacking := [item.text for item in items if not item.links_here]:
        names = ", ".join(lacking[:3])
        raise NO_ARTICLE.refusal(
            say("No language link leads to an article here for: %(names)s.", names=names)
        )
    if other := next((item.text for item in items if item.text in source.misleading_links), None):
        raise OTHER_SUBJECT.refusal(say("The link on “%(text)s” leads to another subject.", text=other))
    if any(item.link == own_title for item in items):
        raise SELF_LINK.refusal(say("The value would link to the article itself."))
    links = list(dict.fromkeys(write_link(item.link, slot.examples) for item in items))
    if _wants_plain_names(slot):
        return [escape(shown(link, slot.lang).text) for link in links]
    in_italics = slot.examples and all(
        re.match(r"''\[\[", bare(example, slot.lang)) for example in slot.examples
    )
    return [f"''{link}''" for link in links] if in_italics else links


def _wants_plain_names(slot: Slot) -> bool:
    """Many templates make the link themselves, from a name or from a code."""
    values = [reading.value for _, reading in slot.readings(slot.examples, Hints("text"))]
    items = [item for value in values if isinstance(value, Items) for item in value.items]
    if items and all(_CODE.fullmatch(item.text) and not item.mentions for item in items):
        raise UNLIKE_EXAMPLES.refusal(say("In other articles this parameter holds a code."))
    return len(values) >= ENOUGH_UNLINKED and not any("[[" in example for example in slot.examples)


def carried_items(source: Fact) -> tuple[Item, ...]:
    """Of "[[Chicago]], Illinois, U.S." the link says it all."""
    items = source.value.items if isinstance(source.value, Items) else ()
    is_place = items and items[0].link and any(meaning.place for meaning in source.meanings)
    only_locate = all(item.text[:1].isupper() and not re.search(r"[\d(]", item.text) for item in items[1:])
    return (
        items[:1]
        if is_place and only_locate and not are_links(items) and len(source.row.lines) == 1
        else items
    )


def are_links(items: Collection[Item]) -> bool:
    return bool(items) and all(item.link for item in items)


@dataclass(frozen=True, slots=True)
class _Protected:
    """A line with its links and numbers swapped for placeholders."""

    text: str
    wikitexts: dict[str, str]

    def restore(self, translation: str) -> str | None:
        """None if a link or number was lost, repeated or made up."""
        numbers = re.findall(r"\d+", normalise(translation))
        if sorted(numbers) != sorted(self.wikitexts):
            return None
        pieces = re.split(r"(\d+)", translation.strip())
        return "".join(
            self.wikitexts[normalise(piece)] if index % 2 else _escape_piece(piece)
            for index, piece in enumerate(pieces)
        )


def _escape_piece(text: str) -> str:
    return " " * text.startswith(" ") + escape(text) + " " * (text.endswith(" ") and bool(text.strip()))


def translate(source: Fact, side: Side, slot: Slot, translator: Translator | None) -> str:
    """Empty where there is no translation to trust."""
    if translator is None or len(source.row.value) > MAX_TRANSLATED_CHARACTERS:
        return ""
    lines = [_protect(line, side, slot) for line in (source.row.marked or source.row.value).split(LINE_BREAK)]
    try:
        translations = translator.translate([line.text for line in lines], source.lang, slot.lang)
    except TranslationFailed:
        return ""
    restored = [line.restore(text) or "" for line, text in zip(lines, translations, strict=True)]
    return "<br />".join(restored) if all(restored) else ""


def _protect(marked: str, side: Side, slot: Slot) -> _Protected:
    wikitexts: dict[str, str] = {}
    lang = side.page.lang

    def hold(wikitext: str) -> str:
        wikitexts[key := str(_FIRST_PLACEHOLDER + len(wikitexts))] = wikitext
        return key

    def swap(found: re.Match[str]) -> str:
        if found[1] is None:
            return hold(_number(found[0], lang, slot))
        is_carried = not found[1].startswith(NO_COUNTERPART) and found[2] not in side.misleading_links
        if is_page(found[1]) and is_carried:
            return hold(write_link(found[1]))
        return NUMBER.sub(lambda number: hold(_number(number[0], lang, slot)), found[2])

    return _Protected(unmark(re.sub(f"{LINK.pattern}|{NUMBER.pattern}", swap, marked)), wikitexts)


def _number(digits: str, lang: str, slot: Slot) -> str:
    quantity = read_quantity(normalise(digits), language(lang), NumberHints())
    return (
        write_value(quantity, Slot(slot.lang)).wikitext if isinstance(quantity, Quantity) else unmark(digits)
    )
