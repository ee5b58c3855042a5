"""What goes down the pipe between the window and the service, and between the service and its children."""

import pickle
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from workbench.errors import UserError
from workbench.progress import Cancelled, Progress
from workbench.service.request import Request
from workbench.storage.error_log import log_error
from workbench.storage.home import Home

_REPORT_EVERY_SECONDS = 0.05


@dataclass(frozen=True)
class Ask:
    number: int
    lane: int
    request: Request[Any]


@dataclass(frozen=True)
class Cancel:
    number: int


@dataclass(frozen=True)
class Progressed:
    number: int
    done: int
    total: int


@dataclass(frozen=True)
class Streamed:
    number: int
    text: str
    """All that has been written so far."""


@dataclass(frozen=True)
class Answer:
    """Every `Ask` gets exactly one."""

    number: int
    result: Any = None
    error: Exception | None = None


class Bug(Exception):
    """An error of our own in another process, which has logged it. Its message is the traceback."""


def answered(number: int, home: Home, work: Callable[[], object]) -> bytes:
    """The pickled `Answer` with the work's result, or with its error as a type that the window knows."""
    try:
        try:
            return pickle.dumps(Answer(number, work()))
        except UserError as error:
            return pickle.dumps(Answer(number, error=UserError(error.template, **error.values)))
    except (Cancelled, Bug) as error:
        return pickle.dumps(Answer(number, error=error))
    except Exception as error:
        log_error(home, error)
        return pickle.dumps(Answer(number, error=Bug(traceback.format_exc())))


def reporter(number: int, send: Callable[[bytes], object]) -> Progress:
    """A `Progress` that passes on no more than an eye can follow."""
    due = time.monotonic() + _REPORT_EVERY_SECONDS

    def report(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _REPORT_EVERY_SECONDS
            send(pickle.dumps(Progressed(number, done, total)))

    return report
