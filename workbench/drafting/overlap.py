"""Keeping the model's cores busy while Python, which has one, reads and judges sentences."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from workbench.progress import Cancelled, Progress

_Batch = TypeVar("_Batch")
_Result = TypeVar("_Result")
_AT_ONCE = 2


def overlapped(
    work: Callable[[_Batch, Progress], _Result], batches: Iterable[_Batch]
) -> Generator[_Result, None, None]:
    """Each batch's result, in order, while the next two are worked on. Closing it stops them.

    The first batch is alone until it reports progress, so that what it loads is loaded once.
    """
    is_under_way, is_stopped = threading.Event(), threading.Event()
    pending: deque[Future[_Result]] = deque()

    def progress(done: int, total: int) -> None:
        is_under_way.set()
        if is_stopped.is_set():
            raise Cancelled

    with ThreadPoolExecutor(_AT_ONCE) as threads:
        try:
            for batch in batches:
                pending.append(threads.submit(work, batch, progress))
                pending[-1].add_done_callback(lambda _: is_under_way.set())
                is_under_way.wait()
                if len(pending) > _AT_ONCE:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            is_stopped.set()
