"""Words for an editor, kept apart from their values so that the web app can translate them."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Message:
    """`text` is a gettext message id with `%(name)s` placeholders."""

    text: str
    values: dict[str, str] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return self.text % self.values


def say(text: str, /, **values: object) -> Message:
    return Message(text, {name: str(value) for name, value in values.items()} if values else {})
