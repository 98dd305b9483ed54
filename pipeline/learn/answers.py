"""What a scan had its wikis render. It can change while no article does, so it is kept to be checked."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import msgspec

from pipeline.infobox import Field, Infobox
from pipeline.page import Page
from pipeline.read.shown import shown


@dataclass(frozen=True, slots=True)
class Question:
    """What does this call show? With no call: what does the infobox of this revision show?"""

    lang: str
    call: str = ""
    title: str = ""  # empty for any page
    revision: int | None = None


Answer = tuple[Question, str]  # with a checksum of what was shown


def checksum(*parts: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(parts), digest_size=8).hexdigest()


def calls_in(fields: Iterable[Field], lang: str) -> dict[str, None]:
    templated = (field for field in fields if "{{" in field.wikitext)
    return dict.fromkeys(call for field in templated for call in shown(field.wikitext, lang).unknown)


def fields_of(boxes: Iterable[Infobox | None]) -> list[Field]:
    return [field for box in boxes if box for row in box.rows for field in row.fields]


def answers_about(
    page: Page, boxes: Iterable[Infobox | None], answers: Mapping[Question, str]
) -> list[Answer]:
    """Those of a scan's answers that these boxes of the page were read with."""
    calls = calls_in(fields_of(boxes), page.lang) if answers else {}
    questions = [Question(page.lang, call, title) for call in calls for title in ("", page.title)]
    questions.append(Question(page.lang, title=page.title, revision=page.revision))
    return [(question, answers[question]) for question in questions if question in answers]
