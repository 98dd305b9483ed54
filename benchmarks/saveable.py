"""Draw suggestions from the real pairs, over all kinds of value, and score them by their stored labels."""

import csv
import datetime
import hashlib
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

import click
import msgspec

from benchmarks.common import json_option, report
from benchmarks.real_wikis import pairs_and_scanner
from benchmarks.repairing.trials import compare_all
from pipeline.page import Page
from pipeline.read.shown import shown
from pipeline.read.wikitext import read_wikitext
from pipeline.scan import Scanner
from pipeline.suggestion import Suggestion, Tier
from pipeline.values.read import read_value

LABELS = Path(__file__).with_name("saveable-labels.tsv")
LABELLED_SEED = 5
SIZES = {"ready": 100, "emptied": 100, "check": 100}
SOME_PAIRS = 2000

Card = dict[str, Any]


@click.command()
@click.option(
    "--seed", default=LABELLED_SEED, show_default=True, help="The default's draw is the labelled one."
)
@click.option("--show", is_flag=True, help="Print each drawn suggestion as a line of JSON first.")
@click.option("--draw", "draws", type=click.Choice(list(SIZES)), multiple=True, help="Default: all.")
@json_option
def command(seed: int, show: bool, draws: tuple[str, ...], as_json: bool) -> None:
    pairs, scanner = pairs_and_scanner()
    with LABELS.open(encoding="utf-8", newline="") as file:
        labels = {row["id"]: row["label"] for row in csv.DictReader(file, delimiter="\t")}
    figures = {}
    for draw in draws or SIZES:
        found = _cards(scanner, _pairs_for(draw, pairs, random.Random(seed)), draw)
        drawn = _over_all_kinds(found, seed)[: SIZES[draw]]
        for card in drawn if show else ():
            click.echo(msgspec.json.encode(card | {"draw": draw}))
        verdicts = Counter(labels.get(card["id"], "unlabelled") for card in drawn)
        figures[draw] = {
            "found": len(found),
            "drawn": len(drawn),
            "kinds": Counter(card["kind"] for card in drawn),
            **{label: verdicts[label] for label in ("right", "wrong", "unlabelled")},
        }
    report(figures, as_json)


def _pairs_for(draw: str, pairs: list[tuple[Page, Page]], chance: random.Random) -> list[tuple[Page, Page]]:
    some = chance.sample(pairs, SOME_PAIRS)
    return some if draw != "emptied" else [(source, _emptied(target, chance)) for source, target in some]


def _belongs(suggestion: Suggestion, draw: str) -> bool:
    """An empty box has no value to judge."""
    if not suggestion.proposed or suggestion.tier not in (Tier.READY, Tier.CHECK):
        return False
    return suggestion.tier == (Tier.CHECK if draw == "check" else Tier.READY)


def _emptied(page: Page, chance: random.Random) -> Page:
    """Without about half of its rows' values. Real targets lack only a few kinds of value."""
    box, text = read_wikitext(page), page.wikitext
    rows = [row for row in box.rows if chance.random() < 0.5] if box else []
    spans = {(field.start, field.end) for row in rows for field in row.fields if field.in_page}
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + text[end:]
    return replace(page, wikitext=text)


def _cards(scanner: Scanner, pairs: Sequence[tuple[Page, Page]], draw: str) -> list[Card]:
    """Each value once, however many languages offer it."""
    cards: dict[tuple[str, str, str], Card] = {}
    for (_, target), comparison in zip(pairs, compare_all(scanner, pairs), strict=True):
        for suggestion in comparison.suggestions:
            if _belongs(suggestion, draw):
                cards.setdefault(
                    (target.lang, target.title, suggestion.fingerprint), _card(target, suggestion)
                )
    return list(cards.values())


def _over_all_kinds(cards: Sequence[Card], seed: int) -> list[Card]:
    """Kinds take turns. A card's place depends on its id alone, so that one more card moves few others."""
    by_kind = defaultdict(list)
    for card in sorted(cards, key=lambda card: _digest(seed, card["id"])):
        by_kind[card["kind"]].append(card)
    turns = zip_longest(*(by_kind[kind] for kind in sorted(by_kind)))
    return [card for turn in turns for card in turn if card]


def _card(target: Page, suggestion: Suggestion) -> Card:
    origin, today = suggestion.origin, str(datetime.date.today())
    written = [(change.parameter, change.new.replace(today, "")) for change in suggestion.changes]
    value = read_value(shown(suggestion.changes[0].new, target.lang).marked, target.lang).value
    return {
        "id": _digest(origin.lang, origin.title, target.lang, target.title, written),
        "tier": suggestion.tier,
        "kind": type(value).__name__ + (" with a unit" if getattr(value, "unit", "") else ""),
        "source": f"{origin.lang}:{origin.title}",
        "target": f"{target.lang}:{target.title}",
        "row": origin.wikitext,
        "changes": suggestion.changes,
        "findings": [finding.check for finding in suggestion.findings],
    }


def _digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:12]
