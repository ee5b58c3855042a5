import os
import pickle
import queue
import threading
from contextlib import closing

import pytest

from workbench.errors import UserError
from workbench.progress import Cancelled
from workbench.service.messages import Answer, Ask, Bug
from workbench.service.request import Queue, Request, request
from workbench.service.requests import jobs
from workbench.service.scheduler import Scheduler

PATIENCE = 60


class Service:
    def __init__(self, workspace):
        self._replies = queue.SimpleQueue()
        self.scheduler = Scheduler(workspace, self._replies.put)
        self._asked = 0

    def ask(self, work, queue=Queue.INTERACTIVE, lane=None):
        """`work` is given the progress. Returns the request's number."""
        self._asked += 1
        asked = work if isinstance(work, Request) else request(queue)(lambda _, progress: work(progress))()
        self.scheduler.submit(Ask(self._asked, lane or -self._asked, asked))
        return self._asked

    def answer(self):
        while not isinstance(reply := pickle.loads(self._replies.get(timeout=PATIENCE)), Answer):
            pass
        return reply


@pytest.fixture
def service(workspace):
    with closing((service := Service(workspace)).scheduler):
        yield service


def endless(progress):
    while True:
        progress(0, 0)


def test_an_interactive_request_does_not_wait_for_bulk_work(service):
    bulk, quick = service.ask(endless, Queue.BULK), service.ask(lambda _: "word")
    assert service.answer() == Answer(quick, "word")
    service.scheduler.cancel(bulk)
    assert isinstance(service.answer().error, Cancelled)


def test_a_request_that_is_cancelled_while_it_waits_in_its_lane_is_never_begun(service):
    release, begun = threading.Event(), []
    service.ask(lambda _: release.wait(PATIENCE), lane=1)
    service.scheduler.cancel(service.ask(lambda _: begun.append("second"), lane=1))
    service.ask(lambda _: begun.append("third"), lane=1)
    release.set()
    assert [service.answer().number for _ in range(3)] == [1, 2, 3]
    assert begun == ["third"]


def test_writes_are_done_in_order_even_when_the_service_is_closing(service):
    release, stored = threading.Event(), []
    service.ask(lambda _: release.wait(PATIENCE), Queue.WRITE, lane=1)
    for unit in range(20):
        service.ask(lambda progress, unit=unit: progress(0, 0) or stored.append(unit), Queue.WRITE, lane=1)
    service.ask(endless, Queue.BULK)
    threading.Timer(0.05, release.set).start()
    service.scheduler.close()
    assert stored == list(range(20))


def test_a_search_sees_the_confirmation_that_was_sent_before_it(service, monkeypatch):
    monkeypatch.setattr("workbench.service.scheduler._WAIT_FOR_WRITES_SECONDS", {Queue.INTERACTIVE: PATIENCE})
    release, stored = threading.Event(), []
    service.ask(lambda _: release.wait(PATIENCE) and stored.append("unit"), Queue.WRITE)
    service.ask(lambda _: list(stored))
    threading.Timer(0.05, release.set).start()
    assert [service.answer().result for _ in range(2)] == [None, ["unit"]]


def test_a_problem_that_the_user_can_mend_keeps_its_words_apart_from_its_values(service, tmp_path):
    service.ask(jobs.revise(tmp_path / "gone.sqlite", 0, None))
    error = service.answer().error
    assert type(error) is UserError and "gone.sqlite" in str(error) and "gone.sqlite" not in error.template


@pytest.mark.parametrize("work", [lambda _: int("secret"), lambda _: threading.Lock()], ids=["raises", "unpicklable"])
def test_a_bug_is_answered_and_logged_without_the_clients_text(service, home, work):
    service.ask(work)
    assert isinstance(service.answer().error, Bug)
    assert "secret'" not in (home.root / "errors.log").read_text("utf-8")
    assert service.ask(lambda _: os.sep) == service.answer().number
