"""The window with its service in a process of its own, as users have it."""

import subprocess
import sys

import psutil
import pytest

from workbench.errors import UserError
from workbench.service.process import start_service
from workbench.service.requests import jobs

TYPED = "افتح الملف"  # open the file
HEAVY = """camel_tools.morphology ctranslate2 hunspell sacrebleu sentencepiece workbench.checks.checker
    workbench.memory.memory workbench.morphology.lexicon workbench.service.workspace workbench.statistics"""
SITTING = """
import sys
from PySide6.QtWidgets import QApplication
from workbench.gui.application import open_window
from workbench.jobs.assignment import Assignment
from workbench.jobs.source_file import SourceFile
from workbench.storage.home import Home

def rest():
    while not window.is_idle:
        application.thread().msleep(5)
        application.processEvents()

application = QApplication()
window = open_window(Home.default())
window.shell.failed.connect(lambda error: hasattr(error, "template") or print("bug:", error, flush=True))
window.session.open(Assignment([SourceFile("a.txt", b"The boy reads a book.\\nThe girl reads a book.")]))
for command in sys.argv[1:]:
    rest()
    window.commands.run(command)
    rest()
    while dialog := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        dialog.close()
rest()
print(*sys.modules, flush=True)
sys.stdin.read()
window.close()
"""


@pytest.fixture
def user(start):
    return start(start_service)


def kill_service(user):
    process = user.shell.service.client.process
    process.kill()
    process.join()


def sitting(*commands):
    command = [sys.executable, "-c", SITTING, *commands]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def test_typing_and_its_confirmation_outlive_the_service(user, workspace):
    user.open("Open the file.\nClose the door.\nOpen the file now.")
    user.retype(TYPED[:4])
    kill_service(user)
    user.type(TYPED[4:])
    user.press("Ctrl+Return")
    user.wait_until(lambda: user.shell.service.client.process.is_alive())
    kill_service(user)
    user.wait()
    assert (user.targets[0], user.window.banner.isHidden()) == (TYPED, True)
    assert [unit.target.text for unit in workspace.memories.open().units()] == [TYPED]
    assert user.window.features.morphology.has_analyses
    user.press("Ctrl+Z")
    user.wait()
    assert not workspace.memories.open().count()


def test_a_request_that_keeps_killing_the_service_is_given_up_with_a_message(user):
    user.wait()
    errors, process = [], None
    user.shell.errands.ask("fatal", jobs.clients(), failed=errors.append)
    while not errors:
        user.wait_until(lambda last=process: errors or user.shell.service.client.process not in (None, last))
        if process := user.shell.service.client.process:
            process.kill()
    assert isinstance(errors[0], UserError) and "keeps stopping" in str(errors[0])
    user.open("12")
    assert user.session.has_job


def test_killing_the_window_leaves_no_process_behind(home):
    with sitting("confirm", "train_phrases") as window:
        window.stdout.readline()
        others = psutil.Process(window.pid).children(recursive=True)
        window.kill()
    psutil.wait_procs(others, timeout=30)
    assert others and not [each for each in others if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]


def test_a_window_that_fails_before_it_closes_still_ends(home):
    with sitting("no such command") as window:
        assert window.wait(timeout=300) == 1


def test_the_window_loads_no_model_lexicon_or_memory_whatever_is_done_in_it(home):
    commands = """confirm other_words other_sentences fragments dictionary concordance paradigm reinflect vowel memories
        termbases models style corrections quote effort unknown_words compare_engines campaigns word_list check_rules
        sort_by_doubt next_finding export train_phrases disambiguator add_term undo"""
    with sitting(*commands.split()) as window:
        said = window.communicate()[0]
    assert "bug:" not in said and "PySide6.QtWidgets" in said.split()
    assert set(HEAVY.split()) & set(said.split()) == set()


def test_a_closed_window_starts_no_other_service(user):
    user.window.close()
    user.shell.errands.ask("late", jobs.clients())
    assert user.shell.service.client.process is None
