"""The service's process, as the window starts it. Only the new process imports what it runs."""

import atexit
import sys
from collections.abc import Callable
from contextlib import closing

from workbench.processes import Pipe, Process, spawn
from workbench.storage.home import Home

_NICENESS = 5
# After each query or call of the model, a request waits this long for bulk work to let go of the interpreter.
_TURN_SECONDS = 0.0005


Starter = Callable[[Home], tuple[Process, Pipe]]


def start_service(home: Home) -> tuple[Process, Pipe]:
    process, pipe = spawn(_serve, home, niceness=_NICENESS)
    # If the window fails before it closes, Python would wait at exit for a service that waits for the window.
    atexit.register(process.kill)
    return process, pipe


def _serve(pipe: Pipe, home: Home) -> None:
    from workbench.models.machine import keep_memory_small
    from workbench.service.server import serve
    from workbench.service.workspace import Workspace

    keep_memory_small()
    sys.setswitchinterval(_TURN_SECONDS)
    with closing(Workspace(home)) as workspace:
        serve(pipe, workspace)
