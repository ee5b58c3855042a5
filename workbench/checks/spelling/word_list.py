"""The user's own words, which no rule calls misspelt."""

from collections.abc import Iterable

from workbench.storage.files import decode, naming, read_file, write_file
from workbench.storage.home import Home
from workbench.text.script import bare


class WordList:
    """A text file with a word a line, read when the list is made."""

    def __init__(self, home: Home) -> None:
        self._path = home.folder("spelling") / "words.txt"
        self._words = self._read()

    def __contains__(self, word: str) -> bool:
        return _key(word) in self._words

    @property
    def words(self) -> list[str]:
        return sorted(self._words)

    def change(self, add: Iterable[str] = (), remove: Iterable[str] = ()) -> None:
        # Another window may have added to the file meanwhile.
        words = (self._read() | set(map(_key, add))) - set(map(_key, remove))
        write_file(self._path, "".join(f"{word}\n" for word in sorted(words)).encode())
        self._words = words

    def _read(self) -> set[str]:
        if not self._path.exists():
            return set()
        data = read_file(self._path)
        with naming(self._path):
            return set(map(_key, decode(data).split()))


def _key(word: str) -> str:
    return bare(word).casefold()
