import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from editassist.cli import main
from pipeline.page import Page
from tests.research import records, research_file
from tests.suggest.helpers import NEW, compare, page


def line(identifier, source, target):
    source, target = (
        {"lang": given.lang, "title": given.title, "wikitext": given.wikitext} for given in (source, target)
    )
    return json.dumps({"id": identifier, "source": source, "target": target})


def suggest(tmp_path, text):
    (tmp_path / "pairs.jsonl").write_text(text, encoding="utf-8")
    return CliRunner().invoke(main, ["suggest", "--pairs", str(tmp_path / "pairs.jsonl")])


def test_conflicts_and_blocked_suggestions_stay_out_of_the_patched_text(tmp_path):
    source = page("EN", f"founded = 1921{NEW}", "pages = 312", "genre = Satire")
    target = page("af", "gestig = ", "bladsye = 298", "genre = ")
    result = suggest(tmp_path, "\ufeff" + line(1, source, target) + "\r\n\r\n")
    output = json.loads(result.stdout)
    assert sorted(suggestion["tier"] for suggestion in output["suggestions"]) == [
        "check",
        "conflict",
        "ready",
    ]
    assert output["patched"] == target.wikitext.replace("gestig = ", f"gestig = 1921{NEW}")


@pytest.mark.parametrize("bad", ["{", '{"id": 2}', line(2, page("en", "a = 1"), page("en", "a = 2"))])
def test_a_bad_line_is_named_before_anything_is_printed(tmp_path, bad):
    result = suggest(tmp_path, line(1, page("en", "a = 1"), page("de", "a = 1")) + "\n" + bad)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 2" in result.stderr


def test_the_reference_cases_hold(tmp_path):
    cases = research_file("cases/suggestions.jsonl")
    (tmp_path / "out.jsonl").write_text(
        suggest(tmp_path, cases.read_text(encoding="utf-8")).stdout, encoding="utf-8"
    )
    check = [sys.executable, research_file("cases/check.py"), cases, tmp_path / "out.jsonl"]
    result = subprocess.run(check, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_turkish_berlin_updates_the_spanish_population():
    berlin = {
        record["lang"]: Page(record["lang"], record["title"], record["wikitext"])
        for record in records("wikitext/articles.jsonl.gz")
        if record["entity"] == "Berlin"
    }
    best = compare(berlin["es"], berlin["tr"]).suggestions[0]
    assert (best.current, best.proposed) == ("3769495 (2019)", "3677472 (2021)")
    assert best.reference.url.startswith("https://www.statistik-berlin-brandenburg.de/bevoelkerung")
