"""Starting a process that gives way to its parent, and never outlives it."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing import get_context, parent_process
from multiprocessing.process import BaseProcess
from typing import Any, Protocol

from workbench.garbage import collect_garbage_seldom

_WINDOWS_BELOW_NORMAL, _WINDOWS_IDLE = 0x4000, 0x40
LOWEST_PRIORITY = 19


class Pipe(Protocol):
    """An end of one of multiprocessing's pipes, whose class is another on Windows."""

    def send_bytes(self, data: bytes, /) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def poll(self, seconds: float, /) -> bool: ...
    def close(self) -> None: ...


def spawn(work: Callable[..., object], *arguments: object, niceness: int) -> tuple[BaseProcess, Pipe]:
    """Call `work(pipe, *arguments)` in a new interpreter. Returns its process and the other end of the pipe."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_begin, args=(niceness, work, theirs, *arguments))
    process.start()
    theirs.close()
    return process, ours


def _begin(niceness: int, work: Callable[..., object], *arguments: Any) -> None:
    if sys.platform == "win32":
        priority = _WINDOWS_IDLE if niceness == LOWEST_PRIORITY else _WINDOWS_BELOW_NORMAL
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), priority)
    else:
        os.nice(niceness)
    # Ctrl+C in the terminal is for the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_garbage_seldom()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    work(*arguments)


def _end_with_parent() -> None:
    """Everything stored is safe against a kill, so there is nothing to tidy."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
