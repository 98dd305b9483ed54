"""Fills a database with invented scans and decisions. Django must be set up before this is imported."""

import json
import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from typing import Any

from django.contrib.auth.models import User
from django.db import connection, models, transaction

from editassist.batches.models import Batch
from editassist.realms import Realm
from editassist.review import intake
from editassist.review.models import Article, Classified, Decision, Pair, Snapshot, Suggestion
from editassist.review.vocabulary import Flow, Reason
from pipeline import suggestion as proposals
from pipeline.align.matches import Match, RowKey, row_pair
from pipeline.infobox import Infobox, Row
from pipeline.message import say
from pipeline.page import Page

LANGUAGES = ["en", "de", "fr", "es", "ru", "zh", "ar", "hi", "ko", "nl", "sv", "tr", "af", "ceb"]
PER_ARTICLE = 5
PER_BATCH = 1000
SOURCES = 3
ROWS = 20
RULES = {"R1": 64, "R2": 1, "R3": 9, "R4": 2, "R5": 3, "R6": 12, "R7": 8, "R8": 1}  # near InfoSync's shares
EDIT_TYPES = {"R1": "row_transfer", "R5": "append_value"}
CONFLICTS = ("R6", "R7", "R8")
MONDAY = date(2026, 1, 5)
SCANNED = "2026-01-05 00:00:00"

Values = dict[str, Any]


def seed(suggestions: int, decisions: int, editors: list[User]) -> None:
    """One article goes through intake. The others are copies of its rows, with other classes and ranks."""
    articles = suggestions // PER_ARTICLE
    batches = [
        Batch.objects.create(
            name=f"Batch {number}",
            target_lang=LANGUAGES[number % len(LANGUAGES)],
            source_langs=LANGUAGES,
            state=Batch.State.DONE,
        )
        for number in range(-(-articles // PER_BATCH))
    ]
    sources = [Page(lang, "Stadt", "") for lang in LANGUAGES[1 : 1 + SOURCES]]
    intake.record(
        batches[0], Page("en", "Town 1", "A sentence of the article. " * 100), sources, _comparison()
    )
    plan = _Plan(articles, batches, decisions / suggestions, [editor.pk for editor in editors])
    if connection.vendor == "sqlite":
        # A log would double the disk that this takes. The next connection turns it on again.
        connection.cursor().execute("PRAGMA journal_mode=MEMORY")
    indexed = [(model, index) for model in (Suggestion, Decision, Pair) for index in model._meta.indexes]
    with connection.schema_editor() as schema:
        for model, index in indexed:
            schema.remove_index(model, index)
    with transaction.atomic():
        plan.insert()
    with connection.schema_editor() as schema:
        for model, index in indexed:
            schema.add_index(model, index)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as its autovacuum would have done by now


def _comparison() -> proposals.Comparison:
    def box(lang: str) -> Infobox:
        return Infobox(
            lang, tuple(Row(f"Label {n}", f"Value {n}", parameter=f"p{n}") for n in range(ROWS)), "Town"
        )

    def proposal(row: int) -> proposals.Suggestion:
        url = "https://example.org/census"
        reference = f"<ref>{{{{cite web |url={url} |title=Census of 2024 |access-date=2026-01-05}}}}</ref>"
        return proposals.Suggestion(
            fingerprint=str(row),
            rule=proposals.Rule.TIME,
            edit_type=proposals.EditType.SUBSTITUTION,
            reason=say("The source's value is from %(new)s and this one from %(old)s.", new=2024, old=2014),
            label=f"Label {row}",
            row=row,
            current="11,302 (2014)",
            proposed="12,874 (2024)",
            changes=(proposals.Change(f"p{row}", "11,302 (2014)", f"12,874 (2024){reference}"),),
            origin=proposals.Origin("de", "Stadt", 7, row, "Einwohner", "12.874", f"| p{row} = 12.874"),
            match=Match(row, row, 0.99),
            mapping=row_pair(RowKey("de", "Town", f"p{row}"), RowKey("en", "Town", f"p{row}")),
            score=0.01,
            reference=proposals.Reference(reference, url, "Census of 2024"),
            witnesses=(proposals.Witness("fr", "12 874", "proposed"),),
        )

    sources = LANGUAGES[1 : 1 + SOURCES]
    found = proposals.Comparison(
        proposals.Result.SUGGESTIONS, box("en"), {lang: box(lang) for lang in sources}
    )
    links = {lang: tuple(Match(row, row, 0.99) for row in range(ROWS)) for lang in sources}
    return replace(found, matches=links, suggestions=tuple(map(proposal, range(PER_ARTICLE))))


class _Plan:
    def __init__(self, articles: int, batches: list[Batch], decided: float, editors: list[int]) -> None:
        self.random = random.Random(0)
        self.decided, self.editors = decided, editors
        self.batch_of = {pk: batches[(pk - 1) // PER_BATCH] for pk in range(2, articles + 1)}
        self.sources = {
            pk: self.random.sample([lang for lang in LANGUAGES if lang != batch.target_lang], SOURCES)
            for pk, batch in self.batch_of.items()
        }
        self.first: list[Values] = [dict(row) for row in Suggestion.objects.values()]
        self.decisions: list[Values] = []

    def insert(self) -> None:
        snapshot = dict(Snapshot.objects.values().get())
        _insert(Article, self._articles())
        through = ({"article_id": pk, "batch_id": batch.pk} for pk, batch in self.batch_of.items())
        _insert(Article.batches.through, through)
        _insert(
            Snapshot,
            (snapshot | {"article_id": pk, "seen": SCANNED, "compared": SCANNED} for pk in self.batch_of),
        )
        _insert(Pair, self._pairs())
        _insert(Suggestion, self._suggestions())
        _insert(Decision, self.decisions)

    def _articles(self) -> Iterator[Values]:
        for pk, batch in self.batch_of.items():
            titles = {"title": f"Town {pk}", "folded_title": f"town {pk}"}
            yield {
                "id": pk,
                "key": str(pk),
                "realm": Realm.REAL.value,
                "lang": batch.target_lang,
                "claim": "",
                **titles,
            }

    def _pairs(self) -> Iterator[Values]:
        first = dict(Pair.objects.values()[0])
        del first["id"]
        for pk, batch in self.batch_of.items():
            common = first | {"article_id": pk, "target_lang": batch.target_lang}
            common["target_rows"] = self.random.randrange(ROWS)
            for source in self.sources[pk]:
                yield common | {"source_lang": source, "source_rows": ROWS, "missing_rows": pk % 7}

    def _suggestions(self) -> Iterator[Values]:
        for pk, batch in self.batch_of.items():
            for position, first in enumerate(self.first, start=1):
                source = self.random.choice(self.sources[pk])
                (rule,) = self.random.choices(list(RULES), list(RULES.values()))
                score = self.random.random()
                row: Values = first | {
                    "id": (pk - 1) * PER_ARTICLE + position,
                    "article_id": pk,
                    "source_lang": source,
                    "target_lang": batch.target_lang,
                    "flow": Flow.between(source, batch.target_lang).value,
                    "rule": rule,
                    "edit_type": EDIT_TYPES.get(rule, "value_substitution"),
                    "conflict": rule in CONFLICTS,
                    "tier": "conflict" if rule in CONFLICTS else self.random.choice(["ready", "check"]),
                    "score": score,
                    "rank": score,
                }
                if len(self.decisions) < round(row["id"] * self.decided):
                    row["state"] = Suggestion.State.DECIDED.value
                    self.decisions.append(self._decision(row) | {"batch_id": batch.pk})
                yield row

    def _decision(self, row: Values) -> Values:
        rejected = self.random.random() < 0.25
        outcomes = (
            ["", ""]
            if rejected
            else self.random.choices(["kept", "changed", "reverted", ""], [6, 1, 1, 2], k=2)
        )
        week = str(MONDAY + timedelta(weeks=self.random.randrange(52)))
        return {column.attname: row[column.attname] for column in Classified._meta.fields} | {
            "suggestion_id": row["id"],
            "editor_id": self.random.choice(self.editors),
            "verdict": "rejected" if rejected else self.random.choice(["accepted", "accepted", "edited"]),
            "reason": self.random.choice(Reason.values) if rejected else "",
            "proposal_json": row["proposal_json"],
            "created": f"{week} 00:00:00",
            "week": week,
            "after_2_days": outcomes[0],
            "after_30_days": outcomes[1],
        }


def _insert(model: type[models.Model], rows: Iterable[Values]) -> None:
    """Several times quicker than bulk_create, which matters at a million rows."""
    rows = iter(rows)
    while chunk := list(islice(rows, 10_000)):
        columns = ", ".join(map(connection.ops.quote_name, chunk[0]))
        statement = (
            f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(chunk[0]))})"
        )
        connection.cursor().executemany(statement, [tuple(map(_stored, row.values())) for row in chunk])


def _stored(value: Any) -> Any:
    return json.dumps(value) if isinstance(value, dict | list) else value
