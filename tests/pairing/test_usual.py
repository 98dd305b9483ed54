"""Templates that other subjects pair need no encoder to tell their kinds."""

import pytest

from pipeline.align.methods import load_aligner
from pipeline.learn.given import GivenPages
from pipeline.learn.specimens import Titles
from pipeline.pairing.kinds import Kinds
from pipeline.scan import Scanner, Subject
from pipeline.suggestion import Result
from tests.pairing.pages import article, box

LAKE = ("Infobox lake", "name = Arvo", "elevation = 120")
MOUNTAIN = ("Infobox Berg", "Name = Arvo", "Höhe = ")


def result(source, target, other_subjects):
    """`other_subjects` have both templates too."""
    titles = [f"Arvo {number}" for number in range(other_subjects)] + ["Arvo"]
    sides = (("en", source), ("de", target))
    pages = [article(lang, title, box(*lines)) for title in titles for lang, lines in sides]
    library = GivenPages(pages, [Titles({"en": title, "de": title}) for title in titles])
    (comparison,) = Scanner(load_aligner(), library=library).compare([Subject(pages[-1], (pages[-2],))])
    return comparison.result


def test_a_single_other_subject_does_not_outweigh_the_kinds():
    assert result(LAKE, MOUNTAIN, other_subjects=1) == Result.NO_COUNTERPART


def test_usual_counterparts_are_compared_without_their_kinds(monkeypatch):
    monkeypatch.setattr(Kinds, "of", lambda *_: pytest.fail("The encoder was asked for a kind."))
    assert result(LAKE, MOUNTAIN, other_subjects=2) in (Result.SUGGESTIONS, Result.IN_SYNC)


def test_a_band_is_no_person_however_often_their_templates_meet():
    band = ("Infobox musical artist", "name = Arvo", "past_members = [[Ila]]", "years_active = 1970–1975")
    person = ("Infobox Person", "Name = Arvo", "Geburtsdatum = 4. März 1951", "Geburtsort = [[Tavo]]")
    assert result(band, person, other_subjects=5) == Result.NO_COUNTERPART
