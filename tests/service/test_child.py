import multiprocessing

import pytest

from workbench.progress import Cancelled, unreported
from workbench.service.child import in_child
from workbench.service.messages import Bug
from workbench.service.requests import learning


def test_a_bug_in_the_child_reaches_the_window_with_its_traceback(home):
    with pytest.raises(Bug, match="TypeError"):
        in_child(home, learning.catch_up(), unreported)


def test_cancelling_ends_the_process(home):
    def cancel(done, total):
        assert multiprocessing.active_children()
        raise Cancelled

    with pytest.raises(Cancelled):
        in_child(home, learning.catch_up(), cancel)
    assert not multiprocessing.active_children()
