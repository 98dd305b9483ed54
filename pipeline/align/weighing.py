"""One probability for two rows, from what their names say and what other articles show."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pipeline import data
from pipeline.align.confidence import LINK_PROBABILITY
from pipeline.align.evidence import from_experience
from pipeline.align.hits import Cell
from pipeline.align.matches import Experience, Match
from pipeline.align.memory import informed
from pipeline.align.signs import FAINT, Case, probability
from pipeline.facts import Fact
from pipeline.infobox import Role
from pipeline.learn.corpus import Column, Corpus, agreeing_subjects
from pipeline.learn.gists import Gist, gist_of
from pipeline.learn.mappings import Support, partners, placed_here, support_of, supports
from pipeline.learn.specimens import Template, plain_value
from pipeline.learn.usage import Usage
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.side import Side

# With this many rows placed by other articles, those know the two templates better than the aligner does.
ENOUGH_ROWS, SURE_CLAIM = 2, 0.55  # one article gives 0.5
WEAKEST_RIVAL = 0.2  # of a row's best claim; below it a parameter is not weighed
FILLED_FIRST = 3  # a filled counterpart shows that a row is not missing, even if a blank one is likelier

_NUMBER = re.compile(r"\d+$")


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
        return list(dict.fromkeys([*self.named, *((a, b) for a in self._claims for b in self.contenders(a))]))

    def contenders(self, a: int, without: int = -1) -> list[int]:
        claims = {b: claim for b, claim in self._claims.get(a, {}).items() if b != without}
        least = WEAKEST_RIVAL * max(claims.values(), default=0)
        return [b for b, claim in claims.items() if claim >= least and self._labels_allow(a, b)]

    @cached_property
    def needs_aligner(self) -> bool:
        sure = [a for a, claims in self._claims.items() if max(claims.values(), default=0) >= SURE_CLAIM]
        # Rendered labels tell it far more than parameters' names, so then it helps with rare rows for longer.
        return (
            len(sure) < (len(self._columns) / 2 if self.target.schema.rendered else 0)
            or len(sure) < ENOUGH_ROWS
        )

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
        a, b = cell
        if not (column := self._columns.get(a)):
            return None
        source, target, claims = self.source.facts[a], self.target.facts[b], self._claims[a]
        name = target.row.parameter
        other = self.corpus.column(self._template, name)
        return Case(
            source,
            target,
            _gist(source),
            other,
            self._support(a, b),
            self._here[a].get(name, 0.0),
            self._usage.writing(name),
            self._usage.filling(name),
            self._pulls[a].get(b, 0.0),
            claims.get(b, 0.0),
            max((claim for rival, claim in claims.items() if rival not in (b, without)), default=0.0),
            self._column_rival(cell, column),
            self.named.get(cell),
            self.needs_aligner,
            max(
                (
                    one.probability
                    for other, one in self.named.items()
                    if (other[0] == a) != (other[1] == b) and other[1] != without
                ),
                default=0.0,
            ),
            self._series[_NUMBER.sub("", column.name)] > 1,
        )

    def _weighed(self, cell: Cell) -> Match:
        named, case = self.named.get(cell), self.case(cell)
        if named and (not case or not case.evidence or self.verdicts.get(cell) or _holds_several(case)):
            return named
        assert case
        reasons = (*_reasons(case), *(named.evidence if named else ()))
        weighed = probability(case, data.load("mappings")["weights"])
        decided = Experience(accepted=self.experiences.get(cell, Experience()).accepted)
        reasons = tuple(dict.fromkeys((*from_experience(decided), *reasons)))
        return Match(*cell, informed(weighed, decided), reasons, is_learned=not named or case.is_well_shown)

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
            if (may_share or not rivals) and (is_likely or match in stated or self._agree(match)):
                taken.append(match)
        return taken

    def _stands_in_for(self, match: Match, other: Match) -> bool:
        """Whether a filled parameter may be another name of a blank one. Articles fill only one of those."""
        filled, blank = (self.target.box.rows[one.b] for one in (match, other))
        if (
            not filled.value
            or blank.value
            or FILLED_FIRST * match.probability < max(other.probability, LINK_PROBABILITY)
        ):
            return False
        one, two = (self.corpus.column(self._template, row.parameter) for row in (filled, blank))
        return not one or not two or 4 * (one.subjects & two.subjects).bit_count() <= len(two.gists)

    def _agree(self, match: Match) -> bool:
        new, old = _gist(self.source.facts[match.a]), _gist(self.target.facts[match.b])
        return new.is_telling and not set(new.keys).isdisjoint(old.keys)

    @cached_property
    def _template(self) -> Template:
        return self._template_of(self.target)

    def _template_of(self, side: Side) -> Template:
        return self.corpus.template(side.page.lang, side.box.template)

    @cached_property
    def _columns(self) -> dict[int, Column]:
        """Of the source's filled rows."""
        known = self.corpus.columns.get(self._template_of(self.source), {})
        rows = enumerate(self.source.box.rows)
        return {a: known[row.parameter] for a, row in rows if row.value and row.parameter in known}

    @cached_property
    def _series(self) -> Counter[str]:
        return Counter(_NUMBER.sub("", column.name) for column in self._columns.values())

    @cached_property
    def _usage(self) -> Usage:
        written = self.target.call.fields if self.target.call else ()
        return Usage(self.corpus, self._template, self.target.page.title, written)

    @cached_property
    def _here(self) -> dict[int, dict[str, float]]:
        subject = self.corpus.place_of(self.source.page.lang, self.source.page.title)
        columns = self._columns.items()
        return {a: placed_here(self.corpus, column, subject, self._template) for a, column in columns}

    @cached_property
    def _pulls(self) -> dict[int, dict[int, float]]:
        """For each of the source's rows, how strongly the articles draw it to each row of the target."""
        places = {row.parameter: b for b, row in enumerate(self.target.box.rows)}
        pulls = {}
        for a, column in self._columns.items():
            known, here = self.corpus.once(supports, column, self._template), self._here[a]
            pulls[a] = {
                places[name]: (known[name].strength if name in known else 0) + _bounded(here.get(name, 0)) / 2
                for name in (*known, *here, column.name)
                if name in places
            }
        return pulls

    @cached_property
    def _claims(self) -> dict[int, dict[int, float]]:
        """The pulls, less for a parameter that another row pulls more, or that articles like this lack."""
        rows = self.target.box.rows
        fits = {
            b: 1 if rows[b].fields[0].in_page else self._usage.writing(rows[b].parameter)
            for b in self._claimants
        }
        best = {
            b: max(*(self._pulls[a][b] for a in claimants), *self._agreeing_with(b).values(), FAINT)
            for b, claimants in self._claimants.items()
        }
        return {
            a: {b: pull * fits[b] * pull / best[b] for b, pull in pulls.items()}
            for a, pulls in self._pulls.items()
        }

    def _support(self, a: int, b: int) -> Support:
        return self.corpus.once(
            support_of, self._columns[a], self._template, self.target.box.rows[b].parameter
        )

    def _column_rival(self, cell: Cell, column: Column) -> float:
        """The best support of another of the source's parameters, filled in this article or not."""
        at_hand = (self._pulls[a][cell[1]] for a in self._claimants[cell[1]] if a != cell[0])
        # One that no article fills beside it is another spelling of the same parameter.
        kin = self.corpus.columns[column.template]
        others = (
            strength
            for name, strength in self._agreeing_with(cell[1]).items()
            if name != column.name and kin[name].subjects & column.subjects
        )
        return max((*at_hand, *others), default=0.0)

    def _agreeing_with(self, b: int) -> dict[str, float]:
        """The parameters of the source's template that have stated what this row of the target does."""
        column = self.corpus.column(self._template, self.target.box.rows[b].parameter)
        return self.corpus.once(partners, column).get(self._template_of(self.source), {}) if column else {}

    @cached_property
    def _claimants(self) -> dict[int, list[int]]:
        claimants = defaultdict(list)
        for a, pulls in self._pulls.items():
            for b in pulls:
                claimants[b].append(a)
        return claimants

    def _labels_allow(self, a: int, b: int) -> bool:
        """A parameter that each article labels for itself agreed elsewhere only under the same label."""
        sides = ((self.source, self.source.box.rows[a]), (self.target, self.target.box.rows[b]))
        labels = [(side, label) for side, row in sides if (label := row.field(Role.LABEL))]
        is_placed_there = self._here[a].get(sides[1][1].parameter) and not sides[1][1].field(Role.LABEL)
        if not labels or is_placed_there or self._agree(Match(a, b, 0)):
            return True
        other = self.corpus.column(self._template, self.target.box.rows[b].parameter)
        subjects = agreeing_subjects(self._columns[a], other) if other else set()
        for side, label in labels:
            column = self.corpus.column(self._template_of(side), label.name)
            texts, lang = column.texts if column else {}, side.page.lang
            text = shown(plain_value(label.wikitext), lang).text
            subjects = {subject for subject in subjects if shown(texts.get(subject, ""), lang).text == text}
        return bool(subjects)


def _bounded(weight: float) -> float:
    return weight / (1 + weight)


def _gist(fact: Fact) -> Gist:
    return gist_of(plain_value(fact.row.fields[0].wikitext if fact.row.fields else fact.row.value))


def _holds_several(case: Case) -> bool:
    return any(attribute.parts for attribute in (*case.source.meanings, *case.target.meanings))


def _reasons(case: Case) -> Iterator[Message]:
    counts = case.support.tally
    if counts.agreed:
        yield say(
            "These fields hold the same value in %(count)s of %(total)s articles that fill both.",
            count=counts.agreed,
            total=counts.total,
        )
    if counts.near:
        yield say("Articles in which their figures are close: %(count)s.", count=counts.near)
    if case.support.indirect or case.support.namesake or case.here:
        yield say("A third language or Wikidata has a field that fits both.")
    if case.source.row.parameter == case.target.row.parameter:
        yield say("The two parameters have the same name.")
