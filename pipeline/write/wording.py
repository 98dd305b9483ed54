"""Links and free text in the target's language.

Each item is worded by the first of these that knows it: a language link, the two wikis' vocabulary,
its own letters where those need no translation, and Wikidata's label. Then the translator has its turn.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import regex

from pipeline.facts import Fact
from pipeline.findings import Finding, Severity, writer_check
from pipeline.learn.corpus import Corpus
from pipeline.learn.glossing import Glossing
from pipeline.learn.linking import MAX_ITEMS
from pipeline.learn.naming import Name, Names, source_title
from pipeline.learn.vocabulary import Entry
from pipeline.marks import LINK, unmark
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.rules.holders import Holder, have_one_script
from pipeline.side import Side
from pipeline.translate import Translator
from pipeline.values.style import Slot
from pipeline.values.types import Item, Items
from pipeline.values.types.items import split_aside
from pipeline.values.write_lists import write_link, write_list
from pipeline.values.writing import escape
from pipeline.write.links import Habits, habits_of, usual_form
from pipeline.write.translating import translate
from pipeline.write.untranslated import has_words, is_layout, is_surely_copied, stays_as_it_is

NO_ARTICLE = writer_check("no-article", Severity.LEAVES_OUT)
OTHER_SUBJECT = writer_check("other-subject", Severity.LEAVES_OUT)
SELF_LINK = writer_check("self-link", Severity.LEAVES_OUT)
LONG_LIST = writer_check("long-list", Severity.LEAVES_OUT)
UNLIKE_EXAMPLES = writer_check("unlike-examples", Severity.LEAVES_OUT)
FREE_TEXT = writer_check("free-text", Severity.LEAVES_OUT)
NO_WORDS = writer_check("no-words", Severity.LEAVES_OUT)
RARE_WORDING = writer_check("rare-wording", Severity.WARNS)
SAME_SPELLING = writer_check("same-spelling", Severity.WARNS)
WIKIDATA_LABEL = writer_check("wikidata-label", Severity.WARNS)

_SYMBOL = regex.compile(r"\p{Lu}{0,3}\p{Sc}")
_CODE_OR_YEARS = regex.compile(rf"{_SYMBOL.pattern}|[A-Z]{{2,5}}|\d{{4}} ?[–-] ?\d{{4}}")


@dataclass
class Wording:
    """Words one source row's items for one row of the target, and collects what the card should say."""

    source: Fact
    source_side: Side
    target: Fact
    article: Side
    slot: Slot
    corpus: Corpus
    names: Names
    findings: list[Finding] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    is_free_text: bool = False  # what is written is a machine's translation, or nothing

    @cached_property
    def habits(self) -> Habits:
        return habits_of(self.slot.examples, self.slot.lang)

    @cached_property
    def glossing(self) -> Glossing:
        return Glossing(self.corpus, self.source_side, self.source.row, self.article, self.target.row)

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
        unlinked = LINK.sub(lambda link: link[2] * link[1].startswith(":"), self.source.row.marked)
        if all(is_layout(item.text) for item in items) or not has_words(
            unmark(unlinked) or self.source.row.value
        ):
            raise NO_WORDS.refusal(
                say("The value is a size, a code or markup, which this parameter may not take.")
            )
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
            if not (wikitext := self._item(item, with_text) or self._with_aside(item, with_text)):
                return []
            wikitexts.append(wikitext)
        return list(dict.fromkeys(wikitexts))

    def _with_aside(self, item: Item, with_text: bool) -> str:
        """Brackets are carried if they need no translation, as in "[[Euro]] (€)" and "[[Ann]] ([[SPD]])"."""
        head, aside = split_aside(item)
        if aside is None or not (_CODE_OR_YEARS.fullmatch(aside.text) or (aside.link and aside.links_here)):
            return ""
        wikitext = self._item(head, with_text)
        if not wikitext or (_SYMBOL.fullmatch(aside.text) and not self.habits.have_asides):
            return wikitext
        if _CODE_OR_YEARS.fullmatch(aside.text):
            return f"{wikitext} ({escape(aside.text)})"
        is_named = aside.text not in self.source_side.misleading_links and not self.habits.are_plain
        return f"{wikitext} ({write_link(aside.link)})" if is_named else ""

    def _item(self, item: Item, with_text: bool) -> str:
        if item.link and item.links_here:
            return self._linked(item)
        if not (item.link or with_text) or is_layout(item.text):
            return ""
        if entry := self.glossing.entry(item):
            return self._from_vocabulary(item, entry)
        if item.mentions and not item.link:
            return ""
        name = self.names.get(
            (self.source.lang, source_title(item, self.source_side), self.slot.lang), Name()
        )
        is_kept = self._is_name_in_own_script() or stays_as_it_is(
            item.text, self.glossing.copying, self.habits, self.source_side, self.article
        )
        if self.habits.are_codes and not is_kept:
            return ""
        if name.title and not (is_kept and self.habits.are_plain):
            self.notes.append(say("The source links “%(text)s” elsewhere on its page.", text=item.text))
            return self._subject(name.title)
        if name.label and not (is_kept and self.habits.are_plain and is_surely_copied(self.glossing.copying)):
            return self._label(item, name)
        return self._kept(item) if is_kept else ""

    def _is_name_in_own_script(self) -> bool:
        """An office-holder's name is not translated, though some wikis respell it."""
        copying = self.glossing.copying
        return have_one_script(self.source, self.target) and copying.other <= copying.same + 1

    def _linked(self, item: Item) -> str:
        # The articles are asked only where the language link does not say all.
        is_misleading = item.text in self.source_side.misleading_links
        if is_misleading and not self.glossing.has_seen(item):
            raise OTHER_SUBJECT.refusal(
                say("The link on “%(text)s” leads to another subject.", text=item.text)
            )
        self._refuse_own(item.link)
        entry = None if self.habits.are_all_linked else self.glossing.entry(item)
        if (
            entry
            and not entry.is_borrowed
            and (entry.is_template or self.habits.are_plain or self.habits.are_codes)
        ):
            return self._from_vocabulary(item, entry)
        if self.habits.are_codes:
            raise UNLIKE_EXAMPLES.refusal(say("In other articles this parameter holds a code."))
        return self._subject(item.link)

    def _subject(self, title: str) -> str:
        self._refuse_own(title)
        if self.habits.are_plain:
            return self.habits.plain(shown(write_link(title, self.habits.examples), self.slot.lang).text)
        column = self.glossing.target_column
        return (usual_form(self.corpus, column, title) if column else "") or self.habits.link(title)

    def _refuse_own(self, title: str) -> None:
        if title == self.article.page.title:
            raise SELF_LINK.refusal(say("The value would link to the article itself."))

    def _from_vocabulary(self, item: Item, entry: Entry) -> str:
        self._refuse_own(entry.link)
        words = {"source": item.text, "target": entry.text, "count": entry.articles}
        self.notes.append(
            say("“%(source)s” stands opposite “%(target)s” in %(count)s other articles.", **words)
        )
        if entry.is_borrowed:
            doubt = say(
                "“%(target)s” was learned from other parameters. Check that it fits this one.", **words
            )
            self.findings.append(RARE_WORDING.finding(doubt))
        elif not entry.is_sure:
            doubt = say("The articles leave some doubt that “%(target)s” is “%(source)s”.", **words)
            self.findings.append(RARE_WORDING.finding(doubt))
        if entry.is_template:
            return entry.text
        if entry.link and not self.habits.are_plain:
            return self.habits.link(entry.link, entry.text)
        return self.habits.plain(entry.text)

    def _label(self, item: Item, name: Name) -> str:
        doubt = say(
            "This wiki has no article on “%(source)s”. “%(label)s” is its label on Wikidata.",
            source=item.text,
            label=name.label,
        )
        self.findings.append(WIKIDATA_LABEL.finding(doubt))
        if name.is_vacant and self.habits.are_all_linked:
            return self.habits.link(name.label, name.label)
        return self.habits.plain(name.label)

    def _kept(self, item: Item) -> str:
        copying = self.glossing.copying
        if is_surely_copied(copying):
            self.notes.append(
                say("Both wikis write this row alike in %(count)s articles.", count=copying.same)
            )
        else:
            doubt = say(
                "“%(text)s” is written as the source has it. Check its spelling here.", text=item.text
            )
            self.findings.append(SAME_SPELLING.finding(doubt))
        return self.habits.plain(item.text)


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
