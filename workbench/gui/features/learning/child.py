"""Slow work in another process, at low priority: a thread would share the interpreter lock with typing."""

import ctypes
import gc
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing import get_context
from typing import Any, TypeVar

from workbench.errors import UserError
from workbench.progress import Progress
from workbench.service.workspace import Workspace
from workbench.storage.home import Home

_Result = TypeVar("_Result")
_PAUSE_SECONDS = 0.1
_NICENESS = 19
_WINDOWS_BELOW_NORMAL = 0x4000


def in_child(home: Home, task: Callable[[Workspace, Progress], _Result], progress: Progress) -> _Result:
    """The task, which must pickle, gets a workspace of its own. Cancelling ends the process."""
    context = get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_serve, args=(home, task, theirs), daemon=True)
    child.start()
    theirs.close()
    so_far = 0, 0
    try:
        while True:
            progress(*so_far)
            if ours.poll(_PAUSE_SECONDS):
                kind, value = ours.recv()
                if kind == "result":
                    return value  # type: ignore[no-any-return]
                if kind == "error":
                    raise value
                so_far = value
    except EOFError as error:
        raise UserError("Learning stopped early. The computer may have run out of memory.") from error
    finally:
        child.kill()
        child.join()
        ours.close()


def _serve(home: Home, task: Callable[[Workspace, Progress], object], pipe: Any) -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(20_000, 20, 10_000)
    last = 0.0

    def report(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last > _PAUSE_SECONDS:
            last = time.monotonic()
            pipe.send(("progress", (done, total)))

    message: tuple[str, object]
    try:
        with closing(Workspace(home)) as workspace:
            message = "result", task(workspace, report)
    except UserError as error:
        message = "error", error
    except Exception:
        message = "error", RuntimeError(traceback.format_exc())
    # If the window has died, the first report after it ends the work.
    with suppress(BrokenPipeError):
        pipe.send(message)
