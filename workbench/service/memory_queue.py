"""A job's confirmations on their way to the memory, in order, without making the translator wait."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from workbench.jobs.editing import Receipt
from workbench.jobs.job import Job
from workbench.jobs.segment import Key, Segment
from workbench.service.request import Request
from workbench.service.requests import confirmations

Send = Callable[[Request[Any], Callable[[Any], object]], object]
"""Sends a request after the earlier ones, and calls back with its result, or with None if it failed."""

# The rest of a bulk action stays here, where an undo can strike it out instead of storing it and taking it back.
_MOST_UNDER_WAY = 16


@dataclass(frozen=True)
class _Retraction:
    """It and all behind it wait until the receipt has its data."""

    receipt: Receipt


class MemoryQueue:
    """The job notes each confirmation until the memory has it, so that one cut off by a crash is stored next time."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._held: deque[Receipt | _Retraction] = deque()
        self._unsent: dict[Receipt, Request[Any]] = {}
        self._under_way = 0
        self._is_flushing = False

    @classmethod
    def answered_by(cls, answer: Callable[[Request[Any]], Any]) -> "MemoryQueue":
        """One that stores each confirmation at once, in this process."""
        return cls(lambda request, done: done(answer(request)))

    def catch_up(self, job: Job) -> None:
        if job.store.has_unremembered():
            self._add(confirmations.remember_overdue(job.store.path))

    def remember(self, job: Job, segments: Sequence[Segment]) -> Receipt:
        request = confirmations.remember(job.store.path, job.setup, list(map(job.confirmation, segments)))
        return self._add(request, [segment.key for segment in segments])

    def retract(self, receipt: Receipt) -> bool:
        """Returns whether its confirmations had not been sent, and now never will be."""
        if self._unsent.pop(receipt, None):
            receipt.data = b""
            return True
        self._held.append(_Retraction(receipt))
        self._release()
        return False

    def flush(self) -> None:
        """Hold nothing back for an undo, so that whatever is asked next comes after it."""
        self._is_flushing = True
        self._release()

    def _add(self, request: Request[Any], keys: Sequence[Key] = ()) -> Receipt:
        self._held.append(receipt := Receipt(keys=keys))
        self._unsent[receipt] = request
        self._release()
        return receipt

    def _release(self) -> None:
        while self._held and self._is_due(self._held[0]):
            first = self._held.popleft()
            if isinstance(first, _Retraction):
                if first.receipt.data:
                    self._send(confirmations.retract(first.receipt.data), lambda _: None)
            elif request := self._unsent.pop(first, None):
                self._under_way += 1
                self._send(request, partial(self._stored, first))
        self._is_flushing &= bool(self._held)

    def _is_due(self, first: Receipt | _Retraction) -> bool:
        if isinstance(first, _Retraction):
            return first.receipt.data is not None
        return self._is_flushing or self._under_way < _MOST_UNDER_WAY

    def _stored(self, receipt: Receipt, data: bytes | None) -> None:
        receipt.data = data or b""
        self._under_way -= 1
        self._release()
