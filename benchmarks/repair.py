"""Empty a date, number or URL that two languages agreed on, and see whether it is restored."""

import click

from benchmarks.common import data_file, held_out_model, json_option, report
from benchmarks.repairing import mapping, on_articles, on_farm
from editassist.practice.articles import ArticleRecord
from pipeline.align.methods import load_aligner
from pipeline.jsonlines import read_records
from pipeline.training.evaluate.pairs import read_gold


@click.command()
@click.option("--split", type=click.Choice(["train", "dev"]), default="dev", show_default=True)
@click.option("--seed", default=0, show_default=True)
@json_option
def command(split: str, seed: int, as_json: bool) -> None:
    aligner = load_aligner("default", held_out_model())
    articles = list(read_records(data_file("wikitext/articles.jsonl.gz"), ArticleRecord))
    parts = {
        "farm": on_farm.run(aligner, read_gold(data_file(f"infosync/{split}.jsonl.gz")), seed),
        "articles": on_articles.run(aligner, articles, seed),
    }
    dbpedia = mapping.run(
        on_articles.scanner_for(aligner, articles),
        on_articles.all_pairs(articles),
        data_file("wikitext/dbpedia-parameters.tsv.gz"),
    )
    worst = {name: min(part[name] for part in parts.values()) for name in ("precision", "recall")}
    worst["false_change_rate"] = max(part["false_change_rate"] for part in parts.values())
    report({**worst, **parts, "dbpedia": dbpedia}, as_json)
