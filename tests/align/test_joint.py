import subprocess
import sys

from pipeline.align.joint import group_rows
from pipeline.align.matches import Match
from pipeline.training.evaluate.experiments import matches_between
from tests.align.boxes import box

BOXES = [box(lang, "first", "second") for lang in ("en", "de", "fr", "ru")]
STRAIGHT = [Match(0, 0, 0.95), Match(1, 1, 0.95)]


def test_sources_compared_only_with_the_target_are_joined_through_it():
    groups = group_rows(BOXES[:3], {(1, 0): [Match(0, 1, 0.9)], (2, 0): [Match(1, 1, 0.8)]})
    assert groups == [{(0, 0)}, {(0, 1), (1, 0), (2, 1)}, {(1, 1)}, {(2, 0)}]
    assert matches_between(groups, 1, 2) == {(0, 1)}


def test_other_languages_outvote_a_stray_match_and_supply_a_missed_one():
    matches = {(a, b): STRAIGHT for b in range(4) for a in range(b)} | {(0, 1): [Match(0, 1, 0.6)]}
    assert matches_between(group_rows(BOXES, matches), 0, 1) == {(0, 0), (1, 1)}


def test_a_row_that_another_language_splits_keeps_both_parts():
    assert group_rows(BOXES[:2], {(0, 1): [Match(0, 0, 0.9), Match(0, 1, 0.8)]})[0] == {
        (0, 0),
        (1, 0),
        (1, 1),
    }


def test_what_web_processes_import_loads_no_torch():
    modules = ", ".join(f"pipeline.align.{name}" for name in ("joint", "confidence", "matches", "methods"))
    code = f"import sys, {modules}; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
