"""The `editassist` command."""

import atexit
import gc
from pathlib import Path

import click

from editassist.cli.group import ModuleGroup

# Python's own 700 has it walk through the libraries and caches again and again, for a tenth of a run's time.
OBJECTS_BETWEEN_COLLECTIONS = 200_000


@click.pass_context
def _start(context: click.Context) -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, 50, 10)
    atexit.register(gc.freeze)  # or it would spend seconds taking apart what the system frees at once
    if context.invoked_subcommand is None and (serve := main.get_command(context, "serve")):
        context.invoke(serve)


main = ModuleGroup(
    __name__,
    Path(__file__).parent,
    help="Keep Wikipedia's infoboxes in step across languages. With no command, starts the app.",
    callback=_start,
    invoke_without_command=True,
)
