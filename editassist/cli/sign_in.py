"""Print a new one-time sign-in link."""

import click

from editassist import bootstrap


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
def command(port: int) -> None:
    bootstrap.start_django()
    from editassist.cli._first_start import entrance

    with bootstrap.database():
        click.echo(entrance(port))
