"""A long result that the window can take in a little at a time."""

import pickle
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from workbench.progress import batches

_Item = TypeVar("_Item")
_PAGE = 100


class Pages(Generic[_Item]):
    """Unpickling holds the interpreter throughout, so each page is unpickled only when it is reached."""

    def __init__(self, items: Sequence[_Item]) -> None:
        self._count, self._pages = len(items), list(map(pickle.dumps, batches(items, _PAGE)))

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[_Item]:
        return (item for page in self._pages for item in pickle.loads(page))
