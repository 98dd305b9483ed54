"""Whether a change, as the wiki renders it, does what it says and nothing else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pipeline import glossary
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Row
from pipeline.meaning import meaning_of
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.read.variants import Variant, changed_rows
from pipeline.suggestion import EditType, Suggestion
from pipeline.values.base import Hints, Relation
from pipeline.values.compare import compare
from pipeline.values.locales import normalise
from pipeline.values.numbers import NUMBER, numerals
from pipeline.values.read import read_value
from pipeline.values.text import spelling
from pipeline.values.types import Ambiguous, Date, File, Quantity, Url
from pipeline.wiki.client import Rendering


@dataclass(frozen=True, slots=True)
class Rendered:
    reply: Rendering  # with the categories and the parser's warnings
    box: Variant | None


@dataclass(frozen=True, slots=True)
class Trial:
    suggestion: Suggestion
    lang: str
    before: Rendered
    after: Rendered | Message  # or why the page cannot take the change


def has_side_effects(before: Rendering, after: Rendering) -> bool:
    return bool(set(after.categories) - set(before.categories) or set(after.warnings) - set(before.warnings))


@check("render", Severity.BLOCKS, Moment.RENDER)
def breaks_page(trial: Trial) -> Iterator[Message]:
    if isinstance(trial.after, Message):
        yield trial.after
        return
    before, after = trial.before.box, trial.after.box
    if before is None or after is None or not after.has_box:
        yield say("The change breaks the infobox.")
    elif errors := sorted(after.errors - before.errors):
        yield say("The change shows an error: %(error)s", error=errors[0][:200])
    if set(trial.after.reply.warnings) - set(trial.before.reply.warnings):
        yield say("The change makes the wiki's parser warn.")


@check("render", Severity.BLOCKS, Moment.RENDER)
def misses_row(trial: Trial) -> Iterator[Message]:
    if (rows := _rows(trial)) is None:
        return
    intended, gone, come = rows
    if not come:
        yield say("The template does not show this parameter here.")
    elif intended is None:
        yield say("The infobox would show “%(shown)s” instead.", shown=come[0].value[:200])
    elif trial.suggestion.edit_type == EditType.ROW_TRANSFER and _overwrites(intended, gone):
        yield say("Wikidata or the template already fills this row.")


@check("render", Severity.WARNS, Moment.RENDER)
def alters_other_rows(trial: Trial) -> Iterator[Message]:
    intended, gone, come = _rows(trial) or (None, (), ())
    if intended and (
        labels := dict.fromkeys(row.label for row in _unexplained(intended, gone, come, trial.lang))
    ):
        yield say("The change also alters: %(labels)s.", labels=", ".join(labels))


@check("render", Severity.BLOCKS, Moment.RENDER)
def adds_tracking_category(trial: Trial) -> Iterator[Message]:
    return _new_categories(trial, tracking=True)


@check("render", Severity.WARNS, Moment.RENDER)
def adds_category(trial: Trial) -> Iterator[Message]:
    return _new_categories(trial, tracking=False)


def _new_categories(trial: Trial, tracking: bool) -> Iterator[Message]:
    if isinstance(trial.after, Message):
        return
    added = set(trial.after.reply.categories) - set(trial.before.reply.categories)
    if names := sorted(name for name in added if (name in trial.after.reply.tracking) == tracking):
        yield say("The change adds the article to: %(names)s.", names=", ".join(names).replace("_", " "))


def _rows(trial: Trial) -> tuple[Row | None, Sequence[Row], Sequence[Row]] | None:
    """The row that shows the value, and all that went and came. None if rows cannot tell."""
    before, after = trial.before.box, None if isinstance(trial.after, Message) else trial.after.box
    if before is None or after is None or not after.has_box:
        return None
    wikitext = bare(trial.suggestion.changes[0].new, trial.lang)
    if (
        isinstance(read_value(shown(wikitext, trial.lang).marked, trial.lang).value, File)
        and before.html != after.html
    ):
        return None
    gone, come = changed_rows(before, after)
    return next((row for row in come if _shows(row, wikitext, trial.lang)), None), gone, come


def _shows(row: Row, wikitext: str, lang: str) -> bool:
    """A wrong number format renders without an error, so the shown value is read back."""
    marked = shown(wikitext, lang).marked
    value = read_value(marked, lang, Hints(in_wikitext=True)).value
    text = normalise(row.value)
    if isinstance(value, Quantity | Ambiguous):
        readings = value.readings if isinstance(value, Ambiguous) else (value,)
        wanted = {
            abs(reading.amount).scaleb(-reading.scale)
            for reading in readings
            if isinstance(reading, Quantity)
        }
        found = [numeral.amount for number in NUMBER.findall(text) for numeral in numerals(number)]
        is_rounded = any(
            compare(Quantity(one), Quantity(two)) == Relation.EQUAL for one in found for two in wanted
        )
        return is_rounded or not wanted
    if isinstance(value, Date):
        return {value.year, value.day or value.year} <= set(map(int, re.findall(r"\d{1,9}", text)))
    if isinstance(value, Url):
        return True  # many templates show a fixed word as the link
    return all(spelling(line) in spelling(text) for line in shown(wikitext, lang).text.split(" | "))


def _overwrites(intended: Row, gone: Sequence[Row]) -> bool:
    """A row shared with another parameter, such as "Born", keeps what it had."""
    old = next((row for row in gone if _name(row) == _name(intended)), None)
    has_content = old is not None and any(map(str.isalnum, old.value)) and "{{{" not in old.value
    words = set(spelling(intended.value).split())
    return bool(old and has_content and not set(spelling(old.value).split()) <= words)


def _name(row: Row) -> tuple[str, ...]:
    """A label without the year that it may show."""
    return tuple(word for word in glossary.words(normalise(row.label)) if not word.isdigit())


def _unexplained(intended: Row, gone: Sequence[Row], come: Sequence[Row], lang: str) -> Iterator[Row]:
    for row in (*come, *gone):
        meaning = meaning_of(row, lang)
        is_listed_so = meaning.has_local_qualifier or any(
            sense.inputs or sense.local for sense in meaning.about
        )
        is_derived = is_listed_so or "/" in row.value
        keeps_value = {row.value} <= {other.value for other in gone} & {other.value for other in come}
        if _name(row) != _name(intended) and not is_derived and not keeps_value:
            yield row
