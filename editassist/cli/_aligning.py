"""What the commands about alignment share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import click

from pipeline.align.hub import ModelError
from pipeline.align.matches import Aligner
from pipeline.align.methods import load_aligner
from pipeline.jsonlines import BadInput
from pipeline.training.evaluate.pairs import Pair, translations
from pipeline.translate import TranslationFailed, Translator

method_option = click.option(
    "--method",
    default="default",
    show_default=True,
    help="default, infosync, labse, or the name or folder of a sentence-transformers model.",
)
model_option = click.option(
    "--model",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder from train-aligner, in place of the shipped weights.",
)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (BadInput, ModelError, TranslationFailed) as error:
        raise click.ClickException(str(error)) from error


@contextmanager
def output_folder(folder: Path) -> Iterator[None]:
    """Makes the folder before the work starts, so that a bad path costs no time."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error}") from error


def aligner_for(method: str, model: Path | None, pairs: Sequence[Pair]) -> Aligner:
    if method != "infosync":
        return load_aligner(method, model)
    known = translations(pairs)
    lacking = any(box.lang != "en" and box not in known for pair in pairs for box in pair.boxes)
    return replace(
        load_aligner("infosync", model), translations=known, translator=_translator() if lacking else None
    )


def _translator() -> Translator | None:
    """Imported late, because it brings in Django, which nothing else here needs."""
    from editassist.bootstrap import start_django

    start_django()
    from editassist.wikis import translator

    return translator(beside_wikis=False)
