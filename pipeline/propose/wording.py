"""Links and free text in the target's language."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pipeline.facts import Fact
from pipeline.infobox import LINE_BREAK
from pipeline.marks import LINK, NO_COUNTERPART, is_page, unmark
from pipeline.message import say
from pipeline.translate import TranslationFailed, Translator
from pipeline.values.locales import language, normalise
from pipeline.values.numbers import NUMBER, NumberHints, read_quantity
from pipeline.values.style import Slot, Unwritable, escape
from pipeline.values.types import Item, Quantity
from pipeline.values.write import write_link, write_value

MAX_TRANSLATED_CHARACTERS = 300
MAX_ITEMS = 10  # an infobox summarises; a longer list was cut short on purpose or needs a person
_FIRST_PLACEHOLDER = 7301  # translators copy numbers more faithfully than any other token


def links_for(items: Sequence[Item], own_title: str, slot: Slot) -> list[str]:
    """Links go through language links only, so one without a counterpart stops the whole value."""
    if lacking := [it.text for it in items if not it.links_here]:
        names = ", ".join(lacking[:3])
        raise Unwritable(
            "no-article", say("No language link leads to an article here for: %(names)s.", names=names)
        )
    if any(item.link == own_title for item in items):
        raise Unwritable("self-link", say("The value would link to the article itself."))
    if len(items) > MAX_ITEMS:
        raise Unwritable("long-list", say("The list has more than %(limit)s items.", limit=MAX_ITEMS))
    return list(dict.fromkeys(write_link(item.link, slot.examples) for item in items))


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
            self.wikitexts[normalise(it)] if index % 2 else _escape_piece(it)
            for index, it in enumerate(pieces)
        )


def _escape_piece(text: str) -> str:
    return " " * text.startswith(" ") + escape(text) + " " * (text.endswith(" ") and bool(text.strip()))


def translate(source: Fact, slot: Slot, translator: Translator | None) -> str:
    """Empty where there is no translation to trust."""
    if translator is None or len(source.row.value) > MAX_TRANSLATED_CHARACTERS:
        return ""
    lines = [
        _protect(line, source.lang, slot)
        for line in (source.row.marked or source.row.value).split(LINE_BREAK)
    ]
    try:
        translations = translator.translate([line.text for line in lines], source.lang, slot.lang)
    except TranslationFailed:
        return ""
    restored = [line.restore(text) or "" for line, text in zip(lines, translations, strict=True)]
    return "<br />".join(restored) if all(restored) else ""


def _protect(marked: str, lang: str, slot: Slot) -> _Protected:
    wikitexts: dict[str, str] = {}

    def hold(wikitext: str) -> str:
        wikitexts[key := str(_FIRST_PLACEHOLDER + len(wikitexts))] = wikitext
        return key

    def swap(found: re.Match[str]) -> str:
        if found[1] is None:
            return hold(_number(found[0], lang, slot))
        if is_page(found[1]) and not found[1].startswith(NO_COUNTERPART):
            return hold(write_link(found[1]))
        return NUMBER.sub(lambda number: hold(_number(number[0], lang, slot)), found[2])

    return _Protected(unmark(re.sub(f"{LINK.pattern}|{NUMBER.pattern}", swap, marked)), wikitexts)


def _number(digits: str, lang: str, slot: Slot) -> str:
    quantity = read_quantity(normalise(digits), language(lang), NumberHints())
    return (
        write_value(quantity, Slot(slot.lang)).wikitext if isinstance(quantity, Quantity) else unmark(digits)
    )
