"""Clients, and the owner of whatever is stored or learned."""

import unicodedata
from dataclasses import dataclass

DEFAULT_NAME = "Default"
"""The memory of the jobs that have no client."""
NO_JOB = ""
"""The job of what was imported, or added outside any job. It stays with its client."""

# Persian and Urdu spell with the non-joiner, and emoji with the joiner.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


@dataclass(frozen=True)
class Owner:
    """Whatever is stored serves one client, records the job that it came from, and moves with that job."""

    client: str | None = None
    job: str = NO_JOB


def client_name(typed: str) -> str:
    """A name without the direction marks and other invisible characters that come along when one is pasted."""
    visible = (each for each in typed if each in _JOINERS or unicodedata.category(each) not in ("Cf", "Cs"))
    return " ".join("".join(visible).split())


def client_key(name: str | None) -> str:
    """Equal for the names of one client: Windows and macOS do not tell folders apart by case or composition."""
    letters = "".join(each for each in (DEFAULT_NAME if name is None else name) if each not in _JOINERS)
    return unicodedata.normalize("NFC", client_name(letters)).casefold()


def is_named(client: str | None) -> bool:
    """Whether this is a client, and not the default memory."""
    return client_key(client) != client_key(None)
