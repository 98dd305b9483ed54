"""Everything that training draws on: sheets split by entity, grounded triples, and each text's vector."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import numpy as np
import torch
from torch import Tensor

from pipeline.jsonlines import BadInput
from pipeline.tablemodel.cells import CellEncoder
from pipeline.training.evaluate.pairs import Table
from pipeline.training.tablemodel.graphs import Triple, read_triples
from pipeline.training.tablemodel.grounding import Knowledge, balanced, mentions_in
from pipeline.training.tablemodel.sheets import FEWEST_ROWS, Part, Sheet, Sheets, Texts, part_of, sheets_of

ENCODED_AT_ONCE = 8192


class Corpus:
    def __init__(
        self, tables: Sequence[Table], graphs: Sequence[Path], labels: Sequence[Path], encoder: CellEncoder
    ) -> None:
        self.tables, self.encoder, self.texts = tables, encoder, Texts()
        self.parts: dict[Part, list[Sheet]] = {
            part: sheets_of((table for table in tables if part_of(table.entity) == part), self.texts)
            for part in get_args(Part)
        }
        if not self.parts["train"]:
            raise BadInput(
                f"Too few tables: training needs {FEWEST_ROWS} or more of one `lang` and `category` "
                "that share a label, after 30% of the entities are held out."
            )
        self.train = Sheets(self.parts["train"])
        everything = [sheet for sheets in self.parts.values() for sheet in sheets]
        self.triples: list[Triple] = read_triples(graphs, labels, mentions_in(everything, self.texts))
        self._vectors = torch.zeros(0, encoder.width, dtype=torch.float16)

    def knowledge(self, most: int | None = None) -> Knowledge:
        """The triples that are not held out, grounded in the training sheets."""
        triples = balanced([triple for triple in self.triples if not triple.held_out])[:most]
        return Knowledge(triples, self.train.sheets, self.texts)

    def vectors(self, numbers: np.ndarray, device: torch.device | str = "cpu") -> Tensor:
        if new := self.texts.texts[len(self._vectors) :]:
            chunks = (new[start : start + ENCODED_AT_ONCE] for start in range(0, len(new), ENCODED_AT_ONCE))
            self._vectors = torch.cat([self._vectors, *(self.encoder(chunk).half() for chunk in chunks)])
        return torch.nn.functional.embedding(torch.from_numpy(numbers), self._vectors).to(device).float()
