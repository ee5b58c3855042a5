"""The service on a thread of the tests' own process, where it shares their workspace and their patches."""

import threading
from multiprocessing import Pipe

from workbench.service.server import serve


class _Thread(threading.Thread):
    def kill(self):
        """It ends by itself, once it is told to."""


def in_this_process(workspace):
    def start(home):
        ours, theirs = Pipe()
        thread = _Thread(target=serve, args=(theirs, workspace), daemon=True)
        thread.start()
        return thread, ours

    return start
