"""Turn a copy of the InfoSync repository into files for train-aligner and evaluate.

Writes train, dev and test pairs, split by entity, and every table that it finds.
"""

from collections.abc import Sequence
from pathlib import Path

import click
import msgspec
from xopen import xopen

from editassist.cli._aligning import output_folder, plain_errors
from pipeline.training.evaluate.split import split
from pipeline.training.evaluate.upstream import import_upstream


@click.command()
@click.argument("repository", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="Where to write."
)
@click.option("--force", is_flag=True, help="Replace files that are already there.")
@plain_errors()
def command(repository: Path, out: Path, force: bool) -> None:
    imported = import_upstream(repository)
    parts: dict[str, Sequence[object]] = {**split(imported.pairs), "tables": list(imported.tables.values())}
    files = {out / f"{name}.jsonl.gz": records for name, records in parts.items() if records}
    if not force and (taken := [path for path in files if path.exists()]):
        raise click.ClickException(f"{taken[0]} exists. Choose another folder, or add --force.")
    with output_folder(out):
        for path, records in files.items():
            with xopen(path, "wb", threads=0) as file:
                file.write(msgspec.json.Encoder().encode_lines(records))
            click.echo(f"{path}: {len(records)} lines")
    for reason, count in (+imported.left_out).items():
        click.echo(f"Left out: {count} {reason}", err=True)
