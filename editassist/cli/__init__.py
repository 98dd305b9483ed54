"""The `editassist` command."""

from pathlib import Path

import click

from editassist.cli.group import ModuleGroup


@click.pass_context
def _serve_by_default(context: click.Context) -> None:
    if context.invoked_subcommand is None and (serve := main.get_command(context, "serve")):
        context.invoke(serve)


main = ModuleGroup(
    __name__,
    Path(__file__).parent,
    help="Keep Wikipedia's infoboxes in step across languages. With no command, starts the app.",
    callback=_serve_by_default,
    invoke_without_command=True,
)
