"""The user's own words, which no rule calls misspelt."""

from collections.abc import Iterable
from pathlib import Path

from workbench.memory.memories import Memories
from workbench.storage.files import decode, naming, read_file, write_file
from workbench.text.script import bare


class WordList:
    """A client's own words, which are erased with the client, and those added with no client, which serve all.

    Each part is a text file with a word a line, read when the list is made.
    """

    def __init__(self, memories: Memories, client: str | None) -> None:
        self._own, general = (memories.open(name).folder / "words.txt" for name in (client, None))
        self._parts = {path: _read(path) for path in (self._own, general)}

    def __contains__(self, word: str) -> bool:
        return any(_key(word) in words for words in self._parts.values())

    @property
    def words(self) -> list[str]:
        return sorted(set().union(*self._parts.values()))

    def change(self, add: Iterable[str] = (), remove: Iterable[str] = ()) -> None:
        added, removed = set(map(_key, add)), set(map(_key, remove))
        for path in self._parts:
            # Another window may have added to the file meanwhile.
            old = _read(path)
            new = (old | added if path == self._own else old) - removed
            if new != old:
                write_file(path, "".join(f"{word}\n" for word in sorted(new)).encode())
            self._parts[path] = new


def _read(path: Path) -> set[str]:
    if not path.exists():
        return set()
    data = read_file(path)
    with naming(path):
        return set(map(_key, decode(data).split()))


def _key(word: str) -> str:
    return bare(word).casefold()
