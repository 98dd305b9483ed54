"""Values that a wiki rendered, which can change while neither article does."""

import pytest

from editassist.review import rescans
from editassist.review.models import Snapshot
from pipeline.wiki.client import Wiki
from tests.batches.steps import drain
from tests.pairing.pages import box
from tests.state.test_several_boxes import write
from tests.state.towns import TEMPLATE, Town

# The source's box, then the page that decides its value, with UNIT for the unit.
WAYS = {
    "template": (box(TEMPLATE, "elevation = {{Hgt|640}}"), "Template:Hgt", "{{{1}}} UNIT"),
    "inner template": (box(TEMPLATE, "elevation = {{Outer hgt|640}}"), "Template:Hgt unit", "UNIT"),
    "data for the page": (
        box(TEMPLATE, "elevation = {{#invoke:Heights|here}}"),
        "Module:Heights",
        "return {here = function() return mw.title.getCurrentTitle().text and '640 UNIT' end}",
    ),
    "whole box": (
        "{{Infobox fixed hamlet}}\n",
        "Template:Infobox fixed hamlet",
        '<table class="infobox"><tr><th>Elevation</th><td>640 UNIT</td></tr></table>',
    ),
}


class Hill(Town):
    def __init__(self, farm, source, template, text):
        super().__init__(farm, en={})
        self.template, self.template_text = template, text
        farm.act("en", "edit", title="Template:Outer hgt", text="{{{1}}} {{Hgt unit}}")
        write(self, "en", source)

    def show(self, unit):
        self.farm.act("en", "edit", title=self.template, text=self.template_text.replace("UNIT", unit))


@pytest.fixture(params=WAYS)
def hill(request, town_farm):
    hill = Hill(town_farm, *WAYS[request.param])
    hill.show("m")
    return hill


def test_a_rescan_compares_again_only_when_the_rendering_has_changed(ana, hill):
    batch = ana.scan([hill], "en")
    compared = Snapshot.objects.get().compared
    ana.rescan(batch)
    assert Snapshot.objects.get().compared == compared
    assert ana.offered(hill) == [("height", "640")]
    hill.show("ft")
    ana.rescan(batch)
    assert ana.offered(hill) == [("height", "195")]


def test_a_rescan_reads_a_template_that_was_missing(ana, town_farm):
    hill = Hill(town_farm, box(TEMPLATE, "elevation = {{New hgt|640}}"), "Template:New hgt", "{{{1}}} UNIT")
    batch = ana.scan([hill], "en")
    assert ana.offered(hill) == []
    hill.show("m")
    ana.rescan(batch)
    assert ana.offered(hill) == [("height", "640")]


def test_a_rescan_asks_only_for_the_articles_if_nothing_was_rendered(ana, town, monkeypatch):
    batch = ana.scan([town], "en")
    asked, call = [], Wiki.call

    def noted(wiki, action, **parameters):
        asked.append(wiki.lang)
        return call(wiki, action, **parameters)

    monkeypatch.setattr(Wiki, "call", noted)
    ana.rescan(batch)
    assert asked == ["es", "en"]


@pytest.mark.parametrize("is_rescanned", [False, True])
def test_a_value_is_saved_only_while_its_source_shows_it(ana, hill, is_rescanned):
    batch = ana.scan([hill], "en")
    ana.accept(hill, "height")
    hill.show("ft")
    if is_rescanned:
        ana.rescan(batch)
    assert ana.save(hill).is_outdated and "640" not in hill.text()

    rescans.compare_again(hill.article(), ana.user)
    drain()
    ana.accept(hill, "height")
    assert ana.save(hill) is None and "195" in hill.text()


def test_a_changed_template_does_not_stop_another_row(ana, town_farm):
    source = box(TEMPLATE, "elevation = {{Hgt|640}}", "postal code = 21999")
    hill = Hill(town_farm, source, *WAYS["template"][1:])
    hill.show("m")
    ana.scan([hill], "en")
    ana.accept(hill, "code")
    hill.show("ft")
    assert ana.save(hill) is None and "21999" in hill.text()
