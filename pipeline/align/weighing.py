"""One probability for two rows, from what their names say and what other articles show."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pipeline import data
from pipeline.align.case import Case
from pipeline.align.ceilings import ceiling
from pipeline.align.claims import Claims, gist_in
from pipeline.align.confidence import LINK_PROBABILITY
from pipeline.align.evidence import from_experience
from pipeline.align.hits import Cell
from pipeline.align.matches import Experience, Match
from pipeline.align.memory import informed
from pipeline.align.signs import probability
from pipeline.learn.corpus import Corpus
from pipeline.message import Message, say
from pipeline.side import Side

# With this many rows placed by other articles, those know the two templates better than the aligner does.
ENOUGH_ROWS, SURE_CLAIM = 2, 0.55  # one article gives 0.5
FILLED_FIRST = 3  # a filled counterpart shows that a row is not missing, even if a blank one is likelier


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

    @cached_property
    def claims(self) -> Claims:
        return Claims(self.source, self.target, self.corpus)

    @property
    def cells(self) -> list[Cell]:
        claimed = ((a, b) for a in self.claims.strengths for b in self.claims.contenders(a))
        return list(dict.fromkeys([*self.named, *claimed]))

    @cached_property
    def needs_aligner(self) -> bool:
        rows = self.claims.strengths.values()
        sure = sum(max(claims.values(), default=0) >= SURE_CLAIM for claims in rows)
        # Rendered labels tell it far more than parameters' names, so then it helps with rare rows for longer.
        return sure < ENOUGH_ROWS or (self.target.schema.rendered and 2 * sure < len(rows))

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

    def case(self, cell: Cell, without: int = -1) -> Case | None:
        """None for a row of which the corpus knows nothing. Fitting pretends that `without` is no row."""
        (a, b), claims = cell, self.claims
        if a not in claims.columns:
            return None
        name, strengths = self.target.box.rows[b].parameter, claims.strengths[a]
        neighbour_fit = claims.fit_of_neighbours(a, b)
        named_rivals = (
            one for one in self.named.values() if (one.a == a) != (one.b == b) and one.b != without
        )
        return Case(
            source=self.source.facts[a],
            target=self.target.facts[b],
            gist=gist_in(self.source.facts[a]),
            column=claims.column_of(b),
            shared=claims.shared,
            support=claims.support(a, b),
            here=claims.here[a].get(name, 0.0),
            expected=claims.usage.writing(name),
            usually_filled=claims.usage.filling(name),
            pull=claims.pulls[a].get(b, 0.0),
            claim=strengths.get(b, 0.0),
            row_rival=claims.best_rival(a, b, without),
            column_rival=max(claims.pull_of_other_rows(a, b), neighbour_fit),
            neighbour_fit=neighbour_fit,
            named=self.named.get(cell),
            is_aligned=self.needs_aligner,
            named_rival=max((one.probability for one in named_rivals), default=0.0),
            is_one_of_a_series=claims.is_one_of_a_series(a),
            is_under_other_label=not claims.labels_agree(a, b),
        )

    def _weighed(self, cell: Cell) -> Match:
        named, case = self.named.get(cell), self.case(cell)
        if named and (not case or self.verdicts.get(cell) or _holds_several(case)):
            return named
        assert case
        if named and not case.evidence and ceiling(case) == 1:
            return named
        decided = Experience(accepted=self.experiences.get(cell, Experience()).accepted)
        weighed = informed(probability(case, data.load("mappings")["weights"]), decided)
        reasons = (*from_experience(decided), *_reasons(case), *(named.evidence if named else ()))
        return Match(*cell, weighed, tuple(dict.fromkeys(reasons)), not named or case.is_well_shown)

    def _undisputed(self, weighed: Sequence[Match]) -> list[Match]:
        """The likeliest first. Rows share a counterpart only where their names say that they do."""
        by_row = defaultdict(list)
        for match in weighed:
            by_row[match.a].append(match)
        stated = {
            match for match in weighed for other in by_row[match.a] if self._stands_in_for(match, other)
        }
        taken: list[Match] = []
        for match in sorted(
            weighed, key=lambda one: -one.probability * (FILLED_FIRST if one in stated else 1)
        ):
            rivals = [other for other in taken if other.a == match.a or other.b == match.b]
            may_share = all((one.a, one.b) in self.named for one in (match, *rivals))
            is_likely = match.probability >= LINK_PROBABILITY or match is self.named.get((match.a, match.b))
            if (may_share or not rivals) and (
                is_likely or match in stated or self.claims.agree(match.a, match.b)
            ):
                taken.append(match)
        return taken

    def _stands_in_for(self, match: Match, other: Match) -> bool:
        """Whether a filled parameter may be another name of a blank one."""
        filled, blank = (self.target.box.rows[one.b] for one in (match, other))
        is_close = FILLED_FIRST * match.probability >= max(other.probability, LINK_PROBABILITY)
        return (
            bool(filled.value)
            and not blank.value
            and is_close
            and self.claims.may_be_aliases(match.b, other.b)
        )


def _holds_several(case: Case) -> bool:
    return any(attribute.parts for attribute in (*case.source.meanings, *case.target.meanings))


def _reasons(case: Case) -> Iterator[Message]:
    counts = case.support.tally
    if counts.agreed or counts.differed > 1:
        yield say(
            "Articles in which these fields agree: %(count)s, of %(total)s that could be compared.",
            count=counts.agreed,
            total=counts.total - counts.unknown,
        )
    if counts.near:
        yield say("Articles in which their figures are close: %(count)s.", count=counts.near)
    if case.support.indirect or case.support.namesake or case.here:
        yield say("A third language or Wikidata has a field that fits both.")
    if case.source.row.parameter == case.target.row.parameter:
        yield say("The two parameters have the same name.")
