"""Each client's folder, which holds all that is theirs but their jobs."""

import os
import re
import secrets
import zlib
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from workbench.clients import DEFAULT_NAME, client_key, client_name, is_named
from workbench.errors import UserError
from workbench.storage.file_names import legible, reachable
from workbench.storage.files import explained
from workbench.storage.held_files import patiently, remove_folder, require_free
from workbench.storage.home import ROOM_WITHIN, Home
from workbench.storage.lock import Lock

MAX_NAME = 60
FOLDER = "memories"
# With a prefix, no name is a device on Windows.
_PREFIX = "client-"
_ERASED = "erased-"
_UNSAFE_IN_PATHS = re.compile(r'[%<>:"/\\|?*\x00-\x1f]|\.$')


class ClientFolders:
    """Wherever a name is asked for, any spelling of it will do, and None means the default memory."""

    def __init__(self, home: Home) -> None:
        self._home = home
        with suppress(OSError):
            self._finish_erasing()

    def all(self) -> dict[str, Path]:
        """The folders by name. Of two spellings of one name, the one without invisible characters comes first."""
        # It is asked for each segment, and on Windows every call to the disk is slow: this makes one.
        try:
            listing = os.scandir(self._home.root / FOLDER)
        except OSError:
            listing = os.scandir(self._home.folder(FOLDER))
        with listing as entries:
            found = [(name, Path(each)) for each in entries if (name := name_of(each.name)) and each.is_dir()]
        named = sorted((name, reachable(folder, ROOM_WITHIN)) for name, folder in found)
        return dict(sorted(named, key=lambda each: each[0] != client_name(each[0])))

    def find(self, name: str | None) -> tuple[str, Path] | None:
        """The name as it was first typed and the folder, if there is one."""
        key = client_key(name)
        return next(((known, folder) for known, folder in self.all().items() if client_key(known) == key), None)

    def namesakes(self) -> dict[str, Path]:
        """The folders that `find` passes over for another of the same name. Only release 0.1.0 made such."""
        folders = self.all()
        firsts = {client_key(name): name for name in reversed(folders)}
        return {name: folder for name, folder in folders.items() if name not in firsts.values()}

    def locate(self, name: str | None, create: bool = False) -> tuple[str, Path]:
        """As `find`. The default memory's folder is always made if it is missing."""
        if found := self.find(name):
            return found
        name = client_name(name) if name is not None and is_named(name) else DEFAULT_NAME
        if is_named(name) and not create:
            raise UserError("There is no memory named “{name}”.", name=name)
        if not client_key(name) or len(name) > MAX_NAME:
            raise UserError("A memory's name must have from 1 to {limit} characters.", limit=MAX_NAME)
        escaped = _UNSAFE_IN_PATHS.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", name)
        # Another window may be making the same client in another letter case.
        with self.lock().held():
            return self.find(name) or (name, self._home.folder(f"{FOLDER}/{_PREFIX}{escaped}"))

    def lock(self) -> Lock:
        return Lock(self._home.folder(FOLDER) / ".lock")

    def erase(self, folder: Path) -> None:
        require_free(folder)
        with explained(folder):
            # One step, which Windows refuses outright while another program has a file open.
            patiently(lambda: folder.rename(folder.with_name(f"{_ERASED}{secrets.token_hex(4)}")), asking=True)
            self._finish_erasing()

    def _finish_erasing(self) -> None:
        """Delete the erased folders, also those that a killed program left. Another window may be at it too."""
        for erased in (self._home.root / FOLDER).glob(f"{_ERASED}*"):
            remove_folder(erased)


def learning_lock(folder: Path, subject: str) -> Lock:
    """It lies outside the client's folder, and does not name them, so that they can be erased while it is held."""
    return Lock(folder.with_name(f".{subject}-{zlib.crc32(legible(folder.name).encode()) % 256}.lock"))


def name_of(folder_name: str) -> str | None:
    """The client that a folder is named for."""
    return unquote(folder_name.removeprefix(_PREFIX)) if folder_name.startswith(_PREFIX) else None
