"""Throw-away Redis, PostgreSQL and MariaDB servers on loopback."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Self

from benchmarks.installation import wait_until
from editassist import processes
from editassist.processes import LOOPBACK


class Server:
    program: str
    package: str
    url_pattern: str

    def __init__(self) -> None:
        self.port = processes.free_port()
        self.url = self.url_pattern.format(address=f"{LOOPBACK}:{self.port}")
        # PostgreSQL and MariaDB refuse to run as root.
        self._as_user: dict[str, Any] = {"user": "nobody"} if os.geteuid() == 0 else {}

    @classmethod
    def find(cls, program: str = "") -> str | None:
        folders = [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
        return shutil.which(program or cls.program, path=os.pathsep.join(folders))

    def __enter__(self) -> Self:
        self._scratch = tempfile.TemporaryDirectory()
        self.folder = self._scratch.name
        if self._as_user:
            shutil.chown(self.folder, **self._as_user)
        self.prepare()
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        processes.stop(self.process)
        self._scratch.cleanup()

    def start(self) -> None:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command = [self.find(), *self.arguments()]
        self.process = processes.start(command, cwd=self.folder, **quiet, **self._as_user)
        if not processes.wait_for_port(self.process, self.port):
            raise RuntimeError(f"{self.program} did not start.")

    def prepare(self) -> None:
        pass

    def arguments(self) -> list[object]:
        raise NotImplementedError

    def _run(self, program: str, *arguments: object, check: bool = True) -> bool:
        command = [str(part) for part in (self.find(program), *arguments)]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, check=check, **self._as_user)
        return done.returncode == 0


class Redis(Server):
    program = package = "redis-server"
    url_pattern = "redis://{address}/0"

    def arguments(self) -> list[object]:
        return ["--bind", LOOPBACK, "--port", self.port, "--save", ""]


class PostgreSQL(Server):
    program, package = "postgres", "postgresql"
    url_pattern = "postgres://editassist@{address}/postgres"

    def prepare(self) -> None:
        self._run("initdb", "-D", "data", "-U", "editassist", "-A", "trust", "-E", "UTF8", "--locale=C", "-N")

    def arguments(self) -> list[object]:
        return ["-D", "data", "-h", LOOPBACK, "-p", self.port, "-k", self.folder, "-F"]

    def start(self) -> None:
        super().start()
        wait_until(lambda: self._run("pg_isready", "-h", LOOPBACK, "-p", self.port, check=False))


class MariaDB(Server):
    program, package = "mariadbd", "mariadb-server"
    url_pattern = "mysql://editassist:editassist@{address}/editassist"

    def prepare(self) -> None:
        self._run("mariadb-install-db", "--no-defaults", f"--datadir={self.folder}/data", "--skip-test-db")
        Path(self.folder, "init.sql").write_text(
            "CREATE DATABASE editassist CHARACTER SET utf8mb4;\n"
            f"GRANT ALL ON *.* TO editassist@'{LOOPBACK}' IDENTIFIED BY 'editassist';\n"
        )

    def arguments(self) -> list[object]:
        paths = [
            f"--datadir={self.folder}/data",
            f"--socket={self.folder}/socket",
            f"--init-file={self.folder}/init.sql",
        ]
        network = [f"--bind-address={LOOPBACK}", f"--port={self.port}", "--skip-name-resolve"]
        return ["--no-defaults", *paths, *network, "--innodb-flush-log-at-trx-commit=0"]
