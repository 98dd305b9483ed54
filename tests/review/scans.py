"""Scan results to review, about invented towns. Building them loads no model."""

from dataclasses import replace

from editassist.batches.models import Batch
from editassist.realms import Realm
from editassist.review.intake import record
from editassist.review.models import Article
from editassist.review.shown import seen_digest
from editassist.review.snapshots import article_key
from pipeline.align.matches import Match, RowKey, row_pair
from pipeline.checks import under_rulings
from pipeline.infobox import Field, Infobox, Row
from pipeline.message import say
from pipeline.page import Page
from pipeline.policy import Policies
from pipeline.suggestion import Change, Comparison, EditType, Origin, Reference, Result, Rule, Suggestion

TEMPLATE = "Ficha de prueba"
TARGET_TEXT = (
    "{{Ficha de prueba\n| población = 1200\n| alcalde = \n| fundación = 1850\n| río = Claro\n}}\n"
    "Un pueblo.\n\nSegundo párrafo.\n\nTercer párrafo.\n<references />"
)
SOURCE_TEXT = (
    "{{Infobox trial\n| population = 1350\n| mayor = Ana Ruiz\n| founded = 1851\n| river = Claro\n}}"
)


def box(lang, template, *rows):
    def as_row(label, parameter, value):
        return Row(label, value, parameter=parameter, fields=(Field(parameter, value),))

    return Infobox(lang, tuple(as_row(*row) for row in rows), template)


TARGET = box(
    "es",
    TEMPLATE,
    ("Población", "población", "1200"),
    ("Alcalde", "alcalde", ""),
    ("Fundación", "fundación", "1850"),
    ("Río", "río", "Claro"),
)
SOURCE = box(
    "en",
    "Infobox trial",
    ("Population", "population", "1350"),
    ("Mayor", "mayor", "Ana Ruiz"),
    ("Founded", "founded", "1851"),
    ("River", "river", "Claro"),
)
CENSUS = Reference("<ref>[http://127.0.0.1:9/census Census]</ref>", "http://127.0.0.1:9/census", "Census")


def pair(index, source=SOURCE):
    return row_pair(RowKey.of(source, source.rows[index]), RowKey.of(TARGET, TARGET.rows[index]))


def proposal(index, value=None, reference=None, source_lang="en", **changes):
    """Row `index` of the source, offered for the same row of the target."""
    source, target = SOURCE.rows[index], TARGET.rows[index]
    value = value or source.value
    offer = Suggestion(
        fingerprint=f"{target.parameter}={value}",
        rule=Rule.TIME if target.value else Rule.ROW_TRANSFER,
        edit_type=EditType.SUBSTITUTION if target.value else EditType.ROW_TRANSFER,
        reason=say("The source has %(value)s.", value=value),
        label=target.label,
        row=index,
        current=target.value,
        proposed=value,
        changes=(Change(target.parameter, target.value, value + (reference.wikitext if reference else "")),),
        origin=Origin(
            source_lang, "Town", 7, index, source.label, value, f"| {source.parameter} = {source.value}"
        ),
        match=Match(index, index, 0.99),
        mapping=pair(index, replace(SOURCE, lang=source_lang)),
        score=0.9 - index / 10,
        reference=reference,
    )
    return under_rulings(replace(offer, **changes), Policies()["es"], None)


POPULATION, MAYOR, FOUNDING = proposal(0, reference=CENSUS), proposal(1), proposal(2, conflict=True)


def comparison(*proposals):
    return Comparison(
        Result.SUGGESTIONS,
        TARGET,
        {"en": SOURCE},
        {"en": tuple(Match(index, index, 0.99) for index in range(4))},
        proposals,
        observations=((pair(0), False), (pair(3), True)),
    )


def new_batch(realm=Realm.REAL, name="Towns", owner=None, sources=("en",)):
    return Batch.objects.create(
        owner=owner,
        name=name,
        realm=realm,
        target_lang="es",
        source_langs=list(sources),
        state=Batch.State.DONE,
    )


def scan(title="Villanueva", proposals=(POPULATION, MAYOR, FOUNDING), batch=None, page=None):
    batch, page = (
        batch or new_batch(sources=sorted({"en", *(offer.origin.lang for offer in proposals)})),
        page or Page("es", title, TARGET_TEXT),
    )
    record(
        batch, page, [Page(lang, "Town", SOURCE_TEXT) for lang in batch.source_langs], comparison(*proposals)
    )
    return Article.objects.select_related("snapshot").get(key=article_key(batch.realm, page))


def row(article, label):
    return article.suggestions.get(label=label)


def decide(client, suggestion, **fields):
    """Posts as the card's form does."""
    data = {"seen": seen_digest(suggestion.proposal), **fields}
    return client.post(f"/review/suggestion/{suggestion.pk}/", data, headers={"HX-Request": "true"})


def accept(client, suggestion):
    return decide(client, suggestion, action="accept", supported="on")
