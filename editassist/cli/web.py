"""Run the web server alone, as a hosted installation does."""

import signal
import sys

import click
import waitress
from django.conf import settings

from editassist import bootstrap, processes

MAX_REQUEST_BYTES = 32_000_000


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option(
    "--host", default=processes.LOOPBACK, show_default=True, help="Others need EDITASSIST_PUBLIC_URL."
)
def command(port: int, host: str) -> None:
    bootstrap.start_django()
    from editassist.wsgi import application

    if host != processes.LOOPBACK and not settings.HOSTED:
        raise click.ClickException("Only a hosted installation listens beyond loopback. See docs/hosting.md.")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        waitress.serve(
            application,
            host=host,
            port=port,
            threads=8,
            max_request_body_size=MAX_REQUEST_BYTES,
            # Behind the operator's proxy, X-Forwarded-Proto says whether the browser used HTTPS.
            clear_untrusted_proxy_headers=not settings.HOSTED,
        )
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}.") from error
