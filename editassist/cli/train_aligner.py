"""Fit the default aligner and the paper's method to table pairs with gold matches."""

import logging
from pathlib import Path

import click

from editassist.cli._aligning import output_folder, plain_errors
from pipeline.align.hub import MPNET
from pipeline.align.methods import load_aligner
from pipeline.jsonlines import read_records
from pipeline.training.evaluate.metrics import at_confidence, confidence_for
from pipeline.training.evaluate.pairs import Pair, Table, read_gold


@click.command()
@click.argument("paths", metavar="GOLD...", nargs=-1, required=True)
@click.option(
    "--tables", help="Unlabelled tables, each with its `entity`. Without them, GOLD's own are used."
)
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="Where to write."
)
@click.option("--hold-out", multiple=True, help="Pairs whose entities must be kept out of the training.")
@click.option("--leave-out", multiple=True, help="A language code or a category to keep out of the training.")
@click.option("--only", type=click.Choice(["default", "infosync"]), help="Fit one of the two methods.")
@click.option(
    "--heads",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A model whose label and value heads to reuse.",
)
@click.option(
    "--cross-validate", is_flag=True, help="Also print the probability at which matches are 99% precise."
)
@plain_errors()
def command(
    paths: tuple[str, ...],
    tables: str | None,
    out: Path,
    hold_out: tuple[str, ...],
    leave_out: tuple[str, ...],
    only: str | None,
    heads: Path | None,
    cross_validate: bool,
) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger("pipeline").setLevel(logging.INFO)
    pairs = read_gold(*paths)
    corpus = list(read_records(tables, Table)) if tables else _tables_of(pairs)
    if unknown := set(leave_out).difference(*map(_names, corpus + _tables_of(pairs))):
        raise click.UsageError(f"The data has no language or category called {', '.join(sorted(unknown))}.")

    held = {pair.entity for path in hold_out for pair in read_records(path, Pair)} - {""}

    def wanted(table: Table) -> bool:
        return bool(table.rows) and table.entity not in held and _names(table).isdisjoint(leave_out)

    pairs = [pair for pair in pairs if all(map(wanted, pair.tables))]
    if not pairs:
        raise click.UsageError("No pair is left to train on.")
    corpus = list(filter(wanted, corpus))
    with output_folder(out):
        if only != "infosync":
            _fit_default(pairs, corpus, out, heads, cross_validate)
        if only != "default":
            _fit_infosync(pairs, corpus, out)
    click.echo(f"Wrote {out}. Use it with --model, or set EDITASSIST_ALIGNER_MODEL to it.", err=True)


def _names(table: Table) -> set[str]:
    return {table.lang, table.category}


def _tables_of(pairs: list[Pair]) -> list[Table]:
    return list({(table.entity, table.box): table for pair in pairs for table in pair.tables}.values())


def _fit_default(
    pairs: list[Pair], corpus: list[Table], out: Path, heads: Path | None, validate: bool
) -> None:
    from pipeline.training.aligner import fit, listed  # late, so that bad arguments are reported at once

    model = fit.fit_default(
        pairs, corpus, load_aligner("default", heads).model.space.heads if heads else None
    )
    model.save(out)
    listed.encode_lists(model.space, out)
    if validate:
        outcomes = fit.cross_validate(pairs, corpus, model.space)
        for precision in (0.97, 0.98, 0.99):
            least = confidence_for(outcomes, precision)
            click.echo(
                f"Precision {precision:.0%} from {least:.4f}, recall {at_confidence(outcomes, least)['r']}%"
            )


def _fit_infosync(pairs: list[Pair], corpus: list[Table], out: Path) -> None:
    from pipeline.align.sentences import sentence_encoder
    from pipeline.training.aligner.infosync import fit_infosync

    fit_infosync(pairs, corpus, sentence_encoder(MPNET)).save(out)
