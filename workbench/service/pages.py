"""A long result that the window can take in a little at a time."""

import pickle
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from workbench.progress import batches

_Item = TypeVar("_Item")
_PAGE, _PAGES_KEPT = 100, 32


class Pages(Generic[_Item]):
    """Unpickling holds the interpreter throughout, so each page is unpickled only when it is reached."""

    def __init__(self, items: Sequence[_Item], size: int = _PAGE) -> None:
        self._count, self._size, self._pages = len(items), size, list(map(pickle.dumps, batches(items, size)))
        self._open: dict[int, list[_Item]] = {}

    def __getitem__(self, index: int) -> _Item:
        page, at = divmod(index, self._size)
        if page not in self._open:
            if len(self._open) == _PAGES_KEPT:
                del self._open[next(iter(self._open))]
            self._open[page] = pickle.loads(self._pages[page])
        return self._open[page][at]

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[_Item]:
        return (item for page in self._pages for item in pickle.loads(page))
