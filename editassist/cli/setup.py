"""Create or upgrade the database. Starting the app does this by itself."""

import sqlite3
from contextlib import closing

import click
from django.conf import settings
from django.core.management import call_command

from editassist import bootstrap, config
from editassist.celery import MODEL, NETWORK, app


@click.command()
@click.option("--sample", "with_sample", is_flag=True, help="Queue the sample, if this is a first start.")
@click.option("--practice", is_flag=True, hidden=True)
@click.option("--link", "port", type=int, hidden=True)
def command(with_sample: bool, practice: bool, port: int | None) -> None:
    bootstrap.start_django()
    from editassist.cli import _first_start

    with bootstrap.database():
        call_command("migrate", verbosity=0)
        _prepare_sqlite_broker()
        if practice:
            _first_start.prepare_practice()
        elif with_sample and not settings.HOSTED:
            _first_start.queue_sample()
        if port:
            click.echo(_first_start.entrance(port))


def _prepare_sqlite_broker() -> None:
    """Done once here, because two processes that both create the queues leave one of them failing."""
    if config.broker_url().startswith("sqla+sqlite"):
        with closing(sqlite3.connect(config.SQLITE_BROKER)) as broker:
            broker.execute("PRAGMA journal_mode=WAL")
        with app.connection_for_write() as connection:
            for queue in (NETWORK, MODEL):
                connection.default_channel.queue_declare(queue)
