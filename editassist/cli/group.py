"""A command group with one module per command, imported only when that command runs."""

import ast
from importlib import import_module
from pathlib import Path

import click


class ModuleGroup(click.Group):
    """Each public module in `package` that defines `command` is a command, described by its docstring."""

    def __init__(self, package: str, folder: Path, **options: object) -> None:
        super().__init__(**options)  # type: ignore[arg-type]
        self.package = package
        self.sources = {
            path.stem.replace("_", "-"): path
            for path in sorted(folder.glob("[a-z]*.py"))
            if "\ndef command(" in path.read_text(encoding="utf-8")
        }

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.sources)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.sources:
            return None
        module = import_module(f"{self.package}.{self.sources[cmd_name].stem}")
        module.command.name = cmd_name
        module.command.help = module.command.help or module.__doc__
        return module.command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        # Importing every command to read its help would load Django and the models.
        with formatter.section("Commands"):
            formatter.write_dl([(name, _summary(path)) for name, path in self.sources.items()])


def _summary(path: Path) -> str:
    docstring = ast.get_docstring(ast.parse(path.read_text(encoding="utf-8"))) or ""
    return docstring.partition("\n")[0]
