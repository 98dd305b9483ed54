"""The word lists' files. A slip in a new wiki's file fails here, and not in a scan."""

import pytest

from pipeline import data, glossary
from pipeline.values.units import factor

COMMON = data.load("common")


@pytest.mark.parametrize("table", ["names", "qualifier_names", "words"])
def test_every_wiki_uses_only_defined_keys(table):
    defined = {
        "names": set(glossary.attributes()),
        "qualifier_names": set(glossary.qualifiers()),
        "words": {*COMMON["words"], "false_friends"},
    }
    strays = {(code, key) for code in data.wiki_codes() for key in data.own(code).get(table, {})}
    assert {(code, key) for code, key in strays if key not in defined[table]} == set()


def test_every_listed_name_reads_as_its_attribute_on_its_wiki():
    misread = [
        (code, name)
        for code in data.wiki_codes()
        for key, names in data.own(code).get("names", {}).items()
        for name in data.entries(names)
        if glossary.attributes()[key] not in glossary.meanings(name, code)
    ]
    assert misread == []


def test_every_unit_in_a_name_is_a_length_an_area_or_a_mass():
    units = {
        unit for file in (COMMON, *map(data.own, data.wiki_codes())) for unit in file.get("name_units", {})
    }
    assert all(any(factor(unit, base) for base in ("meter", "meter**2", "kilogram")) for unit in units)


def test_the_rules_and_attributes_name_only_attributes():
    rules = data.load("rules")
    named = {*rules["trends"]["rising"], *rules["trends"]["falling"], *rules["rare_keys"]["attributes"]}
    named |= {
        name for attribute in glossary.attributes().values() for name in attribute.parts + attribute.inputs
    }
    assert named <= set(glossary.attributes())
