"""What is known of one template."""

from dataclasses import dataclass, field
from functools import lru_cache

from pipeline.habits import NO_HABITS, Habits
from pipeline.infobox import Role
from pipeline.marks import FILE_VALUE


@dataclass(frozen=True, slots=True)
class Parameter:
    examples: tuple[str, ...] = ()  # its wikitext in other articles, without references
    holds_references: bool = False  # other articles put only <ref> tags in it
    repeated: tuple[int, ...] = ()  # how many articles have each example, for those that several have
    filled: int = 0  # how many of the articles fill it,
    cited: int = 0  # and how many of those have a reference in it
    documented_type: str = ""  # TemplateData's, such as "wiki-file-name"
    documented_label: str = ""
    # The rest is what rendering showed.
    seen: bool = False  # setting it changes the box
    label: str = ""
    header: str = ""
    shares_row: bool = False
    unit: str = ""
    formats_numbers: bool = False  # the template groups the digits itself, so it wants them bare
    role: Role = Role.VALUE
    serves: str = ""  # the parameter that it dates, sources or labels


_UNKNOWN = Parameter()
_KIND_OF_TYPE = {"wiki-file-name": "file", "url": "url", "date": "date"}


@dataclass(frozen=True, slots=True)
class Loan:
    """What a parameter is, going by its values, where its name does not say."""

    lang: str = ""  # the wiki of a parameter that it agrees with,
    name: str = ""  # and that one's name
    is_row: bool = True  # False if it only steers the template, or dates a figure
    dates: str = ""  # that figure's parameter, if it is known


@lru_cache(maxsize=20_000)
def _has_file(examples: tuple[str, ...]) -> bool:
    return any(map(FILE_VALUE.fullmatch, examples))


@dataclass(frozen=True, slots=True)
class Schema:
    parameters: dict[str, Parameter] = field(default_factory=dict)  # in their usual order
    aliases: dict[str, str] = field(default_factory=dict)  # to the spelling that most articles use
    usages: tuple[frozenset[str], ...] = ()  # the parameters that each of some articles fills
    rendered: bool = False
    revisions: dict[str, int] = field(default_factory=dict)  # of every page that the template uses
    habits: dict[str, Habits] = field(default_factory=dict)  # from the scan's corpus; never stored
    loans: dict[str, Loan] = field(default_factory=dict)  # from the scan's corpus; never stored

    def canonical(self, name: str) -> str:
        return self.aliases.get(name, name)

    def get(self, name: str) -> Parameter:
        return self.parameters.get(self.canonical(name), _UNKNOWN)

    def habits_of(self, name: str) -> Habits:
        """TemplateData's type stands in where the articles show no kind."""
        habits = self.habits.get(name) or self.habits.get(self.canonical(name), NO_HABITS)
        kind = _KIND_OF_TYPE.get(self.get(name).documented_type)
        return habits._replace(kind=kind) if kind and not habits.kind else habits

    def go_together(self, name: str, other: str) -> bool:
        """Whether most articles that fill `name` fill `other` too, so that neither stands for the other."""
        name, other = self.canonical(name), self.canonical(other)
        with_other = [other in usage for usage in self.usages if name in usage]
        return name != other and 2 * sum(with_other) > len(with_other) > 1

    def fit(self, name: str, filled: frozenset[str]) -> float:
        """How much an article that fills `filled` is like those that use `name`."""
        others = (usage - {name} for usage in self.usages if name in usage)
        return max((len(other & filled) / max(len(other | filled), 1) for other in others), default=0.0)

    def holds_files(self, name: str) -> bool:
        parameter = self.get(name)
        return parameter.documented_type == "wiki-file-name" or _has_file(parameter.examples[:2])

    def shows(self, name: str) -> bool:
        """Whether a value put into this parameter would reach the reader, as far as is known."""
        return self.get(name).seen or not self.rendered
