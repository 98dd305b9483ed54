"""An embedded box's fields are read apart from its host's."""

from pipeline.infobox import Role
from pipeline.read.wikitext import read_wikitext
from tests.suggest.helpers import page


def test_an_embedded_box_neither_hides_nor_dates_its_host_s_rows():
    embedded = "module = {{Infobox park | embed = yes | date = 1990 | area = 3 km2}}"
    rows = read_wikitext(page("en", "area =", "population = 500", embedded)).rows
    by_name = {row.parameter: row for row in rows}
    assert [row.parameter for row in rows][:2] == ["area", "population"] and "module//area" in by_name
    assert by_name["population"].field(Role.AS_OF) is None
