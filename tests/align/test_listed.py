import numpy as np
import pytest

from pipeline.align.hub import ModelError
from pipeline.align.listed import LISTED_FILE, load_listed
from pipeline.align.methods import SHIPPED_MODEL, load_aligner
from pipeline.training.aligner.listed import encode_lists


def test_the_shipped_vectors_are_the_shipped_model_s():
    listed, space = load_listed(SHIPPED_MODEL), load_aligner().model.space
    some = list(listed)[::40]
    assert np.einsum("ij,ij->i", space.fitted(some), space.labels(some).fitted).min() > 0.995


def test_listed_and_other_labels_keep_their_order():
    space, labels = load_aligner().model.space, ["no list has this", "population", "nor this", "religion"]
    assert {"population", "religion"} <= load_listed(SHIPPED_MODEL).keys()
    assert np.allclose(space.fitted(labels), space.labels(labels).fitted, atol=0.02)


def test_written_vectors_are_read_back(tmp_path):
    assert load_listed(tmp_path) == {}
    assert encode_lists(load_aligner().model.space, tmp_path) == len(load_listed(tmp_path)) > 500


def test_a_broken_file_gets_a_clear_error(tmp_path):
    (tmp_path / LISTED_FILE).write_text("nonsense")
    with pytest.raises(ModelError, match=LISTED_FILE):
        load_listed(tmp_path)
