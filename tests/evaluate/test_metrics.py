import random
import runpy

import pytest

from benchmarks.common import DATA
from pipeline.align.matches import Match
from pipeline.training.evaluate.breakdown import by_key_frequency, coverage, wrongly_matched_rows
from pipeline.training.evaluate.metrics import (
    Outcome,
    at_confidence,
    calibration,
    confidence_for,
    score,
    score_by,
)
from pipeline.training.evaluate.pairs import Pair, Table, read_gold

SCORER = DATA / "infosync" / "score.py"


def outcome(gold, matches):
    table = Table("en", [(f"key {row}", "value") for row in range(4)])
    return Outcome(Pair(1, table, table, gold), [Match(*match) for match in matches])


HALF_RIGHT = outcome([(0, 0)], [(0, 0, 0.95), (1, 2, 0.55)])
HALF_FOUND = outcome([(0, 0), (1, 1)], [(1, 1, 0.75)])


def test_f1_is_taken_of_the_averages_over_pairs():
    scores = score([HALF_RIGHT, HALF_FOUND])
    assert scores["match"] == {"p": 75, "r": 75, "f1": 75}
    assert scores["unmatch"] == {"p": 83.33, "r": 83.33, "f1": 83.33}


def test_no_matches_are_right_only_where_there_are_none():
    assert score([outcome([], [])])["match"]["f1"] == 100
    assert score([outcome([(0, 0)], [])])["match"]["f1"] == 0


def test_confidence_is_judged_over_all_matches():
    outcomes = [HALF_RIGHT, HALF_FOUND]
    assert confidence_for(outcomes, 0.99) == 0.75
    assert at_confidence(outcomes, 0.75) == {"p": 100, "r": 66.67, "f1": 80}
    assert calibration(outcomes)["0.5–0.6"] == {"links": 1, "claimed": 55, "gold": 0}
    assert confidence_for([outcome([], [])], 0.99) == 1


def test_a_language_code_has_one_spelling():
    assert Pair(1, Table(" EN ", []), Table("de", [])).group == "en-x"


def test_breakdowns_count_rows_and_keys():
    assert (wrongly_matched_rows([HALF_RIGHT]), coverage([HALF_RIGHT])) == (2, 50)
    assert by_key_frequency([HALF_RIGHT] * 30) == {"50 to 99": {"p": 50, "r": 100, "f1": 66.67}}


@pytest.mark.skipif(not SCORER.exists(), reason="set EDITASSIST_RESEARCH_DATA to the research data")
def test_the_research_datas_own_scorer_agrees():
    dev, rng, scorer = SCORER.with_name("dev.jsonl.gz"), random.Random(0), runpy.run_path(str(SCORER))
    outcomes = [
        Outcome(pair, [Match(*cell, 1) for cell in [*pair.links, (0, 0)] if rng.random() < 0.6])
        for pair in read_gold(dev)
    ]
    predicted = {each.pair.id: each.cells for each in outcomes}
    assert score_by(outcomes) == scorer["score"](scorer["read"](str(dev)), predicted)
