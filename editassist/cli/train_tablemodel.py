"""Train the table model that spots unusual values. Run it again to resume.

Each line of TABLES is {"lang", "category", "entity", "rows": [[label, value], ...]}.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from editassist.cli._aligning import output_folder, plain_errors
from pipeline.jsonlines import BadInput, read_records
from pipeline.training.evaluate.pairs import Table

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_COUNT, _SHARE = click.IntRange(1), click.FloatRange(0, 2, min_open=True)


@click.command()
@click.argument("path", metavar="TABLES")
@click.option("--triples", type=_FILE, multiple=True, help="ConceptNet's assertions, or a file of triples.")
@click.option("--labels", type=_FILE, multiple=True, help="Names for the identifiers in Wikidata's triples.")
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="Where to write."
)
@click.option("--size", type=click.Choice(["small", "paper"]), default="small", show_default=True)
@click.option(
    "--variant",
    type=click.Choice(["dual", "no_kg", "base", "knowledge_only", "tabular_only"]),
    default="dual",
    show_default=True,
)
@click.option("--seed", type=click.IntRange(0, 2**32))
@click.option("--pretraining-steps", type=_COUNT)
@click.option("--infusion-steps", type=_COUNT)
@click.option("--rate", type=_SHARE, help="The highest learning rate.")
@click.option("--margin", type=_SHARE, help="Of the TransE loss.")
@click.option("--most-triples", type=_COUNT)
@plain_errors()
def command(
    path: str,
    triples: tuple[Path, ...],
    labels: tuple[Path, ...],
    out: Path,
    size: str,
    variant: Any,
    **given: Any,
) -> None:
    tables = list(read_records(path, Table))
    if not all(table.entity for table in tables):
        raise BadInput(f"{path}: every table needs its `entity`, by which some are held out.")
    # Late, so that mistakes in the arguments are reported at once.
    from pipeline.align.labse import Labse
    from pipeline.tablemodel.cells import CellEncoder
    from pipeline.training.tablemodel.corpus import Corpus
    from pipeline.training.tablemodel.fit import fit_spotter
    from pipeline.training.tablemodel.training import RECIPES

    recipe = replace(RECIPES[size], **{name: value for name, value in given.items() if value is not None})
    with output_folder(out):
        corpus = Corpus(tables, triples, labels, CellEncoder(Labse()))
        click.echo(f"{len(tables):,} tables mention {len(corpus.triples):,} triples.", err=True)
        fit_spotter(corpus, recipe, variant, out)
    click.echo(f"Wrote {out}. Set EDITASSIST_TABLE_MODEL to it to use it.", err=True)
