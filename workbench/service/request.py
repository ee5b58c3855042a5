"""What can be asked of the workspace: a function and its arguments, as a value that crosses a pipe."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import partial
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar

from workbench.progress import Progress, unreported

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result", covariant=True)


class Queue(Enum):
    INTERACTIVE = auto()
    """The translator is waiting for it."""
    BULK = auto()
    """It gives way to the interactive whenever it reports progress."""
    CHILD = auto()
    """Bulk work in a process of its own, which is killed to cancel it and takes its memory with it."""
    WRITE = auto()
    """A small change to what is stored. It is never cancelled, and later requests see it."""


class Resource(Flag):
    """What a request changes, beyond a job."""

    NONE = 0
    MEMORY = auto()
    TERMS = auto()
    MODELS = auto()
    LEXICON = auto()
    STYLE = auto()
    WORD_LIST = auto()
    NAMES = auto()
    DIALECT = auto()
    SYNTAX = auto()
    CORRECTIONS = auto()
    """What drafts are adapted with, other than the memory itself."""
    SETUP = auto()
    """The open job's choice of client or engine."""
    IMPORTED = auto()
    """So much came in at once that the machine's drafts should be made again."""


@dataclass(frozen=True)
class Request(Generic[_Result]):
    handler: Handler[..., _Result]
    arguments: tuple[Any, ...]
    options: Mapping[str, Any]

    def answer(self, workspace: Workspace, progress: Progress = unreported) -> _Result:
        """In this process and thread, as the command line has it."""
        result = self.handler.function(workspace, progress, *self.arguments, **self.options)
        if self.handler.changes:
            workspace.note_change()
        return result


class Handler(Generic[_Parameters, _Result]):
    """Called with the function's arguments but for the workspace and the progress, it makes a `Request`."""

    def __init__(
        self,
        function: Callable[Concatenate[Workspace, Progress, _Parameters], _Result],
        queue: Queue,
        changes: Resource,
    ) -> None:
        self.function, self.queue, self.changes = function, queue, changes
        self.__module__ = function.__module__

    def __call__(self, *arguments: _Parameters.args, **options: _Parameters.kwargs) -> Request[_Result]:
        return Request(self, arguments, options)

    def __reduce__(self) -> str:
        return self.function.__qualname__


def request(
    queue: Queue = Queue.INTERACTIVE, changes: Resource = Resource.NONE
) -> Callable[[Callable[Concatenate[Workspace, Progress, _Parameters], _Result]], Handler[_Parameters, _Result]]:
    """Makes a module's function a kind of request. It may be run again if the service dies before it has answered."""
    return partial(Handler, queue=queue, changes=changes)
