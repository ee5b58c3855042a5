"""Files that another program has open. Windows renames, replaces and deletes none of them, nor their folders.

A virus scanner or an indexer soon lets go by itself, and a workbench when it is asked. Word does not.
"""

import ctypes
import errno
import shutil
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from workbench.errors import UserError
from workbench.storage.file_names import unlimited

PATIENCE_SECONDS = 3.0
# Before a workbench lets go of a database, it writes the log into it.
ASKING_SECONDS = 15.0
_PAUSE_SECONDS = 0.05
_SHARING_VIOLATION = 32
_Result = TypeVar("_Result")


def patiently(action: Callable[[], _Result], *, asking: bool = False) -> _Result:
    """Try again while Windows refuses. With `asking`, every workbench is asked to close the databases not in use."""
    deadline = time.monotonic() + (ASKING_SECONDS if asking else PATIENCE_SECONDS)
    while True:
        try:
            return action()
        except OSError as error:
            # A deleted file stays in its folder until its last reader has closed it.
            is_refusal = error.errno in (errno.EACCES, errno.ENOTEMPTY)
            if sys.platform != "win32" or not is_refusal or time.monotonic() >= deadline:
                raise
        if asking:
            _ask_to_let_go()
        time.sleep(_PAUSE_SECONDS)


def remove_folder(folder: Path, *, ignore_errors: bool = False) -> None:
    """Delete a folder with all that is in it, however deep. It need not be there."""
    folder = unlimited(folder)

    def remove() -> None:
        # The first pass removes all that it can, and the second says why something is left.
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(FileNotFoundError):
            shutil.rmtree(folder)

    try:
        patiently(remove)
    except OSError:
        if not ignore_errors:
            raise


def require_free(*paths: Path) -> None:
    """Refuse before the first of several things is deleted, if one of them could not be."""

    def look() -> None:
        if held := next(filter(None, map(held_file, paths)), None):
            raise PermissionError(errno.EACCES, "held", held)

    try:
        patiently(look, asking=True)
    except PermissionError as error:
        raise in_use(Path(error.filename)) from error


def held_file(path: Path) -> Path | None:
    """The file, or one within the folder, if a program has it open on Windows."""
    if sys.platform == "win32":
        import _winapi

        for file in path.rglob("*") if path.is_dir() else [path]:
            try:
                _winapi.CloseHandle(
                    _winapi.CreateFile(str(file), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
                )
            except OSError as error:
                if error.winerror == _SHARING_VIOLATION:
                    return file
    return None


def in_use(path: Path) -> UserError:
    return UserError("{path} is open in another program or window. Close it there, and try again.", path=path)


@cache
def let_go_when_asked(let_go: Callable[[], None]) -> None:
    """Call this, on a thread of its own, whenever a workbench of this user is waiting for a database."""

    def listen() -> None:
        if sys.platform == "win32":
            while not ctypes.windll.kernel32.WaitForSingleObject(_request(), -1):
                let_go()
                time.sleep(_PAUSE_SECONDS)

    if sys.platform == "win32":
        threading.Thread(target=listen, daemon=True).start()


def _ask_to_let_go() -> None:
    if sys.platform == "win32":
        # It wakes those who are listening now. Whoever misses it is asked again.
        ctypes.windll.kernel32.SetEvent(_request())
        ctypes.windll.kernel32.ResetEvent(_request())


@cache
def _request() -> ctypes.c_void_p:
    """An event that the processes of one Windows session share by its name."""
    if sys.platform != "win32":
        raise NotImplementedError
    create = ctypes.WinDLL("kernel32").CreateEventW
    create.restype = ctypes.c_void_p
    return ctypes.c_void_p(create(None, True, False, "ArabicWorkbench.LetGo"))
