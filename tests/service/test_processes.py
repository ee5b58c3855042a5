"""The background's processes leave the computer to the translator."""

import ctypes
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from tests.service.waiting import say_ready_and_wait
from tests.windows import ON_WINDOWS
from workbench.models.machine import give_back_memory
from workbench.processes import LOWEST_PRIORITY, pool, spawn

pytestmark = pytest.mark.windows


@pytest.mark.parametrize(("niceness", "on_windows"), [(5, "BELOW_NORMAL"), (LOWEST_PRIORITY, "IDLE")])
def test_work_in_the_background_has_low_priority(niceness, on_windows):
    process, pipe = spawn(say_ready_and_wait, niceness=niceness)
    with closing(pipe):
        pipe.recv_bytes()
        priority = psutil.Process(process.pid).nice()
        pipe.send_bytes(b"")
        process.join()
    is_windows = sys.platform == "win32"
    assert priority == getattr(psutil, f"{on_windows}_PRIORITY_CLASS") if is_windows else priority >= niceness


def test_a_process_that_dies_while_it_starts_is_noticed():
    process, pipe = spawn(print, niceness=5)
    process.kill()
    with closing(pipe), pytest.raises((EOFError, ConnectionError)):
        pipe.poll(300) and pipe.recv_bytes()
    process.join()


def test_a_computer_may_have_more_cores_than_windows_allows_a_pool():
    pool(128).shutdown()


def test_a_library_may_print_in_a_process_that_has_no_console():
    code = "sys.stdout = sys.stderr = None; processes._begin(); sys.stdout.write('a'); sys.stderr.write('b')"
    subprocess.run([sys.executable, "-c", f"import sys; from workbench import processes; {code}"], check=True)


@ON_WINDOWS
def test_freed_memory_is_offered_back_to_windows(monkeypatch):
    asked, real = [], ctypes.windll.kernel32.HeapSetInformation
    monkeypatch.setattr(ctypes.windll.kernel32, "HeapSetInformation", lambda *all: (asked.append(all[:2]), real(*all)))
    give_back_memory()
    assert asked == [(None, 3)]  # every heap, HeapOptimizeResources
