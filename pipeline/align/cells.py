"""The row pairs that could be matches, with the measures that the network reads for each."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.align.features import Features


@dataclass(frozen=True)
class Cells:
    """Chosen cells of a grid of `shape`, or of several grids joined corner to corner."""

    mutual: np.ndarray
    forward: np.ndarray
    backward: np.ndarray
    rows: np.ndarray
    columns: np.ndarray
    neighbours: np.ndarray  # the cells before and after on the diagonal; -1 where there is none
    shape: tuple[int, int]

    @classmethod
    def of(cls, features: Features, chosen: np.ndarray) -> "Cells":
        rows, columns = chosen.nonzero()
        height, width = chosen.shape
        index = np.full((height + 2, width + 2), -1)
        index[rows + 1, columns + 1] = np.arange(len(rows))
        neighbours = np.stack([index[rows, columns], index[rows + 2, columns + 2]], axis=1)
        measures = features.mutual[chosen], features.forward[chosen], features.backward[chosen]
        return cls(*measures, rows, columns, neighbours, (height, width))

    @classmethod
    def joined(cls, grids: Sequence["Cells"]) -> "Cells":
        counts = [len(grid) for grid in grids]
        sizes = np.array([(*grid.shape, len(grid)) for grid in grids])
        first_row, first_column, first_cell = np.repeat(sizes.cumsum(0) - sizes, counts, axis=0).T
        neighbours = np.concatenate([grid.neighbours for grid in grids])
        return cls(
            np.concatenate([grid.mutual for grid in grids]),
            np.concatenate([grid.forward for grid in grids]),
            np.concatenate([grid.backward for grid in grids]),
            np.concatenate([grid.rows for grid in grids]) + first_row,
            np.concatenate([grid.columns for grid in grids]) + first_column,
            np.where(neighbours < 0, -1, neighbours + first_cell[:, None]),
            (int(sizes[:, 0].sum()), int(sizes[:, 1].sum())),
        )

    def __len__(self) -> int:
        return len(self.rows)

    def spread(self, values: np.ndarray) -> np.ndarray:
        """One value a cell, as the whole grid, with 0 in the cells not chosen."""
        grid = np.zeros(self.shape, np.float32)
        grid[self.rows, self.columns] = values
        return grid
