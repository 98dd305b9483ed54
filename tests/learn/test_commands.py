import json
import tomllib

import pytest
from click.testing import CliRunner

from editassist.cli import main
from pipeline import data
from tests.learn.examples import SOURCE, TARGET, article, articles, figure
from tests.learn.worlds import word


def record(page):
    return {"lang": page.lang, "title": page.title, "wikitext": page.wikitext}


def write(path, records):
    path.write_text("".join(json.dumps(one) + "\n" for one in records), encoding="utf-8")
    return str(path)


def library(towns):
    pages = articles(
        towns,
        sn=lambda town: {"zu": figure(town), "zv": f"{word(town, 'map')}.png"},
        rw=lambda town: {"ukka": figure(town), "fyr": f"{word(town, 'map')}.png"},
    )
    subjects = ({"titles": {lang: word(lang, town) for lang in (SOURCE, TARGET)}} for town in towns)
    return [*map(record, pages), *subjects]


def suggest(tmp_path, lines):
    source, target = article(SOURCE, 99, zu="123456", zv="Kolo map.png"), article(TARGET, 99, ukka="", fyr="")
    pairs = write(tmp_path / "pairs.jsonl", [{"id": 1, "source": record(source), "target": record(target)}])
    return CliRunner().invoke(
        main, ["suggest", "--pairs", pairs, "--library", write(tmp_path / "library.jsonl", lines)]
    )


def test_a_library_teaches_and_says_what_is_on_commons(tmp_path):
    without, with_file = (
        json.loads(suggest(tmp_path, [*library(range(8)), *more]).stdout)["patched"]
        for more in ([], [{"commons": "File:Kolo_map.png"}])
    )
    assert "ukka = 123456" in without and "Kolo" not in without
    assert "fyr = Kolo map.png" in with_file


def test_a_pairs_own_page_outranks_the_librarys(tmp_path):
    stale = record(article(TARGET, 99, fyr="123456"))
    output = json.loads(suggest(tmp_path, [*library(range(8)), stale]).stdout)
    assert "8, of 8" in output["suggestions"][0]["evidence"][0]


@pytest.mark.parametrize("bad", [{"lang": "en", "title": "A"}, {"titles": ["A"]}, {"commons": 3}, []])
def test_a_bad_line_of_a_library_is_named(tmp_path, bad):
    result = suggest(tmp_path, [{"commons": "A.png"}, bad])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "library.jsonl, line 2" in result.stderr


def train(tmp_path, towns):
    arguments = [
        write(tmp_path / "library.jsonl", library(range(towns))),
        "--out",
        str(tmp_path / "out.toml"),
    ]
    return CliRunner().invoke(main, ["train-mappings", *arguments, "--rounds", "1"])


def test_training_gives_a_weight_for_each_sign(tmp_path):
    assert json.loads(train(tmp_path, 5).stdout)
    weights = tomllib.loads((tmp_path / "out.toml").read_text())["weights"]
    assert weights.keys() == data.load("mappings")["weights"].keys()
    assert all(weight >= 0 for name, weight in weights.items() if name != "base")


def test_training_refuses_too_few_articles(tmp_path):
    assert "Too few" in train(tmp_path, 1).stderr
