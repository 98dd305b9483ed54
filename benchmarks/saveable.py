"""Draw suggestions from the real pairs, over all kinds of value, and score them by their stored labels."""

import csv
import datetime
import hashlib
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

import click
import msgspec

from benchmarks.common import json_option, report
from benchmarks.real_wikis import pairs_and_scanner
from benchmarks.repairing.trials import compare_all
from pipeline.page import Page
from pipeline.read.find import find_infobox
from pipeline.read.shown import shown
from pipeline.scan import Scanner
from pipeline.suggestion import Suggestion, Tier
from pipeline.values.read import read_value

LABELS = Path(__file__).with_name("saveable-labels.tsv")
LABELLED_SEED = 1
SIZES = {Tier.READY: 200, Tier.CHECK: 100}
ANY_PAIRS = 600  # enough to draw the other tier from

Card = dict[str, Any]


@click.command()
@click.option(
    "--seed", default=LABELLED_SEED, show_default=True, help="The default's draw is the labelled one."
)
@click.option("--show", is_flag=True, help="Print each drawn suggestion as a line of JSON first.")
@json_option
def command(seed: int, show: bool, as_json: bool) -> None:
    pairs, scanner = pairs_and_scanner()
    chance = random.Random(seed)
    # Only a value with a reference can be ready, and few sources have any.
    citing = [pair for pair in pairs if _cites(pair[0])]
    samples = {Tier.READY: citing, Tier.CHECK: chance.sample(pairs, ANY_PAIRS)}
    with LABELS.open(encoding="utf-8", newline="") as file:
        labels = {row["id"]: row["label"] for row in csv.DictReader(file, delimiter="\t")}
    figures = {}
    for tier, sample in samples.items():
        found = _cards(scanner, sample, tier)
        drawn = _over_all_kinds(found, seed)[: SIZES[tier]]
        for card in drawn if show else ():
            click.echo(msgspec.json.encode(card))
        verdicts = Counter(labels.get(card["id"], "unlabelled") for card in drawn)
        figures[tier.value] = {
            "found": len(found),
            "drawn": len(drawn),
            "kinds": Counter(card["kind"] for card in drawn),
            **{label: verdicts[label] for label in ("right", "wrong", "unlabelled")},
        }
    report(figures, as_json)


@cache
def _cites(page: Page) -> bool:
    call = find_infobox(page.wikitext, page.lang)
    return bool(call and "<ref" in page.wikitext[call.start : call.end])


def _cards(scanner: Scanner, pairs: Sequence[tuple[Page, Page]], tier: Tier) -> list[Card]:
    """Each value once, however many languages offer it. An empty box has no value to judge."""
    cards: dict[tuple[str, str, str], Card] = {}
    for (_, target), comparison in zip(pairs, compare_all(scanner, pairs), strict=True):
        for suggestion in comparison.suggestions:
            if suggestion.tier == tier and suggestion.proposed:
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
