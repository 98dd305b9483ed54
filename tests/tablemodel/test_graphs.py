import gzip

import pytest

from pipeline.jsonlines import BadInput
from pipeline.training.tablemodel.graphs import read_triples

HEADER = "head\trelation\ttail\thead_lang\ttail_lang\n"


@pytest.fixture
def read(tmp_path):
    def run(graph, mentions, labels=None):
        (tmp_path / "graph.gz").write_bytes(
            gzip.compress(graph.encode() if isinstance(graph, str) else graph)
        )
        (tmp_path / "labels.tsv").write_text(labels or "", encoding="utf-8")
        return read_triples([tmp_path / "graph.gz"], [tmp_path / "labels.tsv"] if labels else [], mentions)

    return run


def test_conceptnets_download_gives_the_triples_that_cells_mention(read):
    edges = [
        ("/r/AtLocation", "/c/en/ice_cream/n/wn/food", "/c/en/freezer"),
        ("/r/IsA", "/c/en/oak", "/c/en/tree"),
        ("/r/Synonym", "/c/en/ice_cream", "/c/fr/glace"),
        ("/r/ExternalURL", "/c/en/ice_cream", "http://example.org/ice"),
    ]
    graph = "".join(f"/a/[{','.join(edge)}]\t" + "\t".join(edge) + '\t{"weight": 1.0}\n' for edge in edges)
    assert [triple[:4] for triple in read(graph, {("en", "ice cream")})] == [
        ("en", "ice cream", "at location", "freezer")
    ]


def test_wikidatas_identifiers_are_named_in_each_mentions_language_and_split_alike(read):
    labels = (
        "id\tlang\tlabel\nQ1\ten\tSpain\nQ1\tes\tEspaña\nQ2\ten\tLisbon\nQ2\tes\tLisboa\nP1\ten\tis near\n"
    )
    graph = HEADER + "Q1\tP1\tQ2\tzxx\tzxx\nQ2\tP1\tQ1\tzxx\tzxx\nQ1\tP1\tQ3\tzxx\tzxx\n"
    triples = read(graph, {("es", "españa"), ("en", "lisbon")}, labels)
    assert {triple[:4] for triple in triples} > {
        ("es", "España", "is near", "Lisboa"),
        ("en", "Lisbon", "is near", "Spain"),
    }
    assert len(triples) == 4 and len({triple.held_out for triple in triples}) == 1


@pytest.mark.parametrize(
    ("graph", "message"),
    [
        ("a,b,c\n", "must name the columns"),
        (HEADER + "a\tb\n", "line 2: 2 columns"),
        ("/a/x\t/r/IsA\n", "five fields"),
        (HEADER.encode("utf-16"), "not UTF-8"),
        ("x" * 200_000, "longer than"),
    ],
    ids=["header", "short line", "short assertion", "encoding", "long line"],
)
def test_a_bad_file_is_refused_with_its_fault(read, graph, message):
    with pytest.raises(BadInput, match=message):
        read(graph, set())
