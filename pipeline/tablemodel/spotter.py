"""Says which values are unusual for their columns."""

import threading
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from pipeline.align.hub import ModelError
from pipeline.tablemodel.cells import CellEncoder
from pipeline.tablemodel.columns import Question
from pipeline.tablemodel.evidence import EVIDENCE_WIDTH, Evidence
from pipeline.tablemodel.network import Adapters, Sizes, TableModel

WEIGHTS_FILE = "tablemodel.safetensors"
HIDDEN = 32


class Judge(nn.Module):
    """Weighs the evidence on a value. Above zero, the value is unusual."""

    def __init__(self, width: int = EVIDENCE_WIDTH) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("scale", torch.ones(width))
        self.register_buffer("threshold", torch.zeros(()))
        self.layers = nn.Sequential(
            nn.Linear(width, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, 1)
        )

    def forward(self, evidence: Tensor) -> Tensor:
        return self.layers((evidence - self.centre) / self.scale)[:, 0] - self.threshold

    @torch.inference_mode()
    def scores(self, evidence: np.ndarray) -> np.ndarray:
        return self(torch.from_numpy(evidence)).numpy()


class _Layout(msgspec.Struct):
    sizes: Sizes
    adapters: Adapters


class Spotter:
    """Scores values against their columns. It runs on the CPU: its batches are too small for a GPU."""

    def __init__(self, evidence: Evidence, judge: Judge) -> None:
        self.evidence, self.judge = evidence, judge
        self._turn = threading.Lock()  # a scan and an audit share the cache of vectors

    def scores(self, questions: Sequence[Question]) -> np.ndarray:
        """Above zero for an unusual value, and minus infinity where the question is not open."""
        scores = np.full(len(questions), -np.inf)
        if asked := [index for index, question in enumerate(questions) if question.is_open]:
            with self._turn:
                scores[asked] = self.judge.scores(self.evidence([questions[index] for index in asked]))
        return scores

    def save(self, folder: Path) -> None:
        model = self.evidence.model
        tensors = {name: tensor.half() for name, tensor in _modules(model, self.judge).state_dict().items()}
        layout = msgspec.json.encode(_Layout(model.sizes, model.adapters)).decode()
        save_file(tensors, folder / WEIGHTS_FILE, {"layout": layout})

    @classmethod
    def load(cls, folder: Path, encoder: CellEncoder) -> "Spotter":
        path = folder / WEIGHTS_FILE
        try:
            with safe_open(path, "pt") as file:
                layout = msgspec.json.decode((file.metadata() or {})["layout"], type=_Layout)
            model, judge = TableModel(layout.sizes, encoder.width).add_adapters(layout.adapters), Judge()
            _modules(model, judge).eval().load_state_dict(load_file(path))
        except (OSError, SafetensorError, KeyError, RuntimeError, msgspec.DecodeError) as error:
            raise ModelError(
                f"{path} cannot be read as a table model ({error}). EDITASSIST_TABLE_MODEL, if set, "
                "must name a folder written by `train-tablemodel`."
            ) from error
        return cls(Evidence(model, encoder), judge)


def _modules(model: TableModel, judge: Judge) -> nn.Module:
    return nn.ModuleDict({"model": model, "judge": judge})
