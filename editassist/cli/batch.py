"""Start, watch and manage batches. A worker must be running for them to move."""

import click

from editassist import bootstrap

bootstrap.start_django()

from editassist.cli._batch_commands import COMMANDS  # noqa: E402


@click.group(commands=COMMANDS)
@click.pass_context
def command(context: click.Context) -> None:
    context.with_resource(bootstrap.database())
