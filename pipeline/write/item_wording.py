"""One item in the target's language.

It is worded by the first of these that knows it: a language link, the two wikis' vocabulary,
Wikidata's label, and its own letters where those need no translation.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

import regex

from pipeline.facts import Fact
from pipeline.findings import Finding, Severity, writer_check
from pipeline.learn.copying import SURE_COPIES
from pipeline.learn.corpus import Corpus
from pipeline.learn.glossing import Glossing
from pipeline.learn.naming import Name, Names, name_of
from pipeline.learn.vocabulary import Entry
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.rules.holders import have_one_script
from pipeline.side import Side
from pipeline.values.style import Slot
from pipeline.values.types import Item
from pipeline.values.types.items import split_aside
from pipeline.values.write_lists import write_link
from pipeline.values.writing import escape
from pipeline.write.links import ItemStyle, item_style_of, usual_form
from pipeline.write.untranslated import has_words, is_layout, stays_as_it_is

OTHER_SUBJECT = writer_check("other-subject", Severity.LEAVES_OUT)
SELF_LINK = writer_check("self-link", Severity.LEAVES_OUT)
UNLIKE_EXAMPLES = writer_check("unlike-examples", Severity.LEAVES_OUT)
RARE_WORDING = writer_check("rare-wording", Severity.WARNS)
SAME_SPELLING = writer_check("same-spelling", Severity.WARNS)
WIKIDATA_LABEL = writer_check("wikidata-label", Severity.WARNS)

HOLDS_CODES = say("In other articles this parameter holds a code.")
_SYMBOL = regex.compile(r"\p{Lu}{0,3}\p{Sc}")
_CODE_OR_YEARS = regex.compile(rf"{_SYMBOL.pattern}|[A-Z]{{2,5}}|\d{{4}} ?[–-] ?\d{{4}}")


@dataclass
class ItemWording:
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

    @cached_property
    def style(self) -> ItemStyle:
        style = item_style_of(self.slot.examples, self.slot.lang)
        takes_title = self.slot.documented_type == "wiki-page-name" and "[[" not in "".join(style.examples)
        return replace(style, are_plain=True) if takes_title else style

    @cached_property
    def glossing(self) -> Glossing:
        return Glossing(self.corpus, self.source_side, self.source.row, self.article, self.target.row)

    def item(self, item: Item, with_text: bool) -> str:
        """Empty if nothing knows it. Unless `with_text`, only links are worded."""
        return self._item(item, with_text) or self._with_aside(item, with_text)

    def _with_aside(self, item: Item, with_text: bool) -> str:
        """Brackets that need no translation are carried, as in [[Euro]] (€) and [[Ann]] ([[SPD]])."""
        head, aside = split_aside(item)
        if aside is None or not (_CODE_OR_YEARS.fullmatch(aside.text) or (aside.link and aside.links_here)):
            return ""
        wikitext = self._item(head, with_text)
        if not wikitext or (_SYMBOL.fullmatch(aside.text) and not self.style.have_asides):
            return wikitext
        if _CODE_OR_YEARS.fullmatch(aside.text):
            return f"{wikitext} ({escape(aside.text)})"
        is_named = aside.text not in self.source_side.misleading_links and not self.style.are_plain
        return f"{wikitext} ({write_link(aside.link)})" if is_named else ""

    def _item(self, item: Item, with_text: bool) -> str:
        if item.link and item.links_here:
            return self._linked(item)
        if not (item.link or with_text) or is_layout(item.text):
            return ""
        if not item.mentions and item.text == self.source_side.page.title and self.glossing.takes_title:
            self.notes.append(say("In other articles this parameter holds the article's title."))
            return self.style.plain(shown(write_link(self.article.page.title), self.slot.lang).text)
        if entry := self.glossing.entry(item):
            return self._from_vocabulary(item, entry)
        if item.mentions and not item.link:
            return ""
        name = name_of(item, self.source_side, self.slot.lang, self.names)
        is_holders_name = have_one_script(self.source, self.target)
        is_kept = is_holders_name or stays_as_it_is(item.text, self.glossing, self.style)
        if self.style.are_codes and not is_kept:
            return ""
        if name.title and not (is_kept and self.style.are_plain):
            self.notes.append(say("The source links “%(text)s” elsewhere on its page.", text=item.text))
            return self._subject(name.title)
        if name.label and not (is_kept and self.style.are_plain and self.glossing.copies.is_sure):
            return self._label(item, name)
        return self._kept(item) if is_kept else ""

    def _linked(self, item: Item) -> str:
        is_misleading = item.text in self.source_side.misleading_links
        if is_misleading and not self.glossing.has_seen(item):
            raise OTHER_SUBJECT.refusal(
                say("The link on “%(text)s” leads to another subject.", text=item.text)
            )
        self._refuse_own(item.link)
        entry = None if self.style.are_all_linked else self.glossing.own_entry(item)
        takes_no_links = self.style.are_plain or self.style.are_codes
        if entry and entry.text != item.link and (entry.is_template or takes_no_links):
            return self._from_vocabulary(item, entry)
        if self.style.are_codes:
            raise UNLIKE_EXAMPLES.refusal(HOLDS_CODES)
        return self._subject(item.link)

    def _subject(self, title: str) -> str:
        self._refuse_own(title)
        if self.style.are_plain:
            return self.style.plain(shown(write_link(title, self.style.examples), self.slot.lang).text)
        column = self.glossing.target_column
        return (usual_form(self.corpus, column, title) if column else "") or self.style.link(title)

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
        if entry.link and not self.style.are_plain:
            return self.style.link(entry.link, entry.text)
        return self.style.plain(entry.text)

    def _label(self, item: Item, name: Name) -> str:
        doubt = say(
            "This wiki has no article on “%(source)s”. “%(label)s” is its label on Wikidata.",
            source=item.text,
            label=name.label,
        )
        self.findings.append(WIKIDATA_LABEL.finding(doubt))
        if name.is_vacant and self.style.are_all_linked:
            return self.style.link(name.label, name.label)
        return self.style.plain(name.label)

    def _kept(self, item: Item) -> str:
        copies = self.glossing.copies
        if self.glossing.code_shape.rules_out(item.text, SURE_COPIES):
            raise UNLIKE_EXAMPLES.refusal(say("In other articles this parameter holds another kind of code."))
        # A code has no spelling, so the odd exception is only an outdated one.
        if copies.is_sure or (copies.is_usual and not has_words(item.text)):
            self.notes.append(
                say("Both wikis write this row alike in %(count)s articles.", count=copies.same)
            )
        else:
            doubt = say(
                "“%(text)s” is written as the source has it. Check its spelling here.", text=item.text
            )
            self.findings.append(SAME_SPELLING.finding(doubt))
        return self.style.plain(item.text)
