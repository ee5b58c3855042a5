"""Kill a program at random moments while it confirms, imports and backs up, and check the memory each time."""

import multiprocessing
import random
import signal
import sqlite3
import threading
from contextlib import closing
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path

import workbench.memory.exchange.files
import workbench.memory.exchange.importing
import workbench.memory.memories  # noqa: F401 (so that each forked victim starts work at once)
from benchmarks.faults.scene import write_tmx
from benchmarks.harness import fresh_home, report
from workbench.service.workspace import Workspace
from workbench.storage.home import Home
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

PAIR = LanguagePair()
# One size joins the newest index block and the other brings its own.
SIZES = 300, 5000
KILLS_FOR_EACH_MEMORY = 10


def sentence(label: str, number: int) -> str:
    return f"Entry {label} is number {number} of the trial"


def victim(home: Home, name: str, label: str, tmx: Path, life: float, told: Connection) -> None:
    # Unhandled, this signal ends a process as abruptly as SIGKILL. It counts CPU time, whatever the load.
    signal.setitimer(signal.ITIMER_PROF, life)
    memory = Workspace(home).memories.open(name, create=True)
    threading.Thread(target=memory.import_file, args=(tmx,)).start()
    for number in count():
        memory.confirm(TaggedText(sentence(f"c{label}", number)), TaggedText(f"جملة {number}"), PAIR)
        told.send(number)
        memory.search(TaggedText(sentence(label, number)), PAIR)


def random_kills(kills: int) -> None:
    chance = random.Random(1)
    lost = damaged = partial = finished = confirms = 0
    confirmed: dict[str, list[str]] = {}
    with fresh_home() as home:
        for kill in range(kills):
            name, label, size = f"client {kill // KILLS_FOR_EACH_MEMORY}", str(kill), chance.choice(SIZES)
            tmx = write_tmx(home.root / f"{label}.tmx", size, f"Row{label}")
            heard, told = multiprocessing.Pipe(duplex=False)
            life = chance.uniform(0.001, 0.1 + size / 6000)
            process = multiprocessing.get_context("fork").Process(
                target=victim, args=(home, name, label, tmx, life, told)
            )
            process.start()
            process.join()
            assert process.exitcode == -signal.SIGPROF
            while heard.poll():
                confirmed.setdefault(name, []).append(sentence(f"c{label}", heard.recv()))
                confirms += 1
            with closing(Workspace(home)) as workspace:
                memory = workspace.memories.open(name, create=True)
                for path in (memory.store.path, *(backup.path for backup in memory.backups.all()[:1])):
                    with closing(sqlite3.connect(path)) as connection:
                        damaged += connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
                texts = confirmed.get(name, [])
                lost += memory.exact([(TaggedText(text), "") for text in texts], PAIR).count(None)
                imported = [unit.source.text for unit in memory.units() if unit.origin == tmx.name]
                partial += len(imported) not in (0, size)
                finished += len(imported) == size
                # Without its full stop a sentence is an exact match; with it, only the index can find it.
                for text in texts[-1:] + imported[-1:]:
                    best = memory.search(TaggedText(f"{text}."), PAIR, limit=1)
                    damaged += [match.source.text for match in best] != [text]
    report(f"confirmed segments lost in {kills} kills, of {confirms:,}", lost, most=0)
    report("databases, indexes or backups damaged", damaged, most=0)
    report(f"imports left half done ({finished} had finished, {kills - finished} had not)", partial, most=0)
