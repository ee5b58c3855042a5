"""Setting a process up, and starting others that never outlive it. multiprocessing is imported only to start one."""

import ctypes
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path
from typing import Any, Protocol

_WINDOWS_BELOW_NORMAL, _WINDOWS_IDLE = 0x4000, 0x40
LOWEST_PRIORITY = 19
_MOST_ON_WINDOWS = 61


class Pipe(Protocol):
    """An end of one of multiprocessing's pipes, whose class is another on Windows."""

    def send_bytes(self, data: bytes, /) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def poll(self, seconds: float, /) -> bool: ...
    def close(self) -> None: ...


class Process(Protocol):
    def join(self, timeout: float | None = None) -> None: ...
    def kill(self) -> None: ...


def collect_garbage_seldom(young: int = 20_000) -> None:
    """A full collection walks every segment and the whole lexicon. The others walk up to 20 times `young` objects."""
    gc.set_threshold(young, 20, 10_000)


def spawn(work: Callable[..., object], *arguments: object, niceness: int) -> tuple[Process, Pipe]:
    """Call `work(pipe, *arguments)` in a new interpreter. Returns its process and the other end of the pipe."""
    from multiprocessing import get_context
    from multiprocessing.connection import wait

    context = get_context("spawn")
    ours, theirs = context.Pipe()
    given = _Lent(theirs.fileno()) if sys.platform == "win32" else theirs
    process = context.Process(target=_work_at, args=(niceness, work, given, *arguments))
    process.start()

    def close_when_ended() -> None:
        wait([process.sentinel])
        theirs.close()

    if given is theirs:
        theirs.close()
    else:
        threading.Thread(target=close_when_ended, daemon=True).start()
    return process, ours


class _Lent:
    """A pipe's end, which the child copies and the parent closes when the child has ended.

    On Windows multiprocessing leaves the closing to the child, so if that died while starting nobody would learn of it.
    """

    def __init__(self, handle: int) -> None:
        self._handle = handle

    def __reduce__(self) -> tuple[Callable[[int, int], Pipe], tuple[int, int]]:
        return _borrowed, (os.getpid(), self._handle)


def _borrowed(parent: int, handle: int) -> Pipe:
    if sys.platform == "win32":
        import _winapi
        from multiprocessing.connection import PipeConnection
        from multiprocessing.reduction import duplicate

        lender = _winapi.OpenProcess(_winapi.PROCESS_DUP_HANDLE, False, parent)
        return PipeConnection(duplicate(handle, source_process=lender))
    raise NotImplementedError


def pool(processes: int) -> Executor:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(min(processes, _MOST_ON_WINDOWS), get_context("spawn"), _begin)


def _work_at(niceness: int, work: Callable[..., object], *arguments: Any) -> None:
    if sys.platform == "win32":
        priority = _WINDOWS_IDLE if niceness == LOWEST_PRIORITY else _WINDOWS_BELOW_NORMAL
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), priority)
    else:
        os.nice(niceness)
    _begin()
    work(*arguments)


def _begin() -> None:
    # Ctrl+C in the terminal is for the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # With no console they are None, and a library that draws its progress would fail.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    collect_garbage_seldom()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Everything stored is safe against a kill, so there is nothing to tidy."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
