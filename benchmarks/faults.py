"""Whether anything is lost or done twice when processes die, messages go astray and the wiki fails."""

from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

import click

from benchmarks.common import json_option, report
from benchmarks.disturbances import Disturber
from benchmarks.farm import ScriptedFarm
from benchmarks.installation import Installation, wait_until
from benchmarks.proxy import FaultyProxy
from benchmarks.reviewer import Reviewer
from benchmarks.servers import Redis
from editassist import sample
from pipeline.page import Page
from pipeline.wiki.history import revisions_since

SOURCE, TARGET = "es", "en"
SUBJECTS = {"Valdeaurora": "Valdeaurora", "Vega del Mirasol Stadium": "Estadio Vega del Mirasol"}
ARTICLES_A_ROUND = 4
BROKEN_PAGE = "Broken page"

Tally = dict[str, Counter]


@click.command()
@click.option("--faults", type=click.IntRange(2), default=50, show_default=True, help="For each broker.")
@click.option(
    "--broker", "brokers", type=click.Choice(["sqlite", "redis"]), multiple=True, default=["sqlite", "redis"]
)
@json_option
def command(faults: int, brokers: tuple[str, ...], as_json: bool) -> None:
    if "redis" in brokers and not Redis.find():
        raise click.ClickException("This needs Redis: sudo apt-get install redis-server")
    rounds = (faults + 1) // 2  # each has a fault during its batch and one during its save
    expected, _ = run(rounds, "sqlite", disturbed=False)
    runs = {broker: _compare(expected, *run(rounds, broker, disturbed=True)) for broker in brokers}
    totals = {
        name: sum(figures[name] for figures in runs.values()) for name in ("faults", "lost", "duplicated")
    }
    results = dict(expected["articles"].keys())
    figures = {
        "undisturbed": {kind: counts.total() for kind, counts in expected.items()},
        "broken_page": results.pop(BROKEN_PAGE),
        "other_pages_failed": list(results.values()).count("failed"),
    }
    report(totals | figures | runs, as_json)


def _compare(expected: Tally, found: Tally, faults: Counter) -> dict:
    lost = {kind: expected[kind] - found[kind] for kind in expected}
    surplus = {kind: found[kind] - expected[kind] for kind in expected}
    for kind in expected:
        if lost[kind] or surplus[kind]:
            click.echo(f"{kind}: lost {list(lost[kind])}, surplus {list(surplus[kind])}", err=True)
    return {
        "faults": faults.total(),
        "lost": sum(counts.total() for counts in lost.values()),
        "duplicated": sum(counts.total() for counts in surplus.values()),
        "by_kind": dict(faults),
    }


def run(rounds: int, broker: str, disturbed: bool) -> tuple[Tally, Counter]:
    """Each round scans a batch, accepts one suggestion, rejects one and saves, on a farm of its own."""
    with ExitStack() as stack:
        farm = stack.enter_context(ScriptedFarm())
        proxy = stack.enter_context(FaultyProxy(farm.url))
        redis = stack.enter_context(Redis()) if broker == "redis" else None
        settings = {"CLAIM_SECONDS": 4, "EDITS_PER_MINUTE": 1000, "EDITS_PER_DAY": 1000}
        app = stack.enter_context(
            Installation(proxy.api_pattern, REDIS_URL=redis.url if redis else "", **settings)
        )
        batches = _load(farm, rounds)
        for name in ("web", "network", "model"):
            app.start(name)
        reviewer = Reviewer(app, farm.bot_password())
        disturber = Disturber(app, proxy, redis, active=disturbed)
        for number, titles in enumerate(batches):
            click.echo(f"{broker if disturbed else 'undisturbed'}: round {number + 1} of {rounds}", err=True)
            with disturber.during_batch(number) as sent:
                batch_id = app.start_batch(TARGET, [SOURCE], titles)
                sent()
                done = f"SELECT 1 FROM batches_batch WHERE id = {batch_id} AND state = 'done'"
                wait_until(partial(app.sql, done))
            reviewer.accept_one_and_reject_one(titles[0])
            with disturber.during_save(number) as clicks:
                reviewer.save(titles[0], clicks)
        for titles in batches:
            # As an editor would, who is told that a save is in doubt and to try again.
            wait_until(partial(reviewer.save, titles[0]), 600, pause=2)
        return _tally(app, farm, [titles[0] for titles in batches]), disturber.faults


def _load(farm: ScriptedFarm, rounds: int) -> list[list[str]]:
    pages = {(page.lang, page.title): page for page in sample.pages() if page.lang in (SOURCE, TARGET)}
    copies: list[Page] = []
    titles = []
    for number, (target, source) in enumerate(islice(cycle(SUBJECTS.items()), rounds * ARTICLES_A_ROUND)):
        titles.append(f"Subject {number}")
        for lang, name, other in ((TARGET, target, SOURCE), (SOURCE, source, TARGET)):
            text = pages[lang, name].wikitext.partition("\n[[")[0]
            copies.append(Page(lang, titles[-1], text, langlinks={other: titles[-1]}))
    nested = "{{Infobox settlement|name=" + "{{a|[[b|<ref>" * 3000 + "}}" * 3000
    farm.load([*pages.values(), *copies, replace(copies[0], title=BROKEN_PAGE, wikitext=nested)])
    batches = [titles[start : start + ARTICLES_A_ROUND] for start in range(0, len(titles), ARTICLES_A_ROUND)]
    batches[0].append(BROKEN_PAGE)
    return batches


def _tally(app: Installation, farm: ScriptedFarm, edited: list[str]) -> Tally:
    suggestions = "review_suggestion s JOIN review_article a ON a.id = s.article_id"
    decisions = f"{suggestions} JOIN review_decision d ON d.suggestion_id = s.id"
    edits: Counter = Counter()
    for page in (farm.page(TARGET, title) for title in edited):
        # Counted on the wiki, by what the page holds in the end.
        history = revisions_since(farm.wikis[TARGET], page.page_id or 0, 0)
        edits.update((page.title, page.wikitext) for revision in history if revision.user == "Editor")
    return {
        "articles": Counter(app.sql("SELECT entry, result FROM batches_line")),
        "suggestions": Counter(app.sql(f"SELECT a.title, s.label, s.fingerprint FROM {suggestions}")),
        "decisions": Counter(app.sql(f"SELECT a.title, s.label, d.verdict FROM {decisions}")),
        "edits": edits,
    }
