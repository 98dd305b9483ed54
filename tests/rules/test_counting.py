from dataclasses import replace

from pipeline.page import Page
from pipeline.suggestion import Result, RowCounts
from tests.suggest.helpers import page, scan

SOURCE = page("en", "founded = 1921", "pages = 312", "isbn = 978-3-16-148410-0", "quirk = Smells of tar")
TARGET = page("af", "gestig = 1921", "bladsye = 298", "isbn = ", "uitgewer = Tafelberg")


def test_each_filled_row_of_the_source_counts_once():
    assert scan(TARGET, SOURCE).rows == RowCounts(agree=1, differ=1, missing=1, not_compared=1)


def test_sources_are_counted_apart_and_added_up():
    comparison = scan(TARGET, SOURCE, page("de", "Gründung = 1921", "Seiten = "))
    assert comparison.rows_by_source["de"] == RowCounts(agree=1)
    assert comparison.rows == RowCounts(2, 1, 1, 1)


def test_nothing_to_offer_is_not_in_sync():
    target = page("af", "gestig = 1921", "leuse = Altyd vorentoe")
    comparison = scan(target, page("en", "founded = 1921", "motto = Never look back"))
    assert (comparison.result, comparison.rows) == (Result.IN_SYNC, RowCounts(agree=1, not_compared=1))
    assert not comparison.rows.in_sync and not RowCounts().in_sync
    assert scan(target, page("en", "founded = 1921")).rows.in_sync


def test_an_older_figure_differs_though_it_is_not_offered():
    comparison = scan(page("af", "bevolking = 41230 (2024)"), page("en", "population = 39000 (2015)"))
    assert not comparison.suggestions and comparison.rows == RowCounts(differ=1)


def test_a_row_that_is_split_over_two_counts_once():
    target = page("de", "Geburtsdatum = 3. Mai 1971", "Geburtsort = ")
    assert scan(target, page("en", "born = 3 May 1971<br>[[Oslo]]")).rows == RowCounts(missing=1)


def test_the_rows_of_a_box_without_a_counterpart_could_not_be_compared():
    film = page("en", "name = Night Train", "director = Ann Lee", "runtime = 90 min", template="Infobox film")
    both = replace(SOURCE, wikitext=f"{SOURCE.wikitext}\n== Film ==\n{film.wikitext}")
    assert scan(TARGET, both).rows == RowCounts(1, 1, 1, 4)


def test_there_are_no_counts_where_no_boxes_met():
    assert scan(Page("af", "Arvo", "Teks."), SOURCE).rows is None
    assert scan(TARGET, Page("en", "Arvo", "Text.")).rows is None
