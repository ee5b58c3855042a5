"""Training and tuning in a process of their own, which can be killed and gives all its memory back."""

from __future__ import annotations

import pickle
from contextlib import closing, suppress
from typing import TypeVar

from workbench.errors import UserError
from workbench.processes import LOWEST_PRIORITY, Pipe, spawn
from workbench.progress import Progress
from workbench.service.messages import Answer, answered, reporter
from workbench.service.request import Request
from workbench.service.workspace import Workspace
from workbench.storage.home import Home

_Result = TypeVar("_Result")
_PAUSE_SECONDS = 0.1


def in_child(home: Home, request: Request[_Result], progress: Progress) -> _Result:
    """The request gets a workspace of its own. Cancelling ends the process."""
    child, pipe = spawn(_answer, home, request, niceness=LOWEST_PRIORITY)
    so_far = 0, 0
    try:
        while True:
            progress(*so_far)
            if pipe.poll(_PAUSE_SECONDS):
                if isinstance(reply := pickle.loads(pipe.recv_bytes()), Answer):
                    break
                so_far = reply.done, reply.total
    except (EOFError, ConnectionError) as error:
        raise UserError("Learning stopped early. The computer may have run out of memory.") from error
    finally:
        child.kill()
        child.join()
        pipe.close()
    if reply.error:
        raise reply.error
    result: _Result = reply.result
    return result


def _answer(pipe: Pipe, home: Home, request: Request[object]) -> None:
    def work() -> object:
        with closing(Workspace(home)) as workspace:
            return request.answer(workspace, reporter(0, pipe.send_bytes))

    with suppress(ConnectionError):
        pipe.send_bytes(answered(0, home, work))
