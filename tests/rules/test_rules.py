import pytest

from pipeline.align.matches import Match
from pipeline.infobox import Infobox
from pipeline.rules import find_differences
from pipeline.suggestion import EditType, Rule


def differences(source_rows, target_rows, links=((0, 0),), langs=("sv", "nl")):
    source, target = Infobox.from_table(langs[0], source_rows), Infobox.from_table(langs[1], target_rows)
    return find_differences(source, target, [Match(a, b, 1.0) for a, b in links])


def rule_for(source, target, label="Population", **options):
    found = differences([(label, source)], [(label, target)], **options)
    return found[0].rule if found else None


def test_an_unlinked_row_is_transferred():
    (found,) = differences([("Sidor", "312"), ("ISBN", "1")], [("Pagina's", "312")])
    assert (found.rule, found.edit_type, found.source.row.label) == (
        Rule.ROW_TRANSFER,
        EditType.ROW_TRANSFER,
        "ISBN",
    )


def test_one_row_is_split_over_two():
    target = [("Geburtsdatum", ""), ("Geburtsort", "Arvo")]
    found = differences([("Born", "3 May 1971 | Arvo")], target, [(0, 0), (0, 1)], ("en", "de"))
    assert [(difference.rule, str(difference.source.value)) for difference in found] == [
        (Rule.MULTI_MATCH, "1971-05-03")
    ]


def test_two_rows_merge_into_one():
    source = [("Geburtsdatum", "3. Mai 1971"), ("Geburtsort", "Arvo")]
    found = differences(source, [("Born", "Arvo")], [(0, 0), (1, 0)], ("de", "en"))
    assert (found[0].rule, found[0].edit_type) == (Rule.MULTI_MATCH, EditType.APPEND)


def test_a_date_beats_a_trend():
    assert rule_for("41 200 (2024)", "43.850 (2015)") == Rule.TIME
    assert rule_for("43 850 (2015)", "41.200 (2024)", langs=("fr", "nl")) is None


def test_a_newer_figure_is_news_though_it_rounds_to_the_old():
    assert rule_for("41 230 (2024)", "41.000 (2015)") == Rule.TIME
    assert rule_for("41 000 (2024)", "41.230 (2015)") is None


def test_trends_in_both_directions():
    assert rule_for("43 850", "41.200") == Rule.TREND
    assert rule_for("12", "30", label="Highest ranking") == Rule.TREND
    assert rule_for("41 200", "43.850") == Rule.UNDECIDED


def test_more_items_are_appended():
    assert rule_for("Jazz | Blues", "Jazz", label="Genre") == Rule.APPEND
    assert rule_for("Jazz", "Jazz | Blues", label="Genre") is None


def test_the_larger_wiki_comes_before_the_larger_box():
    source = [("Pages", "312"), *[(f"Row {n}", "x") for n in range(4)]]
    assert differences(source, [("Pages", "298")], langs=("en", "af"))[-1].rule == Rule.RESOURCE
    assert differences(source, [("Pages", "298")], langs=("af", "en"))[-1].rule == Rule.ROW_COUNT


def test_rare_keys_come_last():
    found = differences([("Pages", "312"), ("ISSN", "1234-5678")], [("Pages", "298"), ("Genre", "x")])
    assert found[-1].rule == Rule.RARE_KEYS


@pytest.mark.parametrize(("new", "heuristic"), [("41 200 (2024)", False), ("50 000", True)])
def test_each_rule_says_why_and_only_a_date_is_evidence(new, heuristic):
    (found,) = differences([("Population", new)], [("Population", "43.850 (2015)")])
    assert found.is_heuristic == heuristic
    assert str(found.reason).endswith(".") and "%" not in str(found.reason)
