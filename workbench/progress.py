"""How slow work reports its progress, learns that it is no longer wanted, and lets other work in."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

_Item = TypeVar("_Item")

Progress = Callable[[int, int], None]
"""Called with (done, total), where a total of 0 means unknown. It raises `Cancelled` to stop the work."""
Stream = Callable[[str], object]
"""Called with all that has been written of a text so far."""
Stepwise = Generator[None, None, _Item]
"""Work that pauses every millisecond or two, so that the window can do it between keystrokes."""


class Cancelled(Exception):
    """Raised by a `Progress` callback; the work it interrupts must leave nothing half done."""


@dataclass(frozen=True)
class Streaming:
    """A `Progress` that can also be shown a text as it is being written."""

    report: Progress
    stream: Stream

    def __call__(self, done: int, total: int) -> None:
        self.report(done, total)


def stream_of(progress: Progress) -> Stream:
    return progress.stream if isinstance(progress, Streaming) else unstreamed


def unstreamed(text: str) -> None:
    """The stream of a text that nobody watches."""


def unreported(done: int, total: int) -> None:
    """The `Progress` of work that nobody watches."""


def finished(work: Stepwise[_Item]) -> _Item:
    """The result of the work, done without a pause."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value  # type: ignore[no-any-return]


def batches(items: Iterable[_Item], size: int) -> Iterator[list[_Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def gathered(items: Iterable[_Item], size: int = 100) -> Stepwise[list[_Item]]:
    """The items of a slow iterator, with a pause after each `size` of them."""
    found: list[_Item] = []
    for batch in batches(items, size):
        found += batch
        if len(batch) == size:
            yield
    return found
