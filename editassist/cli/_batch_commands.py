"""The subcommands of `editassist batch`. Each prints JSON, as the API gives it."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, Any

import click
import msgspec
from django.core.files.uploadedfile import SimpleUploadedFile
from tqdm import tqdm

from editassist import config
from editassist.accounts.links import local_editor
from editassist.api import tokens
from editassist.batches import importing
from editassist.batches.forms import ENCODINGS, MAX_REPEAT_DAYS, BatchForm
from editassist.batches.models import Batch, Line
from editassist.realms import current_realm
from editassist.scanning import operations
from editassist.scanning.progress import progress
from editassist.scanning.records import BatchRecord, LineRecord, Understood
from editassist.scanning.status import workload
from editassist.workers import heartbeat
from pipeline.jsonlines import BadInput
from pipeline.wiki import worklists
from pipeline.wiki.dumps import DumpIndex
from pipeline.wiki.listings import Kind

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_OPTION_NAMES = {
    "target_lang": "--to",
    "source_langs": "--from",
    "value": "VALUE",
    "titles": "The list",
    "__all__": "Batch",
}


def _find(context: click.Context, parameter: click.Parameter, pk: int) -> Batch:
    if not (batch := Batch.objects.filter(pk=pk).first()):
        raise click.BadParameter(f"there is no batch {pk}.")
    return batch


_batch = click.argument("batch", type=int, callback=_find)
_wait = click.option("--wait/--no-wait", default=True, help="Show progress until the batch is done.")


def _print(record: object) -> None:
    click.echo(msgspec.json.encode(record))


@click.command()
@click.argument("titles", nargs=-1)
@click.option("--to", "target_lang", required=True, help="The wiki to improve, such as es.")
@click.option("--from", "source_langs", required=True, help="The wikis to compare it with, such as en,de.")
@click.option("--file", type=click.File("rb"), help="A work list; - is standard input.")
@click.option("--encoding", type=click.Choice(list(ENCODINGS)), default="utf-8-sig")
@click.option(
    "--kind", type=click.Choice([kind.value for kind in Kind]), help="Take TITLES as a category, a search…"
)
@click.option("--depth", type=int, help="Levels of subcategories.")
@click.option("--name")
@click.option("--repeat-days", type=int)
@click.option("--dry-run", is_flag=True, help="Only print what the list is taken to mean.")
@_wait
def start(titles: tuple[str, ...], file: IO[bytes] | None, dry_run: bool, wait: bool, **data: Any) -> None:
    """Start a batch from TITLES, a file, or a list that the wiki gives."""
    data |= {"value": " ".join(titles)} if data["kind"] else {"titles": "\n".join(titles)}
    upload = {"file": SimpleUploadedFile("list", file.read(worklists.MAX_BYTES + 1))} if file else None
    form = BatchForm(local_editor(), data, upload)
    understood = Understood.of(form.work_list if form.is_valid() or form.work_list else None)
    for line in understood.dropped:
        click.echo(f"Dropped line {line.line}, {line.text!r}: {line.reason}", err=True)
    if form.errors:
        lines = (
            f"{_OPTION_NAMES.get(name, '--' + name.replace('_', '-'))}: {errors[0]}"
            for name, errors in form.errors.items()
        )
        raise click.ClickException("\n".join(lines))
    if dry_run:
        _print(form.listing or understood.entries)
    else:
        _finish(form.start(), wait)


@click.command()
@click.argument("files", type=_FILE, nargs=-1, required=True)
@click.option(
    "--to", "target", required=True, help="The wiki to improve. The files' other wikis are its sources."
)
@click.option("--langlinks", type=_FILE, help="That wiki's langlinks.sql dump.")
@click.option(
    "--titles",
    type=_FILE,
    help="Only these subjects: a title a line, then a tab and en:Title for each source.",
)
@click.option("--name")
@_wait
def dump(
    files: tuple[Path, ...],
    target: str,
    langlinks: Path | None,
    titles: Path | None,
    name: str | None,
    wait: bool,
) -> None:
    """Scan MediaWiki XML exports or dumps (plain, gzip or bzip2), with no request to a wiki."""
    with _input_errors(), DumpIndex(config.HOME) as index:
        for path in files:
            for _ in tqdm(index.add_export(path), desc=path.name, unit=" pages", disable=None):
                pass
        sources = [lang for lang in index.languages if lang != target]
        if target not in index.languages or not sources:
            held = ", ".join(index.languages) or "no page"
            raise BadInput(f"The files must hold {target} and another wiki, but hold {held}.")
        if langlinks:
            index.add_langlinks(langlinks, target)
        if titles:
            index.choose(titles, target)
        batch = importing.new_offline_batch(
            local_editor(), name or files[0].name, current_realm(), target, sources
        )
        with tqdm(desc="Pairing", unit=" articles", disable=None) as bar:
            for count in importing.import_subjects(batch, index):
                bar.update(count)
    _finish(batch, wait)


@contextmanager
def _input_errors() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise click.ClickException(str(error)) from error


@click.command()
@_batch
def watch(batch: Batch) -> None:
    """Show a batch's progress until it is done."""
    _finish(batch, wait=True)


def _finish(batch: Batch, wait: bool) -> None:
    batch.refresh_from_db()
    if wait:
        _follow(batch)
    _print(BatchRecord.of(batch))
    if wait and batch.state != Batch.State.DONE:
        raise click.ClickException(f"The batch is {batch.state}. {batch.problem}")


def _follow(batch: Batch) -> None:
    said = ""
    idle = (
        f"Waiting for a worker: start the app, or `{config.PROGRAM} worker`. Ctrl-C leaves the batch queued."
    )
    with tqdm(desc=f"Batch {batch.pk}", unit=" articles", initial=progress(batch).done) as bar:
        while True:
            figures = progress(batch)
            bar.total = figures.total
            bar.update(figures.done - bar.n)
            if batch.state != Batch.State.RUNNING:
                return
            if (notice := idle if heartbeat.status().unserved_queues else batch.problem) not in ("", said):
                bar.write(said := notice, file=sys.stderr)
            time.sleep(0.5)
            try:
                batch.refresh_from_db()
            except Batch.DoesNotExist as error:
                raise click.ClickException("The batch was deleted.") from error


@click.command("list")
def list_batches() -> None:
    """Print every batch, one a line."""
    for batch in Batch.objects.order_by("pk").iterator():
        _print(BatchRecord.of(batch))


@click.command()
@_batch
@click.option("--result", type=click.Choice(Line.Result.values))
def articles(batch: Batch, result: str | None) -> None:
    """Print what happened to each article of a batch."""
    lines = batch.lines_with(result).order_by("pk").iterator()
    while some := list(islice(lines, 500)):
        for record in LineRecord.of(batch, some):
            _print(record)


@click.command()
@_batch
@click.argument("days", type=click.IntRange(0, MAX_REPEAT_DAYS))
def schedule(batch: Batch, days: int) -> None:
    """Repeat a batch DAYS after each time it finishes; 0 for never."""
    if not operations.set_schedule(batch, days or None):
        raise click.ClickException("A batch that was read from files cannot repeat.")


@click.command()
def status() -> None:
    """Print the workers and the backlog."""
    _print(workload())


@click.command()
def token() -> None:
    """Print a new token for the JSON API, in place of the old one."""
    click.echo(tokens.issue(local_editor()))


def _operation(name: str) -> click.Command:
    @click.command(name, help=operations.OPERATIONS[name].__doc__)
    @_batch
    def run(batch: Batch) -> None:
        if not operations.OPERATIONS[name](batch):
            raise click.ClickException(f"There is nothing to {name} in a batch that is {batch.state}.")

    return run


COMMANDS = [
    start,
    dump,
    watch,
    list_batches,
    articles,
    schedule,
    status,
    token,
    *map(_operation, operations.OPERATIONS),
]
