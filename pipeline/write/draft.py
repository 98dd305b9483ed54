"""One difference → one suggestion, before other languages have had their say."""

import hashlib
from dataclasses import dataclass, replace

from pipeline.align.matches import RowKey, row_pair
from pipeline.facts import Fact
from pipeline.findings import Severity, writer_check
from pipeline.infobox import Role
from pipeline.learn.library import Library
from pipeline.message import say
from pipeline.policy import Policy
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.rules import Difference
from pipeline.side import Side
from pipeline.suggestion import Change, EditType, Origin, Reference, Rule, Suggestion
from pipeline.translate import Translator
from pipeline.values.compare import host, missing_items
from pipeline.values.style import Slot
from pipeline.values.types import Date, File, Item, Items, Quantity, Url, Value
from pipeline.values.write import write_value
from pipeline.values.write_lists import append_items, write_list
from pipeline.write import wording
from pipeline.write.changes import FieldEdits, change_of, with_reference
from pipeline.write.citations import Citation, template_for, uses_template
from pipeline.write.references import citation_of, place_citation
from pipeline.write.slots import require_like_examples, value_slot

NOT_ON_COMMONS = writer_check("not-on-commons", Severity.LEAVES_OUT)
FREE_TEXT = writer_check("free-text", Severity.LEAVES_OUT)
UNIT_UNCONFIRMED = writer_check("unit-unconfirmed", Severity.WARNS)


@dataclass(frozen=True, slots=True)
class Draft:
    suggestion: Suggestion
    source: Fact
    target: Fact
    source_side: Side
    slot: Slot


@dataclass(frozen=True, slots=True)
class Drafter:
    target: Side
    policy: Policy
    library: Library
    translator: Translator | None
    commons: frozenset[str]  # the files known to be on Commons

    def draft(self, difference: Difference, source_side: Side) -> Draft:
        """Raises Unwritable. The difference must have passed the screen."""
        source, target, link = difference.source, difference.target, difference.match
        assert target and link
        edits = FieldEdits(target, self.target)
        slot, unit_assumed = value_slot(target, self.target, source_side)
        if unit_assumed or source.unit_is_assumed:
            assumed = say("A bare number was taken to be in the attribute's usual unit.")
            edits.findings.append(UNIT_UNCONFIRMED.finding(assumed))
        is_append = difference.edit_type == EditType.APPEND
        added = _added_items(source, target) if is_append else []
        if is_append:
            edits.extend_value(self._extended(difference, added, source_side, target, slot))
            translated = False
        else:
            wikitext, translated = self._written(source, source_side, slot, edits)
            edits.replace_value(wikitext, source.as_of if not isinstance(source.value, Date) else None, slot)
        changes, holder = edits.changes(), self._reference_holder(edits)
        proposed = shown(changes[0].new).text if bare(changes[0].new) or not translated else ""
        items = added or (() if translated else wording.carried_items(source))
        citation = citation_of(source, source_side.page, {item.text for item in items})
        reference = self._reference(citation, target, holder) if citation else None
        if reference:
            changes = with_reference(changes, holder, reference.wikitext, is_append)
        suggestion = Suggestion(
            fingerprint=_fingerprint(edits.value_field.name, source.value),
            rule=difference.rule,
            edit_type=difference.edit_type,
            reason=difference.reason,
            label=target.row.label,
            row=target.index,
            current=_dated(target.row.value, target.as_of),
            proposed=_dated(proposed, source.as_of if len(edits.texts) > 1 else None),
            changes=changes,
            origin=_origin(source, source_side),
            match=link,
            mapping=row_pair(RowKey.of(source_side.box, source.row), RowKey.of(self.target.box, target.row)),
            score=link.probability,
            conflict=difference.is_heuristic,
            reference=reference,
            reference_parameter=edits.reference_parameter,
            needs_reference=self._needs_reference(source_side),
            translated=translated and bool(proposed),
            findings=tuple({found.check: found for found in edits.findings}.values()),
        )
        return Draft(suggestion, source, target, source_side, slot)

    def _written(self, source: Fact, side: Side, slot: Slot, edits: FieldEdits) -> tuple[str, bool]:
        """The value's wikitext, and whether it is free text."""
        value, target = source.value, edits.target
        if target.part is None and not any(it.parts for it in target.meanings):
            require_like_examples(value, slot)
        if isinstance(value, File) and value.name not in self.commons:
            raise NOT_ON_COMMONS.refusal(say("The file is not known to be on Commons."))
        if not isinstance(value, Items):
            written = write_value(value, slot)
            edits.findings += written.findings
            return written.wikitext, False
        if wording.are_links(items := wording.carried_items(source)):
            return write_list(wording.links_for(items, side, self.target.page.title, slot), slot), False
        if not self.policy.free_text or target.row.value or source.part or not value.items:
            raise FREE_TEXT.refusal(say("The value is free text, which no rule can carry over."))
        return wording.translate(source, side, slot, self.translator), True

    def _extended(
        self, difference: Difference, added: list[Item], side: Side, target: Fact, slot: Slot
    ) -> str:
        new, current = difference.source.value, target.row.fields[0].wikitext
        if isinstance(new, Date):
            return f"{write_value(new, replace(slot, examples=())).wikitext}<br />{current}"
        if not wording.are_links(added):
            raise FREE_TEXT.refusal(say("The further items are free text, which may be here in other words."))
        links = wording.links_for(added, side, self.target.page.title, slot)
        if difference.rule == Rule.MULTI_MATCH:
            return f"{current}<br />{', '.join(links)}"
        return append_items(current, links, slot)

    def _reference_holder(self, edits: FieldEdits) -> Change | None:
        fields = (it for it in edits.target.row.fields if it.name == edits.reference_parameter)
        return next((change_of(it, it.wikitext, self.target) for it in fields), None)

    def _reference(self, citation: Citation, target: Fact, holder: Change | None) -> Reference:
        page = self.target.page
        with_template = uses_template(page) or self.library.has_template(page.lang, template_for(page.lang))
        replaced = [it.wikitext for it in target.row.fields]
        reference = place_citation(citation, page, replaced, with_template)
        if holder and self._adds_its_own_tag(target) and reference.wikitext.startswith("<ref>"):
            return replace(
                reference, wikitext=reference.wikitext.removeprefix("<ref>").removesuffix("</ref>")
            )
        return reference

    def _adds_its_own_tag(self, target: Fact) -> bool:
        field = target.row.field(Role.REFERENCE)
        examples = (bare(field.wikitext), *self.target.schema.get(field.name).examples) if field else ()
        return any(example.lstrip("[").startswith("http") for example in examples)

    def _needs_reference(self, source_side: Side) -> bool:
        is_living = (self.target.is_person or source_side.is_person) and self.target.may_be_alive
        return is_living or self.policy.reference_required == "always"


def _added_items(source: Fact, target: Fact) -> list[Item]:
    new, old = source.value, target.value
    return missing_items(new, old) if isinstance(new, Items) and isinstance(old, Items) else []


def _dated(text: str, as_of: Date | None) -> str:
    return f"{text} ({as_of.year})" if text and as_of and str(as_of.year) not in text else text


def _origin(source: Fact, side: Side) -> Origin:
    wikitext = "\n".join(f"| {it.name} = {it.wikitext}" for it in source.row.fields if it.wikitext)
    page, row = side.page, source.row
    return Origin(
        page.lang,
        page.title,
        page.revision,
        source.index,
        row.label,
        _dated(row.value, source.as_of),
        wikitext,
    )


def _fingerprint(parameter: str, value: Value) -> str:
    """Equal for one value, from whichever language and in whatever form it comes."""
    match value:
        case Quantity():
            canonical = f"{value.amount.normalize()} {value.unit}{value.currency}"
        case Url():
            canonical = host(value.address)
        case Items():
            canonical = "|".join(sorted(item.link or item.text for item in value.items))
        case _:
            canonical = repr(value)
    return hashlib.sha256(f"{parameter}={canonical}".encode()).hexdigest()[:32]
