"""Suggest edits for pairs of pages in a file, contacting no wiki.

Each line of PAIRS is {"id", "source": PAGE, "target": PAGE}, a page being {"lang", "title", "wikitext"}.
Each line printed is {"id", "result", "rows", "suggestions", "left_out", "patched"}.
"""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click
import msgspec

from editassist import config
from editassist.cli._given import Pair, read_library
from pipeline.align.hub import ModelError
from pipeline.align.methods import load_aligner
from pipeline.checks import best_of
from pipeline.jsonlines import BadInput, read_records
from pipeline.message import Message
from pipeline.policy import load_policies
from pipeline.scan import Scanner, Subject
from pipeline.suggestion import Comparison, Result, Suggestion, Tier
from pipeline.wiki.client import chunks
from pipeline.write.patch import build_patch

PAIRS_AT_ONCE = 200  # each call to a model has a fixed cost


@click.command()
@click.option(
    "--pairs", "path", required=True, metavar="PAIRS", help="A JSON Lines file, or - for standard input."
)
@click.option(
    "--library", metavar="FILE", help="Pages, language links and Commons files that stand in for the wikis."
)
def command(path: str, library: str | None) -> None:
    # The models' batches are small here, so further threads would only cost processor time.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    click.get_current_context().with_resource(_no_garbage_collection())
    failed = 0
    try:
        pairs = list(read_records(path, Pair))
        policies = load_policies(config.HOME / "policy.toml")
        given = read_library(library, (page for pair in pairs for page in pair.pages())) if library else None
        scanner = Scanner(load_aligner(), policies=policies, library=given)
        for chunk in chunks(pairs, PAIRS_AT_ONCE):
            subjects = [Subject(pair.target.page(), (pair.source.page(),)) for pair in chunk]
            for pair, comparison in zip(chunk, scanner.compare(subjects), strict=True):
                click.echo(msgspec.json.encode(_line(pair, comparison)))
                if comparison.result == Result.FAILED:
                    failed += 1
                    click.echo(f"{pair.id}: {comparison.error}", err=True)
    except (BadInput, ModelError) as error:
        raise click.ClickException(str(error)) from error
    if failed:
        raise click.ClickException(f"{failed} of {len(pairs)} pairs could not be compared.")


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """A scan leaves no cycles to collect, and the library is millions of objects to look through."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _line(pair: Pair, comparison: Comparison) -> dict[str, Any]:
    target = pair.target.page()
    offered, passed_over = best_of(comparison.suggestions)
    saveable = [
        suggestion for suggestion in offered if suggestion.tier != Tier.CONFLICT and not suggestion.blocked
    ]
    return {
        "id": pair.id,
        "result": comparison.result,
        "rows": comparison.rows,
        "suggestions": [_suggestion(suggestion) for suggestion in offered],
        "left_out": [
            {"label": row.label, "value": row.value, "check": row.check, "reason": str(row.reason)}
            for row in dict.fromkeys((*comparison.left_out, *passed_over))
        ],
        "patched": build_patch(target, saveable).apply(target.wikitext),
    } | ({"error": comparison.error} if comparison.error else {})


def _suggestion(suggestion: Suggestion) -> dict[str, Any]:
    evidence: tuple[Message, ...] = (*suggestion.match.evidence, *suggestion.notes)
    return {
        "rule": suggestion.rule,
        "tier": suggestion.tier,
        "type": suggestion.edit_type,
        "reason": str(suggestion.reason),
        "label": suggestion.label,
        "current": suggestion.current,
        "proposed": suggestion.proposed,
        "source": {"label": suggestion.origin.label, "value": suggestion.origin.value},
        "changes": [
            {"parameter": one.parameter, "old": one.old, "new": one.new} for one in suggestion.changes
        ],
        "reference": suggestion.reference,
        "findings": [
            {"check": one.check, "message": str(one.message), "blocking": one.blocking}
            for one in suggestion.findings
        ],
        "evidence": [str(message) for message in evidence],
        "score": suggestion.score,
    }
