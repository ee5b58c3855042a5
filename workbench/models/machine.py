"""How a model shares the computer: its cores and its memory."""

import ctypes
import os
import sys

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def keep_memory_small() -> None:
    """Have glibc return large buffers when they are freed, and share its heaps among threads.

    Left alone it keeps what each thread has freed for that thread, which adds up to hundreds of MB after a few batches.
    """
    for option, value in ((_MMAP_THRESHOLD, 2**20), (_ARENA_MAX, 2)):
        _call_glibc("mallopt", option, value)


def give_back_memory() -> None:
    _call_glibc("malloc_trim", 0)


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
