"""The app as a user starts it."""

import re
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.installation import environment, wait_until
from editassist import processes
from editassist.launcher import COMMAND


@dataclass
class Launched:
    process: subprocess.Popen
    url: str
    console: Path

    def printed(self, pattern):
        def found():
            assert self.process.poll() is None, self.console.read_text()
            return re.search(pattern, self.console.read_text())

        return wait_until(found)[0]

    @property
    def link(self):
        return self.printed(re.escape(self.url) + r"/\S+")


@contextmanager
def launched(home, *arguments, **settings):
    port, console = processes.free_port(), home / "console.log"
    with console.open("w") as log:
        command = [*COMMAND, *arguments, "--port", port]
        process = processes.start(command, env=environment(home, **settings), stdout=log, stderr=log)
    try:
        yield Launched(process, f"http://127.0.0.1:{port}", console)
    finally:
        processes.stop(process, grace=30)
