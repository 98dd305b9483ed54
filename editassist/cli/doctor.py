"""Check the database, broker, worker, device, models and wiki access, and say how to mend each."""

from collections.abc import Callable
from functools import partial

import click
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from editassist import bootstrap, config


class Ailing(Exception):
    """Something that works, but is not as it should be."""


@click.command()
@click.option("--wiki", "lang", default="en", show_default=True, help="The language whose wiki is asked.")
def command(lang: str) -> None:
    bootstrap.start_django()
    checks: list[tuple[str, Callable[[], str], str]] = [
        ("database", _database, f"Check EDITASSIST_DATABASE_URL, then run `{config.PROGRAM} setup`."),
        ("broker", _broker, "Start Redis or correct EDITASSIST_REDIS_URL; without it, SQLite is used."),
        ("worker", _worker, f"Start the app, or `{config.PROGRAM} worker`."),
        ("device", _device, "Install torch again, in a build for this computer."),
        ("models", _models, "A worker downloads the encoder from huggingface.co when it first starts."),
        ("policy", _policy, "Correct that file; docs/suggestions.md lists its keys."),
        ("contact", _contact, "Set EDITASSIST_CONTACT to an e-mail address or the URL of your user page."),
        ("wiki", partial(_wiki, lang), "Check the connection and EDITASSIST_WIKI_API."),
    ]
    failed = []
    for name, check, remedy in checks:
        try:
            click.echo(f"ok      {name:9}{check()}")
        except Exception as error:  # each library has errors of its own, and every check must get its turn
            failed.append(name)
            cause = str(error).strip().partition("\n")[0]
            click.echo(f"FAILED  {name:9}{cause}\n{'':17}{remedy}")
    if failed:
        raise click.ClickException(f"Not in order: {', '.join(failed)}.")


def _database() -> str:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise Ailing("The tables are missing or out of date.")
    return connection.display_name


def _broker() -> str:
    from editassist.celery import app

    with app.connection_for_write() as broker:
        broker.ensure_connection(max_retries=0)
    return "SQLite" if config.broker_url().startswith("sqla") else "Redis"


def _worker() -> str:
    from editassist.scanning.status import workload

    status = workload()
    if status.unserved_queues:
        raise Ailing(f"No worker serves the queue: {', '.join(status.unserved_queues)}.")
    return f"{len(status.workers)} running, {status.to_fetch + status.to_compare} articles waiting"


def _device() -> str:
    from pipeline.align.encoding import best_device, fastest_precision

    return f"{best_device()}, in {str(fastest_precision(best_device())).removeprefix('torch.')}"


def _models() -> str:
    from pipeline.align.hub import LABSE, cached_file
    from pipeline.align.methods import load_aligner, model_folder

    if not cached_file(LABSE, "model.safetensors"):
        raise Ailing(f"{LABSE} (1.9 GB) has not been downloaded.")
    load_aligner()
    return f"{LABSE} and {model_folder()}"


def _policy() -> str:
    from pipeline.policy import load_policies

    path = config.HOME / "policy.toml"
    return str(path) if load_policies(path).overrides else "the defaults"


def _contact() -> str:
    if config.lacks_contact():
        raise Ailing("Wikimedia allows only 10 requests a minute to a client that names nobody.")
    return config.user_agent()


def _wiki(lang: str) -> str:
    from editassist.wikis import wikis

    wiki = wikis()[lang]
    return f"{wiki.host} runs {wiki.call('query', meta='siteinfo')['query']['general']['generator']}"
