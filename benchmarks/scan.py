"""How fast batches run, and how many requests they cost, through a real worker and the farm."""

import json
import random
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import permutations
from pathlib import Path
from statistics import median
from typing import Any
from xml.sax.saxutils import escape

import click

from benchmarks.common import data_file, json_option, report
from benchmarks.farm import ScriptedFarm
from benchmarks.installation import Installation, wait_until
from editassist import sample
from editassist.practice import articles, tables
from pipeline.jsonlines import read_records
from pipeline.page import Page

Flows = dict[tuple[str, str], list[str]]  # (source, target) → the target's titles

FIRST_FLOWS = [("en", "es"), ("ru", "en"), ("es", "hi")]  # one of each kind
LIMITED_PAIRS = 300
WIKIMEDIA_RATE = 180
LONGEST_RUN = 4 * 3600


@click.command()
@click.option("--pairs", type=click.IntRange(3), default=2000, show_default=True)
@click.option("--scale", is_flag=True, help="Also run ten times as many pairs.")
@click.option("--tables-only", is_flag=True, help="Leave out real articles, the limiter and dumps.")
@json_option
def command(pairs: int, scale: bool, tables_only: bool, as_json: bool) -> None:
    pages = tables.table_pages(read_records(data_file("infosync/tables.jsonl.gz"), tables.Table))
    flows = table_flows(pages, pairs)
    with ScriptedFarm() as farm:
        farm.load(pages)
        figures = scan(farm, flows)
        if scale:
            figures["ten_times"] = large = scan(farm, table_flows(pages, 10 * pairs))
            large["time_per_pair_ratio"] = round(figures["pairs_per_s"] / large["pairs_per_s"], 2)
            large["memory_ratio"] = round(large["peak_worker_mb"] / figures["peak_worker_mb"], 2)
        if not tables_only:
            few = table_flows(pages, min(pairs, LIMITED_PAIRS))
            figures["limiter_on"] = scan(farm, few, REQUESTS_PER_MINUTE=WIKIMEDIA_RATE)
            figures["dump"] = scan_dumps(farm, pages, flows)
    if not tables_only:
        with ScriptedFarm() as farm:
            figures["real_articles"] = scan(farm, load_real_articles(farm))
        with ScriptedFarm() as farm:
            figures["quick_check_s"] = quick_check(farm)
    report(figures, as_json)


def table_flows(pages: list[Page], pairs: int) -> Flows:
    """Distinct pairs of all categories. When three flows run out of them, further flows are added."""
    chance = random.Random(0)
    by_flow = _all_flows(pages)
    later = [
        flow for flow in permutations(sorted({page.lang for page in pages}), 2) if flow not in FIRST_FLOWS
    ]
    first = [(flow, title) for flow in FIRST_FLOWS for title in by_flow[flow]]
    rest = [(flow, title) for flow in chance.sample(later, len(later)) for title in by_flow[flow]]
    flows: Flows = defaultdict(list)
    for flow, title in (chance.sample(first, len(first)) + rest)[:pairs]:
        flows[flow].append(title)
    return flows


def load_real_articles(farm: ScriptedFarm) -> Flows:
    """The forty flows to and from English that have most articles."""
    pages = articles.article_pages(
        read_records(data_file("wikitext/articles.jsonl.gz"), articles.ArticleRecord)
    )
    templates = read_records(data_file("wikitext/templates.jsonl.gz"), articles.TemplateRecord)
    farm.load(pages + articles.template_pages(templates))
    flows = sorted(_all_flows(pages).items(), key=lambda item: (-len(item[1]), item[0]))
    return dict([item for item in flows if "en" in item[0]][:40])


def _all_flows(pages: list[Page]) -> Flows:
    flows: Flows = defaultdict(list)
    for page in pages:
        for source in page.langlinks:
            flows[source, page.lang].append(page.title)
    return flows


@contextmanager
def warm(farm: ScriptedFarm, **settings: object) -> Iterator[Installation]:
    """A new installation with empty caches, whose worker has loaded its models."""
    with Installation(farm.api_pattern, **settings) as app:
        app.start("web")
        app.start("worker")
        app.wait_for_models()
        yield app


def scan(farm: ScriptedFarm, flows: Flows, **settings: object) -> dict[str, Any]:
    with warm(farm, **settings) as app:
        requests, start = farm.requests, time.monotonic()
        batches = [app.start_batch(target, [source], titles) for (source, target), titles in flows.items()]
        return _figures(app, batches, start) | _cost(farm.requests - requests, app)


def scan_dumps(farm: ScriptedFarm, pages: list[Page], flows: Flows) -> dict[str, Any]:
    with warm(farm) as app:
        commands = [_dump_command(app.home, pages, flow, set(titles)) for flow, titles in flows.items()]
        requests, start = farm.requests, time.monotonic()
        batches = [json.loads(app.run(*arguments))["id"] for arguments in commands]
        return _figures(app, batches, start) | _cost(farm.requests - requests, app)


def _dump_command(folder: Path, pages: list[Page], flow: tuple[str, str], titles: set[str]) -> list[object]:
    paths = [folder / f"{'-'.join(flow)}-{lang}.xml" for lang in flow]
    for lang, other, path in zip(flow, flow[::-1], paths, strict=True):
        entries = [
            f"<page><title>{escape(page.title)}</title><ns>{0 if page.langlinks else 10}</ns><revision><text>"
            + escape(page.wikitext + (f"\n[[{other}:{page.title}]]" if page.langlinks else ""))
            + "</text></revision></page>"
            for page in pages
            if page.lang == lang and (page.title in titles or page.title.startswith("Template:"))
        ]
        path.write_text(f'<mediawiki xml:lang="{lang}">{"".join(entries)}</mediawiki>', encoding="utf-8")
    return ["batch", "dump", *paths, "--to", flow[1], "--no-wait"]


def quick_check(farm: ScriptedFarm) -> float:
    """Median seconds from asking about one article, whose templates are known, to its suggestions."""
    farm.load(sample.pages())
    with warm(farm) as app:
        times = []
        for title in ["Valdeaurora", "Ostermoor", "Ostermoor", "Ostermoor"]:
            start = time.monotonic()
            batch = app.wait_for(app.start_batch("en", ["fr"], [title]), pause=0.02)
            times.append(time.monotonic() - start)
        if not batch["progress"]["suggestions"]:
            raise click.ClickException("The quick check found no suggestion.")
    return round(median(times[1:]), 2)


def _figures(app: Installation, batches: list[int], start: float) -> dict[str, Any]:
    for batch in batches:
        app.wait_for(batch, LONGEST_RUN, pause=0.5)
    seconds = time.monotonic() - start
    click.echo(f"{len(batches)} batches took {seconds:.0f} s.", err=True)
    [(pairs, suggestions)] = app.sql(
        "SELECT count(*), sum(suggestions) FROM batches_line WHERE stage = 'done'"
    )
    seen = app.sql("SELECT seen FROM workers_worker")
    # The next heartbeat has the totals.
    wait_until(lambda: app.sql("SELECT seen FROM workers_worker") != seen)
    stages = json.loads(app.sql("SELECT seconds FROM workers_worker")[0][0])
    status = Path(f"/proc/{app.running['worker'].pid}/status").read_text()
    return {
        "pairs": pairs,
        "pairs_per_s": round(pairs / seconds, 2),
        "suggestions": suggestions,
        "results": dict(app.sql("SELECT result, count(*) FROM batches_line GROUP BY result")),
        "seconds_per_stage": {stage: round(spent, 1) for stage, spent in stages.items()},
        "database_kb_per_pair": round(_database_bytes(app) / 1000 / pairs, 1),
        "peak_worker_mb": int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1024,
    }


def _cost(requests: int, app: Installation) -> dict[str, float]:
    return {"requests_per_pair": round(requests / app.sql("SELECT count(*) FROM batches_line")[0][0], 3)}


def _database_bytes(app: Installation) -> int:
    sizes = "pragma_page_count, pragma_freelist_count, pragma_page_size"
    return app.sql(f"SELECT (page_count - freelist_count) * page_size FROM {sizes}")[0][0]
