"""What one box shows of its subject. Each part is worked out only if a decision needs it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from pipeline import glossary
from pipeline.align.text import consonants, latin_words, numbers
from pipeline.facts import Fact
from pipeline.infobox import Row
from pipeline.marks import FILE_NAME, LINK
from pipeline.pairing.kinds import Kinds, is_type, levels_in
from pipeline.pairing.names import Name
from pipeline.read.box_names import is_main_name, is_name, topic_of
from pipeline.read.embedding import split_parameter
from pipeline.read.markup import normal_title
from pipeline.side import Side
from pipeline.values.types import Date, Quantity, Url
from pipeline.values.types.url import host

MAX_NAMES = 12
MAX_ROWS = 200
FIRST_UNKNOWN_LABELS = 10  # the others are encoded only if these show no kind
SIZES = ("population", "area")

_MILESTONES = ("birth_date", "death_date", "released", "first_aired")
_MAKERS = ("author", "director")
# A film shares these with its book, and a town with its district.
_WIDELY_SHARED = {"country", "state", "language", "official_language", "genre", "nationality", "time_zone"}


@dataclass(frozen=True, eq=False)
class Portrait:
    """Of a box without the boxes embedded in it, or of the one that is embedded in `parameter`."""

    side: Side
    catalogue: Kinds
    parameter: str = ""

    @property
    def template(self) -> str:
        call = self.side.call
        return dict(call.embedded)[self.parameter] if call and self.parameter else self.side.box.template

    @property
    def is_own(self) -> bool:
        """Whether it is the box that heads the article. Of twins' boxes without names, neither does."""
        return not self.parameter and self.side.is_own_box and self.side.box.which.namesakes <= 1

    @cached_property
    def facts(self) -> list[Fact]:
        facts, call = self.side.facts, self.side.call
        if not (call and call.embedded):
            return facts
        return [fact for fact in facts if split_parameter(fact.row.parameter, call)[0] == self.parameter]

    @cached_property
    def topic(self) -> str:
        return topic_of(self.template, self.side.page.lang)

    @cached_property
    def labels(self) -> list[str]:
        """Of the rows that are in the page. Where the glossary knows a row, its attribute stands for it."""
        written = (fact for fact in self.facts if fact.row.value or _is_in_page(fact.row))
        labels = (fact.attribute.name if fact.attribute else fact.row.label for fact in written)
        return list(dict.fromkeys(labels))[:MAX_ROWS]

    @cached_property
    def kinds(self) -> frozenset[str]:
        known = glossary.attributes()
        unknown = [label for label in self.labels if label not in known][:FIRST_UNKNOWN_LABELS]
        first = [*filter(known.__contains__, self.labels), *unknown]
        return self.catalogue.of(self.topic, first) or self.catalogue.of(self.topic, self.labels)

    @cached_property
    def has_personal_rows(self) -> bool:
        return any(meaning.personal for fact in self.facts for meaning in fact.meanings)

    @cached_property
    def files(self) -> set[str]:
        """The pictures that it has rows for, without the flags and icons beside other values."""
        links = ((LINK.fullmatch(fact.row.marked), fact.row.value) for fact in self.facts)
        names = (link[1] if link else value for link, value in links)
        return {normal_title(name) for name in names if FILE_NAME.fullmatch(name)}

    @property
    def sorts(self) -> frozenset[str]:
        return self.catalogue.sorts(self.topic)

    @cached_property
    def title(self) -> Name:
        return Name.of_title(self.side.page.title)

    @cached_property
    def _name_rows(self) -> list[Row]:
        rows = possible_name_rows(fact.row for fact in self.facts)
        return [row for row in rows if is_name(row.key) or self._may_be_name(row)]

    def _may_be_name(self, row: Row) -> bool:
        is_called_so = any(map(is_name, glossary.words(row.label)))
        return is_called_so or Name.of(row.value).equals(self.title) or self.catalogue.means_name(row.label)

    @cached_property
    def names(self) -> list[Name]:
        names = (Name.of(line) for row in self._name_rows for line in row.lines)
        return [name for name in names if name.words or name.numbers][:MAX_NAMES]

    @property
    def called(self) -> list[Name]:
        """Its names, or the title that its template shows for want of any."""
        return self.names or ([self.title] if self.is_own else [])

    @cached_property
    def bears_title(self) -> bool:
        """A template shows the page's title where the article's own box has no main name."""
        if any(name.holds(self.title) for name in (*self.names, *self.with_surname)):
            return True
        return self.is_own and not (self.names and any(map(self._is_main_name, self._name_rows)))

    def _is_main_name(self, row: Row) -> bool:
        return is_main_name(row.key) or (not is_name(row.key) and self.catalogue.means_name(row.label))

    @cached_property
    def with_surname(self) -> list[Name]:
        """Some templates take the given name, and the surname in the next parameter."""
        rows = (fact.row for fact in self.facts if fact.row.value)
        first = next(iter(self._name_rows), None)
        pairs = ((row, following) for row, following in pairwise(rows) if row is first)
        return [Name.of(f"{row.value} {surname.value}") for row, surname in pairs if " " not in surname.value]

    @cached_property
    def level(self) -> str:
        """Whether a place is a town or a district. Its type outranks its name, and that its template."""
        types = [fact.row.value for fact in self.facts if fact.row.value and is_type(fact.row.key)][:1]
        for texts in (types, [name.text for name in self.names[:1]], [self.topic]):
            if levels := levels_in(texts):
                return levels.pop() if len(levels) == 1 else ""
        return ""

    @cached_property
    def sizes(self) -> dict[str, Quantity]:
        values = {name: fact.value for name, fact in self._stating(SIZES).items()}
        return {
            name: value for name, value in values.items() if isinstance(value, Quantity) and value.amount > 0
        }

    @cached_property
    def dates(self) -> dict[str, Date]:
        values = {name: fact.value for name, fact in self._stating(_MILESTONES).items()}
        return {name: value for name, value in values.items() if isinstance(value, Date)}

    @cached_property
    def makers(self) -> dict[str, Name]:
        return {name: Name.of(fact.row.value) for name, fact in self._stating(_MAKERS).items()}

    def _stating(self, attributes: tuple[str, ...]) -> dict[str, Fact]:
        """The first filled row for each."""
        filled = (fact for fact in reversed(self.facts) if fact.row.value and not fact.row.computed)
        return {
            fact.attribute.name: fact
            for fact in filled
            if fact.attribute and fact.attribute.name in attributes
        }

    @cached_property
    def values(self) -> dict[object, float]:
        """What it states, in forms that are equal across languages, each with its weight as evidence."""
        telling = (
            fact
            for fact in self.facts[:MAX_ROWS]
            if fact.row.value and not fact.row.computed
            if not any(meaning.local or meaning.name in _WIDELY_SHARED for meaning in fact.meanings)
        )
        return dict(value for fact in telling for value in _comparable(fact))


@lru_cache(maxsize=16)  # neighbouring subjects may share a source
def portrait_of(side: Side, kinds: Kinds) -> Portrait:
    return Portrait(side, kinds)


def possible_name_rows(rows: Iterable[Row]) -> list[Row]:
    """Those with a listed word for "name", or else the first."""
    filled = [row for row in rows if row.value and not row.computed]
    return [row for row in filled if is_name(row.key)] or filled[:1]


def _is_in_page(row: Row) -> bool:
    return any(field.in_page for field in row.fields)


def _comparable(fact: Fact) -> Iterator[tuple[object, float]]:
    value = fact.value
    if isinstance(value, Date):
        yield (value.year, value.month, value.day), 1 if value.day else 0.5
    elif isinstance(value, Url):
        yield host(value.address), 0.5
    elif figures := [figure for figure in numbers(fact.row.value) if len(figure) > 2]:
        is_year = len(figures[0]) == 4 and "1000" <= figures[0] <= "2100"
        yield figures[0], 0.5 if is_year else 1
    elif len(sound := consonants(latin_words(fact.row.lines[0]))) > 2:
        yield sound, 0.5
