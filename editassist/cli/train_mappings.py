"""Fit how articles and the aligner are weighed, on files like those of `suggest --library`.

Prints how well the probabilities hold, on the wikis that were left out or else on all.
"""

import json
from pathlib import Path

import click

from editassist.cli._aligning import plain_errors
from editassist.cli._given import read_lines
from pipeline.align.methods import load_aligner
from pipeline.training.mappings import calibration, fit, lessons_of

FEWEST_LESSONS = 100
HEADING = (
    "# Written by `train-mappings`. docs/learning.md has the method, the data and its terms.\n[weights]\n"
)


@click.command()
@click.argument("paths", metavar="LIBRARY...", nargs=-1, required=True)
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="A TOML file.")
@click.option("--leave-out", multiple=True, help="A target wiki to keep out of the fitting.")
@click.option(
    "--rounds", type=click.IntRange(1), default=2, show_default=True, help="Each hides other values."
)
@plain_errors()
def command(paths: tuple[str, ...], out: Path, leave_out: tuple[str, ...], rounds: int) -> None:
    pages, subjects, _ = read_lines(*paths)
    lessons = [
        lesson for seed in range(rounds) for lesson in lessons_of(pages, subjects, load_aligner(), seed)
    ]
    taught = [lesson for lesson in lessons if lesson.lang not in leave_out]
    if len(taught) < FEWEST_LESSONS:
        raise click.UsageError("Too few articles have a counterpart that states the same values.")
    weights = fit(taught)
    out.write_text(HEADING + "".join(f"{name} = {weight}\n" for name, weight in weights.items()))
    held_out = [lesson for lesson in lessons if lesson.lang in leave_out]
    click.echo(json.dumps(calibration(held_out or lessons, weights), indent=2))
