"""Whether an editor would expect a reference beside a value."""

from pipeline.checks.candidate import Candidate
from pipeline.facts import Fact
from pipeline.infobox import Role
from pipeline.schema import Schema
from pipeline.values.types import Date, File, Identifier, Items, Offset, Quantity, Url

ENOUGH_ARTICLES = 3  # that fill a parameter, to say whether it is cited
CITED_SHARE = 1 / 3  # of those articles


def is_usually_cited(candidate: Candidate) -> bool:
    """What changes with time always is. Else the target's template shows it, or the source's does."""
    if _may_change(candidate) or _may_be_personal(candidate):
        return True
    for fact, side in ((candidate.target, candidate.article), (candidate.source, candidate.source_side)):
        if (filled := side.schema.get(fact.row.parameter).filled) >= ENOUGH_ARTICLES:
            return _citing_articles(fact, side.schema) >= CITED_SHARE * filled
    return not isinstance(candidate.source.value, File | Identifier | Offset | Url)


def _may_change(candidate: Candidate) -> bool:
    """A count or a sum of money that the glossary does not know may well be a population or a revenue."""
    source, value = candidate.source, candidate.source.value
    meanings = (*source.meanings, *candidate.target.meanings)
    is_unknown_figure = not meanings and isinstance(value, Quantity) and value.unit in ("", "percent")
    return bool(source.as_of) or is_unknown_figure or any(meaning.changes for meaning in meanings)


def _may_be_personal(candidate: Candidate) -> bool:
    """Where no row's meaning is known, the box may be a living person's."""
    attributes = candidate.article.attributes | candidate.source_side.attributes
    is_unknown = all(attribute.local or attribute.kind == "file" for attribute in attributes)
    return is_unknown and isinstance(candidate.source.value, Date | Items)


def _citing_articles(fact: Fact, schema: Schema) -> int:
    """Whatever stands in a parameter for references is one, with or without a tag."""
    return sum(
        schema.get(field.name).filled if field.role == Role.REFERENCE else schema.get(field.name).cited
        for field in fact.row.fields
    )
