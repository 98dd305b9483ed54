from datetime import timedelta

import pytest
from django.utils import timezone

from benchmarks.proxy import Fault
from editassist.outcomes import follow_up, tasks
from editassist.outcomes.judging import judge
from editassist.outcomes.models import Check
from editassist.review.models import Decision
from pipeline.suggestion import Change
from tests.review.scans import accept

FIGURE = (Change("population", "1200<ref>Old</ref>", "1350<ref>New</ref>"), Change("year", None, "2021"))


@pytest.mark.parametrize(
    ("fields", "outcome"),
    [
        ({"population": "1350<ref>New</ref>", "year": "2021"}, "kept"),
        ({"population": "1350 <ref>New</ref>", "year": "2021"}, "kept"),
        ({"inhabitants": "1350<ref>New</ref>", "year": "2021"}, "kept"),
        ({"population": "1350<ref>Better</ref>", "year": "2021"}, "changed"),
        ({"population": "1350<ref>New</ref>"}, "changed"),
        ({"population": "1400", "year": "2024"}, "changed"),
        ({"population": "1200<ref>Old</ref>"}, "reverted"),
        ({"population": "1200 <!-- leave this -->", "year": "2021"}, "reverted"),
        ({"population": "", "year": "2021"}, "reverted"),
        ({"name": "Town"}, "reverted"),
        ({"peak": "1350<ref>New</ref>", "year": "2021"}, "reverted"),
        ({"area": "1350<ref>New</ref>", "year": "2021"}, "reverted"),
        ({}, "gone"),
    ],
)
def test_a_field_is_judged_by_what_it_holds(fields, outcome):
    assert judge(FIGURE, fields, {"population": "1200<ref>Old</ref>", "peak": ""}, "en") == outcome


@pytest.fixture
def saved(on_farm, signed_in):
    article = on_farm()
    for suggestion in article.suggestions.all():
        accept(signed_in, suggestion)
    signed_in.post(f"/review/article/{article.pk}/save/")
    return article


@pytest.fixture
def check_after(monkeypatch):
    def run(**time):
        then = timezone.now() + timedelta(**time)
        with monkeypatch.context() as patch:
            patch.setattr(timezone, "now", lambda: then)
            follow_up.check_due()
        return {it.suggestion.label: (it.after_2_days, it.after_30_days) for it in Decision.objects.all()}

    return run


def rewrite(farm, article, old, new, summary=""):
    return farm.edit(
        "es", article.title, farm.page("es", article.title).wikitext.replace(old, new), summary=summary
    )


def test_each_field_is_checked_after_48_hours_and_30_days(farm, saved, check_after):
    assert check_after(hours=47) == {"Población": ("", ""), "Alcalde": ("", "")}
    assert check_after(hours=49) == {"Población": ("kept", ""), "Alcalde": ("kept", "")}
    rewrite(farm, saved, "1350", "1400")
    assert check_after(days=31) == {"Población": ("kept", "changed"), "Alcalde": ("kept", "kept")}
    check_after(days=32)
    assert Check.objects.count() == 4


def test_a_revert_with_no_tag_is_found_with_its_summary(farm, saved, check_after, signed_in):
    rewrite(farm, saved, "Un pueblo", "Una villa")
    revert = rewrite(farm, saved, "Ana Ruiz", "", summary="Ya no es alcaldesa")
    rewrite(farm, saved, "Segundo", "Otro")
    farm.run_jobs("es")
    ours = saved.edits.get().revision
    [page] = farm.wikis["es"].call("query", revids=ours, prop="revisions", rvprop="tags")["query"]["pages"]
    assert "mw-reverted" not in page["revisions"][0]["tags"]
    assert check_after(days=3) == {"Población": ("kept", ""), "Alcalde": ("reverted", "")}
    check = Check.objects.get(outcome="reverted")
    assert (check.revision, check.user, check.summary) == (revert, "Other", "Ya no es alcaldesa")
    assert "Ya no es alcaldesa" in signed_in.get("/review/edits/").text


def test_a_value_that_was_reinstated_is_kept(farm, saved, check_after):
    farm.undo("es", saved.title, farm.undo("es", saved.title, saved.edits.get().revision), user="Admin")
    assert check_after(days=3)["Alcalde"] == ("kept", "")


def test_a_late_check_measures_the_moment_that_was_due(farm, saved):
    saved.edits.update(created=timezone.now() - timedelta(days=10))
    rewrite(farm, saved, "Ana Ruiz", "")
    tasks.follow_up()
    assert set(Decision.objects.values_list("after_2_days", flat=True)) == {"kept"}


def test_a_deleted_article_is_gone(farm, saved, check_after):
    farm.act("es", "delete", title=saved.title)
    assert check_after(days=3)["Alcalde"] == ("gone", "")


def test_a_wiki_that_is_away_is_asked_again_later(proxy, saved, check_after):
    proxy.fail_next(Fault.UNAVAILABLE)
    assert check_after(days=3)["Alcalde"] == ("", "")
    assert check_after(days=3)["Alcalde"] == ("kept", "")
