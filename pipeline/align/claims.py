"""How strongly other articles draw each row of one box to each row of another."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from pipeline.facts import Fact
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.gists import Gist, Kind, gist_of
from pipeline.learn.labelled import labelled_column, series_of
from pipeline.learn.mappings import Support, between, partners, placed_here, support_of, supports
from pipeline.learn.specimens import Template, plain_value
from pipeline.learn.usage import Usage
from pipeline.side import Side

FAINT = 0.03  # a claim that rivals nothing
ENOUGH_TO_OUTDO, OUTDONE = 5, 0.25  # agreeing articles, and what they leave of a rival's claim
WEAKEST_RIVAL = 0.2  # of a row's best claim; below it a parameter is not weighed


@dataclass
class Claims:
    """`a` is a row of the source, and `b` one of the target."""

    source: Side
    target: Side
    corpus: Corpus

    @cached_property
    def columns(self) -> dict[int, Column]:
        """Of the source's filled rows."""
        known = self.corpus.columns.get(self._template_of(self.source), {})
        rows = enumerate(self.source.box.rows)
        return {a: known[row.parameter] for a, row in rows if row.value and row.parameter in known}

    @cached_property
    def shared(self) -> int:
        """How many subjects have both templates."""
        return self.corpus.shared(self._template_of(self.source), self._template)

    @cached_property
    def usage(self) -> Usage:
        written = self.target.call.fields if self.target.call else ()
        return Usage(self.corpus, self._template, self.target.page.title, written)

    @cached_property
    def here(self) -> dict[int, dict[str, float]]:
        subject = self.corpus.place_of(self.source.page.lang, self.source.page.title)
        columns = self.columns.items()
        return {a: placed_here(self.corpus, column, subject, self._template) for a, column in columns}

    @cached_property
    def pulls(self) -> dict[int, dict[int, float]]:
        places = {row.parameter: b for b, row in enumerate(self.target.box.rows)}
        pulls = {}
        for a, column in self.columns.items():
            known, here = self.corpus.once(supports, column, self._template), self.here[a]
            pulls[a] = {
                places[name]: (known[name].strength if name in known else 0) + _bounded(here.get(name, 0)) / 2
                for name in (*known, *here, column.name)
                if name in places
            }
            if under_labels := self._under_labels(a):
                pulls[a] = {b: support.strength for b, support in under_labels.items()}
        return pulls

    @cached_property
    def strengths(self) -> dict[int, dict[int, float]]:
        """The pulls, less for a parameter that another row pulls more, or that articles like this lack."""
        shares = {}
        for b, claimants in self._claimants.items():
            row = self.target.box.rows[b]
            best = max(*(self.pulls[a][b] for a in claimants), *self._agreeing_with(b).values(), FAINT)
            shares[b] = (1 if row.fields[0].in_page else self.usage.writing(row.parameter)) / best
        return {a: {b: pull * pull * shares[b] for b, pull in own.items()} for a, own in self.pulls.items()}

    def contenders(self, a: int, without: int = -1) -> list[int]:
        claims = {b: claim for b, claim in self.strengths.get(a, {}).items() if b != without}
        least = WEAKEST_RIVAL * max(claims.values(), default=0)
        return [
            b
            for b, claim in claims.items()
            if claim >= least and (self.labels_allow(a, b) or self._are_sole_dates(a, b))
        ]

    def column_of(self, b: int) -> Column | None:
        return self.corpus.column(self._template, self.target.box.rows[b].parameter)

    def support(self, a: int, b: int) -> Support:
        name = self.target.box.rows[b].parameter
        return self._under_labels(a).get(b) or self.corpus.once(
            support_of, self.columns[a], self._template, name
        )

    def best_rival(self, a: int, b: int, without: int = -1) -> float:
        """The row's best claim on another parameter than `b`."""
        rivals = ((other, claim) for other, claim in self.strengths[a].items() if other not in (b, without))
        return max(
            (
                claim * (OUTDONE if claim > FAINT and self._outdoes(a, b, other) else 1)
                for other, claim in rivals
            ),
            default=0.0,
        )

    def _outdoes(self, a: int, b: int, other: int) -> bool:
        """Whether many articles show that `other` is another attribute, though often of equal value."""
        own = self.support(a, b)
        return (
            own.tally.agreed >= ENOUGH_TO_OUTDO
            and own.direct > 1.15 * self.support(a, other).direct
            and not self.may_be_aliases(other, b)
        )

    def may_be_aliases(self, one: int, other: int) -> bool:
        """Articles fill only one of a parameter's names."""
        first, second = self.column_of(one), self.column_of(other)
        if not first or not second:
            return True
        return 4 * (first.subjects & second.subjects).bit_count() <= min(len(first.gists), len(second.gists))

    def pull_of_other_rows(self, a: int, b: int) -> float:
        return max(
            (
                self.pulls[other][b]
                for other in self._claimants.get(b, ())
                if other != a and self.labels_allow(other, b)
            ),
            default=0.0,
        )

    def fit_of_neighbours(self, a: int, b: int) -> float:
        """How well another of the source's parameters agrees with `b`, filled in this article or not."""
        column = self.columns[a]
        kin = self.corpus.columns[column.template]
        # One that no article fills beside it is another spelling of the same parameter.
        fits = self._agreeing_with(b).items()
        return max(
            (fit for name, fit in fits if name != column.name and kin[name].subjects & column.subjects),
            default=0.0,
        )

    def is_one_of_a_series(self, a: int) -> bool:
        return self._series[series_of(self.columns[a].name)] > 1

    def agree(self, a: int, b: int) -> bool:
        new, old = gist_in(self.source.facts[a]), gist_in(self.target.facts[b])
        return new.is_telling and not set(new.keys).isdisjoint(old.keys)

    def labels_allow(self, a: int, b: int) -> bool:
        """A third language can show where a labelled row goes, unless that place has a label of its own."""
        is_placed_there = b not in self._labelled_targets and self.here[a].get(
            self.target.box.rows[b].parameter
        )
        return bool(is_placed_there) or self.labels_agree(a, b)

    def labels_agree(self, a: int, b: int) -> bool:
        """A labelled row agreed elsewhere only if it did so under the same label."""
        source, target = self._labelled_sources.get(a), self._labelled_targets.get(b)
        if not (source or target) or self.agree(a, b):
            return True
        other = target or self.column_of(b)
        return bool(other and self.corpus.once(between, source or self.columns[a], other).tally.agreed)

    def _are_sole_dates(self, a: int, b: int) -> bool:
        """Events have labels of their own, such as "from Spain". With one a side, none is mixed up."""
        is_numbered = series_of(self.target.box.rows[b].parameter) != self.target.box.rows[b].parameter
        return (
            gist_in(self.source.facts[a]).kind is Kind.DATE
            and not is_numbered
            and not self.is_one_of_a_series(a)
        )

    @cached_property
    def _labelled_sources(self) -> dict[int, Column]:
        return {a: column for a, column in self._labelled(self.source).items() if a in self.columns}

    @cached_property
    def _labelled_targets(self) -> dict[int, Column]:
        return self._labelled(self.target)

    def _labelled(self, side: Side) -> dict[int, Column]:
        template, fields = self._template_of(side), side.call.fields if side.call else {}
        found = (labelled_column(self.corpus, template, row, fields) for row in side.box.rows)
        return {index: column for index, column in enumerate(found) if column}

    def _under_labels(self, a: int) -> dict[int, Support]:
        """For a labelled row, each labelled row of the target that it has agreed with."""
        source = self._labelled_sources.get(a)
        targets = self._labelled_targets.items() if source and source.gists else ()
        found = {b: self.corpus.once(between, source, target) for b, target in targets if target.gists}
        return {b: support for b, support in found.items() if support.tally.agreed}

    @cached_property
    def _template(self) -> Template:
        return self._template_of(self.target)

    def _template_of(self, side: Side) -> Template:
        return self.corpus.template(side.page.lang, side.box.template)

    @cached_property
    def _series(self) -> Counter[str]:
        return Counter(series_of(column.name) for column in self.columns.values())

    def _agreeing_with(self, b: int) -> dict[str, float]:
        """The parameters of the source's template that have stated what this row of the target does."""
        column = None if b in self._labelled_targets else self.column_of(b)
        return self.corpus.once(partners, column).get(self._template_of(self.source), {}) if column else {}

    @cached_property
    def _claimants(self) -> dict[int, list[int]]:
        claimants = defaultdict(list)
        for a, pulls in self.pulls.items():
            for b in pulls:
                claimants[b].append(a)
        return claimants


def gist_in(fact: Fact) -> Gist:
    return gist_of(plain_value(fact.row.fields[0].wikitext if fact.row.fields else fact.row.value))


def _bounded(weight: float) -> float:
    return weight / (1 + weight)
