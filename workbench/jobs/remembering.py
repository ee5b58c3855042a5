"""Storing confirmations in the memory, in order, without making the translator wait for it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from workbench.jobs.job import Job
from workbench.jobs.segment import Segment
from workbench.memory.memories import Memories, client_key
from workbench.memory.memory import Memory, Receipt

_Result = TypeVar("_Result")
Receipts = Future[list[tuple[Memory, Receipt]]]


class Remembering:
    """The job notes each confirmation until the memory has it, so that one cut off by a crash is stored next time."""

    def __init__(self, job: Job, memories: Memories, failed: Callable[[Exception], object]) -> None:
        """`failed` is called on another thread."""
        self._job = job
        self._memories = memories
        self._failed = failed
        self._client = job.memory_name
        self._queue = ThreadPoolExecutor(1)
        self._last: Future[object] = self._queue.submit(object)
        if overdue := list(filter(None, map(job.find, job.store.unremembered()))):
            self.remember(overdue)

    def remember(self, segments: Sequence[Segment]) -> Receipts:
        job, memory_name = self._job, self._job.memory_name
        contexts = list(map(job.context, segments))

        def store() -> list[tuple[Memory, Receipt]]:
            memory = self._memories.open(memory_name, create=True)
            receipts = []
            for segment, context in zip(segments, contexts, strict=True):
                if segment.state.is_confirmed:
                    details = {"context": context, "origin": job.file_names[segment.key.file]}
                    receipt = memory.confirm(
                        segment.source, segment.target, job.languages, machine=segment.machine, **details
                    )
                    receipts.append((memory, receipt))
                job.store.remove_unremembered(segment.key)
            return receipts

        return self._submit(store)

    def retract(self, receipts: Receipts) -> None:
        def undo() -> None:
            for memory, receipt in [] if receipts.exception() else reversed(receipts.result()):
                memory.retract(receipt)

        self._submit(undo)

    def follow_client(self) -> bool:
        """If the job is now another client's, move what was confirmed in it to their memory. Whether any was."""
        job, former = self._job, self._client
        self._client = job.memory_name
        confirmations = [] if client_key(former) == client_key(self._client) else job.store.confirmations()
        if not confirmations:
            return False
        found = filter(None, map(job.find, sorted({key for key, _ in confirmations})))
        segments = [segment for segment in found if segment.state.is_confirmed]
        job.store.add_unremembered(segment.key for segment in segments)
        self.remember(segments)
        origins, targets = list(job.file_names.values()), {each.target.text.strip() for _, each in confirmations}
        since = min(each.time for _, each in confirmations)
        self._submit(lambda: self._memories.open(former).withdraw(origins, targets, since))
        return True

    def settle(self, seconds: float) -> None:
        """Wait, for at most this long, until the memory has all that was confirmed."""
        wait([self._last], seconds)

    def close(self) -> None:
        self._queue.shutdown()

    def _submit(self, work: Callable[[], _Result]) -> Future[_Result]:
        def reported() -> _Result:
            try:
                return work()
            except Exception as error:
                self._failed(error)
                raise

        future = self._queue.submit(reported)
        self._last = future  # type: ignore[assignment]
        return future
