"""The state of training: the weights, how large their gradients have been, and their recent average."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from workbench.learning.tuning.tape import Array
from workbench.storage.arrays import reading_arrays, write_arrays

_RATE = 6e-5
_WARM_UP_STEPS = 10
_SIZE_MEMORY = 0.998
_AVERAGE_MEMORY = 0.98
_TINY = 1e-12
_LARGEST = np.iinfo(np.int16).max
_STEPS = "steps"


class Adafactor:
    """Shazeer and Stern (2018): a weight moves by its gradient over the usual gradient of its row and column.

    A step on a few sentences is noisy, so it is the average of the last fifty or so that translates.
    """

    def __init__(self, weights: dict[str, Array]) -> None:
        self.weights, self.steps = weights, 0
        self.averages: dict[str, Array] = {}
        self._rows: dict[str, Array] = {}
        self._columns: dict[str, Array] = {}

    def __call__(self, name: str, gradient: Array) -> None:
        weight, steps = self.weights[name], self.steps
        if name not in self.averages:
            self.averages[name] = weight.copy()
            self._rows[name], self._columns[name] = (np.zeros(size, np.float32) for size in weight.shape)
        rows, columns = self._rows[name], self._columns[name]
        share = (1 - _SIZE_MEMORY) / (1 - _SIZE_MEMORY**steps)
        rows += share * (np.einsum("ij,ij->i", gradient, gradient) / len(columns) + _TINY - rows)
        columns += share * (np.einsum("ij,ij->j", gradient, gradient) / len(rows) + _TINY - columns)
        gradient *= (_RATE * min(1, steps / _WARM_UP_STEPS) * np.sqrt(rows.mean() / rows))[:, None]
        gradient /= np.sqrt(columns)
        weight -= gradient
        lag = np.subtract(weight, self.averages[name], out=gradient)
        lag *= max(1 - _AVERAGE_MEMORY, min(1, 3 / steps))
        self.averages[name] += lag

    def save(self, path: Path, original_of: Callable[[str], Array]) -> None:
        """Write the state as 16-bit differences from the model's own weights: half the size, and precise enough."""
        write_arrays(path, self._arrays(original_of))

    def resume(self, path: Path) -> None:
        """Read a saved state. The weights must still be the model's own."""
        with reading_arrays(path) as (keys, read):
            self.steps = int(read(_STEPS))
            for name in (key.removesuffix(":0") for key in keys if key.endswith(":0")):
                changes, unit, rows, columns = (read(f"{name}:{at}") for at in range(4))
                self._rows[name], self._columns[name] = rows.copy(), columns.copy()
                self.averages[name] = self.weights[name] + changes[1] * unit
                self.weights[name] += changes[0] * unit

    def _arrays(self, original_of: Callable[[str], Array]) -> Iterator[tuple[str, Any]]:
        yield _STEPS, self.steps
        for name, average in self.averages.items():
            original = original_of(name)
            changes = np.stack([self.weights[name] - original, average - original])
            unit = np.float32(max(changes.max(), -changes.min(), _TINY) / _LARGEST)
            changes /= unit
            parts = np.rint(changes, out=changes).astype(np.int16), unit, self._rows[name], self._columns[name]
            yield from ((f"{name}:{at}", part) for at, part in enumerate(parts))
