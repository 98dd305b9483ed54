"""A value template's arguments, and which of them have been accounted for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pipeline import data

MAX_POSITION = 500


def argument_names(key: str, lang: str) -> tuple[str, ...]:
    return data.entries(data.wiki(lang)["value_arguments"][key])


@dataclass
class Arguments:
    """Whoever understands an argument takes it out. What is left is unread."""

    lang: str
    positional: list[str]
    named: dict[str, str]
    remarks: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, values: Mapping[str, str], lang: str, first: str = "") -> "Arguments":
        numbered = {
            int(key): value
            for key, value in values.items()
            if key.isdecimal() and len(key) <= 3 and 0 < int(key) <= MAX_POSITION
        }
        positional = [numbered.get(position + 1, "") for position in range(max(numbered, default=0))]
        named = {key.lower(): value for key, value in values.items() if key not in map(str, numbered)}
        # What follows a parser function's first argument changes how it works, and is no unit.
        return (
            cls(lang, [first], {f"#{key}": value for key, value in values.items()})
            if first
            else cls(lang, positional, named)
        )

    def take(self, count: int | None = None) -> list[str]:
        """The first positional arguments, blank ones too."""
        taken = self.positional[:count]
        del self.positional[:count]
        return taken

    def take_first(self) -> str:
        return "".join(self.take(1))

    def take_named(self, *names: str) -> str:
        return next((self.named.pop(name) for name in names if self.named.get(name)), "")

    def take_if(self, is_understood: Callable[[str], object]) -> list[str]:
        taken = [argument for argument in self.positional if is_understood(argument)]
        self.positional = [argument for argument in self.positional if argument not in taken]
        return taken

    @property
    def unread(self) -> list[str]:
        layout = argument_names("layout", self.lang)
        named = (
            f"{name}={value}"
            for name, value in self.named.items()
            if value and name not in layout and not name.endswith("style")
        )
        return [*filter(None, self.positional), *named]
