"""What is kept of an article in order to learn from it. It converts to and from JSON with msgspec."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import find_infobox
from pipeline.read.markup import Unreadable, without

MAX_VALUE_CHARACTERS = 400
WIKIDATA = "wikidata"  # counts as a language, whose titles are item ids


class Template(NamedTuple):
    lang: str
    name: str


@dataclass(frozen=True, slots=True)
class Titles:
    """Articles that exist and are about one subject."""

    titles: dict[str, str]  # by language
    redirects: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, eq=False)
class Specimen:
    """An article's own box."""

    lang: str
    title: str
    template: str
    values: dict[str, str]  # each parameter's wikitext, without references and comments
    counterparts: dict[str, str] = field(default_factory=dict)  # language → title
    linked: tuple[Titles, ...] = ()  # what is known of the articles that its values link to

    @classmethod
    def of(cls, page: Page, call: Call) -> "Specimen":
        values = {argument.field.name: plain_value(argument.field.wikitext) for argument in call.arguments}
        counterparts = page.langlinks | ({WIKIDATA: page.item} if page.item else {})
        return cls(page.lang, page.title, call.template, values, counterparts)


def own_box(page: Page) -> Call | None:
    """None for a page that gives no specimen."""
    if not page.title.startswith(("Template:", "Module:")):
        with suppress(Unreadable):
            if (call := find_infobox(page.wikitext, page.lang)) and call.template:
                return call
    return None


def plain_value(wikitext: str) -> str:
    return without(wikitext, "!--", "ref").strip()[:MAX_VALUE_CHARACTERS]
