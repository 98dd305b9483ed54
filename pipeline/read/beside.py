"""Fields that are no rows, yet belong with one: a picture's caption, and a position given in parts."""

import re
from collections.abc import Container, Iterator
from itertools import takewhile

from pipeline import glossary
from pipeline.glossary.spelling import spelling
from pipeline.infobox import Field
from pipeline.marks import FILE_VALUE, LINK
from pipeline.read.call import Call
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare

CAPTION_WITHIN = 4  # fields after its picture; a size and an alternative text may come between
LONGITUDE_WITHIN = 4  # fields after the latitude's degrees; minutes, seconds and a side may come between

_DEGREES = re.compile(r"-?(\d{1,3}(?:[.,]\d+)?)(?:/[\d./]*[NSEW]?)?")
_SIZE = re.compile(r"\d*x?\d+ ?\w{0,3}")


def captions_of(picture: str, call: Call, rows: Container[str], lang: str) -> Iterator[Field]:
    """The filled fields that describe what the parameter `picture` shows. `rows` are the box's parameters."""
    fields = list(call.fields.values())
    names = [field.name for field in fields]
    after = fields[names.index(picture) + 1 :] if picture in names else []
    following = takewhile(
        lambda field: not _is_picture(field, lang) and (field.name not in rows or field.wikitext),
        [field for field in after[:CAPTION_WITHIN] if not _SIZE.fullmatch(field.wikitext)],
    )
    near = [field.name for field in following]
    has_pictures = any(_is_picture(field, lang) for field in fields)
    own_words = set(glossary.words(picture))
    for field in fields:
        words = set(glossary.words(field.name))
        others = words - _listed("caption", lang)
        if others != words:
            # A bare "caption", or "image_caption" beside "image_skyline", may be another picture's.
            is_its = others == own_words or (others <= own_words and (field.name in near or not has_pictures))
        else:
            is_next = field.name in near[:1] and field.name not in rows
            is_its = is_next or (field.name in near and spelling(picture) in spelling(field.name))
        if is_its and _may_describe(field, lang):
            yield field


def _may_describe(field: Field, lang: str) -> bool:
    """One word is a switch or a name, and a lone link leads to the article on a flag or a seal."""
    value = shown(field.wikitext, lang)
    is_other = field.name.isdecimal() or LINK.fullmatch(value.marked) or _is_picture(field, lang)
    return len(value.text.split()) > 1 and not is_other


def latitude_field(call: Call, degrees: tuple[float, float], lang: str) -> Field | None:
    """Where the box begins a position in parts: by its name, or by two figures near these `degrees`."""
    fields = list(call.fields.values())
    figures = [_degrees(field, lang) for field in fields]
    for at, (field, figure) in enumerate(zip(fields, figures, strict=True)):
        if figure is None:
            continue
        is_named = not _listed("latitude", lang).isdisjoint(glossary.words(field.name))
        later = figures[at + 1 : at + 1 + LONGITUDE_WITHIN]
        if is_named or (_is_near(figure, degrees[0]) and any(_is_near(other, degrees[1]) for other in later)):
            return field
    return None


def _degrees(field: Field, lang: str) -> float | None:
    found = _DEGREES.fullmatch(bare(field.wikitext, lang))
    return float(found[1].replace(",", ".")) if found else None


def _is_near(figure: float | None, degrees: float) -> bool:
    return figure is not None and abs(figure - abs(degrees)) <= 1


def _is_picture(field: Field, lang: str) -> bool:
    return bool(FILE_VALUE.fullmatch(bare(field.wikitext, lang)))


def _listed(key: str, lang: str) -> set[str]:
    return {phrase[0] for phrase in glossary.listed_words(key, lang)}
