from decimal import Decimal

import pytest

from pipeline.wiki.client import Wiki
from pipeline.wiki.transport import Transport
from pipeline.wiki.wikidata import Item, Quantity, Statement, Time, Wikidata, read_statements
from tests.standin import standin

ENTITY = "http://www.wikidata.org/entity/"


def snak(name, kind, value):
    return {"snaktype": "value", "property": name, "datavalue": {"type": kind, "value": value}}


def time(text, precision):
    return snak("P585", "time", {"time": text, "precision": precision, "calendarmodel": ENTITY + "Q1985727"})


def read(mainsnak, *references, **more):
    cited = [{"snaks": {part["property"]: [part] for part in parts}} for parts in references]
    claim = {"mainsnak": mainsnak, "rank": "normal", "references": cited, **more}
    return read_statements({"claims": {mainsnak["property"]: [claim]}})


POPULATION = snak("P1082", "quantity", {"amount": "+41200", "unit": "1"})
IMPORTED = snak("P143", "wikibase-entityid", {"entity-type": "item", "numeric-id": 328})


def test_a_figure_keeps_its_year_and_no_more_than_its_precision():
    [statement] = read(POPULATION, qualifiers={"P585": [time("+00000002021-01-01T00:00:00Z", 9)]})
    year = Time(2021, None, None, 9)
    assert statement == Statement("P1082", Quantity(Decimal(41200), None), year, "normal", False)


@pytest.mark.parametrize(
    ("mainsnak", "value"),
    [
        (
            snak("P2046", "quantity", {"amount": "+8.90", "unit": ENTITY + "Q712226"}),
            Quantity(Decimal("8.90"), "Q712226"),
        ),
        (time("-0044-03-15T00:00:00Z", 11), Time(-44, 3, 15, 11)),
        (snak("P1448", "monolingualtext", {"text": "Name", "language": "de"}), "Name"),
        (IMPORTED, Item("Q328")),
    ],
)
def test_values_are_typed(mainsnak, value):
    assert read(mainsnak)[0].value == value


def test_no_value_is_left_out():
    assert read({"snaktype": "novalue", "property": "P40"}) == []


@pytest.mark.parametrize(
    ("reference", "counts"),
    [
        ([IMPORTED], False),
        ([snak("P854", "string", "https://de.wikipedia.org/wiki/X")], False),
        ([snak("P854", "string", "https://statistics.example/2021")], True),
    ],
)
def test_only_an_outside_source_is_a_reference(reference, counts):
    assert read(POPULATION, reference)[0].referenced is counts


def test_items_are_asked_for_fifty_at_a_time_and_unknown_ones_spoil_nothing():
    sizes = []

    def answer(path, query, body):
        ids = query["ids"].split("|")
        sizes.append(len(ids))
        if "Q60" in ids:
            return {"error": {"code": "no-such-entity", "info": "No such entity.", "id": "Q60"}}
        found = {item: {"id": item, "claims": {"P1082": [{"mainsnak": POPULATION}]}} for item in ids}
        return {"entities": found | ({"Q2": {"id": "Q2", "missing": ""}} if "Q2" in ids else {})}

    with standin(answer) as url:
        wikidata = Wikidata(Wiki("wikidata", url + "/w/api.php", Transport()))
        found = wikidata.statements([*(f"Q{number}" for number in range(1, 61)), "Q1|Q2"])
    assert sizes == [50, 10, 9]
    assert [item for item, statements in found.items() if not statements] == ["Q2", "Q60", "Q1|Q2"]
