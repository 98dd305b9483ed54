"""Two editors and the wiki act in any order, and the queue and every count must follow the model."""

from collections import Counter
from itertools import product

from django.db import transaction
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from editassist.batches.models import Batch
from editassist.review import refresh
from editassist.review.models import Decision, Edit, Mapping, Suggestion
from editassist.scanning.fetching import fetch_some
from editassist.scanning.progress import open_counts, progress
from tests.batches.steps import drain
from tests.state import model
from tests.state.model import FIELDS
from tests.state.towns import PARAMETERS, Town, gist, set_policy

VALUES = {"code": ("", "21999", "35000"), "site": ("", "alba.example", "bruma.example")}
EDITORS, TOWNS = st.integers(0, 1), st.integers(0, 1)
LANGUAGES = st.sampled_from([("en",), ("fr",), ("en", "fr")])
REASONS = st.sampled_from(["", "", "", "source_wrong", "not_same_field"])


class Interleaving(RuleBasedStateMachine):
    def __init__(self, farm, people, reached):
        super().__init__()
        self.farm, self.people, self.reached = farm, people, reached
        self.model, self.batches, self.edits, self.redirected = model.Model(), {}, {}, set()
        self.example = transaction.atomic()
        self.example.__enter__()
        set_policy("")

    def teardown(self):
        transaction.set_rollback(True)
        self.example.__exit__(None, None, None)

    @initialize(languages=LANGUAGES, data=st.data())
    def begin(self, languages, data):
        def values(code, site):
            return {"code": VALUES["code"][code], "site": VALUES["site"][site]}

        self.towns = [
            Town(self.farm, es=values(0, 0), en=values(1, 1), fr=values(1, 2)),
            Town(self.farm, es=values(2, 0), en=values(1, 2), fr=values(0, 2)),
        ]
        self.scan(0, [0, 1], languages)
        self.accept_and_save(data.draw(EDITORS), data.draw(TOWNS), data)

    @rule(editor=EDITORS, towns=st.sampled_from([[0], [1], [0, 1]]), languages=LANGUAGES)
    def scan(self, editor, towns, languages):
        chosen = [self.towns[index] for index in towns]
        batch = self.people[editor].start(chosen, *languages)
        self.batches[batch.pk] = editor, chosen
        self.model.batches[batch.pk] = model.Batch(languages, [town.title for town in chosen])
        self._run(batch.pk, "finishes")

    @precondition(lambda self: self.batches)
    @rule(data=st.data(), end=st.sampled_from(["finishes", "finishes", "is cancelled", "is cancelled late"]))
    def rescan(self, data, end):
        batch_id = self._some_batch(data)
        self._operate(batch_id, "rescan")
        self._run(batch_id, end)

    @precondition(lambda self: self.batches)
    @rule(data=st.data())
    def delete(self, data):
        self._operate(batch_id := self._some_batch(data), "delete")
        del self.batches[batch_id], self.model.batches[batch_id]
        for decision in self.model.decisions:
            decision.batch = None if decision.batch == batch_id else decision.batch

    @rule(editor=EDITORS, town=TOWNS, reason=REASONS, data=st.data())
    def decide(self, editor, town, reason, data):
        person, chosen = self.people[editor], self.towns[town]
        if not (cards := [card for card in person.cards(chosen) if card.is_open]):
            return
        card = cards[data.draw(st.integers(0, 1)) % len(cards)]
        lang, (name, value) = card.suggestion.source_lang, gist(card.proposal)
        holding = [
            pk
            for pk, held in self.model.batches.items()
            if chosen.title in held.holds and lang in held.languages
        ]
        batch_id = holding[data.draw(st.integers(0, 2)) % len(holding)]
        person.decide(card, f"batch={batch_id}", **({"reason": reason} if reason else {"action": "accept"}))
        if self.model.references_required and not reason:
            return
        old = self.model.seen[chosen.title][name]
        made = model.Decision(chosen.title, lang, name, value, old, editor, reason, batch_id)
        made.card = card
        self.model.decisions.append(made)
        if reason == "not_same_field":
            self.model.marks.append((lang, name, False, made))

    @rule(editor=EDITORS, town=TOWNS, data=st.data())
    def accept_and_save(self, editor, town, data):
        self.decide(editor, town, "", data)
        self.save(editor, town)

    @precondition(lambda self: any(not made.saved for made in self.model.decisions))
    @rule(data=st.data())
    def undo_decision(self, data):
        unsaved = [made for made in self.model.decisions if not made.saved]
        made = unsaved[data.draw(st.integers(0, len(unsaved) - 1))]
        self.people[made.editor].decide(made.card, action="undo")
        self.model.decisions.remove(made)
        self.model.marks = [mark for mark in self.model.marks if mark[-1] is not made]

    @rule(
        editor=EDITORS,
        lang=st.sampled_from(["en", "fr"]),
        name=st.sampled_from(FIELDS),
        verdict=st.sampled_from([False, None, True]),
    )
    def mark(self, editor, lang, name, verdict):
        if (lang, name) in self.model.mapped:
            self.people[editor].mark(name, verdict, lang)
            self.model.marks.append((lang, name, verdict, None))

    @rule(
        never=st.sampled_from([(), (), ("code",), ("site",)]), required=st.sampled_from([False, False, True])
    )
    def change_policy(self, never, required):
        names = [PARAMETERS["es"][name] for name in never]
        set_policy(
            f"[es]\nnever_change = {names}\nreference_required = '{'always' if required else 'living'}'"
        )
        self.model.never_change, self.model.references_required = never, required

    @rule(editor=EDITORS, town=TOWNS)
    def save(self, editor, town):
        chosen = self.towns[town]
        if not (accepted := [made for made in self.model.unsaved(chosen.title) if made.editor == editor]):
            return
        self._see(chosen)
        values = {(made.field, made.value) for made in accepted}
        may_save = all(map(self.model.can_be_saved, accepted)) and len(values) == len(dict(values))
        assert (self.people[editor].save(chosen) is None) == may_save
        self.reached["save" if may_save else "refused save"] += 1
        if may_save:
            self.edits[Edit.objects.latest("pk")] = chosen, accepted
            for made in accepted:
                made.saved, chosen.values["es"][made.field] = "saved", made.value
        self._see(chosen)

    @precondition(lambda self: self.edits)
    @rule()
    def undo_on_the_wiki(self):
        edit, (town, decisions) = self.edits.popitem()
        if self.people[decisions[0].editor].undo_on_the_wiki(edit):
            town.values["es"] |= {made.field: made.old for made in decisions}
            for made in decisions:
                made.saved = "undone"
            self.reached["undo"] += 1
        self._see(town)

    @rule(
        town=TOWNS,
        lang=st.sampled_from(["es", "en", "fr"]),
        name=st.sampled_from(FIELDS),
        value=st.integers(0, 2),
    )
    def edit_outside(self, town, lang, name, value):
        self.towns[town].change(lang, **{name: VALUES[name][value]})
        if lang == "es":
            self.redirected.discard(self.towns[town].title)

    @rule(
        town=TOWNS, redirects=st.sampled_from([False, False, True]), prose=st.sampled_from(["Uno.", "Dos."])
    )
    def rewrite_outside(self, town, redirects, prose):
        chosen = self.towns[town]
        if redirects:
            self.farm.act("es", "edit", title=chosen.title, text="#REDIRECT [[Ninguna parte]]")
            self.redirected.add(chosen.title)
        else:
            chosen.change_prose(prose)
            self.redirected.discard(chosen.title)

    @invariant()
    def the_queue_and_the_counts_follow_the_model(self):
        offered = {town.title: self._offered(town) for town in self.towns}
        total = Counter(
            is_conflict for cards in offered.values() for is_conflict in _by_value(cards).values()
        )
        for is_conflict, query in ((False, ""), (True, "?tier=conflict")):
            self.people[1].client.post(f"/review/unskip/{query}")  # saving leaves the rest for later
            page = self.people[1].client.get(f"/review/{query}")
            assert page.context.get("waiting", 0) == total[is_conflict]
        self.people[1].page(self.towns[0])  # hands the articles back
        for batch in Batch.objects.all():
            self._check_batch(batch, offered)
        counted = Counter((made.batch, not made.reason) for made in self.model.decisions)
        stored = Decision.objects.values_list("batch", "verdict")
        assert Counter((batch, verdict != "rejected") for batch, verdict in stored) == counted
        assert self.people[0].client.get("/reports/").context["total"].decided == counted.total()
        assert sum(Mapping.objects.values_list("accepted", flat=True)) == sum(
            not made.reason and made.saved != "undone" for made in self.model.decisions
        )

    @invariant()
    def deriving_everything_anew_changes_nothing(self):
        refresh.catch_up()
        stored = list(Suggestion.objects.order_by("pk").values())
        refresh.refresh(*{row["article_id"] for row in stored})
        assert list(Suggestion.objects.order_by("pk").values()) == stored

    def _offered(self, town):
        """(lang, field, value) → whether it is a conflict, for each language that offers an open card's value."""
        eligible, shown = self.model.eligible(town.title), self.people[0].offered(town)
        batches = self.model.languages(town.title)
        for name in FIELDS:
            of_each = [
                {key[1:] for key in eligible if key[1] == name and key[0] in langs} for langs in batches
            ]
            # One value wins in each batch, and nothing else is shown.
            choices = product(*filter(None, of_each))
            assert sorted(card for card in shown if card[0] == name) in [
                sorted(set(chosen)) for chosen in choices
            ]
        return {key: bool(self.model.seen[town.title][key[1]]) for key in eligible if key[1:] in shown}

    def _check_batch(self, batch, offered):
        expected = self.model.batches[batch.pk]
        cards = {
            title: _by_value(
                {key: value for key, value in offered[title].items() if key[0] in expected.languages}
            )
            for title in expected.holds
        }
        figures, lines = progress(batch), list(batch.lines.all())
        assert (figures.done, figures.total) == (len(expected.titles),) * 2
        assert figures.suggestions == sum(map(len, cards.values()))
        assert figures.conflicts == sum(sum(values.values()) for values in cards.values())
        by_line = open_counts(batch, lines)
        assert {line.entry: by_line[line.pk].total for line in lines if line.pk in by_line} == {
            title: len(values) for title, values in cards.items() if values
        }

    def _some_batch(self, data):
        return sorted(self.batches)[data.draw(st.integers(0, len(self.batches) - 1))]

    def _operate(self, batch_id, operation):
        self.people[self.batches[batch_id][0]].operate(Batch.objects.get(pk=batch_id), operation)

    def _run(self, batch_id, end):
        towns = self.batches[batch_id][1]
        if end == "is cancelled":
            return self._operate(batch_id, "cancel")
        drain() if end == "finishes" else fetch_some()
        for town in towns:
            self._see(town)
            if town.title in self.redirected:
                self.model.batches[batch_id].holds.discard(town.title)
            elif end == "finishes":
                self.model.compare(batch_id, town.title, town.values)
        return None if end == "finishes" else self._operate(batch_id, "cancel")

    def _see(self, town):
        self.model.seen[town.title] = None if town.title in self.redirected else dict(town.values["es"])


def _by_value(offers):
    return {key[1:]: is_conflict for key, is_conflict in offers.items()}


def test_any_interleaving_follows_the_model(farm, people):
    reached = Counter()
    run_state_machine_as_test(
        lambda: Interleaving(farm, people, reached),
        settings=settings(
            derandomize=True,
            max_examples=8,
            stateful_step_count=30,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    assert reached["save"] and reached["undo"]
