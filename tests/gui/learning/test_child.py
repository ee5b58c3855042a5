import multiprocessing
import operator

import pytest

from workbench.gui.features.learning.child import in_child
from workbench.progress import Cancelled, unreported


def test_a_bug_in_the_child_reaches_the_window_with_its_traceback(home):
    with pytest.raises(RuntimeError, match="TypeError"):
        in_child(home, operator.add, unreported)


def test_cancelling_ends_the_process(home):
    def cancel(done, total):
        assert multiprocessing.active_children()
        raise Cancelled

    with pytest.raises(Cancelled):
        in_child(home, operator.add, cancel)
    assert not multiprocessing.active_children()
