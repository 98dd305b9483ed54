import pytest

from pipeline.align.methods import load_aligner
from pipeline.tablemodel.loading import load_spotter
from pipeline.training.tablemodel.corpus import Corpus
from tests.tablemodel import towns


@pytest.fixture(scope="package")
def spotter():
    return load_spotter(load_aligner())


@pytest.fixture(scope="package")
def corpus(spotter, tmp_path_factory):
    graph = towns.write_graph(tmp_path_factory.mktemp("graph") / "triples.tsv")
    return Corpus(towns.tables(), [graph], [], spotter.evidence.encoder)
