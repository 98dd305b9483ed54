"""What benchmarks share: the research data, a model that has not seen dev, and one way to print figures."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

import click

from pipeline.align.methods import SHIPPED_MODEL, model_folder

DATA = Path(os.environ.get("EDITASSIST_RESEARCH_DATA", Path(__file__).parents[2] / "shared"))
TRAIN_ONLY_MODEL = Path(__file__).parent / "aligner-train-only"

json_option = click.option("--json", "as_json", is_flag=True, help="Print the figures as one line of JSON.")


def data_file(name: str) -> Path:
    if not (path := DATA / name).exists():
        raise click.ClickException(f"{path} is missing. Point EDITASSIST_RESEARCH_DATA at the research data.")
    return path


def held_out_model() -> Path:
    """The shipped aligner has seen dev; this one has not. EDITASSIST_ALIGNER_MODEL overrides it."""
    return TRAIN_ONLY_MODEL if model_folder() == SHIPPED_MODEL else model_folder()


def report(figures: Mapping[str, object], as_json: bool) -> None:
    click.echo(json.dumps(figures, ensure_ascii=False, indent=None if as_json else 2))
