"""Ways to corrupt a grid. Each returns a copy; the cells that differ from the original are the labels."""

import numpy as np

from pipeline.training.tablemodel.sheets import EMPTY, Sheets

RATE = 0.15  # of the cells, as in Tabbie
ENTITY_RATE = 0.3  # of the entity cells, which are few

Neighbours = dict[int, list[int]]  # in one language: an entity cell → the entities that triples relate it to


def by_frequency(grid: np.ndarray, lang: str, sheets: Sheets, rng: np.random.Generator) -> np.ndarray:
    """Draws from the grid's own language, since a foreign word would give itself away."""
    cells, headers = sheets.cells[lang], sheets.headers[lang]
    drawn = cells[rng.integers(len(cells), size=grid.shape)]
    drawn[0] = headers[rng.integers(len(headers), size=grid.shape[1])]
    return np.where((rng.random(grid.shape) < RATE) & (grid != EMPTY), drawn, grid)


def by_swaps(grid: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Exchanges pairs of cells that are in different columns: header with header, value with value."""
    places = rng.permutation(np.argwhere(grid != EMPTY)).tolist()
    swapped, wanted = grid.copy(), rng.binomial(len(places), RATE / 2)
    while wanted and places:
        row, column = places.pop()
        if other := next(
            (place for place in places if place[1] != column and (place[0] == 0) == (row == 0)), None
        ):
            places.remove(other)
            swapped[row, column], swapped[*other] = grid[*other], grid[row, column]
            wanted -= 1
    return swapped


def by_either(grid: np.ndarray, lang: str, sheets: Sheets, rng: np.random.Generator) -> np.ndarray:
    """Tabbie's "Mix"."""
    return by_swaps(grid, rng) if rng.random() < 0.5 else by_frequency(grid, lang, sheets, rng)


def by_entities(
    grid: np.ndarray, neighbours: Neighbours, rng: np.random.Generator, unrelated: float = 0.0
) -> np.ndarray:
    """Replaces entity cells by related entities or, with the chance `unrelated`, by those of another cell."""
    replaced = grid.copy()
    for row, column in np.argwhere(rng.random(grid.shape) < ENTITY_RATE).tolist():
        if row and (related := neighbours.get(grid[row, column])):
            if rng.random() < unrelated:
                related = list(neighbours.values())[rng.integers(len(neighbours))]
            replaced[row, column] = related[rng.integers(len(related))]
    return replaced
