"""`kill -9` in the middle of each kind of work."""

import shutil
import sqlite3
import subprocess
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from pytest import MonkeyPatch

from benchmarks.faults.scene import PUPPET, TYPED, UNITS, Scene, until, write_tmx
from tests.models.server import serving
from workbench.shipped import MODELS

_LARGE = 140_000


def killed_while_typing(scene: Scene) -> None:
    window = scene.worked_window()
    for letters in range(5, len(TYPED), 7):
        window.do("retype", TYPED[:letters])
        window.kill()
        window = scene.window()
        assert window.rest().targets[:2] == [TYPED, TYPED[:letters]]
    window.do("confirm")
    window.kill()
    scene.window().rest()
    until(lambda: scene.units() == UNITS + 2)


def service_killed(scene: Scene) -> None:
    """Straight after each word, and after the confirmation."""
    window = scene.worked_window()
    for word in TYPED.split():
        window.do("retype", TYPED[: TYPED.index(word) + len(word)])
        window.do("kill_service")
        assert not window.rest().problem
    window.do("confirm")
    window.do("kill_service")
    assert window.rest().targets[:2] == [TYPED, TYPED] and scene.units() == UNITS + 2


def killed_while_importing(scene: Scene) -> None:
    """While the file is read, and when part of it is in the memory."""
    tmx = write_tmx(scene.folder / "large.tmx", _LARGE, "Row")
    window = scene.window()
    window.rest()
    window.do("import", tmx)
    _kill_when(window.process, lambda: window.do("look").progress.get("Importing", 0) > 0.1)
    assert scene.units() == UNITS
    _kill_when(scene.start("memory", "import", tmx), lambda: _count(scene, "unfinished"))
    assert scene.units() == UNITS and not (scene.memory / "import").exists()
    scene.run("memory", "import", tmx)
    assert scene.units() == UNITS + _LARGE


def killed_while_indexing(scene: Scene) -> None:
    """The memory's index, the lexicon and the phrase engine."""
    scene.run("memory", "import", write_tmx(scene.folder / "large.tmx", _LARGE, "Row"))
    with closing(sqlite3.connect(scene.memory / "memory.sqlite")) as connection, connection:
        connection.execute("DELETE FROM blocks")
    _kill_when(scene.window().process, lambda: _count(scene, "blocks"))
    assert scene.run("memory", "concordance", f"Row {_LARGE - 1} ")
    shutil.rmtree(scene.home / "cache")
    _kill_when(scene.start("analyze", scene.document), _after(1))
    assert scene.run("analyze", "-", text=TYPED)
    _kill_when(scene.start("learn", "train"), _after(3))
    assert scene.run("translate", "-", "--engine", "phrases", text="book").strip()


def killed_while_exporting(scene: Scene) -> None:
    """The earlier delivery stays whole."""
    out = scene.folder / "out"
    out.mkdir()
    (delivered := out / "delivered.tmx").write_text("earlier")
    scene.run("memory", "import", write_tmx(scene.folder / "large.tmx", _LARGE // 4, "Row"))
    _kill_when(scene.start("memory", "export", delivered), lambda: len(list(out.iterdir())) > 1)
    assert delivered.read_text() == "earlier"
    window = scene.worked_window()
    window.rest("export", translation := out / "letter.ar.txt")
    whole = translation.read_bytes()
    for pause in (0, 0.002, 0.005, 0.01):
        window.do("export", translation)
        _kill_when(window.process, _after(pause))
        assert translation.read_bytes() == whole
        window = scene.window()
        assert window.rest().targets[0] == TYPED


def killed_while_downloading(scene: Scene) -> None:
    archive = Path(shutil.make_archive(str(scene.folder / "model"), "zip", MODELS / "starter"))
    server = scene.afterwards.enter_context(serving(scene.afterwards.enter_context(MonkeyPatch.context())))
    scene.environment["MODEL_URL"], server.most_bytes = server.offer("model", archive.read_bytes()), 100_000
    window = scene.window()
    window.rest()
    window.do("add_model", "local")
    _kill_when(window.process, lambda: len(server.starts) > 20)
    _kill_when(scene.start("models", "add", "local", program=PUPPET), lambda: len(server.starts) > 60)
    server.most_bytes = None
    _kill_when(scene.start("models", "add", "local", program=PUPPET), (scene.home / "models/.adding/unpacked").exists)
    assert "local" not in scene.run("models", "list") and server.starts.count(0) == 1
    scene.run("models", "add", "local", program=PUPPET)
    assert scene.run("translate", "-", "--engine", "local", text="Open the file.").strip()


def _kill_when(process: subprocess.Popen[str], condition: Callable[[], object]) -> None:
    until(lambda: condition() or process.poll() is not None)
    process.kill()
    assert process.wait() < 0, "it ended before it could be killed"


def _after(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() >= end


def _count(scene: Scene, table: str) -> int:
    with closing(sqlite3.connect(scene.memory / "memory.sqlite")) as connection:
        return int(connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


TRIALS = (
    killed_while_typing,
    service_killed,
    killed_while_importing,
    killed_while_indexing,
    killed_while_exporting,
    killed_while_downloading,
)
