from itertools import count

import pytest

from benchmarks.proxy import Fault
from editassist.batches.models import Batch
from editassist.review.models import Suggestion
from pipeline.page import Page
from tests.review.scans import MAYOR, POPULATION, TARGET_TEXT, new_batch, scan

_numbers = count()


@pytest.fixture
def dumped(db, farm):
    """Makes articles as a dump had them."""
    batch = new_batch()
    Batch.objects.update(offline=True)
    batch.refresh_from_db()

    def make(number):
        titles = [f"Villa del volcado {next(_numbers)}" for _ in range(number)]
        farm.load(Page("es", title, TARGET_TEXT) for title in titles)
        return [scan(proposals=(POPULATION, MAYOR), batch=batch, page=farm.page("es", it)) for it in titles]

    return make


def test_what_the_live_page_has_overtaken_is_never_shown(farm, proxy, dumped, signed_in):
    deleted, protected, opted_out, updated = dumped(4)
    farm.act("es", "delete", title=deleted.title)
    farm.protect("es", protected.title)
    farm.edit("es", opted_out.title, TARGET_TEXT + "{{nobots}}")
    farm.edit("es", updated.title, TARGET_TEXT.replace("1200", "1400"))
    shown = signed_in.get("/review/").context
    assert (shown["article"], [card.proposal.label for card in shown["cards"]]) == (updated, ["Alcalde"])
    assert Suggestion.objects.filter(state="open").count() == 1
    signed_in.get("/review/")
    assert len(proxy.seen) == 1


def test_the_editor_is_told_while_the_wiki_is_away(proxy, dumped, signed_in):
    [article] = dumped(1)
    proxy.fail_next(Fault.SILENCE)
    assert "may be out of date" in signed_in.get(article.get_absolute_url()).text
    assert "may be out of date" not in signed_in.get(article.get_absolute_url()).text
