"""Standard streams that are closed: before the program began, as by `<&-`, or at the far end of a pipe."""

import errno
import io
import select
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


def has_reader_gone() -> bool:
    """Whether standard output is a pipe whose reader, such as `head` or `more`, has had enough."""
    try:
        output = sys.stdout.fileno()
    except OSError:
        return False
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        try:
            _winapi.WriteFile(msvcrt.get_osfhandle(output), b"")
        except OSError:
            return True
        return False
    poller = select.poll()
    poller.register(output, select.POLLOUT)
    return any(events & (select.POLLERR | select.POLLHUP) for _, events in poller.poll(0))
