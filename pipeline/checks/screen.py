"""Reasons to leave a difference alone before anything is written."""

from collections.abc import Iterator
from dataclasses import dataclass

from pipeline import glossary
from pipeline.align.groups import in_same_group
from pipeline.align.resemblance import Resemblance
from pipeline.align.rivals import rival_of
from pipeline.facts import Fact
from pipeline.infobox import Role
from pipeline.message import Message, say
from pipeline.policy import Policy
from pipeline.read.shown import shown
from pipeline.read.value_parts import has_doubted_reference, spans_of
from pipeline.rules import Difference
from pipeline.side import Side
from pipeline.suggestion import EditType, Rule
from pipeline.values.compare import ARCHIVED, Relation, compare
from pipeline.values.read import FIGURES, year_in
from pipeline.values.types import Ambiguous, Coordinates, Date, File, Identifier, Items, Period, Quantity, Url

# Below these probabilities, more suggestions are wrong than an editor will bear.
WEAKEST_LINK = 0.5
CLEAR_LEAD = 0.25  # of one link over another of the same row
WEAKEST_LINK_FOR_TEXT = 0.8  # translating takes an editor's time, so the place has to be surer

_TYPES_OF_KIND: dict[str, tuple[type, ...]] = dict.fromkeys(FIGURES, (Quantity,)) | {
    "time": (Quantity, Identifier),
    "date": (Date,),
    "period": (Period, Date),
    "url": (Url,),
    "identifier": (Identifier,),
    "coordinates": (Coordinates,),
    "file": (File,),
}


@dataclass(frozen=True, slots=True)
class Screen:
    target: Side
    policy: Policy
    resemblance: Resemblance

    def reason(self, difference: Difference, side: Side) -> tuple[str, Message] | None:
        return next(self._reasons(difference, side), None)

    def _reasons(self, difference: Difference, side: Side) -> Iterator[tuple[str, Message]]:
        source, target = difference.source, difference.target
        if any(it.local for fact in (source, target) if fact for it in fact.meanings):
            yield "local", say("Each wiki words this row in its own way.")
        if any(it.derived for fact in (source, target) if fact for it in fact.meanings):
            yield "derived", say("Each wiki works this out from its own figures.")
        if target is None or difference.match is None or (field := target.row.field()) is None:
            yield "no-parameter", say("The target's template has no known parameter for this row.")
            return
        if self._is_sensitive(source) or self._is_sensitive(target):
            yield "sensitive", say("This is a sensitive field, which this wiki's policy does not offer.")
        if field.name in self.policy.never_change:
            yield "policy", say("This wiki's policy leaves “%(name)s” alone.", name=field.name)
        if self._is_computed(target):
            yield "computed", say("A template or Wikidata works out the target's value.")
        if source.row.computed:
            yield "computed", say("A template or Wikidata works out the source's value.")
        if any(shown(it.wikitext).doubted or has_doubted_reference(it.wikitext) for it in source.row.fields):
            yield "doubted", say("The source's own editors have tagged this value as doubtful.")
        if difference.match.probability < _weakest_link(source):
            yield (
                "weak-link",
                say("It is not clear enough that this row is “%(label)s”.", label=target.row.label),
            )
        yield from _value_reasons(difference, source, target)
        if not in_same_group(source, side, target, self.target):
            yield "other-group", say("The row may be about another office, team or term than the target's.")
        if any(it.of_edition for it in target.meanings) and any(
            map(_tells_of_translation, (side, self.target))
        ):
            yield "other-edition", say("The two boxes may describe different editions.")
        if any(it.name == "death_place" for it in target.meanings) and self.target.may_be_alive:
            yield "alive", say("The article gives no date of death.")
        if isinstance(source.value, Coordinates) and spans_of(self.target.prose, {"coordinates"}):
            yield "already-there", say("The article has coordinates outside its infobox.")
        if twin := self._twin(source, target):
            yield "already-there", say("“%(label)s” already gives this figure.", label=twin.row.label)
        if not target.row.value and (rival := self._rival(difference, side, target)):
            labels = {"one": target.row.label, "other": rival.row.label}
            yield "two-parameters", say("It could belong in “%(one)s” or in “%(other)s”.", **labels)

    def _rival(self, difference: Difference, side: Side, target: Fact) -> Fact | None:
        """A value that is not split goes to one parameter, however many the aligner links it to."""
        link, also = difference.match, () if difference.source.part else difference.other_links
        close = (it for it in also if link and it.probability > link.probability - CLEAR_LEAD)
        linked = next((self.target.facts[it.b] for it in close), None)
        senses = {it for it in side.facts[difference.source.index].meanings if it.kind == target.kind}
        blanks = (it for it in self.target.facts if not it.row.value and it.index != target.index)
        other_sense = next((it for it in blanks if len(senses) > 1 and it.attribute in senses), None)
        return linked or other_sense or rival_of(target, self.target, self.resemblance)

    def _twin(self, source: Fact, target: Fact) -> Fact | None:
        """`population_est` may hold the figure that the source gives as its population."""
        if target.kind != "count":
            return None
        family = {it.case_of or it.name for it in target.meanings}
        kin = (
            it for it in self.target.facts if any((one.case_of or one.name) in family for one in it.meanings)
        )
        others = (it for it in kin if it.index != target.index and it.row.value)
        return next((it for it in others if compare(source.value, it.value) == Relation.EQUAL), None)

    def _is_sensitive(self, fact: Fact) -> bool:
        names = (fact.row.label, fact.row.parameter, fact.row.header if not fact.meanings else "")
        return any(
            any(glossary.mentions(name, attribute) for name in names)
            or any(it.name == attribute for it in fact.meanings)
            or (not fact.meanings and self.resemblance.names_attribute(fact.row.label, attribute))
            for attribute in self.policy.sensitive
        )

    def _is_computed(self, target: Fact) -> bool:
        as_of = target.row.field(Role.AS_OF)
        takes_all_from_wikidata = not self.target.call or not self.target.call.arguments
        return (
            target.row.computed or takes_all_from_wikidata or bool(as_of and shown(as_of.wikitext).computed)
        )


def _tells_of_translation(side: Side) -> bool:
    return any(it.name == "translation" for fact in side.facts if fact.row.value for it in fact.meanings)


def _weakest_link(source: Fact) -> float:
    return WEAKEST_LINK_FOR_TEXT if isinstance(source.value, Items) and not source.row.links else WEAKEST_LINK


def _value_reasons(difference: Difference, source: Fact, target: Fact) -> Iterator[tuple[str, Message]]:
    if isinstance(source.value, Ambiguous):
        yield "ambiguous", say("The value can be read in more than one way.")
    if not isinstance(source.value, _TYPES_OF_KIND.get(target.kind, object)):
        yield "unreadable", say("The value is not one plain value of the kind that the parameter takes.")
    if isinstance(source.value, Quantity) and target.kind and not _measures(source.value, target.kind):
        yield "other-unit", say("This parameter takes another unit or kind of figure.")
    if isinstance(source.value, Url) and ARCHIVED.match(source.value.address):
        yield "archived", say("The source links an archived copy, so the site may be gone.")
    label_year = year_in(target.row.label, target.lang)
    if label_year and not (source.as_of and source.as_of.agrees(label_year)):
        yield (
            "dated-label",
            say("The target's row is for %(year)s, and the source's value is not.", year=label_year),
        )
    if not target.row.value:
        return
    if difference.rule == Rule.MULTI_MATCH and not _lacks_part(source, target):
        yield "not-comparable", say("The target's row may already say this among other things.")
    if difference.rule != Rule.MULTI_MATCH and difference.relation == Relation.UNKNOWN:
        yield "not-comparable", say("The two values cannot be compared by rule.")
    if difference.edit_type == EditType.SUBSTITUTION and target.part and len(target.row.value.split()) > 1:
        yield "not-comparable", say("The target's row holds more than this value, and would lose the rest.")
    if difference.rule == Rule.APPEND and target.kind not in ("entities", ""):
        yield "not-a-list", say("The source only says the same in more detail.")
    if isinstance(target.value, Identifier) and target.row.links:
        yield "not-comparable", say("The target's value is a link, which would be lost.")
    is_swap = difference.edit_type == EditType.SUBSTITUTION and isinstance(source.value, Items)
    if is_swap and any(isinstance(it.value, Items) and len(it.value.items) > 1 for it in (source, target)):
        yield "not-comparable", say("Each list has items that the other lacks.")


def _measures(quantity: Quantity, kind: str) -> bool:
    if kind == "count":
        return not quantity.unit and not quantity.currency and quantity.amount % 1 == 0
    return bool(quantity.currency) if kind == "money" else kind == "number" or bool(quantity.unit)


def _lacks_part(source: Fact, target: Fact) -> bool:
    """A "Born" row without a digit has no date, and one that is only a date has no place."""
    if target.part is None:
        return False
    if isinstance(source.value, Date):
        return not any(map(str.isdigit, target.row.value))
    return (
        all(any(map(str.isdigit, line)) for line in target.row.lines)
        and len(target.row.value) < 40
        and not target.row.links
    )
