"""Delete values that another language also states, and score what `suggest --library` brings back."""

import json
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import mwparserfromhell

from benchmarks.common import data_file, json_option, report
from editassist.cli._given import read_lines


@click.command()
@click.option("--seed", default="0", show_default=True)
@click.option("--targets", help="Language codes with commas between them: only these wikis lose values.")
@click.option("--more", type=click.Path(exists=True, dir_okay=False), help="Further pages.")
@json_option
def command(seed: str, targets: str | None, more: str | None, as_json: bool) -> None:
    script = data_file("wikis/restore.py")
    options = [
        f"--{name}={value}" for name, value in (("seed", seed), ("targets", targets), ("more", more)) if value
    ]
    with TemporaryDirectory() as name:
        folder = Path(name)
        pairs, library = folder / "pairs.jsonl", folder / "library.jsonl"
        _python(script, "make", folder, *options)
        before = _seconds_of_children()
        output = _python("-m", "editassist", "suggest", "--pairs", pairs, "--library", library)
        suggesting = _seconds_of_children() - before
        (folder / "output.jsonl").write_bytes(output)
        figures = json.loads(_python(script, "score", folder))
        parsing = _seconds_to_parse(library)
    seconds = {"suggest_cpu_s": round(suggesting, 1), "parse_cpu_s": round(parsing, 1)}
    report({**figures["all"], **figures, **seconds, "cpu_ratio": round(suggesting / parsing, 2)}, as_json)


def _python(*arguments: object) -> bytes:
    return subprocess.run([sys.executable, *map(str, arguments)], stdout=subprocess.PIPE, check=True).stdout


def _seconds_of_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def _seconds_to_parse(library: Path) -> float:
    pages, _, _ = read_lines(str(library))
    articles = [page.wikitext for page in pages if not page.title.startswith(("Template:", "Module:"))]
    start = time.process_time()
    for wikitext in articles:
        mwparserfromhell.parse(wikitext)
    return time.process_time() - start
