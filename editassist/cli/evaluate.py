"""Score an aligner on table pairs with gold matches.

The shipped weights were fitted on InfoSync's train and dev pairs. To measure on dev, pass --model.
"""

import json
from pathlib import Path

import click

from editassist.cli._aligning import aligner_for, method_option, model_option, plain_errors
from pipeline.align.methods import SHIPPED_MODEL, model_folder
from pipeline.training.evaluate.pairs import read_gold
from pipeline.training.evaluate.report import DEFAULT_METHOD_ONLY, SECTIONS, Evaluation, as_text
from pipeline.training.evaluate.split import split


@click.command()
@click.argument("paths", metavar="GOLD...", nargs=-1, required=True)
@method_option
@model_option
@click.option(
    "--section", "wanted", multiple=True, type=click.Choice(list(SECTIONS)), help="All, if left out."
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one line of JSON.")
@plain_errors()
def command(
    paths: tuple[str, ...], method: str, model: Path | None, wanted: tuple[str, ...], as_json: bool
) -> None:
    pairs = read_gold(*paths)
    is_shipped = method == "default" and (model or model_folder()).resolve() == SHIPPED_MODEL.resolve()
    if is_shipped and (seen := len(pairs) - len(split(pairs)["test"])):
        click.echo(f"The shipped weights were fitted on {seen} of these pairs. Pass --model.", err=True)
    evaluation = Evaluation(aligner_for(method, model, pairs), pairs)
    names = wanted or [name for name in SECTIONS if method == "default" or name not in DEFAULT_METHOD_ONLY]
    if as_json:
        click.echo(json.dumps({name: SECTIONS[name](evaluation) for name in names}, ensure_ascii=False))
        return
    for name in names:
        section = SECTIONS[name](evaluation)
        click.echo(
            f"== {name}\n{as_text(section) if section else 'These pairs hold nothing to measure it on.'}\n"
        )
