from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.db import connection

from editassist.realms import Realm
from editassist.review import decisions, ranking
from editassist.review.intake import record
from editassist.review.mappings import recall
from editassist.review.models import Decision, Suggestion
from editassist.review.vocabulary import Reason
from pipeline.align.matches import Experience
from pipeline.page import Page
from pipeline.suggestion import Comparison, Result
from tests.review.scans import (
    MAYOR,
    POPULATION,
    TARGET_TEXT,
    new_batch,
    pair,
    proposal,
    row,
    scan,
)

pytestmark = pytest.mark.django_db
TEMPLATES = {("es", "Ficha de prueba"), ("en", "Infobox trial")}


def states(article):
    return {it.proposal.proposed: it.state for it in article.suggestions.all()}


def test_recording_twice_changes_nothing():
    page, batch = Page("es", "Villanueva", TARGET_TEXT), new_batch()
    scan(page=page, batch=batch)
    first = list(Suggestion.objects.order_by("pk").values())
    scan(page=page, batch=batch)
    assert list(Suggestion.objects.order_by("pk").values()) == first
    assert recall(TEMPLATES)[pair(3)] == Experience(agreed=1)


def test_a_rejected_value_stays_away_and_a_new_one_is_offered(editor):
    decisions.reject(row(scan(proposals=[MAYOR]), "Alcalde"), editor, Reason.SOURCE_WRONG)
    scan(proposals=[])
    article = scan(proposals=[MAYOR, proposal(1, "Luis Paz")])
    assert states(article) == {"Ana Ruiz": "decided", "Luis Paz": "open"}


def test_what_a_rescan_no_longer_offers_is_retired_until_it_does():
    scan(proposals=[POPULATION, MAYOR])
    assert states(scan(proposals=[MAYOR])) == {"1350": "retired", "Ana Ruiz": "open"}
    assert states(scan(proposals=[POPULATION])) == {"1350": "open", "Ana Ruiz": "retired"}


def test_a_rescan_does_not_change_what_was_approved(editor):
    suggestion = row(scan(proposals=[POPULATION]), "Población")
    decisions.accept(suggestion, editor, POPULATION)
    scan(proposals=[proposal(0)])
    assert Decision.objects.get().proposal == POPULATION


def test_rejections_follow_a_moved_article(editor):
    page = Page("es", "Villanueva", TARGET_TEXT, page_id=5, revision=1)
    decisions.reject(row(scan(page=page), "Alcalde"), editor, Reason.NOT_WANTED)
    moved = scan(page=replace(page, title="Villavieja", revision=2))
    assert (moved.title, states(moved)["Ana Ruiz"]) == ("Villavieja", "decided")


def test_a_failed_scan_or_an_older_revision_retires_nothing():
    page = Page("es", "Villanueva", TARGET_TEXT, page_id=5, revision=9)
    article = scan(page=page, proposals=[MAYOR])
    record(new_batch(), page, [], Comparison(Result.FAILED))
    scan(page=replace(page, revision=8), proposals=[])
    assert states(article) == {"Ana Ruiz": "open"}


def test_not_the_same_field_holds_for_other_articles_until_it_is_undone(editor):
    first, second = scan("Uno", [MAYOR]), scan("Dos", [MAYOR])
    decisions.reject(row(first, "Alcalde"), editor, Reason.NOT_SAME_FIELD)
    third = scan("Tres", [MAYOR])
    assert recall(TEMPLATES)[pair(1)].verdict is False
    assert states(second) == states(third) == {"Ana Ruiz": "withheld"}
    decisions.undo(row(first, "Alcalde"), editor)
    assert recall(TEMPLATES)[pair(1)].verdict is None
    assert states(first) == states(second) == states(third) == {"Ana Ruiz": "open"}


def test_mappings_can_be_viewed_and_corrected(signed_in):
    suggestion = row(scan(), "Alcalde")
    assert [it.pk for it in signed_in.get("/review/mappings/?q=mayor").context["page"]] == [
        suggestion.mapping_id
    ]
    for sent, verdict in {"false": False, "true": True, "": None}.items():
        signed_in.post(f"/review/mappings/{suggestion.mapping_id}/", {"verdict": sent})
        assert recall(TEMPLATES)[pair(1)].verdict is verdict


def test_the_sample_teaches_real_scans_nothing():
    scan(batch=new_batch(Realm.SAMPLE))
    assert recall(TEMPLATES) == {}


def test_measured_acceptance_reorders_the_queue(editor):
    def best():
        return Suggestion.objects.filter(state="open").order_by("-rank")[0].label

    scan("Waiting", [POPULATION, MAYOR])
    for number in range(8):
        decisions.reject(row(scan(f"Town {number}", [POPULATION]), "Población"), editor, Reason.SOURCE_WRONG)
    assert best() == "Población"
    ranking.rerank()
    scan("Scanned later", [POPULATION])
    assert best() == "Alcalde"


def test_deleting_a_batch_keeps_its_decisions(editor):
    batch = new_batch()
    decisions.accept(row(scan(batch=batch), "Alcalde"), editor, MAYOR)
    batch.delete()
    assert Decision.objects.get().batch is None


@pytest.mark.django_db(transaction=True)
def test_workers_that_record_at_once_lose_no_count():
    batch = new_batch()

    def work(number):
        try:
            scan(f"Town {number}", [POPULATION, MAYOR][:: (-1) ** number], batch)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(20)))
    assert recall(TEMPLATES)[pair(3)].agreed == 20
