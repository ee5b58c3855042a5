"""The spellings that the user has chosen for typed words."""

from collections import Counter
from collections.abc import Mapping

from workbench.clients import Owner
from workbench.storage.choices import Choices, Kind

KEEP = ""
"""The spelling of a word that stays in Latin letters."""


class Corrections:
    """One client's. A context is the typed words on either side: there a correction holds, elsewhere it is evidence."""

    def __init__(self, choices: Choices, owner: Owner) -> None:
        self._choices, self._owner = choices, owner
        self._all = self._read()

    def remember(self, typed: str, context: str, spelling: str) -> None:
        self._choices.keep(self._owner, Kind.SPELLING, {f"{typed}\t{context}": spelling})
        self._all = self._read()

    def forget(self) -> None:
        client = self._owner.client
        self._choices.forget(client, Kind.SPELLING, self._choices.of(client, Kind.SPELLING))
        self._all = self._read()

    def in_context(self, typed: str, context: str) -> str | None:
        return self._all.get(typed, {}).get(context)

    def counts(self, typed: str) -> Counter[str]:
        return Counter(self._all.get(typed, {}).values())

    def _read(self) -> dict[str, dict[str, str]]:
        return self._choices.view(self._owner.client, Kind.SPELLING, _by_word)


def _by_word(stored: Mapping[str, str]) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for key, spelling in stored.items():
        typed, _, context = key.partition("\t")
        found.setdefault(typed, {})[context] = spelling
    return found
