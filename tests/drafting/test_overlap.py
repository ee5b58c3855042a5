import threading
from contextlib import closing

import pytest

from workbench.drafting.overlap import overlapped
from workbench.errors import UserError
from workbench.progress import Cancelled


def test_two_batches_are_worked_on_at_once_and_come_back_in_order():
    both = threading.Barrier(2, timeout=60)

    def work(number, progress):
        progress(0, 1)
        both.wait()
        return number

    assert list(overlapped(work, range(6))) == list(range(6))


def test_an_error_is_the_callers_and_stops_the_batches_under_way():
    stopped = []

    def work(number, progress):
        if not number:
            raise UserError("no model")
        with pytest.raises(Cancelled):
            while True:
                progress(0, 1)
        stopped.append(number)

    with pytest.raises(UserError), closing(overlapped(work, range(100))) as results:
        next(results)
    assert sorted(stopped) == [1, 2]
