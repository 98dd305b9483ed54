"""Whether a box is about a person, and whether that person may be alive. Doubt means yes."""

import datetime
import re
from functools import lru_cache

from pipeline import data, glossary
from pipeline.glossary.spelling import spelling
from pipeline.page import Page
from pipeline.read.call import Call, read_call
from pipeline.read.categories import categories_of
from pipeline.read.find import find_infoboxes
from pipeline.read.markup import mask, template_spans
from pipeline.read.value_parts import shows_running_age
from pipeline.side import Side
from pipeline.values.locales import language, normalise
from pipeline.values.types import File, Url, Value

LONGEST_LIFE = 115  # years; the English Wikipedia presumes anyone younger to be alive

_YEAR = re.compile(r"(?<![\dP])\d{3,4}(?!\d)")
_WILDCARDS = {"#": r"(\d{1,4})", "*": ".*"}


def needs_reference(article: Side, source: Side, value: Value, was_needed: bool = False) -> bool:
    """Whether `value` may not be saved without a reference. `was_needed` is an earlier scan's answer."""
    is_its_own_source = isinstance(value, Url | File)
    if is_its_own_source or not (was_needed or is_person(article, source)):
        return False
    return is_filed_as_living(article) or may_be_alive(article)


def is_person(article: Side, *sources: Side) -> bool:
    """Bands and horses are born and active too, so the hints in a box yield to a sign of those."""
    sides = (article, *sources)
    if any(_is_biography(side.page) for side in sides):
        return True
    # A stored source has only its box, and the answer must be the same when the edit is saved.
    if any(map(_is_box_of_no_person, sides)) or (
        _filed(article.page, "group_categories") and not article.born
    ):
        return False
    return any(_is_named(side, "person_boxes") or _has_personal_row(side) for side in sides)


def is_filed_as_living(side: Side) -> bool:
    return bool(_filed(side.page, "living"))


def may_be_alive(side: Side) -> bool:
    """For a person, by the strongest sign. A death in the source is what is in question, so it is none."""
    if side.died:
        return False
    if is_filed_as_living(side):
        return True
    if side.born and _is_too_long_ago(side.born.year, side.page.lang):
        return False
    fields = (field for fact in side.stating("birth_date") for field in fact.row.fields)
    if any(shows_running_age(field.wikitext, side.page.lang) for field in fields):
        return True
    has_year_of_death = any(_YEAR.search(fact.row.value) for fact in side.stating("death_date"))
    # The page's categories say nothing of a second person, such as a twin, who has a box on it.
    return not has_year_of_death and not (side.is_own_box and _is_filed_as_dead(side))


def _is_too_long_ago(year: int, lang: str) -> bool:
    is_long_ago = year < datetime.date.today().year - LONGEST_LIFE
    return is_long_ago and not language(lang).may_be_other_calendar(year, 0)


def _is_filed_as_dead(side: Side) -> bool:
    page, life = side.page, _life_years(side.page) or []
    births = {int(found[1]) for found in _filed(page, "born") if found.lastindex} | set(life[:1])
    if side.born and births and side.born.year not in births:
        return False  # the categories are about someone else
    if births and all(_is_too_long_ago(year, page.lang) for year in births):
        return True
    # On a page about several people, a category does not say which of them has died.
    boxes = find_infoboxes(page.wikitext, page.lang)
    is_about_one = len(births) <= 1 and sum(_gives_a_birth(box, page.lang) for box in boxes) <= 1
    return is_about_one and bool(_filed(page, "dead") or life[1:])


def _gives_a_birth(box: Call, lang: str) -> bool:
    birth = glossary.attributes()["birth_date"]
    return any(meaning.is_or_holds(birth) for name in box.fields for meaning in glossary.meanings(name, lang))


def _listed(key: str, lang: str) -> tuple[str, ...]:
    return data.entries(data.wiki(lang)["people"][key])


def _plain(category: str) -> str:
    return normalise(category).casefold()


@lru_cache(maxsize=2048)
def _patterns(key: str, lang: str) -> list[re.Pattern[str]]:
    names = map(_plain, _listed(key, lang))
    return [re.compile("".join(_WILDCARDS.get(sign, re.escape(sign)) for sign in name)) for name in names]


@lru_cache(maxsize=64)
def _categories(page: Page) -> list[str]:
    return [_plain(name) for name in categories_of(page.wikitext, page.lang) if len(name) < 256]


@lru_cache(maxsize=256)
def _filed(page: Page, key: str) -> list[re.Match[str]]:
    """The page's categories that are in one of the lists."""
    names = _categories(page)
    patterns = _patterns(key, page.lang)
    return list(filter(None, (pattern.fullmatch(name) for name in names for pattern in patterns)))


@lru_cache(maxsize=64)
def _life_years(page: Page) -> list[int] | None:
    """The years in a template such as {{NF|1900|1980}}. None if the page has no such template."""
    names = "|".join(map(re.escape, _listed("life_templates", page.lang)))
    opening = re.compile(rf"\{{\{{\s*+(?:{names})\s*+\|", re.I)
    masked = mask(page.wikitext) if opening.search(page.wikitext) else ""
    for start, end in template_spans(masked):
        if opening.match(masked, start) and (call := read_call(page.wikitext, masked, start, end)):
            named = (call.fields.get(name) for name in _listed("life_arguments", page.lang))
            values = call.positional or [field.wikitext if field else "" for field in named]
            years = [_YEAR.search(normalise(value)) for value in values if "," not in value]  # no sort key
            return [int(year[0]) for year in years if year] if years and years[0] else []
    return None


def _is_biography(page: Page) -> bool:
    is_filed_so = any(_filed(page, key) for key in ("living", "born", "person_categories"))
    return is_filed_so or _life_years(page) is not None


def _is_named(side: Side, key: str) -> bool:
    return _has_listed_word(side.box.template, key, side.page.lang)


@lru_cache(maxsize=2048)
def _has_listed_word(template: str, key: str, lang: str) -> bool:
    # In lower case too, since some alphabets write capitals inside a word.
    words = {(word,) for word in (*glossary.words(template), *glossary.words(template.lower()))}
    return any(glossary.words(name) in words for name in _listed(key, lang))


@lru_cache(maxsize=50_000)
def _is_row_of_a_group(parameter: str, lang: str) -> bool:
    return spelling(parameter) in map(spelling, _listed("group_rows", lang))


def _has_personal_row(side: Side) -> bool:
    """Taxa, alphabets and gods have children too. A parameter that only other articles have shows nothing."""
    written = (
        fact for fact in side.facts if fact.row.value or any(field.in_page for field in fact.row.fields)
    )
    return any(
        meaning.personal and meaning.name != "children" for fact in written for meaning in fact.meanings
    )


def _is_box_of_no_person(side: Side) -> bool:
    if _is_named(side, "group_boxes") and not _is_named(side, "person_boxes"):
        return True
    has_such_a_row = any(
        row.value and _is_row_of_a_group(row.parameter, side.page.lang) for row in side.box.rows
    )
    # A solo artist's box may list the members of the backing band.
    return has_such_a_row and not (_is_named(side, "person_boxes") and side.stating("birth_date"))
