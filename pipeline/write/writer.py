"""One difference → the wikitext of the fields that it sets."""

from dataclasses import dataclass, field, replace

from pipeline.citations.citation import Citation
from pipeline.facts import Fact
from pipeline.findings import Finding, Severity, writer_check
from pipeline.infobox import BoxMark, Role
from pipeline.learn.corpus import Corpus
from pipeline.learn.library import Library
from pipeline.learn.naming import Names
from pipeline.message import Message, say
from pipeline.policy import Policy
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.rules import Difference
from pipeline.rules.holders import Holder
from pipeline.side import Side
from pipeline.suggestion import Change, EditType, Reference, Rule
from pipeline.translate import Translator
from pipeline.values.style import Slot
from pipeline.values.types import Date, File, Item, Items, Quantity
from pipeline.values.types.items import missing_items
from pipeline.values.write import write_value
from pipeline.values.write_dates import DATE_STYLE, wants_year
from pipeline.values.write_lists import append_items
from pipeline.write.changes import FieldEdits, change_of, with_reference
from pipeline.write.citations import template_for, uses_template
from pipeline.write.holders import replace_holder
from pipeline.write.patch import require_patchable
from pipeline.write.references import citation_of, place_citation
from pipeline.write.slots import in_unit_of, require_like_examples, value_slot, with_wiki_style
from pipeline.write.wording import Wording, carried_items

NOT_ON_COMMONS = writer_check("not-on-commons", Severity.LEAVES_OUT)
UNIT_UNCONFIRMED = writer_check("unit-unconfirmed", Severity.WARNS)


@dataclass(frozen=True, slots=True)
class Writing:
    """What would be saved, whether we wrote it or an editor did."""

    changes: tuple[Change, ...] = ()  # the first holds the value
    text: str = ""  # the value as plain text; empty where the editor has to write it
    reference: Reference | None = None
    reference_parameter: str = ""
    translated: bool = False
    free_text: bool = False
    unusable_reference: str = ""
    box: BoxMark = field(default_factory=lambda: BoxMark(""))
    notes: tuple[Message, ...] = ()  # the evidence for its wording


@dataclass(frozen=True, slots=True)
class Writer:
    target: Side
    policy: Policy
    library: Library
    translator: Translator | None
    commons: frozenset[str]  # the files known to be on Commons
    corpus: Corpus
    names: Names

    def write(self, difference: Difference, source_side: Side) -> tuple[Writing, list[Finding]]:
        """With the writers' doubts. Raises Unwritable. The difference must have passed the screen."""
        source, target = difference.source, difference.target
        assert target
        edits = FieldEdits(target, self.target)
        slot, unit_assumed = value_slot(target, self.target, source_side)
        slot = with_wiki_style(slot, source.value, self.corpus)
        if unit_assumed or source.unit_is_assumed:
            assumed = say("A bare number was taken to be in the attribute's usual unit.")
            edits.findings.append(UNIT_UNCONFIRMED.finding(assumed))
        is_append = difference.edit_type == EditType.APPEND
        added = _added_items(source, target) if is_append else []
        wording = Wording(source, source_side, target, self.target, slot, self.corpus, self.names)
        if is_append:
            edits.extend_value(self._extended(difference, added, wording, target, slot))
        elif isinstance(source, Holder) and isinstance(target, Holder):
            replace_holder(self._written(source, wording, slot, edits), source, target, slot, edits)
        else:
            wikitext = self._written(source, wording, slot, edits)
            edits.replace_value(wikitext, source.as_of if not isinstance(source.value, Date) else None, slot)
        edits.findings += wording.findings
        changes, holder, is_free_text = edits.changes(), self._reference_holder(edits), wording.is_free_text
        value = bare(changes[0].new, slot.lang)
        # What a template such as {{DEU}} shows is not known, so the card names the template.
        text = (shown(changes[0].new, slot.lang).text or value) if value or not is_free_text else ""
        text = source.value.name if isinstance(source.value, File) else text
        items = added or (() if is_free_text else carried_items(source))
        citation = citation_of(source, source_side.page, {item.text for item in items})
        reference = self._reference(citation, target, holder) if citation else None
        if reference:
            changes = with_reference(changes, holder, reference.wikitext, is_append)
        writing = Writing(
            changes, text, reference, edits.reference_parameter, is_free_text and bool(text), is_free_text
        )
        writing = replace(writing, box=self.target.box.which, notes=tuple(wording.notes))
        require_patchable(self.target.page, writing)
        return writing, list({finding.check: finding for finding in edits.findings}.values())

    def _written(self, source: Fact, wording: Wording, slot: Slot, edits: FieldEdits) -> str:
        value, target = source.value, edits.target
        if target.part is None and not any(meaning.parts for meaning in target.meanings):
            require_like_examples(value, target, slot)
        if isinstance(value, File) and value.name not in self.commons:
            raise NOT_ON_COMMONS.refusal(say("The file is not known to be on Commons."))
        if isinstance(value, Quantity) and (value := in_unit_of(value, source, target, slot)) != source.value:
            edits.findings.append(UNIT_UNCONFIRMED.finding(say("Check that both figures are in one unit.")))
        if not isinstance(value, Items):
            written = write_value(value, slot)
            edits.findings += written.findings
            if isinstance(value, Date) and value.month and wants_year(slot):
                edits.findings.append(
                    DATE_STYLE.finding(say("Only the year of the source's date is written."))
                )
            return written.wikitext
        return wording.whole_value(self.policy.free_text, self.translator)

    def _extended(
        self, difference: Difference, added: list[Item], wording: Wording, target: Fact, slot: Slot
    ) -> str:
        new, current = difference.source.value, target.row.fields[0].wikitext
        if isinstance(new, Date):
            return f"{write_value(new, replace(slot, examples=())).wikitext}<br />{current}"
        links = wording.further_items(added, self.policy.free_text)
        if difference.rule == Rule.MULTI_MATCH:
            return f"{current}<br />{', '.join(links)}"
        return append_items(current, links, slot)

    def _reference_holder(self, edits: FieldEdits) -> Change | None:
        fields = (field for field in edits.target.row.fields if field.name == edits.reference_parameter)
        return next((change_of(field, field.wikitext, self.target) for field in fields), None)

    def _reference(self, citation: Citation, target: Fact, holder: Change | None) -> Reference:
        page = self.target.page
        with_template = uses_template(page) or self.library.has_template(page.lang, template_for(page.lang))
        replaced = [field.wikitext for field in target.row.fields]
        reference = place_citation(citation, page, replaced, with_template)
        if holder and self._adds_its_own_tag(target) and reference.wikitext.startswith("<ref>"):
            return replace(
                reference, wikitext=reference.wikitext.removeprefix("<ref>").removesuffix("</ref>")
            )
        return reference

    def _adds_its_own_tag(self, target: Fact) -> bool:
        field = target.row.field(Role.REFERENCE)
        examples = (
            (bare(field.wikitext, target.lang), *self.target.schema.get(field.name).examples) if field else ()
        )
        return any(example.lstrip("[").startswith("http") for example in examples)


def _added_items(source: Fact, target: Fact) -> list[Item]:
    new, old = source.value, target.value
    return missing_items(new, old) if isinstance(new, Items) and isinstance(old, Items) else []
