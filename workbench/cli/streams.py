"""Standard streams that were closed before the program began, as by `<&-` or by a launcher."""

import errno
import io
import sys
from typing import NoReturn


class _Closed(io.RawIOBase):
    """Only a command that needs the stream fails, and it says why."""

    def __init__(self, title: str) -> None:
        self._title = title

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: object, /) -> NoReturn:
        raise OSError(errno.EBADF, "it is closed", self._title)

    write = readinto


def stand_in_for_closed_streams() -> None:
    """Python makes each of them None."""
    if sys.stdin is None:
        sys.stdin = io.TextIOWrapper(io.BufferedReader(_Closed("standard input")), "utf-8")
    if sys.stdout is None:
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(_Closed("standard output")), "utf-8")
    if sys.stderr is None:
        sys.stderr = io.StringIO()
