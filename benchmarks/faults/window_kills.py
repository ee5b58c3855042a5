"""Kill the real window, its service or both at random moments of typing, exporting and tuning.

The window reports each keystroke and confirmation once it is on screen. After each kill a new process checks that the
job has them all, that the memory gets every confirmed segment, and that the delivered file is a whole export. The
model is the tests' tiny Marian, so that a kill can land anywhere in a round of tuning.
"""

import gc
import os
import pkgutil
import random
import resource
import shutil
import signal
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from importlib import import_module
from itertools import count
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

import workbench
from benchmarks.driving import Script, press
from benchmarks.faults.spares import Spare, fork, spawner
from benchmarks.harness import fresh_home, report, run
from tests.models.tiny import spelled, tunable, write_release
from workbench.gui.application import open_window
from workbench.gui.assembly import MainWindow
from workbench.service import child, process
from workbench.service.requests import confirmations, learning
from workbench.service.workspace import Workspace
from workbench.storage.backups import Backups
from workbench.storage.database import connect
from workbench.storage.home import Home

_KILLS_FOR_EACH_JOB, _SEGMENTS = 10, 1500
_PHASES, _VICTIMS = ("typing", "export", "tuning"), ("window", "service", "both")
_WORDS = ["the", "boy", "reads", "a", "book", "near", "old", "river", "at", "noon", "with", "his", "friend"]
_LONGEST_WAIT = {"typing": 0.3, "export": 0.1, "tuning": 0.2}
_PATIENCE_SECONDS = 120


@dataclass
class _Shown:
    """What the windows have reported of one job."""

    typed: dict[int, str] = field(default_factory=dict)
    confirmed: dict[int, str] = field(default_factory=dict)
    delivered: bool = False
    is_busy: bool = False
    """With an export or with tuning."""
    errors: list[str] = field(default_factory=list)

    def hear(self, window: Connection) -> str:
        assert window.poll(_PATIENCE_SECONDS), "the window hangs"
        kind, *facts = window.recv()
        if kind in ("typed", "confirmed"):
            getattr(self, kind)[facts[0]] = facts[1]
        self.is_busy = {"began": True, "ended": False, "exported": False}.get(kind, self.is_busy)
        self.delivered |= kind == "exported"
        self.errors += facts * (kind == "error")
        return kind


def window_kills(kills: int) -> None:
    for module in pkgutil.walk_packages(workbench.__path__, "workbench."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    gc.freeze()
    chance, counts, began = random.Random(17), Counter[str](), _cpu_seconds()
    with fresh_home() as home, TemporaryDirectory() as folder:
        run("models", "add", write_release(Path(folder, "tiny.zip"), weights=tunable))
        run("analyze", "-")
        for kill in range(kills):
            if not kill % _KILLS_FOR_EACH_JOB:
                job, shown = _new_job(home, Path(folder), chance), _Shown()
            phase, victim = _PHASES[kill % 3], _VICTIMS[kill // 3 % 3]
            # Short waits are likelier: a confirmation is most at risk in its first milliseconds.
            was_busy = _trial(home, job, shown, phase, victim, _LONGEST_WAIT[phase] * chance.random() ** 3)
            counts[f"kills of the {victim}" if victim != "both" else "kills of both"] += 1
            counts[f"kills during {phase if was_busy else 'typing'}"] += 1
            counts += _in_fork(lambda: _losses(home, job, shown))  # noqa: B023
            counts["errors in the window"] += len(shown.errors)
            print(*shown.errors, end="\n" * bool(shown.errors), file=sys.stderr)
            shown.errors.clear()
            if kill % _KILLS_FOR_EACH_JOB == _KILLS_FOR_EACH_JOB - 1 or kill == kills - 1:
                counts["segments confirmed"] += len(shown.confirmed)
    for name in sorted(name for name in counts if name.startswith(("kills", "segments"))):
        report(name, counts[name])
    for name in ("confirmed segments lost", "keystrokes lost", "files damaged", "errors in the window"):
        report(f"{name} in {kills:,} kills", counts[name], most=0)
    report("CPU time for each kill", (_cpu_seconds() - began) / kills, "s")


def _new_job(home: Home, folder: Path, chance: random.Random) -> Path:
    for name in ("jobs", "memories"):
        shutil.rmtree(home.root / name, ignore_errors=True)
    lines = {" ".join(chance.choices(_WORDS, k=7)) + "." for _ in range(_SEGMENTS)}
    (source := folder / "text.txt").write_text("\n".join(sorted(lines)))
    (output := folder / "output.txt").write_text("\n".join(map(spelled, sorted(lines))), "utf-8")
    _delivery(home).unlink(missing_ok=True)

    def prepare() -> Path:
        from workbench.jobs.assignment import Assignment
        from workbench.jobs.source_file import SourceFile
        from workbench.service.requests import jobs

        assignment = Assignment([SourceFile.at(source)], "en", "ar", machine_output=SourceFile.at(output))
        with closing(Workspace(home)) as workspace:
            return jobs.prepare(assignment).answer(workspace).path

    return _in_fork(prepare)


def _trial(home: Home, job: Path, shown: _Shown, phase: str, victim: str, wait: float) -> bool:
    """Returns whether the export or the tuning was under way at the kill."""
    services = []
    for _ in range(2):
        tuners = [Spare() for _ in range(phase == "tuning")]
        services.append(Spare(lambda: setattr(child, "spawn", spawner(tuners))))  # noqa: B023
        services[-1].tuners = tuners
        for tuner in tuners:
            tuner.let_go()
    heard, told = Pipe()
    window = fork(lambda: (heard.close(), _window(home, job, phase, services, told)))
    told.close()
    for service in services:
        service.let_go()
    everyone = [window, *(each.number for service in services for each in (service, *service.tuners))]
    try:
        shown.is_busy = False
        while shown.hear(heard) != ("confirmed" if phase == "typing" else "began"):
            assert not shown.errors, shown.errors
        end = time.monotonic() + wait
        while heard.poll(max(0, end - time.monotonic())) and time.monotonic() < end:
            shown.hear(heard)
        was_busy = shown.is_busy
        if victim != "window":
            services[0].kill()
        if victim == "service":
            # The window goes on typing, and closes as usual once a new service has caught up.
            heard.send("finish")
        else:
            os.kill(window, signal.SIGKILL)
        with suppress(EOFError, ConnectionError):
            while True:
                shown.hear(heard)
    except BaseException:
        for number in everyone:
            os.kill(number, signal.SIGKILL)
        raise
    finally:
        heard.close()
        for number in everyone:
            os.waitpid(number, 0)
    return was_busy


def _window(home: Home, job: Path, phase: str, services: list[Spare], told: Connection) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(lambda *_: None)
    process.spawn, application = spawner(services), QApplication([])
    window = open_window(home)
    sys.excepthook = lambda kind, error, traceback: window.shell.report(error)
    window.shell.failed.connect(lambda error: told.send(("error", repr(error))))
    window.features.learning.trainer.pause.setInterval(10**8)
    window.session.reopen(job)
    steps, timer = _translator(window, phase, told), QTimer(singleShot=True)
    timer.timeout.connect(lambda: timer.start(next(steps)))
    timer.start(0)
    application.exec()


def _translator(window: MainWindow, phase: str, told: Connection) -> Script:
    session, editor, errands = window.session, window.texts.editor, window.shell.errands
    while not session.has_job:
        yield 2
    window.navigator.go_to(
        max((at for at, each in enumerate(session.job.segments) if not each.is_open), default=-1) + 1
    )
    for done in count():
        index = window.navigator.index
        for letter in f" {spelled(random.choice(_WORDS))}":
            press(editor, letter)
            told.send(("typed", index, editor.tagged.text))
            yield 1
        window.commands.run("confirm")
        if not (segment := session.job.segments[index]).is_open:
            told.send(("confirmed", index, segment.target.text))
        if phase == "export" and not errands.is_busy("Exporting"):
            window.shell.said.connect(lambda message: message.startswith("Exported") and told.send(("exported",)))
            window.features.export.write({0: _delivery(session.shell.home)})
            told.send(("began",))
        if phase == "tuning" and done == 2:
            tuning, reported = learning.tune(None, session.job.languages, None), []

            def progress(done: int, total: int) -> None:
                """Before it knows its total, the tuner only reads."""
                if total and not reported:  # noqa: B023
                    reported.append(told.send(("began",)))  # noqa: B023

            errands.ask("tuning", tuning, lambda _: (progress(1, 1), told.send(("ended",))), progress=progress)
        if told.poll():
            window.close()
            os._exit(0)
        yield 1 if phase == "typing" else 50


def _losses(home: Home, path: Path, shown: _Shown) -> Counter[str]:
    losses = Counter[str]()
    with closing(Workspace(home)) as workspace:
        confirmations.remember_overdue(path).answer(workspace)
        with workspace.jobs.reading(path) as job:
            segments, languages = job.segments, job.languages
        memory = workspace.memories.open()
        stored = {(unit.source.text, unit.target.text) for unit in memory.units()}
        for index, text in shown.confirmed.items():
            kept = segments[index]
            is_kept = not kept.is_open and kept.target.text == text and (kept.source.text, text.strip()) in stored
            losses["confirmed segments lost"] += not is_kept
        # One more key may have been saved and not yet reported.
        typed = ((segments[index].target.text, text) for index, text in shown.typed.items())
        losses["keystrokes lost"] += sum(not _has_in_order(kept, text) for kept, text in typed)
        for database in (path, memory.store.path):
            for each in (database, *(backup.path for backup in Backups(database).all()[:1])):
                losses["files damaged"] += not _is_sound(each)
        if shown.delivered or _delivery(home).exists():
            lines = _delivery(home).read_text("utf-8").splitlines()
            losses["files damaged"] += len(lines) != len(segments) or lines[-1] != segments[-1].target.text
        # A tuned copy that a kill left half written must load whole, or be dropped.
        model = workspace.engines.engine(languages)
        losses["files damaged"] += not workspace.adaptation.engine(None, languages, model).translate(["a."], languages)
    return losses


def _has_in_order(kept: str, text: str) -> bool:
    letters = iter(kept)
    return all(letter in letters for letter in text)


def _is_sound(path: Path) -> bool:
    with closing(connect(path)) as connection:
        return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def _delivery(home: Home) -> Path:
    return home.root / "delivered.txt"


def _in_fork(work):
    heard, told = Pipe()
    number = fork(lambda: told.send(work()))
    told.close()
    with heard:
        result = heard.recv()
    os.waitpid(number, 0)
    return result


def _cpu_seconds() -> float:
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
