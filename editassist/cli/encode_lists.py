"""Store an aligner's vectors for the word lists, so that scans need not encode them.

`train-aligner` does this too. Run it again after adding many words to the lists.
"""

from pathlib import Path

import click

from editassist.cli._aligning import output_folder, plain_errors
from pipeline.align.methods import load_aligner


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@plain_errors()
def command(folder: Path) -> None:
    from pipeline.training.aligner.listed import encode_lists  # late, since it loads torch

    space = load_aligner("default", folder).model.space
    with output_folder(folder):
        click.echo(f"Encoded {encode_lists(space, folder):,} texts.", err=True)
