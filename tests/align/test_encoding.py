import numpy as np
import pytest
import torch
from transformers import AutoModel

from pipeline.align import labse
from pipeline.align.encoding import CachedEncoder
from pipeline.align.hub import LABSE, model_files
from pipeline.align.methods import load_aligner
from pipeline.align.text import consonants, latin_words, numbers, plain_label


class Device:
    """Encodes a text as its length, and has room for so many at a time."""

    def __init__(self, room=100):
        self.room, self.batches = room, []

    def __call__(self, texts):
        if len(texts) > self.room:
            raise torch.OutOfMemoryError
        self.batches.append(list(texts))
        return np.array([[len(text)] for text in texts])


def test_each_text_is_encoded_once_in_batches_of_like_length():
    encoder = CachedEncoder(device := Device(), 1, batch_size=2)
    assert encoder(["ccc", "a", "dddd", "a", "bb"])[:, 0].tolist() == [3, 1, 4, 1, 2]
    encoder(["bb", "a"])
    assert device.batches == [["a", "bb"], ["ccc", "dddd"]]


def test_the_cache_keeps_only_the_latest_texts():
    encoder = CachedEncoder(Device(), 1, batch_size=8, capacity=2)
    assert len(encoder(["a", "b", "c"])) == 3
    encoder(["b", "d"])
    assert list(encoder.cache.kept) == ["b", "d"]


def test_running_out_of_memory_shrinks_the_batch():
    encoder = CachedEncoder(Device(room=3), 1, batch_size=16)
    assert encoder(["x" * length for length in range(10)])[:, 0].tolist() == list(range(10))
    assert encoder.batch_size == 2
    with pytest.raises(torch.OutOfMemoryError):
        CachedEncoder(Device(room=0), 1, batch_size=4)(["a", "b"])


def test_our_layers_compute_what_transformers_does():
    encoder = load_aligner().model.space.encoder
    [config, _] = model_files(LABSE, ["config.json", "model.safetensors"])
    reference = AutoModel.from_pretrained(config.parent, num_hidden_layers=labse.LAYERS)
    [ids] = encoder.tokens(["дата рождения"])
    with torch.no_grad():
        [states] = reference(torch.tensor([[labse.START, *ids, labse.END]])).last_hidden_state
    in_company = ["area", "дата рождения", "birth date", "date of the first publication"]
    ours = torch.from_numpy(encoder.label_states(in_company)[1])
    assert torch.cosine_similarity(ours, torch.cat([states[0], states[1:].mean(0)]), dim=0) > 0.999


def test_eight_bits_give_nearly_the_same_states_in_any_company(monkeypatch):
    labels = ["area", "birth date", "дата рождения"]
    usual = torch.from_numpy(load_aligner().model.space.encoder.label_states(labels))
    monkeypatch.setattr(labse, "best_device", lambda: "cpu")
    monkeypatch.setattr(labse, "fastest_precision", lambda _: torch.float32)
    monkeypatch.setattr(labse, "prefers_bytes", lambda _: True)
    encode = labse.Labse().label_states
    assert torch.cosine_similarity(torch.from_numpy(encode(labels)), usual).min() > 0.995
    assert np.allclose(encode(labels[:1]), encode(labels)[:1], atol=0.05)


@pytest.mark.parametrize("text", ["3,677,472", "3.677.472", "3\u00a0677\u00a0472", "٣٦٧٧٤٧٢", "३६७७४७२"])
def test_a_number_has_one_spelling(text):
    assert numbers(f"{text} (2021)") == ["3677472", "2021"]


def test_names_sound_alike_across_scripts():
    assert {consonants(latin_words(name)) for name in ("Berlin", "Берлин", "برلين", "베를린")} == {"prn"}


def test_labels_lose_their_decoration():
    assert {plain_label(label) for label in ("Birth date:", "• birth\u00a0date", "BIRTH_DATE")} == {
        "birth date"
    }
