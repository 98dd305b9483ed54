"""One probability for two rows, from what their names say and what other articles show."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pipeline import data
from pipeline.align.agreement import lists_allow, share_attribute
from pipeline.align.confidence import LINK_PROBABILITY
from pipeline.align.hits import Cell
from pipeline.align.matches import Experience, Match
from pipeline.facts import Fact
from pipeline.glossary.spelling import spelling
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.gists import Gist, are_alike, gist_of
from pipeline.learn.mappings import Support, partners, support_of, supports
from pipeline.learn.specimens import Template, plain_value
from pipeline.message import Message, say
from pipeline.side import Side

WEAKEST_RIVAL = 0.25  # of the strongest support for a row; below it a parameter is not weighed
SURE_STRENGTH = 0.4
ENOUGH_ROWS = 5
SUREST_NAMES = 0.995

Features = dict[str, float]


@dataclass
class Weighing:
    """One pair of boxes."""

    source: Side
    target: Side
    corpus: Corpus
    experiences: Mapping[Cell, Experience]
    named: dict[Cell, Match] = field(default_factory=dict)  # what the aligner and the glossary make of it

    def matches(self) -> list[Match]:
        cells = (cell for cell in self.cells if self.verdicts.get(cell) is not False)
        return sorted(self._undisputed([*map(self._weighed, cells)]), key=lambda match: (match.a, match.b))

    @property
    def cells(self) -> list[Cell]:
        return list(dict.fromkeys([*self.named, *self.supported]))

    @cached_property
    def needs_aligner(self) -> bool:
        sure = {a for (a, _), support in self.supported.items() if support.strength >= SURE_STRENGTH}
        return len(sure) < ENOUGH_ROWS

    @cached_property
    def verdicts(self) -> dict[Cell, bool]:
        return {cell: known.verdict for cell, known in self.experiences.items() if known.verdict is not None}

    @property
    def marked(self) -> list[Match]:
        return [Match(*cell, 1.0) for cell, verdict in self.verdicts.items() if verdict]

    @property
    def proven(self) -> set[Cell]:
        """Rows that editors have carried values between, or that agreed in several articles and in most."""
        known = self.experiences.items()
        return {cell for cell, one in known if one.accepted or one.agreed > max(one.differed, 1)}

    @cached_property
    def template(self) -> Template:
        return self.corpus.template(self.target.page.lang, self.target.box.template)

    @cached_property
    def columns(self) -> dict[int, Column]:
        """Of the source's filled rows."""
        known = self.corpus.columns.get(
            self.corpus.template(self.source.page.lang, self.source.box.template), {}
        )
        rows = enumerate(self.source.box.rows)
        return {a: known[row.parameter] for a, row in rows if row.value and row.parameter in known}

    @cached_property
    def supported(self) -> dict[Cell, Support]:
        places = {row.parameter: b for b, row in enumerate(self.target.box.rows)}
        found = {}
        for a, column in self.columns.items():
            for name, support in self.corpus.once(_contenders, column, self.template).items():
                if name in places:
                    found[a, places[name]] = support
            if column.name in places:
                found.setdefault((a, places[column.name]), self._support(column, column.name))
        return found

    def _support(self, column: Column, name: str) -> Support:
        return self.corpus.once(support_of, column, self.template, name)

    def _weighed(self, cell: Cell) -> Match:
        named, (a, b) = self.named.get(cell), cell
        source, target = self.source.facts[a], self.target.facts[b]
        if named and (a not in self.columns or self.verdicts.get(cell) or _holds_several(source, target)):
            return named
        features = self.features(cell)
        if named and not features["evidence"]:
            return named
        support = self._support(self.columns[a], target.row.parameter)
        reasons = (*_reasons(support, source, target), *(named.evidence if named else ()))
        return Match(a, b, probability(features), reasons)

    def features(self, cell: Cell, without: str = "") -> Features:
        """`without` names a parameter of the target that fitting pretends away."""
        source, target, column = self.source.facts[cell[0]], self.target.facts[cell[1]], self.columns[cell[0]]
        name = target.row.parameter
        support, other = self._support(column, name), self.corpus.column(self.template, name)
        rivals = self.corpus.once(supports, column, self.template)
        rivals = {key: one for key, one in rivals.items() if key not in (name, without)}
        row_rival = max((one.strength for one in rivals.values()), default=0)
        written = self.target.call.fields if self.target.call else {}
        page_rival = max((one.strength for key, one in rivals.items() if key in written), default=0)
        column_rival = self._column_rival(cell, other)
        counts, strength = support.tally, support.strength
        evidence = counts.agreed + (counts.near + counts.differed) / 2 + strength + row_rival + column_rival
        named = self.named.get(cell)
        log_odds = _log_odds(min(max(named.probability, 0.1), SUREST_NAMES)) if named else 0.0
        gist = gist_of(plain_value(source.row.fields[0].wikitext))
        return {
            "bias": 1,
            "evidence": math.log1p(evidence),
            "named": bool(named),
            "named_odds": log_odds,
            "named_odds_alone": log_odds / (1 + evidence),
            "unnamed": self.needs_aligner and not named,
            "same_name": spelling(column.name) == spelling(name),
            "same_attribute": share_attribute(source.meaning, target.meaning),
            "lists_object": not lists_allow(source.meaning, target.meaning),
            "agreed": math.log1p(counts.agreed),
            "telling": math.log1p(counts.telling),
            "near": math.log1p(counts.near),
            "differed": math.log1p(counts.differed),
            "differed_share": counts.differed / (counts.total + 1),
            "direct": support.direct,
            "indirect": support.indirect,
            "witnesses": math.log1p(support.witnesses),
            "namesake": support.namesake,
            "strength": math.sqrt(strength),
            "row_lead": _lead(strength, row_rival),
            "row_behind": min(_lead(strength, row_rival), 0),
            "page_lead": _lead(strength, page_rival),
            "page_behind": min(_lead(strength, page_rival), 0),
            "column_lead": _lead(strength, column_rival),
            "column_behind": min(_lead(strength, column_rival), 0),
            "unlike_values": _unlike(gist, other),
            "used": len(other.gists) / (len(self.corpus.articles[self.template]) + 1) if other else 0,
            "never_used": not other,
            "in_page": target.row.fields[0].in_page,
        }

    def _column_rival(self, cell: Cell, other: Column | None) -> float:
        """The strongest claim of another of the source's parameters, filled in this article or not."""
        column = self.columns[cell[0]]
        at_hand = (strength for a, strength in self._claims.get(cell[1], ()) if a != cell[0])
        claims = self.corpus.once(partners, other).get(column.template, {}) if other else {}
        # One that no article fills beside it is another spelling of the same parameter.
        kin = self.corpus.columns[column.template]
        others = (
            strength
            for name, strength in claims.items()
            if name != column.name and kin[name].subjects & column.subjects
        )
        return max((*at_hand, *others), default=0.0)

    @cached_property
    def _claims(self) -> dict[int, list[tuple[int, float]]]:
        claims: dict[int, list[tuple[int, float]]] = {}
        for (a, b), support in self.supported.items():
            claims.setdefault(b, []).append((a, support.strength))
        return claims

    def _undisputed(self, weighed: Sequence[Match]) -> Iterator[Match]:
        """The likeliest first. Rows share a counterpart only where their names say that they do."""
        kept: list[Match] = []
        for match in sorted(weighed, key=lambda match: -match.probability):
            is_named = (match.a, match.b) in self.named
            is_untouched = is_named and match is self.named[match.a, match.b]
            rivals = [other for other in kept if other.a == match.a or other.b == match.b]
            may_share = is_named and all((other.a, other.b) in self.named for other in rivals)
            if (is_untouched or match.probability >= LINK_PROBABILITY) and (may_share or not rivals):
                kept.append(match)
                yield match


def probability(features: Mapping[str, float]) -> float:
    weights = data.load("mappings")["weights"]
    return 1 / (1 + math.exp(-sum(weights[name] * value for name, value in features.items())))


def _contenders(corpus: Corpus, column: Column, target: Template) -> dict[str, Support]:
    found = corpus.once(supports, column, target)
    strongest = max((support.strength for support in found.values()), default=0)
    return {name: support for name, support in found.items() if support.strength >= WEAKEST_RIVAL * strongest}


def _holds_several(source: Fact, target: Fact) -> bool:
    return any(attribute.parts for attribute in (*source.meanings, *target.meanings))


def _log_odds(probability: float) -> float:
    return math.log(probability / (1 - probability))


def _lead(strength: float, rival: float) -> float:
    return math.log((strength + 0.05) / (rival + 0.05))


def _unlike(gist: Gist, column: Column | None) -> float:
    """The share of the parameter's values that are of another kind."""
    kinds = column.kinds.items() if column else ()
    unlike = sum(times for kind, times in kinds if not are_alike(kind, gist.kind))
    return unlike / (len(column.gists) + 0.5) if column else 0.0


def _reasons(support: Support, source: Fact, target: Fact) -> Iterator[Message]:
    counts = support.tally
    if counts.agreed:
        yield say(
            "These fields hold the same value in %(count)s of %(total)s articles that fill both.",
            count=counts.agreed,
            total=counts.total,
        )
    if counts.near:
        yield say("Articles in which their figures are close: %(count)s.", count=counts.near)
    if support.indirect or support.namesake:
        yield say("A third language or Wikidata has a field that fits both.")
    if source.row.parameter == target.row.parameter:
        yield say("The two parameters have the same name.")
