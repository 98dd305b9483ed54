"""Free text through the translator, with its links and numbers held out of reach."""

import re
from dataclasses import dataclass

from pipeline.facts import Fact
from pipeline.infobox import LINE_BREAK
from pipeline.marks import LINK, NO_COUNTERPART, is_page, unmark
from pipeline.side import Side
from pipeline.translate import TranslationFailed, Translator
from pipeline.values.locales import language, normalise
from pipeline.values.numbers import NUMBER, NumberHints, read_quantity
from pipeline.values.style import Slot
from pipeline.values.types import Quantity
from pipeline.values.write import write_value
from pipeline.values.write_lists import write_link
from pipeline.values.writing import escape
from pipeline.write.untranslated import has_words, is_foreign

MAX_TRANSLATED_CHARACTERS = 300
_FIRST_PLACEHOLDER = 7301  # translators copy numbers more faithfully than any other token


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
    worded = [line.text for line in lines if has_words(line.text) and not is_foreign(line.text, side)]
    if not worded:
        return ""
    try:
        answers = translator.translate(worded, source.lang, slot.lang)
    except TranslationFailed:
        return ""
    translations = dict(zip(worded, answers, strict=True))
    restored = [line.restore(translations.get(line.text, line.text)) or "" for line in lines]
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
