"""A data folder with work in it, and the real program run on it."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from benchmarks.harness import WORKBENCH

PUPPET = sys.executable, "-m", "benchmarks.faults.puppet"
SOURCES = ["The secret merger is signed today.", "Open the file.", "The boy reads a book.", "Close the door."]
TYPED = "يوقع الاندماج السري اليوم."  # The secret merger is signed today.
UNITS = 300
_PATIENCE_SECONDS = 300
# Nouns with their Arabic, so that there is something to learn.
_WORDS = dict(zip(["book", "pen", "door", "house", "river"], ["كتاب", "قلم", "باب", "بيت", "نهر"], strict=True))


def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)


def write_tmx(path: Path, size: int, label: str = "Entry") -> Path:
    chance = random.Random(size)
    unit = '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="ar"><seg>{}</seg></tuv></tu>\n'
    with path.open("w", encoding="utf-8") as file:
        file.write('<tmx version="1.4"><header srclang="en"/><body>')
        for number in range(size):
            words = chance.choices(list(_WORDS), k=5)
            file.write(unit.format(f"{label} {number} {' '.join(words)}", " ".join(map(_WORDS.get, words))))
        file.write("</body></tmx>")
    return path


def furnish(folder: Path) -> Path:
    """A home with a compiled lexicon, a memory with its index, backup and phrase engine, and a termbase."""
    scene = Scene(folder)
    scene.run("analyze", "-")
    scene.run("memory", "import", write_tmx(folder / "small.tmx", UNITS))
    scene.run("memory", "search", "-", text="Entry 1")
    scene.run("memory", "backups", "--take")
    scene.run("terms", "add", "file", "ملف")
    scene.run("learn", "train")
    # Tuning would take minutes of each trial.
    (scene.memory / "no-tuning").touch()
    return scene.home


class Window:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process

    def do(self, *order: object) -> SimpleNamespace:
        """Give an order of `puppet`, and return what the window shows straight after."""
        print(json.dumps(list(map(str, order))), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, "the window died"
        return SimpleNamespace(**json.loads(answer))

    def rest(self, *order: object) -> SimpleNamespace:
        """The same, once it has nothing left to do, and has met no error of its own."""
        self.do(*order or ["look"])
        until(lambda: self.do("look").idle)
        shown = self.do("look")
        assert not shown.bugs, shown.bugs
        return shown

    def problem(self, expected: str) -> None:
        until(lambda: expected in self.do("look").problem)
        print("  window:", self.do("look").problem)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Scene:
    def __init__(self, folder: Path) -> None:
        self.folder, self.home, self.document = folder, folder / "home", folder / "letter.txt"
        self.environment = os.environ | {"WORKBENCH_HOME": str(self.home), "no_proxy": "127.0.0.1"}
        self.environment["QT_LOGGING_RULES"] = "default.warning=false"
        self.afterwards = ExitStack()
        self.document.write_text("\n".join(SOURCES), "utf-8")

    @classmethod
    @contextmanager
    def like(cls, home: Path) -> Iterator["Scene"]:
        with TemporaryDirectory() as folder, (scene := cls(Path(folder))).afterwards:
            shutil.copytree(home, scene.home)
            yield scene

    @property
    def memory(self) -> Path:
        return self.home / "memories/client-Default"

    def units(self) -> int:
        return int(json.loads(self.run("memory", "stats", "--json"))["units"])

    def start(self, *arguments: object, program: tuple[str, ...] = (WORKBENCH,)) -> subprocess.Popen[str]:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        process = subprocess.Popen([*program, *map(str, arguments)], env=self.environment, **pipes)
        self.afterwards.enter_context(process)
        self.afterwards.callback(process.kill)
        return process

    def window(self, *files: Path) -> Window:
        return Window(self.start("--new-window", *files or [self.document], program=PUPPET))

    def worked_window(self) -> Window:
        """The first segment is confirmed, and the caret is in the second."""
        window = self.window()
        window.rest()
        window.rest("retype", TYPED)
        window.rest("confirm")
        return window

    def run(self, *arguments: object, text: str = "", program: tuple[str, ...] = (WORKBENCH,)) -> str:
        done = self._run(program, arguments, text)
        assert not done.returncode, done.stderr
        return done.stdout

    def refused(
        self, expected: str, *arguments: object, text: str = "", program: tuple[str, ...] = (WORKBENCH,)
    ) -> None:
        done = self._run(program, arguments, text)
        lines = done.stderr.splitlines()
        assert done.returncode == 1 and len(lines) == 1 and expected in lines[0], (done.returncode, done.stderr)
        print(" ", lines[0])

    def _run(self, program: tuple[str, ...], arguments: tuple[object, ...], text: str) -> subprocess.CompletedProcess:
        command = [*program, *map(str, arguments)]
        return subprocess.run(
            command, input=text, capture_output=True, encoding="utf-8", env=self.environment, check=False
        )
