"""Time the queue, cards, decisions and reports over HTTP, with a million suggestions."""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle, islice, pairwise
from typing import Any

import click
import numpy as np
import requests

from benchmarks.common import json_option, report
from benchmarks.servers import PostgreSQL
from editassist import processes

FILTERS = (
    "",
    "target_lang=es",
    "batch=2",
    "flow=x-en",
    "tier=ready",
    "tier=conflict",
    "edit_type=append_value",
    "rule=R2",
    "source_lang=tr&target_lang=es&rule=R3",
    "q=town+12",
    "q=town+1999",
    "q=no+such+town",
)
REPORTS = (
    "",
    "?flow=x-y",
    "?target_lang=es&rule=R1",
    "?batch=2",
    *(f"by/{name}/" for name in ("pair", "wiki", "rule", "tier", "batch", "week")),
    "gaps/",
    "gaps/?target_lang=es",
    "export/pair.csv",
)
REPORT_ROUNDS = 4


class Editor:
    def __init__(self, url: str, session_key: str, pause: float) -> None:
        self.url, self.pause = url, pause
        self.http = requests.Session()
        self.http.trust_env = False
        self.http.cookies["sessionid"] = session_key
        self.random = random.Random(session_key)
        self.times: list[tuple[str, str, float]] = []
        self.held: list[tuple[str, float, float]] = []  # article, from when, until when

    def ask(self, kind: str, path: str, data: dict[str, str] | None = None) -> str:
        headers = {"X-CSRFToken": self.http.cookies.get("csrftoken") or "", "HX-Request": "true"}
        method, start = "GET" if data is None else "POST", time.perf_counter()
        reply = self.http.request(method, self.url + path, data=data, headers=headers, allow_redirects=False)
        self.times.append((kind, path, 1000 * (time.perf_counter() - start)))
        reply.raise_for_status()
        return reply.text

    def review(self, query: str) -> None:
        """Takes an article, opens it by its own address, decides what is open in it, and moves on."""
        if not (
            taken := re.search(
                r'data-permalink="(/review/article/\d+/)', self.ask("queue", f"/review/?{query}")
            )
        ):
            return
        since = time.monotonic()
        page = self.ask("card", f"{taken[1]}?{query}")
        for pk, seen in re.findall(
            r'id="suggestion-(\d+)" class="card open.*?name="seen" value="(\w+)"', page, re.S
        ):
            time.sleep(self.random.uniform(0, 2 * self.pause))
            accepts = self.random.random() < 0.75
            choice = (
                {"action": "accept", "supported": "on", "seen": seen} if accepts else {"reason": "same_value"}
            )
            if 'data-action="undo"' not in self.ask("decision", f"/review/suggestion/{pk}/", choice):
                raise click.ClickException(f"The decision on suggestion {pk} was not recorded.")
        self.held.append((taken[1], since, time.monotonic()))
        self.ask("leave", f"{taken[1]}leave/?{query}", {})


@click.command()
@click.option("--suggestions", type=click.IntRange(10_000), default=1_000_000, show_default=True)
@click.option("--postgresql", is_flag=True, help="Start a PostgreSQL server, and work as 20 editors at once.")
@click.option(
    "--articles", type=click.IntRange(1), help="For each editor.  [default: 200, or 20 with 20 editors]"
)
@click.option("--pause", type=click.FloatRange(0), help="Mean seconds before a decision.  [default: 0, or 2]")
@click.option("--home", type=click.Path(file_okay=False), help="Keep the SQLite data here, and use it again.")
@json_option
def command(
    suggestions: int,
    postgresql: bool,
    articles: int | None,
    pause: float | None,
    home: str | None,
    as_json: bool,
) -> None:
    count, usual_articles, usual_pause = (20, 20, 2) if postgresql else (1, 200, 0)
    pause = usual_pause if pause is None else pause
    with ExitStack() as stack:
        ours = {"HOME": home or stack.enter_context(tempfile.TemporaryDirectory())}
        if postgresql:
            ours["DATABASE_URL"] = stack.enter_context(_postgresql()).url
        click.echo(f"Storing {suggestions:,} suggestions, which takes some minutes…", err=True)
        prepared, url = _start(stack, ours, suggestions, count)
        editors = [Editor(url, key, pause) for key in prepared.pop("sessions")]
        _work(editors, articles or usual_articles)
    setting = {"database": "postgresql" if postgresql else "sqlite", "editors": count, "pause_s": pause}
    report(_figures(editors) | setting | prepared, as_json)


def _postgresql() -> PostgreSQL:
    if not PostgreSQL.find():
        raise click.ClickException("This needs PostgreSQL: sudo apt-get install postgresql")
    return PostgreSQL()


def _start(stack: ExitStack, ours: dict[str, str], suggestions: int, editors: int) -> tuple[Any, str]:
    port = processes.free_port()
    url = f"http://{processes.LOOPBACK}:{port}"
    ours = ours | {"WIKI_API": url + "/no-wiki/{lang}/api.php"}
    environment = {name: value for name, value in os.environ.items() if not name.startswith("EDITASSIST_")}
    environment |= {f"EDITASSIST_{name}": value for name, value in ours.items()}
    environment["DJANGO_SETTINGS_MODULE"] = "editassist.settings"
    sizes = map(str, (suggestions, suggestions // 5, editors))
    output = subprocess.check_output(
        [sys.executable, "-m", "benchmarks.reviewing.prepare", *sizes], env=environment
    )
    server = processes.start([sys.executable, "-m", "editassist", "web", "--port", port], env=environment)
    stack.callback(processes.stop, server)
    if not processes.wait_for_port(server, port):
        raise click.ClickException("The web server did not start.")
    return json.loads(output), url


def _work(editors: list[Editor], articles: int) -> None:
    def review(number: int) -> None:
        editor = editors[number]
        time.sleep(number * 5 * editor.pause / len(editors))
        for query in islice(cycle(FILTERS), number, number + articles):
            editor.review(query)

    editors[0].ask("warm-up", "/review/")
    with ThreadPoolExecutor(len(editors)) as pool:
        list(pool.map(review, range(len(editors))))
    for path in REPORTS * REPORT_ROUNDS:
        editors[0].ask("report", f"/reports/{path}")


def _figures(editors: list[Editor]) -> dict[str, object]:
    by_kind, by_path = defaultdict(list), defaultdict(list)
    for kind, path, milliseconds in (timing for editor in editors for timing in editor.times):
        by_kind[kind].append(milliseconds)
        if kind in ("queue", "report"):
            by_path[path].append(milliseconds)
    p95 = {
        kind: round(float(np.percentile(by_kind[kind], 95)), 1)
        for kind in ("queue", "card", "decision", "report")
    }
    held = sorted(span for editor in editors for span in editor.held)
    return {
        "p95_ms": max(p95["queue"], p95["card"], p95["decision"]),
        **{f"{kind}_p95_ms": value for kind, value in p95.items()},
        "requests": {kind: len(by_kind[kind]) for kind in p95},
        "median_ms": {path: round(float(np.median(times)), 1) for path, times in by_path.items()},
        "articles_handed_to_two": sum(a[0] == b[0] and b[1] < a[2] for a, b in pairwise(held)),
    }
