"""The name of a client, which is that of their memory too."""

import unicodedata

DEFAULT_NAME = "Default"
"""The memory of the jobs that have no client."""


def client_key(name: str | None) -> str:
    """Equal for the names of one client: Windows and macOS do not tell folders apart by case or composition."""
    return unicodedata.normalize("NFC", " ".join((DEFAULT_NAME if name is None else name).split())).casefold()
