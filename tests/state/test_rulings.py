"""Marks and the policy hold as they are now, for what was scanned or accepted before."""

import pytest

from editassist.review import refresh
from editassist.review.models import Decision, Mapping, Outdated, Suggestion
from tests.state.towns import Town, set_policy

CODE, SITE = ("code", "21999"), ("site", "alba.example")
NEVER_CODE = 'never_change = ["código postal"]'


def said(stopped):
    return " ".join(str(part.message) for part in (stopped, *stopped.details))


@pytest.mark.parametrize("table", ["default", "es", "eswiki"])
def test_a_new_policy_withdraws_and_its_removal_restores(ana, town, table):
    batch = ana.scan([town], "en")
    set_policy(f"[{table}]\n{NEVER_CODE}")
    assert ana.offered(town) == [SITE]
    town.change_prose()
    ana.rescan(batch)
    set_policy("")
    assert ana.offered(town) == [CODE, SITE]


def test_requiring_references_blocks_what_is_open(ana, town):
    ana.scan([town], "en")
    set_policy('[es]\nreference_required = "always"')
    assert ana.card(town, "code").proposal.blocked
    ana.decide(ana.card(town, "code"), action="accept")
    assert not Decision.objects.exists()
    set_policy('[fr]\nreference_required = "always"')
    assert not ana.card(town, "code").proposal.blocked


@pytest.mark.parametrize(
    ("policy", "words"),
    [(NEVER_CODE, "código postal"), ('reference_required = "always"', "reference"), ("nonsense", "policy")],
)
def test_save_obeys_the_policy_as_it_is_now(ana, town, policy, words):
    ana.scan([town], "en")
    ana.accept(town, "code")
    set_policy(f"[es]\n{policy}")
    assert "notice error" in ana.page(town).text
    assert words in said(ana.save(town))
    assert "21999" not in town.text()


def test_a_broken_policy_loosens_nothing(ana, town):
    ana.scan([town], "en")
    set_policy(f"[es]\n{NEVER_CODE}")
    assert ana.offered(town) == [SITE]
    set_policy("[es")
    assert ana.offered(town) == [SITE]


def test_clearing_a_mark_restores_what_was_scanned_under_it(farm, ana, town):
    batch = ana.scan([town], "en")
    ana.mark("code", False)
    town.change_prose()
    ana.rescan(batch)
    later = Town(farm, en={"code": "41000"})
    ana.scan([later], "en")
    assert (ana.offered(town), ana.offered(later)) == ([SITE], [])
    ana.mark("code", None)
    assert (ana.offered(town), ana.offered(later)) == ([CODE, SITE], [("code", "41000")])


def test_clearing_a_mark_revives_nothing_of_a_deleted_batch(ana, town):
    batch = ana.scan([town], "en")
    ana.mark("code", False)
    ana.operate(batch, "delete")
    ana.mark("code", None)
    assert ana.offered(town) == []


@pytest.mark.parametrize("later", [False, True])
def test_undoing_a_rejection_leaves_a_later_mark(ana, town, later):
    ana.scan([town], "en")
    card = ana.card(town, "code")
    ana.decide(card, reason="not_same_field")
    ana.mark("code", None)
    ana.mark("code", later)
    ana.decide(card, action="undo")
    assert Mapping.objects.get(pk=card.suggestion.mapping_id).verdict is later
    assert (CODE in ana.offered(town)) is later


def test_undoing_a_rejection_uncovers_the_mark_before_it(ana, ben, town):
    ana.scan([town], "en")
    ben.mark("code", True)
    card = ana.card(town, "code")
    ana.decide(card, reason="not_same_field")
    ana.decide(card, action="undo")
    mapping = Mapping.objects.get(pk=card.suggestion.mapping_id)
    assert (mapping.verdict, mapping.verdict_by) == (True, ben.user)


def test_what_was_accepted_before_a_mark_is_not_saved(ana, ben, town):
    ana.scan([town], "en")
    ana.accept(town, "code")
    ben.mark("code", False)
    assert "can no longer be saved" in ana.page(town).text
    assert "same" in said(ana.save(town))
    ben.mark("code", None)
    assert ana.save(town) is None


def test_a_backlog_never_shows_what_is_ruled_out(farm, ana, town, monkeypatch):
    towns = [Town(farm, en={"code": f"4100{number}"}) for number in range(6)]
    ana.scan(towns, "en")
    monkeypatch.setattr(refresh, "AT_ONCE", 1)
    monkeypatch.setattr(refresh, "WHILE_WAITING", 1)
    monkeypatch.setattr(refresh.catch_up, "__defaults__", (1, None))
    ana.mark("code", False)
    assert Outdated.objects.count() == 5
    assert "Nothing to review" in ana.client.get("/review/").text
    assert not Suggestion.objects.filter(state="open").exists()
