"""The measures from which the spotter judges whether a value belongs in its column."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch

from pipeline.align.encoding import CachedEncoder
from pipeline.learn.gather import MAX_EXAMPLES
from pipeline.tablemodel.cells import CellEncoder
from pipeline.tablemodel.columns import FEWEST_EXAMPLES, Question
from pipeline.tablemodel.likeness import LIKENESS_WIDTH, SPELLING_WIDTH, likeness, spellings
from pipeline.tablemodel.network import TableModel

CACHED_TEXTS = 12_000  # 63 MB
AT_ONCE = 128  # questions
EVIDENCE_WIDTH = LIKENESS_WIDTH + 2


class Evidence:
    """For each question: the table model's log-odds on the value and on its examples, then likeness."""

    def __init__(self, model: TableModel, encoder: CellEncoder, cached_texts: int = CACHED_TEXTS) -> None:
        self.model, self.encoder = model, encoder
        width = encoder.width + 2 * SPELLING_WIDTH
        self.vectors = CachedEncoder(self._encode, width, batch_size=512, capacity=cached_texts)

    def __call__(self, questions: Sequence[Question]) -> np.ndarray:
        verdicts = [self._verdicts(questions[at : at + AT_ONCE]) for at in range(0, len(questions), AT_ONCE)]
        return np.hstack([np.concatenate(verdicts), self._likeness(questions)])

    def _likeness(self, questions: Sequence[Question]) -> np.ndarray:
        found, by_template = np.zeros((len(questions), LIKENESS_WIDTH), np.float32), defaultdict(list)
        for index, question in enumerate(questions):
            by_template[question.template].append(index)
        for template, indexes in by_template.items():
            values = self.vectors([questions[index].value for index in indexes])
            examples = self.vectors([text for column in template for text in column.examples])
            places = [template.index(questions[index].column) for index in indexes]
            found[indexes] = likeness(values, places, examples, template)
        return found

    def _encode(self, texts: Sequence[str]) -> np.ndarray:
        return np.hstack([self.encoder(texts).numpy(), spellings(texts)])

    @torch.inference_mode()
    def _verdicts(self, questions: Sequence[Question]) -> np.ndarray:
        """Each question is a table of one column: the label, the value, then the examples."""
        padding = ("",) * MAX_EXAMPLES
        texts = [
            text
            for value, (label, examples), _ in questions
            for text in (label, value, *(examples + padding)[:MAX_EXAMPLES])
        ]
        cells = torch.from_numpy(self.vectors(texts)[:, : self.encoder.width])
        logits = self.model(cells.reshape(len(questions), -1, 1, self.encoder.width))[..., 0]
        return torch.stack([logits[:, 1], logits[:, 2 : 2 + FEWEST_EXAMPLES].mean(1)], dim=1).numpy()
