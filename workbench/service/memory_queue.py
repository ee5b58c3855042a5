"""A job's confirmations on their way to the memory, in order, without making the translator wait."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from workbench.jobs.editing import Receipt
from workbench.jobs.job import Job
from workbench.jobs.segment import Segment
from workbench.service.request import Request
from workbench.service.requests import confirmations

Send = Callable[[Request[Any], Callable[[Any], object]], object]
"""Sends a request after the earlier ones, and calls back with its result, or with None if it failed."""


class MemoryQueue:
    """The job notes each confirmation until the memory has it, so that one cut off by a crash is stored next time."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._held: deque[tuple[Request[Any], Receipt] | Receipt] = deque()
        """A receipt by itself is to be retracted, which it and all behind it wait for until it has its data."""

    @classmethod
    def answered_by(cls, answer: Callable[[Request[Any]], Any]) -> "MemoryQueue":
        """One that stores each confirmation at once, in this process."""
        return cls(lambda request, done: done(answer(request)))

    def catch_up(self, job: Job) -> None:
        if job.store.has_unremembered():
            self._add(confirmations.remember_overdue(job.store.path))

    def remember(self, job: Job, segments: Sequence[Segment]) -> Receipt:
        return self._add(confirmations.remember(job.store.path, job.setup, list(map(job.confirmation, segments))))

    def retract(self, receipt: Receipt) -> None:
        self._held.append(receipt)
        self._release()

    def _add(self, request: Request[Any]) -> Receipt:
        self._held.append((request, receipt := Receipt()))
        self._release()
        return receipt

    def _release(self) -> None:
        while self._held and not (isinstance(first := self._held[0], Receipt) and first.data is None):
            self._held.popleft()
            if not isinstance(first, Receipt):
                self._send(first[0], partial(self._stored, first[1]))
            elif first.data:
                self._send(confirmations.retract(first.data), lambda _: None)

    def _stored(self, receipt: Receipt, data: bytes | None) -> None:
        receipt.data = data or b""
        self._release()
