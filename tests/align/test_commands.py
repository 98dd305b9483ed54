import json

import pytest
from click.testing import CliRunner

from editassist.cli import main
from pipeline.align.matches import MAX_ROWS
from pipeline.align.methods import load_aligner
from pipeline.training.aligner import fit
from tests.align.boxes import TOWN, town, town_pair

DIAGONAL = [[row, row] for row in range(6)]


@pytest.fixture
def run(tmp_path):
    def run(command, pairs, *options):
        path = tmp_path / "pairs.jsonl"
        path.write_text("\n".join(map(json.dumps, pairs)), encoding="utf-8")
        return CliRunner().invoke(main, [command, str(path), *map(str, options)], catch_exceptions=False)

    return run


@pytest.mark.parametrize("method", ["default", "infosync", "labse"])
def test_align_prints_a_line_for_each_pair(run, method):
    empty = {"id": 7, "a": {"lang": "en", "rows": []}, "b": {"lang": "de", "rows": []}}
    first, second = map(
        json.loads, run("align", [town_pair(), empty], "--method", method).stdout.splitlines()
    )
    assert (first["id"], first["links"], len(first["scores"])) == ("en-de", DIAGONAL, 6)
    assert second == {"id": 7, "links": [], "scores": []}


def test_the_default_method_reads_neither_translations_nor_gold(run):
    misleading = town_pair(b={"lang": "de", "rows": TOWN["de"], "rows_en": TOWN["en"][::-1]}, links=[[0, 5]])
    assert run("align", [misleading]).stdout == run("align", [town_pair()]).stdout


def test_align_can_explain(run):
    line = json.loads(run("align", [town_pair()], "--explain").stdout)
    assert "The values are the same." in line["evidence"][4]


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ({"rows": []}, "`lang`"),
        ({"lang": "de", "rows": [["key"]]}, "rows[0]"),
        ({"lang": "de", "rows": [["k", "v"]] * (MAX_ROWS + 1)}, str(MAX_ROWS)),
    ],
)
def test_a_bad_line_is_named_before_anything_is_printed(run, table, complaint):
    result = run("align", [town_pair(), town_pair(b=table)])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 2" in result.stderr and complaint in result.stderr


def test_a_method_that_is_no_model_is_refused(run):
    result = run("align", [town_pair()], "--method", "not a model!")
    assert result.exit_code == 1 and "not a model!" in result.stderr


def test_evaluate_reports_every_section(run):
    pairs = [town_pair("en", "de", challenges={"Key Paraphrasing": [[3, 3]]}), town_pair("de", "ru")]
    figures = json.loads(run("evaluate", pairs, "--json").stdout)
    assert figures["overall"]["x-y"]["match"] == {"p": 100, "r": 100, "f1": 100}
    assert figures["challenges"] == {"whole method: Key Paraphrasing": {"en-x": {"marked": 1, "missed": 0}}}
    assert figures["rules"]["links"]["en-x"] == {"gold": 6, "predicted": 6}
    assert figures["joint"]["through other languages"]["en-x"]["match"] == 100
    assert all(figures.values())


def test_evaluate_takes_the_papers_method_apart(run):
    text = run("evaluate", [town_pair()], "--method", "infosync", "--section", "modules").stdout
    assert "+ key-only" in text and "without multi-key" in text and "100.00" in text


def test_evaluate_says_when_the_weights_have_seen_the_pairs(run):
    pairs = [town_pair(entity="Japan"), town_pair()]
    assert "fitted on 1 of these pairs" in run("evaluate", pairs, "--section", "overall").stderr
    assert not run("evaluate", pairs[1:], "--section", "overall").stderr


def test_evaluate_needs_gold(run):
    assert "no gold" in run("evaluate", [town_pair(links=None)]).stderr
    assert "no such rows" in run("evaluate", [town_pair(links=[[0, -1]])]).stderr


def test_training_writes_a_model_that_aligns(run, tmp_path, monkeypatch):
    monkeypatch.setattr(fit, "FULL_EFFORT", fit.Effort(head_steps=5, epochs=12))
    pairs = [town_pair(one, other) for one in TOWN for other in TOWN if one < other]
    for pair in pairs:
        pair["a"]["rows_en"] = TOWN["en"]
    assert run("train-aligner", pairs, "--out", tmp_path / "model", "--leave-out", "fi").exit_code == 0
    [matches] = load_aligner("default", tmp_path / "model").align([(town("en"), town("de"))])
    assert [[match.a, match.b] for match in matches] == DIAGONAL
    assert load_aligner("infosync", tmp_path / "model").settings.thresholds.keys() == {"en-x", "x-y"}


def test_training_refuses_what_would_leave_it_nothing(run, tmp_path):
    def complaint(name):
        return run("train-aligner", [town_pair()], "--out", tmp_path / "model", "--leave-out", name).stderr

    assert "No pair is left" in complaint("Town")
    assert "no language or category called Twon" in complaint("Twon")
