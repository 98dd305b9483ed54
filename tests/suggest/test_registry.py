"""Every check is documented and tested. The cases here are for those that no other test is about."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import pipeline.checks  # noqa: F401
from pipeline.findings import REGISTRY, Severity
from tests.suggest.helpers import NEW, checks, compare, left_out, linked, only, page

ROOT = Path(__file__).parents[2]
SECTIONS = {
    Severity.BLOCKS: "Blocks saving",
    Severity.WARNS: "Warns",
    Severity.LEAVES_OUT: "Leaves the row out",
}
NAMES = [f"Person {letter}" for letter in "ABCDEFGHIJK"]
LIBRARY = list(linked("en", "de", "Arvo", "Chicago", "Illinois", *NAMES))


def test_every_check_is_named_by_a_test():
    tests = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    assert {check.id for check in REGISTRY if f'"{check.id}"' not in tests} == set()


@pytest.mark.parametrize("severity", Severity)
def test_the_docs_have_a_row_for_each_check_and_no_other(severity):
    docs = (ROOT / "docs/suggestions.md").read_text(encoding="utf-8")
    section = docs.partition(f"### {SECTIONS[severity]}\n")[2].partition("\n#")[0]
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", section, re.M))
    declared = {check.id for check in REGISTRY if check.severity == severity}
    assert set(re.findall(r"`([a-z-]+)`", first_cells)) == declared


def test_the_web_app_can_import_the_checks_without_torch():
    code = "import sys, pipeline.checks; print('torch' in sys.modules)"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert result.stdout == "False\n"


@pytest.mark.parametrize(
    ("reason", "source", "target"),
    [
        ("local", "name = Arvo", "Name ="),
        ("derived", "population_density = 91", "Bevölkerungsdichte ="),
        ("other-unit", "population = 12 km", "Einwohner ="),
        ("free-text", "founder = [[Person A]], Somebody Else", "Gründer = [[Person A]]"),
        ("not-a-list", "birth_place = [[Chicago]], [[Illinois]]", "Geburtsort = [[Chicago]]"),
        ("self-link", "founder = [[Arvo]]", "Gründer ="),
        ("long-list", "founder = " + ", ".join(f"[[{name}]]" for name in NAMES), "Gründer ="),
        ("no-example", "coordinates = {{coord|52|31|N|13|24|E}}", "Koordinaten ="),
    ],
)
def test_a_row_is_left_out_with_its_reason(reason, source, target):
    assert left_out(page("de", target), page("en", source), library=LIBRARY) == {reason}


def test_no_date_is_written_for_a_wiki_whose_months_are_unknown():
    assert left_out(page("cbk-zam", "founded ="), page("en", "founded = 3 May 1971")) == {"no-date-style"}


def test_a_value_that_does_not_read_back_is_not_offered():
    """The locale data for Haitian has only placeholders for the months."""
    assert left_out(page("ht", "founded ="), page("en", "founded = 3 May 1971")) == {"no-style"}


@pytest.mark.parametrize(
    ("check", "source", "target"),
    [
        ("no-value", "genre = Slow jazz", page("de", "Genre =")),
        ("undated", "employees = 500", page("de", "Mitarbeiterzahl =")),
        ("rough-figure", "population = 1.2 million (2023)", page("de", "Einwohner =")),
        ("other-language-page", "website = https://arvo.example/en/", page("de", "Website =")),
        ("other-language-page", "website = https://en.arvo.example/", page("de", "Website =")),
        ("other-language-page", "website = https://arvo.example/?lang=eng", page("de", "Website =")),
        ("code-style", "calling_code = +49 30", page("de", "Vorwahl =")),
        ("date-style", "years_active = 1976–present", page("ar", "years_active =")),
        ("date-lost", "population = 51,234 (2023)", page("simple", "population = 48000")),
    ],
)
def test_a_doubt_is_named(check, source, target):
    assert check in checks(only(target, page("en", source)))


def test_a_newer_figure_in_a_third_language_is_pointed_out():
    sources = page("en", f"population = 9,400 (2019){NEW}"), page("de", "Einwohner = 8.740{{cn}} (2023)")
    comparison = compare(page("nl", "inwoners = 9.100 (2011)"), *sources)
    assert [checks(suggestion) for suggestion in comparison.suggestions] == [{"newer-elsewhere"}]
