import csv
import io
import json
from dataclasses import replace

import pytest
from scipy.stats import binomtest

from editassist.realms import Realm
from editassist.reports.breakdowns import DIMENSIONS
from editassist.reports.rates import rate
from editassist.review import decisions
from editassist.review.intake import record
from editassist.review.models import Decision
from editassist.review.vocabulary import Reason
from pipeline.page import Page
from pipeline.suggestion import Comparison, Result, RowCounts
from tests.review.scans import MAYOR, POPULATION, SOURCE, TARGET_TEXT, comparison, new_batch, proposal, scan


def judged(editor, title, offer, batch, reason=None, lang="es", **outcomes):
    suggestion = scan(proposals=[offer], batch=batch, page=Page(lang, title, TARGET_TEXT)).suggestions.get()
    if reason:
        decisions.reject(suggestion, editor, reason)
    else:
        decisions.accept(suggestion, editor, offer)
        Decision.objects.filter(suggestion=suggestion).update(**outcomes)


@pytest.fixture
def history(editor):
    batch = new_batch(owner=editor, name="My watchlist", sources=("en", "de"))
    judged(editor, "A", POPULATION, batch, after_2_days="kept", after_30_days="reverted")
    judged(editor, "B", MAYOR, batch, after_2_days="changed")
    judged(editor, "C", MAYOR, batch, after_2_days="gone")
    judged(editor, "D", MAYOR, batch, Reason.POOR_SOURCE)
    judged(editor, "E", proposal(1, source_lang="de"), batch, Reason.SAME_VALUE)
    judged(editor, "F", proposal(1, source_lang="de"), batch, lang="en")
    for realm in (Realm.SAMPLE, Realm.PRACTICE):
        judged(editor, "G", MAYOR, new_batch(realm), after_2_days="reverted")


def figures(client, name, query=""):
    return json.loads(fetch(client, f"/reports/export/{name}.json?{query}"))


def fetch(client, url):
    return client.get(url).getvalue().decode("utf-8-sig")


@pytest.mark.parametrize(("count", "total"), [(0, 1), (1, 1), (3, 10), (466, 603)])
def test_intervals_are_wilsons(count, total):
    ours, theirs = rate(count, total), binomtest(count, total).proportion_ci(method="wilson")
    assert (ours.low, ours.high) == pytest.approx((100 * theirs.low, 100 * theirs.high), abs=0.006)


def test_decisions_are_counted_under_their_flow_and_type(history, signed_in):
    def counts(name):
        return {it[name]: (it["accepted"], it["rejected"]) for it in figures(signed_in, name)}

    assert counts("flow") == {"en → x": (3, 1), "x → y": (0, 1), "x → en": (1, 0)}
    assert counts("type") == {"Row transfer": (3, 2), "Value substitution": (1, 0)}


def test_acceptance_and_survival_are_kept_apart(history, signed_in):
    english, others, _ = figures(signed_in, "flow")
    measures = ("acceptance_percent", "survival_2_days_percent", "survival_30_days_percent")
    assert [english[name] for name in measures] == [75, 100, 0]
    assert [others[name] for name in measures] == [0, None, None]


@pytest.mark.parametrize("name", DIMENSIONS)
def test_every_breakdown_adds_up_and_each_line_leads_to_its_own_decisions(history, signed_in, name):
    lines = list(signed_in.get(f"/reports/by/{name}/").context["page"])
    assert sum(line.tally.decided for line in lines) == 6
    for line in lines:
        assert signed_in.get("/reports/", line.filters).context["total"].decided == line.tally.decided


def test_the_heat_map_and_the_reasons(history, signed_in):
    context = signed_in.get("/reports/").context
    cells = {
        source: [it.rate and it.rate.percent for it in row] for source, row in context["heat_map"]["rows"]
    }
    assert (context["heat_map"]["targets"], cells) == (["en", "es"], {"de": [100, 0], "en": [None, 75]})
    assert [(it["reason"], it["rejected"]) for it in figures(signed_in, "reasons")[:3]] == [
        ("same_value", 1),
        ("poor_source", 1),
        ("not_same_field", 0),
    ]


def test_sample_and_practice_are_shown_only_by_themselves(history, signed_in, monkeypatch):
    assert signed_in.get("/reports/?realm=").context["total"].decided == 6
    assert signed_in.get("/reports/?realm=sample").context["total"].decided == 1
    monkeypatch.setenv("EDITASSIST_PRACTICE", "1")
    practice = signed_in.get("/reports/")
    assert practice.context["total"].decided == 1
    assert "never count toward real figures" in practice.text


def test_the_papers_figure_stands_only_beside_real_survival(history, signed_in):
    queries = ("", "flow=x-y", "realm=practice")
    assert ["77.28" in signed_in.get(f"/reports/?{it}").text for it in queries] == [True, False, False]


def test_a_batchs_name_is_for_its_owner(history, signed_in, other_client):
    for url in ("/reports/by/batch/", "/reports/export/batch.csv", "/review/"):
        assert "My watchlist" in fetch(signed_in, url)
        assert "My watchlist" not in fetch(other_client, url)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", ' =A1&"x"'])
def test_exported_text_is_no_formula(editor, signed_in, name):
    judged(editor, "A", MAYOR, new_batch(name=name, owner=editor))
    content = fetch(signed_in, "/reports/export/batch.csv")
    (line,) = csv.DictReader(io.StringIO(content))
    assert (line["batch"], line["accepted"]) == (f"'{name}", "1")


def test_a_wikitable_shows_text_as_it_is(farm, editor, signed_in):
    judged(editor, "A", MAYOR, new_batch(name="a || b\n|} {{Delete}} </nowiki>[[Category:X]]", owner=editor))
    rendering = farm.wikis["en"].parse(fetch(signed_in, "/reports/export/batch.wiki"), "Report")
    assert rendering.templates == rendering.categories == ()
    assert rendering.html.count("<td>") == rendering.html.count("<th>") > 10


def test_every_decision_can_be_exported_in_pieces(history, signed_in, monkeypatch):
    monkeypatch.setattr("editassist.reports.exports._AT_ONCE", 2)
    lines = figures(signed_in, "decisions")
    assert len(lines) == sum(it["decided"] for it in figures(signed_in, "flow")) > 2
    table = csv.DictReader(io.StringIO(fetch(signed_in, "/reports/export/decisions.csv")))
    assert [(it["title"], it["row"]) for it in table] == [(it["title"], it["row"]) for it in lines]


def test_an_export_refuses_a_filter_that_it_cannot_apply(signed_in):
    assert signed_in.get("/reports/export/flow.csv?week=soon").status_code == 400
    assert [signed_in.get(f"/reports/export/{it}").status_code for it in ("x.csv", "flow.x")] == [404, 404]


def test_the_gap_report(signed_in):
    scan("A"), scan("A"), scan("B", [replace(MAYOR, fingerprint="other")])
    record(
        new_batch(),
        Page("es", "Bare", ""),
        [Page("en", "Bare", "")],
        Comparison(Result.NO_INFOBOX, sources={"en": SOURCE}),
    )
    english, spanish = figures(signed_in, "gaps")
    assert english["infoboxes_to_give"] == 1
    assert list(spanish.values()) == ["es", 3, 1, 33.33, 0, 3, 1, 1, None, None, None, None, None, 2]
    assert figures(signed_in, "missing-rows", "target_lang=es") == [
        {"row": "Alcalde", "suggestions_waiting": 2}
    ]
    assert "Bare" in signed_in.get("/reports/gaps/?target_lang=es").text


def test_the_gap_report_adds_up_the_rows_of_pairs_that_have_counts(signed_in):
    scan("Uncounted")
    for title, rows in (("A", RowCounts(4)), ("B", RowCounts(1, 2, 3, 10))):
        counted = replace(comparison(), rows_by_source={"en": rows})
        record(new_batch(), Page("es", title, ""), [Page("en", title, "")], counted)
    (spanish,) = figures(signed_in, "gaps")
    assert dict(list(spanish.items())[-6:]) == {
        "rows_agree": 5,
        "rows_differ": 2,
        "rows_missing": 3,
        "rows_not_compared": 10,
        "pairs_in_sync": 1,
        "pairs_not_counted": 1,
    }
    assert "Could not be compared" in signed_in.get("/reports/gaps/").text


def test_with_no_data_the_reports_say_what_to_do(signed_in):
    assert "Accept or reject some suggestions" in signed_in.get("/reports/").text
    assert "New batch" in signed_in.get("/reports/gaps/").text
