"""Links and free text in the target's language: item by item, or else through the translator."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pipeline.facts import Fact
from pipeline.findings import Severity, writer_check
from pipeline.learn.linking import MAX_ITEMS
from pipeline.message import say
from pipeline.rules.holders import Holder
from pipeline.translate import Translator
from pipeline.values.types import Item, Items
from pipeline.values.write_lists import write_list
from pipeline.values.writing import escape
from pipeline.write.item_wording import HOLDS_CODES, UNLIKE_EXAMPLES, ItemWording
from pipeline.write.translating import translate
from pipeline.write.untranslated import needs_translation

NO_ARTICLE = writer_check("no-article", Severity.LEAVES_OUT)
LONG_LIST = writer_check("long-list", Severity.LEAVES_OUT)
FREE_TEXT = writer_check("free-text", Severity.LEAVES_OUT)
NO_WORDS = writer_check("no-words", Severity.LEAVES_OUT)


@dataclass
class Wording(ItemWording):
    is_free_text: bool = False  # what is written is a machine's translation, or nothing

    def whole_value(self, may_be_free_text: bool, translator: Translator | None) -> str:
        """Raises Unwritable. Empty where the editor has to translate."""
        items = carried_items(self.source)
        is_new = not self.target.row.value and not self.source.part
        with_text = may_be_free_text and (is_new or isinstance(self.source, Holder))
        if items and (wikitexts := self._items(items, with_text)):
            # Commas in text that is kept as it is may be part of one name.
            is_kept = wikitexts == [escape(item.text) for item in items] and not are_links(items)
            return write_list(wikitexts, self.slot, in_one_line=is_kept and len(self.source.row.lines) == 1)
        self.findings, self.notes = [], []
        may_translate = may_be_free_text and is_new and bool(items)
        if are_links(items) and not (may_translate and translator):
            raise self._no_article(items)
        if not may_translate:
            raise FREE_TEXT.refusal(say("The value is free text, which no rule can carry over."))
        if self.style.are_codes:
            raise UNLIKE_EXAMPLES.refusal(HOLDS_CODES)
        if not any(needs_translation(item, self.source_side, self.article) for item in items):
            reason = say("The value is a name, a code, a size or markup, which this parameter may not take.")
            raise self._no_article(items) if are_links(items) else NO_WORDS.refusal(reason)
        translation = translate(self.source, self.source_side, self.slot, translator)
        if are_links(items) and not translation:
            raise self._no_article(items)
        self.is_free_text = True
        return translation

    def further_items(self, items: Sequence[Item], may_be_free_text: bool) -> list[str]:
        """Unlinked words after a name may only say where it is, unless the row is known to be a list."""
        if wikitexts := self._items(items, with_text=may_be_free_text and self.target.kind == "entities"):
            return wikitexts
        if are_links(items):
            raise self._no_article(items)
        raise FREE_TEXT.refusal(say("The further items are free text, which may be here in other words."))

    def _no_article(self, items: Sequence[Item]) -> Exception:
        names = ", ".join([item.text for item in items if not item.links_here][:3])
        return NO_ARTICLE.refusal(
            say("No language link leads to an article here for: %(names)s.", names=names)
        )

    def _items(self, items: Sequence[Item], with_text: bool) -> list[str]:
        """Empty unless every one can be worded."""
        if len(items) > MAX_ITEMS:
            if are_links(items):
                raise LONG_LIST.refusal(say("The list has more than %(limit)s items.", limit=MAX_ITEMS))
            return []
        wikitexts = []
        for item in items:
            if not (wikitext := self.item(item, with_text)):
                return []
            wikitexts.append(wikitext)
        return list(dict.fromkeys(wikitexts))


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
