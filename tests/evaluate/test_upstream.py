import json

import pytest
from click.testing import CliRunner

from editassist.cli import main
from pipeline.training.evaluate.pairs import read_gold


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def table(*rows):
    return "<table>" + "".join(f"<tr><th>{key}</th><td>{value}</td></tr>" for key, value in rows) + "</table>"


@pytest.fixture
def repository(tmp_path):
    sets = tmp_path / "data" / "final_test_set"
    town = sets / "Final_Test_Set_Eng_X" / "City" / "Lindvale"
    write(town / "en" / "table.html", table(("Mayor", "Halvik &amp; Senn"), ("Area | total", "84")))
    write(town / "de" / "table.html", table(("Fläche", " 84 "), ("Bürgermeister", "Halvik")))
    write(
        town / "de" / "final_translations.html",
        table(("Area", "<ul><li>8</li><li>4</li></ul>"), ("Mayor", "")),
    )
    write(town / "nl" / "table.html", "")
    links = [["Mayor", " Bürgermeister"], ["Area total", "Fläche"], ["Motto", "Fläche"], "stray"]
    gold = {"de": links, "nl": links, "fr": links}
    write(sets / "Final_Test_Set_Eng_X.json", json.dumps({"City": {"Lindvale": gold}}))
    write(sets / "Final_Test_Set_X_Y.json", "{}")
    notes = {"Wrong_translations": ["Fläche"], "Key Paraphrasing": [["Mayor", "Bürgermeister"]], "Other": []}
    write(tmp_path / "data/metadata/Metadata_Eng_X.json", json.dumps({"City": {"Lindvale": {"de": notes}}}))
    return tmp_path


def run_import(repository, *options):
    return CliRunner().invoke(
        main, ["import-infosync", str(repository), "--out", str(repository / "out"), *options]
    )


def test_keys_become_row_numbers_and_losses_are_counted(repository):
    result = run_import(repository)
    [pair] = read_gold(repository / "out" / "test.jsonl.gz")
    assert (pair.id, pair.links) == ("City/Lindvale/en-de", [(0, 1), (1, 0)])
    assert pair.a.rows[0] == ("Mayor", "Halvik & Senn")
    assert (pair.b.rows[0], pair.b.rows_en[0]) == (("Fläche", "84"), ("Area", "8 | 4"))
    assert pair.challenges == {"Wrong translations": [(1, 0)], "Key Paraphrasing": [(0, 1)]}
    assert "2 pairs that lack a table" in result.stderr and "2 links that name no row" in result.stderr


def test_earlier_files_are_kept_unless_forced(repository):
    run_import(repository)
    assert "--force" in run_import(repository).stderr
    assert run_import(repository, "--force").exit_code == 0


def test_another_folder_is_refused_with_the_missing_file(tmp_path):
    result = run_import(tmp_path)
    assert result.exit_code == 1 and "Final_Test_Set_Eng_X.json" in result.stderr
