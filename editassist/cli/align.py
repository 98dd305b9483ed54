"""Match the rows of each table pair in a JSON Lines file.

Reads {"id", "a", "b"} a line, a table being {"lang", "rows": [[key, value], ...]}.
Prints {"id", "links", "scores"} a line. PAIRS may be compressed, or - for standard input.
"""

from pathlib import Path

import click
import msgspec
from tqdm import tqdm

from editassist.cli._aligning import aligner_for, method_option, model_option, plain_errors
from pipeline.jsonlines import read_records
from pipeline.training.evaluate.pairs import Pair

PAIRS_AT_A_TIME = 2000


@click.command()
@click.argument("path", metavar="PAIRS")
@method_option
@model_option
@click.option("--explain", is_flag=True, help='Add "evidence": the reasons for each match, in words.')
@plain_errors()
def command(path: str, method: str, model: Path | None, explain: bool) -> None:
    pairs = list(read_records(path, Pair))
    for start in tqdm(range(0, len(pairs), PAIRS_AT_A_TIME), "Aligning", unit="batch", delay=5, disable=None):
        batch = pairs[start : start + PAIRS_AT_A_TIME]
        aligned = aligner_for(method, model, batch).align([pair.boxes for pair in batch])
        for pair, matches in zip(batch, aligned, strict=True):
            line: dict[str, object] = {
                "id": pair.id,
                "links": [(match.a, match.b) for match in matches],
                "scores": [round(match.probability, 4) for match in matches],
            }
            if explain:
                line["evidence"] = [[str(reason) for reason in match.evidence] for match in matches]
            click.echo(msgspec.json.encode(line))
