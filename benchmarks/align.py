"""Accuracy, time and memory of `align` on InfoSync's dev pairs, beside the LaBSE baseline.

Each method runs as a fresh process, with a model that has not seen dev.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import click
import msgspec

from benchmarks.common import data_file, held_out_model, json_option, report
from pipeline.align.confidence import READY_PROBABILITY
from pipeline.align.matches import Match
from pipeline.jsonlines import read_records
from pipeline.training.evaluate.metrics import Outcome, at_confidence, score_by
from pipeline.training.evaluate.pairs import read_gold

WARM_UP = b'{"id": 1, "a": {"lang": "en", "rows": [["a", "b"]]}, "b": {"lang": "en", "rows": [["a", "b"]]}}'
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Prediction(msgspec.Struct):
    links: list[tuple[int, int]]
    scores: list[float]


@click.command()
@click.option(
    "--against", multiple=True, default=["labse"], show_default=True, help="Methods to compare with."
)
@json_option
def command(against: tuple[str, ...], as_json: bool) -> None:
    dev = data_file("infosync/dev.jsonl.gz")
    figures: dict[str, Any] = {method: measure(method, dev) for method in ("default", *against)}
    for method in against:
        for unit in ("seconds", "cpu_seconds"):
            figures[method][f"{unit}_ratio"] = round(figures[method][unit] / figures["default"][unit], 2)
    report(figures, as_json)


def measure(method: str, path: Path) -> dict[str, Any]:
    align = [
        sys.executable,
        "-m",
        "editassist",
        "align",
        "--method",
        method,
        "--model",
        str(held_out_model()),
    ]
    # A first download is not part of the time.
    subprocess.run([*align, "-"], input=WARM_UP, stdout=subprocess.DEVNULL, check=True)
    with tempfile.NamedTemporaryFile(suffix=".jsonl") as output:
        started = time.perf_counter()
        process = subprocess.Popen([*align, str(path)], stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise click.ClickException(f"`align --method {method}` failed.")
        outcomes = [
            Outcome(pair, [Match(*cell, score) for cell, score in zip(line.links, line.scores, strict=True)])
            for pair, line in zip(read_gold(path), read_records(output.name, Prediction), strict=True)
        ]
    return {
        **score_by(outcomes),
        **({"ready": at_confidence(outcomes, READY_PROBABILITY)} if method == "default" else {}),
        "seconds": round(seconds, 1),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        "peak_gb": round(usage.ru_maxrss * MAXRSS_UNIT / 1e9, 2),
    }
