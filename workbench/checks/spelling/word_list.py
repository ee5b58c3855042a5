"""The user's own words, which no rule calls misspelt."""

from collections.abc import Iterable
from pathlib import Path

from workbench.clients import NO_JOB, Owner
from workbench.memory.memories import Memories
from workbench.storage.choices import Kind
from workbench.storage.files import naming, read_file, sound_text, write_file
from workbench.text.script import bare

FILE = "words.txt"


class WordList:
    """The words added in a client's jobs, and those of two text files with a word a line, read when the list is made.

    The files hold what was added outside any job: the client's own, and the default memory's, which serves everybody.
    """

    def __init__(self, memories: Memories, client: str | None) -> None:
        self._choices, self._client = memories.choices, client
        self._own, general = (self._choices.folders.locate(name)[1] / FILE for name in (client, None))
        self._parts: dict[Path | None, set[str]] = {path: _read(path) for path in (self._own, general)}
        self._parts[None] = set(self._choices.of(client, Kind.WORD))

    def __contains__(self, word: str) -> bool:
        return any(_key(word) in words for words in self._parts.values())

    @property
    def words(self) -> list[str]:
        return sorted(set().union(*self._parts.values()))

    def change(self, add: Iterable[str] = (), remove: Iterable[str] = (), job: str = NO_JOB) -> None:
        added, removed = set(map(_key, add)), set(map(_key, remove))
        self._choices.forget(self._client, Kind.WORD, removed)
        if job:
            self._choices.keep(Owner(self._client, job), Kind.WORD, dict.fromkeys(added - removed, ""))
        self._parts[None] = set(self._choices.of(self._client, Kind.WORD))
        for path in filter(None, self._parts):
            # Another window may have added to the file meanwhile.
            old = _read(path)
            new = (old | added if path == self._own and not job else old) - removed
            if new != old:
                write_file(path, "".join(f"{word}\n" for word in sorted(new)).encode())
            self._parts[path] = new


def _read(path: Path) -> set[str]:
    if not path.exists():
        return set()
    data = read_file(path)
    with naming(path):
        return set(map(_key, sound_text(data).split()))


def _key(word: str) -> str:
    return bare(word).casefold()
