"""Whether another unused parameter could just as well take a missing row."""

from pipeline import glossary
from pipeline.align.resemblance import Resemblance
from pipeline.facts import Fact
from pipeline.side import Side

GOOD_FIT = 0.5  # the share of filled parameters in common with an article that uses the parameter


def rival_of(row: Fact, target: Side, resemblance: Resemblance) -> Fact | None:
    """None also where articles like this one clearly prefer `row`'s parameter."""
    own = target.facts[row.index]
    others = [it for it in target.facts if not it.row.value and it is not own and _could_rival(own, it)]
    synonyms = resemblance.synonyms(own.row.label, [it.row.label for it in others])
    rivals = [it for it, alike in zip(others, synonyms, strict=True) if alike or _share_meaning(own, it)]
    filled = frozenset(
        target.schema.canonical(it.name) for one in target.box.rows for it in one.fields if it.wikitext
    )

    def fit(fact: Fact) -> float:
        return target.schema.fit(target.schema.canonical(fact.row.parameter), filled)

    best = max(rivals, key=fit, default=None)
    return best if best and fit(own) < max(GOOD_FIT, fit(best)) else None


def _share_meaning(one: Fact, other: Fact) -> bool:
    return not set(one.meanings).isdisjoint(other.meanings)


def _could_rival(own: Fact, other: Fact) -> bool:
    if own.row.fields[0].in_page and not other.row.fields[0].in_page:
        return False  # the article's own blank shows what its editors expect
    if glossary.meanings(own.row.parameter):
        return _share_meaning(own, other)
    return not (own.meanings and other.meanings) or any(
        a.is_or_holds(b) or b.is_or_holds(a) for a in own.meanings for b in other.meanings
    )
