"""Runs the web server and a worker as one program, until Ctrl-C or SIGTERM."""

import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import click

from editassist import processes

COMMAND = (sys.executable, "-P", "-m", "editassist")


@contextmanager
def until_stopped() -> Iterator[None]:
    """Turns each request to stop into one quiet exit, so that what was started is cleaned up."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield
    click.echo("EditAssist has stopped.", err=True)


def require_free(port: int) -> None:
    try:
        socket.create_server((processes.LOOPBACK, port)).close()
    except OSError as error:
        raise click.ClickException(
            f"Port {port} is taken or not allowed. Choose another with --port."
        ) from error


def launch(port: int, environment: Mapping[str, str], *setup_options: str) -> None:
    def start(*arguments: object, stdout: int | None = None) -> subprocess.Popen:
        running.append(processes.start([*COMMAND, *arguments], env=environment, stdout=stdout, text=True))
        return running[-1]

    running: list[subprocess.Popen] = []
    try:
        setup = start("setup", "--link", port, *setup_options, stdout=subprocess.PIPE)
        link = setup.communicate()[0].strip()
        if setup.returncode:
            raise click.ClickException("EditAssist could not be set up; the cause is above.")
        services = {arguments: start(*arguments) for arguments in [("web", "--port", port), ("worker",)]}
        if not processes.wait_for_port(services["web", "--port", port], port):
            raise click.ClickException("The web server did not start; the cause is above.")
        click.echo(f"EditAssist is running. Open this link, and stop with Ctrl-C:\n\n  {link}\n")
        while True:
            time.sleep(3)
            for arguments, process in services.items():
                if process.poll() is not None:
                    click.echo(f"The {arguments[0]} process ended. Starting it again.", err=True)
                    running.remove(process)
                    services[arguments] = start(*arguments)
    finally:
        processes.stop(*running)
