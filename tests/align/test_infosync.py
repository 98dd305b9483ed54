from dataclasses import replace

import numpy as np

from pipeline.align.infosync.modules import Fork, Module, Similarities, run_modules
from pipeline.align.methods import load_aligner
from pipeline.training.aligner.infosync import tune, vote
from pipeline.training.evaluate.pairs import Pair, Table
from tests.align.boxes import TOWN, box, town

THRESHOLDS = dict.fromkeys(Module, 0.7)


def similar(forks=(), **measures):
    grids = {name: np.zeros((3, 3)) for name in ("voted", "keys", "rows")}
    for name, cells in measures.items():
        for cell, value in cells.items():
            grids[name][cell] = value
    return Similarities(**grids, forks=list(forks))


def modules(similarities, thresholds=THRESHOLDS):
    return {cell: module for cell, (module, _) in run_modules(similarities, thresholds).items()}


def test_each_module_takes_what_the_earlier_ones_left():
    measures = similar(voted={(0, 0): 0.9}, keys={(0, 1): 0.99, (1, 1): 0.8, (2, 2): 0.6}, rows={(2, 2): 0.8})
    assert modules(measures) == {(0, 0): Module.CORPUS, (1, 1): Module.KEY, (2, 2): Module.BOTH_WAYS}
    assert modules(measures, {Module.KEY: 0.7}) == {(0, 1): Module.KEY}


def test_one_way_matches_a_row_whose_best_match_prefers_another():
    assert modules(similar(rows={(0, 0): 0.9, (1, 0): 0.8})) == {
        (0, 0): Module.BOTH_WAYS,
        (1, 0): Module.ONE_WAY,
    }


def test_multi_key_needs_a_close_second_key_and_values_that_merge():
    keys, fork = {(0, 0): 0.9, (0, 1): 0.8}, Fork((0, 0), (0, 1))
    assert modules(similar([fork], keys=keys))[0, 1] == Module.MULTI_KEY
    assert (0, 1) not in modules(similar(keys=keys))
    assert (0, 1) not in modules(similar([fork], keys=keys | {(0, 1): 0.65}))


def test_a_frequent_key_gets_its_commonest_translation():
    tables = [Table("nl", [("Overleden", "")], [(english, "")]) for english in ("Died", "Pass away", "Died")]
    assert vote([*tables, Table("nl", [("Zelden", "")], [("Seldom", "")])]) == {"nl": {"Overleden": "Died"}}


def test_tuning_separates_right_matches_from_wrong_ones():
    table = Table("en", [("key", "value")] * 3)
    thresholds = tune([(Pair(1, table, table, [(0, 0)]), similar(keys={(0, 0): 0.5, (1, 1): 0.43}))])
    assert 0.43 <= thresholds[Module.KEY] < 0.5


class Phrasebook:
    def translate(self, texts, source, target):
        known = dict(zip(np.ravel(TOWN[source]), np.ravel(TOWN[target]).tolist(), strict=True))
        return [known[text] for text in texts]


def test_a_table_without_english_goes_through_the_translator(caplog):
    pairs = [(town("en"), town("fi", backwards=True))]
    [matches] = replace(load_aligner("infosync"), translator=Phrasebook()).align(pairs)
    assert {(match.a, match.b) for match in matches} >= {(row, 5 - row) for row in range(6)}
    assert not caplog.text
    load_aligner("infosync").align(pairs)
    assert "untranslated" in caplog.text


def test_values_that_fit_better_merged_make_a_fork():
    split = box("en", ("Parent (father)", "Olav Halvik"), ("Parent (mother)", "Marit Senn"))
    together, alone = (box("en", ("Parents", value)) for value in ("Olav Halvik | Marit Senn", "Olav Halvik"))
    merged, _ = measures = load_aligner("infosync").measure([(together, split), (alone, split)])
    assert [len(each.forks) for each in measures] == [1, 0]
    assert {merged.forks[0].best, merged.forks[0].second} == {(0, 0), (0, 1)}
