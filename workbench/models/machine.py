"""How a model shares the computer: its cores and its memory."""

import ctypes
import os
import sys

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8
_HEAP_OPTIMIZE_RESOURCES = 3


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def keep_memory_small() -> None:
    """Have glibc return large buffers when they are freed, and share its heaps among threads.

    Left alone it keeps what each thread has freed for that thread, which adds up to hundreds of MB after a few batches.
    """
    for option, value in ((_MMAP_THRESHOLD, 2**20), (_ARENA_MAX, 2)):
        _call_glibc("mallopt", option, value)


def give_back_memory() -> None:
    """Return what has been freed to the system, which each system's allocator otherwise keeps for later."""
    if sys.platform == "win32":
        version_and_flags = (ctypes.c_uint32 * 2)(1, 0)
        size = ctypes.c_size_t(ctypes.sizeof(version_and_flags))
        ctypes.windll.kernel32.HeapSetInformation(None, _HEAP_OPTIMIZE_RESOURCES, version_and_flags, size)
    elif sys.platform == "darwin":
        ctypes.CDLL(None).malloc_zone_pressure_relief(None, ctypes.c_size_t(0))
    else:
        _call_glibc("malloc_trim", 0)


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
