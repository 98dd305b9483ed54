"""Invented articles for `GivenPages`, in templates whose names no list or encoder knows."""

import random
from dataclasses import replace

from pipeline.align.methods import load_aligner
from pipeline.checks import best_of
from pipeline.learn.given import GivenPages
from pipeline.learn.specimens import Titles
from pipeline.page import Page
from pipeline.scan import Scanner, Subject
from tests.learn.worlds import word

SOURCE, TARGET, THIRD = "sn", "rw", "ig"
REFERENCE = "<ref>[https://example.org/census Census]</ref>"


def figure(town, kind=0):
    return random.Random(f"{town} {kind}").randrange(10_001, 900_000, 10)


def link(lang, number):
    return f"[[{word(lang, 'person', number)}]]"


def article(lang, town, **values):
    """Two rows always agree, so that the boxes are plainly about one thing."""
    values |= {
        f"{lang}file": f"{word(town)}.svg",
        f"{lang}code": f"{word(town)[:2].upper()}-{100 + 7 * town}",
    }
    fields = "".join(f"| {name} = {value}\n" for name, value in values.items())
    return Page(lang, word(lang, town), f"{{{{Infobox {word(lang)}\n{fields}}}}}\nText.")


def articles(towns, **by_language):
    """Each language has a function from a town to its values."""
    return [article(lang, town, **values(town)) for town in towns for lang, values in by_language.items()]


def scan(examples, source, target, source_lang=SOURCE, subjects=(), **options):
    pair = article(source_lang, 99, **source), article(TARGET, 99, **target)
    languages = (SOURCE, TARGET, THIRD, "en")
    towns = [Titles({lang: word(lang, town) for lang in languages}) for town in range(100)]
    people = [Titles({lang: word(lang, "person", number) for lang in languages}) for number in range(100)]
    library = GivenPages([*examples, *pair], [*towns, *people, *subjects])
    (comparison,) = Scanner(load_aligner(), library=library, **options).compare([Subject(pair[1], pair[:1])])
    assert not comparison.error
    offered, passed_over = best_of(comparison.suggestions)
    return replace(comparison, suggestions=tuple(offered), left_out=(*comparison.left_out, *passed_over))


def changes(comparison):
    return {change.parameter: change.new for one in comparison.suggestions for change in one.changes}
