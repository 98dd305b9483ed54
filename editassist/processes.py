"""Starting and stopping the servers that EditAssist runs beside itself."""

import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

LOOPBACK = "127.0.0.1"

# Linux ties a child to the thread that started it, so they are all started by one that lasts.
_parent = ThreadPoolExecutor(1)


def start(command: Sequence[object], **options: Any) -> subprocess.Popen:
    """In a session of its own, so that we say when it stops. On Linux it also stops if we are killed."""
    tie = ["setpriv", "--pdeathsig", "TERM"] if shutil.which("setpriv") else []
    options |= {"stdin": subprocess.DEVNULL, "start_new_session": True}
    return _parent.submit(lambda: subprocess.Popen([*tie, *map(str, command)], **options)).result()


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


def wait_for_port(process: subprocess.Popen, port: int, seconds: float = 90) -> bool:
    """False if the process ends or the time runs out first."""
    deadline = time.monotonic() + seconds
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=1):
            return True
        time.sleep(0.05)
    return False


def stop(*processes: subprocess.Popen, grace: float = 8) -> None:
    """Ends what `start` gave, with its children."""
    for process in processes:
        _signal(process, signal.SIGTERM)
    deadline = time.monotonic() + grace
    try:
        for process in processes:
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(0, deadline - time.monotonic()))
    finally:
        for process in processes:
            _signal(process, signal.SIGKILL)
            process.wait()


def _signal(process: subprocess.Popen, number: int) -> None:
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, number)
