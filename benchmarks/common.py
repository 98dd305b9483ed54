"""What every benchmark needs: the research data and one way to print figures."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

import click

DATA = Path(os.environ.get("EDITASSIST_RESEARCH_DATA", Path(__file__).parents[2] / "shared"))

json_option = click.option("--json", "as_json", is_flag=True, help="Print the figures as one line of JSON.")


def data_file(name: str) -> Path:
    if not (path := DATA / name).exists():
        raise click.ClickException(f"{path} is missing. Point EDITASSIST_RESEARCH_DATA at the research data.")
    return path


def report(figures: Mapping[str, object], as_json: bool) -> None:
    click.echo(json.dumps(figures, ensure_ascii=False, indent=None if as_json else 2))
