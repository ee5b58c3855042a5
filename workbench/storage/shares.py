"""A data folder on a network share, which serves one computer at a time.

SQLite's write-ahead log needs memory that all its users share. Processes on one computer have that, but two computers
would each write over the other's work.
"""

import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, unquote

from workbench.errors import UserError
from workbench.storage.home import Home
from workbench.storage.lock import Lock


@contextmanager
def on_one_computer(home: Home) -> Iterator[None]:
    """Keep other computers out for the block, or refuse if one is in. Each program holds a lock named for its own."""
    folder, computer = home.folder(".computers"), quote(socket.gethostname(), safe="")
    own = folder / f"{secrets.token_hex(6)} {computer}"
    try:
        with Lock(own).held():
            for other in folder.iterdir():
                if (name := other.name.partition(" ")[2]) != computer and not _cleared(other):
                    raise UserError(
                        "The data folder {path} is in use on the computer {name}. Close the workbench there first.",
                        path=home.root,
                        name=unquote(name),
                    )
            yield
    finally:
        _cleared(own)


def _cleared(path: Path) -> bool:
    """Delete a lock unless it is held."""
    with Lock(path).if_free() as is_free:
        pass
    if is_free:
        with suppress(OSError):
            path.unlink()
    return is_free
