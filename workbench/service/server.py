"""The service's end of the pipe."""

import pickle
import threading
from contextlib import closing, suppress

from workbench.processes import Pipe
from workbench.service.messages import Ask
from workbench.service.scheduler import Scheduler
from workbench.service.workspace import Workspace


def serve(pipe: Pipe, workspace: Workspace) -> None:
    """Answer what comes down the pipe, until the window sends None or is gone."""
    turn = threading.Lock()

    def send(reply: bytes) -> None:
        with turn, suppress(OSError):
            pipe.send_bytes(reply)

    with closing(pipe), closing(Scheduler(workspace, send)) as scheduler, suppress(EOFError, ConnectionError):
        while message := pickle.loads(pipe.recv_bytes()):
            scheduler.submit(message) if isinstance(message, Ask) else scheduler.cancel(message.number)
