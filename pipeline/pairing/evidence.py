"""What speaks for and against two boxes being about one thing.

A box's kind takes the encoder, so each condition asks for it last.
"""

from dataclasses import dataclass
from functools import cached_property

from pipeline.align.resemblance import SYNONYM
from pipeline.message import Message, say
from pipeline.pairing import kin
from pipeline.pairing.kinds import PERSON, PLACE, TRANSLATED
from pipeline.pairing.portrait import SIZES, Portrait

# Weights of agreeing values; a figure or a full date weighs 1.
OUTWEIGHS_NAME = 1.5
OUTWEIGHS_KIND = 2.5
CONTRADICTIONS = 2  # one alone is a conflict for an editor to settle
LIKE_SIZE = 1.5  # the ratio of two areas or populations, which may be decades apart
OTHER_SIZE = 3
LIKE_ROWS = 0.6  # the share of the smaller box's labels that the other has


@dataclass(frozen=True)
class Likeness:
    one: Portrait
    other: Portrait
    are_usual: bool = False  # other subjects show the two templates to be for one kind of thing

    @cached_property
    def objection(self) -> Message | None:
        """Why the two are about different things, if anything shows that."""
        one, other = self.one, self.other
        if not self._need_no_kinds and self.kinds_differ and not self._agree_despite_kinds:
            templates = {"one": one.template or one.title.text, "other": other.template or other.title.text}
            return say("“%(one)s” and “%(other)s” are boxes for different kinds of thing.", **templates)
        if self._names_object:
            names = {"one": one.called[0].text, "other": other.called[0].text}
            return say("One box is about “%(one)s”, and the other about “%(other)s”.", **names)
        are_namesakes = self._contradictions >= CONTRADICTIONS and self.agreement < 1
        if are_namesakes or kin.are_a_generation_apart(one, other):
            return say("The two boxes differ in their dates and people, and may be about namesakes.")
        if self._levels_differ and PLACE in one.kinds | other.kinds:
            return say("One box seems to be about a town, and the other about a larger area.")
        return None

    @property
    def is_shown(self) -> bool:
        """Whether something shows that they are about one thing. Two articles' own boxes need no proof."""
        if self.one.is_own and self.other.is_own:
            return True
        if self.names_agree:
            return self.agreement >= OUTWEIGHS_NAME or self.is_one_kind
        return self.agreement >= 1 and self.is_one_kind

    @property
    def score(self) -> float:
        """For choosing among several boxes."""
        names = 3 if self._names_are_equal else 2 if self.names_agree else 0
        return names + 2 * self.is_one_kind + self.shared_rows / 2 + self.agreement

    @property
    def kinds_differ(self) -> bool:
        one, other = self.one, self.other
        if _are_apart(one.sorts, other.sorts):
            return True
        # Rows only choose among the kinds that a template's name gives, or add to them.
        named = one.catalogue.named(one.topic)
        are_named_alike = len(named) == 1 and named == other.catalogue.named(other.topic)
        return not are_named_alike and _are_apart(one.kinds, other.kinds)

    @property
    def is_one_kind(self) -> bool:
        if self.one.kinds and self.other.kinds:
            return not self.kinds_differ
        return self.have_like_templates or self.shared_rows >= LIKE_ROWS

    @cached_property
    def have_like_templates(self) -> bool:
        one, other = self.one.topic, self.other.topic
        return bool(one and other) and (
            one == other or any(self.one.catalogue.resemblance.synonyms(one, [other]))
        )

    @cached_property
    def shared_rows(self) -> float:
        fewer, more = sorted((self.one.labels, self.other.labels), key=len)
        encode = self.one.catalogue.resemblance.encode
        if not fewer or encode is None:
            return len(set(fewer) & set(more)) / max(len(fewer), 1)
        return float(((encode(fewer) @ encode(more).T).max(axis=1) >= SYNONYM).mean())

    @cached_property
    def agreement(self) -> float:
        return sum(weight for value, weight in self.one.values.items() if value in self.other.values)

    @cached_property
    def names_agree(self) -> bool:
        """The two titles name one subject, so boxes that bear them agree in whatever words, unless of kin."""
        if self.are_kin:
            return False
        if self.one.bears_title and self.other.bears_title:
            return True
        pairs = ((self.one, self.other), (self.other, self.one))
        return any(
            name.resembles(theirs)
            for own, partner in pairs
            for name in own.names
            for theirs in (*partner.names, *((own.title, partner.title) if partner.bears_title else ()))
        )

    @cached_property
    def are_kin(self) -> bool:
        """Whether they are relatives, though both names may fit the title."""
        return kin.are_relatives(self.one, self.other) and self._has_a_person

    @property
    def _names_object(self) -> bool:
        if self.are_kin:
            return True
        return self.names_differ and (
            self._share_a_surname or kin.are_sequels(self.one, self.other) or not self._agree_despite_names
        )

    @property
    def _names_are_equal(self) -> bool:
        ones, others = self.one.called, self.other.called
        return any(one.equals(other) for one in ones for other in others) or all(
            any(name.equals(box.title) for name in names)
            for box, names in ((self.one, ones), (self.other, others))
        )

    @property
    def names_differ(self) -> bool:
        """A name in another script than any that it could be compared with shows nothing."""
        if self.names_agree or not (self.one.called and self.other.called):
            return False
        pairs = ((self.one, self.other), (self.other, self.one))
        return any(
            own.names[0].script in {name.script for name in (own.title, *partner.called)}
            for own, partner in pairs
            if own.names and not own.bears_title
        )

    @property
    def _has_a_person(self) -> bool:
        """A band, or a death, shares many values with a person."""
        return {PERSON} in (self.one.kinds, self.other.kinds)

    @property
    def _share_a_surname(self) -> bool:
        """Twins agree in their birth, their parents and their surname."""
        names = (*self.other.called[:1], *((self.one.title,) if self.other.bears_title else ()))
        return any(self.one.called[0].shares_a_word(name) for name in names) and self._has_a_person

    @property
    def _need_no_kinds(self) -> bool:
        """Where only one box has a person's rows, the other may be about their band or their death."""
        are_alike = self.one.has_personal_rows == self.other.has_personal_rows
        return are_alike and (
            self.are_usual or bool(self.one.files & self.other.files) or self.agreement >= OUTWEIGHS_KIND
        )

    @property
    def _agree_despite_kinds(self) -> bool:
        """An island's article may have a town's box in another language."""
        if self.one.kinds & self.other.kinds:
            return self.agreement >= 1 or self._have_like_size
        return not self._has_a_person and self.agreement >= OUTWEIGHS_KIND

    @property
    def _have_like_size(self) -> bool:
        return any(ratio < LIKE_SIZE for ratio in self._size_ratios)

    @property
    def _contradictions(self) -> int:
        """How many of the facts that never change are plainly other ones."""
        dates = ((date, self.other.dates.get(name, date)) for name, date in self.one.dates.items())
        makers = ((maker, self.other.makers.get(name, maker)) for name, maker in self.one.makers.items())
        return sum(abs(one.year - other.year) > 1 for one, other in dates) + sum(
            one.script == other.script and not one.shares_a_word(other) for one, other in makers
        )

    @property
    def _agree_despite_names(self) -> bool:
        one, other = self.one, self.other
        if self._have_like_size or self.agreement >= OUTWEIGHS_NAME:
            return True
        if self._size_ratios or not (one.is_own and other.is_own and one.kinds | other.kinds <= TRANSLATED):
            return False
        # A place may go by its official or its local name, unless the titles show that it has only one.
        return self.agreement >= 1 or not (one.names and other.names and one.title.equals(other.title))

    @property
    def _levels_differ(self) -> bool:
        ratios = self._size_ratios
        if self._have_like_size:
            return False
        levels = {self.one.level, self.other.level} - {""}
        is_other_size = len(ratios) == len(SIZES) and min(ratios) > OTHER_SIZE
        return len(levels) > 1 or (is_other_size and self.agreement < OUTWEIGHS_KIND)

    @cached_property
    def _size_ratios(self) -> list[float]:
        pairs = ((size, self.other.sizes.get(name)) for name, size in self.one.sizes.items())
        amounts = (
            sorted((one.amount, other.amount)) for one, other in pairs if other and one.unit == other.unit
        )
        return [float(larger / smaller) for smaller, larger in amounts]


def _are_apart(one: frozenset[str], other: frozenset[str]) -> bool:
    return bool(one and other) and one.isdisjoint(other)
