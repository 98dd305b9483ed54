"""A scan speaks only for the languages that it compared, and a batch only for its own articles."""

from datetime import timedelta

import pytest
from django.utils import timezone

from editassist.batches import importing
from editassist.batches.models import Line
from editassist.realms import Realm
from editassist.review import intake, refresh
from editassist.review.models import Snapshot, Suggestion
from editassist.scanning.comparing import compare_some
from editassist.scanning.fetching import fetch_some
from editassist.scanning.progress import progress
from pipeline.suggestion import Comparison, Result
from pipeline.wiki.listings import Kind, Listing
from tests.batches.steps import drain
from tests.state.towns import Town, set_policy

CODE, SITE, HEIGHT = ("code", "21999"), ("site", "alba.example"), ("height", "640")


def figures(batch):
    batch.refresh_from_db()
    now = progress(batch)
    return now.done, now.total, now.suggestions


def test_another_languages_scan_retires_nothing(ana, ben, town):
    ana.scan([town], "en")
    ben.scan([town], "pt")
    assert ana.offered(town) == [CODE, SITE]
    town.change_prose()
    ben.scan([town], "fr")
    assert ana.offered(town) == [CODE, HEIGHT, SITE]
    assert set(ana.page(town).context["comparison"].sources) == {"en", "fr", "pt"}


def test_another_languages_scan_does_retire_what_the_article_has_overtaken(ana, town):
    ana.scan([town], "en")
    town.change(code="30000")
    ana.scan([town], "pt")
    assert ana.offered(town) == [SITE]


def test_a_value_from_two_languages_is_one_card_in_the_queue_of_each(ana, town):
    town.change("fr", code="21999")
    english, french, both = ana.scan([town], "en"), ana.scan([town], "fr"), ana.scan([town], "en", "fr")
    assert ana.offered(town) == [CODE, HEIGHT, SITE]
    assert ana.offered(town, "source_lang=en") == [CODE, SITE]
    assert ana.offered(town, f"batch={french.pk}") == [CODE, HEIGHT]
    assert [figures(batch)[2] for batch in (english, french, both)] == [2, 2, 3]
    assert ana.client.get("/review/").context["waiting"] == 3
    ana.decide(ana.card(town, "code"), reason="source_wrong")
    assert [figures(batch)[2] for batch in (english, french, both)] == [1, 1, 2]


def test_a_rival_value_waits_behind_the_better_one(ana, town):
    town.change("fr", code="35000")
    ana.scan([town], "en", "fr")
    (first,) = (value for field, value in ana.offered(town) if field == "code")
    reply = ana.decide(ana.card(town, "code"), reason="source_wrong")
    assert [card.is_open for card in reply.context["others"]] == [True]
    (second,) = (value for field, value in ana.offered(town) if field == "code")
    assert {first, second} == {"21999", "35000"}


def test_deleting_a_batch_retires_what_only_it_found(ana, town):
    town.change("fr", code="21999")
    ana.scan([town], "en")
    ana.operate(ana.scan([town], "fr"), "delete")
    assert ana.offered(town) == [CODE, SITE]
    assert set(ana.page(town).context["comparison"].sources) == {"en"}


@pytest.mark.parametrize("noticed_by", ["rescan", "new batch", "preview"])
@pytest.mark.parametrize("fate", ["redirect", "deleted", "drafted"])
def test_an_article_that_is_gone_takes_its_suggestions_along(farm, ana, town, fate, noticed_by):
    batch = ana.scan([town], "en")
    if fate == "redirect":
        farm.edit("es", town.title, f"#REDIRECT [[{Town(farm, en={}).title}]]")
    elif fate == "deleted":
        farm.act("es", "delete", title=town.title)
    else:
        farm.act("es", "move", to=f"User:Admin/{town.title}", noredirect=1, **{"from": town.title})
    if noticed_by == "rescan":
        ana.rescan(batch)
    elif noticed_by == "new batch":
        ana.scan([town], "pt")
    else:
        Snapshot.objects.update(seen=timezone.now() - timedelta(hours=1))
        assert "Withdrawn" in ana.client.post(f"/review/article/{town.article().pk}/render/").text
    assert (ana.offered(town), figures(batch)[2]) == ([], 0)


def test_a_moved_article_keeps_its_suggestions(farm, ana, town):
    batch, old_title = ana.scan([town], "en"), town.title
    town.title += " nueva"
    farm.act("es", "move", to=town.title, **{"from": old_title})
    ana.rescan(batch)
    assert (ana.offered(town), figures(batch)) == ([CODE, SITE], (1, 1, 2))


def test_protection_holds_every_languages_suggestions_while_it_lasts(farm, ana, town):
    ana.scan([town], "en")
    farm.protect("es", town.title)
    batch = ana.scan([town], "fr")
    assert ana.offered(town) == []
    farm.protect("es", town.title, "all")
    ana.rescan(batch)
    assert ana.offered(town) == [CODE, HEIGHT, SITE]


def test_a_source_that_is_gone_takes_only_its_own_suggestions(farm, ana, town):
    batch = ana.scan([town], "en", "fr")
    farm.act("en", "delete", title=town.title)
    ana.rescan(batch)
    assert ana.offered(town) == [HEIGHT]


@pytest.mark.parametrize("fetched", [False, True])
def test_cancelling_a_rescan_keeps_the_earlier_results(ana, town, fetched):
    batch = ana.scan([town], "en")
    town.change("en", height="640")
    ana.operate(batch, "rescan")
    assert not fetched or fetch_some()
    ana.operate(batch, "cancel")
    assert (figures(batch), progress(batch).results) == ((1, 1, 2), {"suggestions": 1})
    ana.rescan(batch)
    assert figures(batch) == (1, 1, 3)


def test_a_rescan_of_a_category_drops_what_has_left_it(farm, ana, town):
    name = f"Aldeas como {town.title}"
    stays = Town(farm, prose=f"[[Category:{name}]]", en={"code": "41000"})
    town.change_prose(f"[[Category:{name}]]")
    batch = ana.scan([], "en", listing=Listing(Kind.CATEGORY, name))
    assert figures(batch) == (2, 2, 3)
    town.change_prose("")
    ana.operate(batch, "rescan")
    fetch_some()
    ana.operate(batch, "cancel")
    assert figures(batch) == (2, 2, 3)
    ana.rescan(batch)
    assert (figures(batch), batch.state) == ((1, 1, 1), "done")
    assert (ana.offered(town), ana.offered(stays)) == ([], [("code", "41000")])


def test_retrying_the_failures_leaves_a_paused_batch_paused(farm, ana, town):
    batch = ana.start([town, Town(farm, en={})], "en")
    batch.lines.filter(entry=town.title).update(stage=Line.Stage.DONE, result=Line.Result.FAILED)
    ana.operate(batch, "pause")
    ana.operate(batch, "retry")
    assert not (fetch_some() or compare_some())
    assert (figures(batch), batch.state) == ((0, 2, 0), "paused")
    ana.operate(batch, "resume")
    drain()
    assert figures(batch) == (2, 2, 2)


def test_long_retired_suggestions_are_pruned_and_decided_ones_are_not(ana, town):
    batch = ana.scan([town], "en", "fr")
    ana.decide(ana.card(town, "code"), reason="not_wanted")
    ana.operate(batch, "delete")
    ana.scan([town], "fr")
    refresh.prune()
    assert Suggestion.objects.count() == 3
    Suggestion.objects.exclude(retired=None).update(retired=timezone.now() - refresh.KEEP_RETIRED)
    refresh.prune()
    assert sorted(Suggestion.objects.values_list("state", flat=True)) == ["decided", "open"]


def test_a_rival_from_another_batch_empties_nobodys_batch(ana, ben, town):
    town.change("fr", code="35000", height="")
    town.change("en", site="")
    batches = ana.scan([town], "en"), ben.scan([town], "fr")
    assert [figures(batch)[2] for batch in batches] == [1, 1]
    reply = ana.decide(ana.card(town, "code"), action="accept")
    assert "Another value has been accepted" in reply.text
    assert [figures(batch)[2] for batch in batches] == [0, 0]


@pytest.mark.parametrize("interlude", ["source deleted", "sensitive"])
def test_a_rescan_mends_what_another_batch_saw_in_passing(farm, ana, ben, town, interlude):
    batch = ana.scan([town], "en")
    if interlude == "sensitive":
        set_policy('[es]\nsensitive = ["website"]')
        ben.scan([town], "en")
        set_policy("")
    else:
        farm.act("en", "delete", title=town.title)
        ben.scan([town], "en")
        farm.act("en", "undelete", title=town.title)
    assert SITE not in ana.offered(town)
    ana.rescan(batch)
    assert ana.offered(town) == [CODE, SITE]


def test_a_dump_of_the_same_revisions_overrules_nothing(farm, ana, town):
    ana.scan([town], "en")
    target, source = (farm.page(lang, town.title) for lang in ("es", "en"))
    dump = importing.new_offline_batch(ana.user, "Dump", Realm.REAL, "es", ["en"])
    intake.record(dump, target, [source], Comparison(Result.IN_SYNC))
    assert ana.offered(town) == [CODE, SITE]
    farm.protect("es", town.title)
    ana.scan([town], "en")
    intake.record(dump, target, [source], Comparison(Result.IN_SYNC))
    assert not Suggestion.objects.filter(state="open").exists()
