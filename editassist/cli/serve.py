"""Start the app: the web server and a worker."""

import os

import click

from editassist import launcher


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
def command(port: int) -> None:
    launcher.require_free(port)
    with launcher.until_stopped():
        launcher.launch(port, os.environ, "--sample")
