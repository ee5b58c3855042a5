"""A full disk and a read-only one."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from benchmarks.faults.scene import SOURCES, TYPED, UNITS, Scene, until, write_tmx

_MB = 2**20


def full_while_typing(scene: Scene) -> None:
    _onto_small_disk(scene)
    window = scene.worked_window()
    ballast = _fill(scene)
    window.do("retype", TYPED * 2)
    window.problem("not saved yet")
    assert window.rest("confirm").typed == TYPED * 2
    ballast.unlink()
    # Without another key.
    until(lambda: window.do("look").targets[1] == TYPED * 2)
    assert not window.rest().problem
    _fill(scene)
    window.do("retype", TYPED * 3)
    ballast.unlink()
    window.rest("confirm")
    until(lambda: scene.units() == UNITS + 2)
    window.kill()
    assert scene.run("translate", "-", text=SOURCES[1]).strip() == TYPED * 3


def full_from_the_start(scene: Scene) -> None:
    """A job can still be opened, exported to another disk and deleted."""
    _onto_small_disk(scene)
    scene.run("job", "prepare", scene.document)
    scene.run("job", "prepare", shutil.copy(scene.document, scene.folder / "other.txt"))
    _fill(scene)
    scene.refused("full", "terms", "add", "door", "باب")
    assert len(scene.run("job", "list").splitlines()) == 2
    scene.run("job", "export", scene.document.name, "-o", out := scene.folder / "out.txt")
    scene.run("memory", "export", scene.folder / "out.tmx")
    window = scene.window()
    assert window.rest().targets == out.read_text("utf-8").splitlines()
    window.do("dismiss")
    window.rest("export", again := scene.folder / "again.txt")
    assert again.read_bytes() == out.read_bytes()
    window.kill()
    _fill(scene, name="more ballast")
    scene.run("job", "delete", "other.txt")
    assert len(scene.run("job", "list").splitlines()) == 1


def filled_by_the_work(scene: Scene) -> None:
    """An import runs out of room at each of its stages, and then an export does."""
    _onto_small_disk(scene)
    tmx, out = write_tmx(scene.folder / "large.tmx", 70_000, "Row"), scene.home / "out.tmx"
    for room_mb in (2, 20, 38):
        ballast = _fill(scene, room_mb * _MB)
        scene.refused("full", "memory", "import", tmx)
        assert scene.units() == UNITS
        ballast.unlink()
    scene.run("memory", "import", tmx)
    out.write_text("earlier")
    _fill(scene, _MB)
    scene.refused("No space", "memory", "export", out)
    scene.refused("full", "memory", "backups", "--take")
    assert out.read_text() == "earlier" and not list(scene.home.rglob("*.part*"))


def full_before_the_lexicon_is_compiled(scene: Scene) -> None:
    shutil.rmtree(scene.home / "cache")
    _onto_small_disk(scene)
    _fill(scene, _MB)
    assert scene.run("analyze", "-", text=TYPED)


def read_only(scene: Scene) -> None:
    _onto_small_disk(scene)
    scene.run("job", "prepare", scene.document)
    subprocess.run(["mount", "-o", "remount,ro", scene.home], check=True)
    scene.window().problem("read-only")
    for command in (("job", "list"), ("memory", "stats"), ("translate", scene.document), ("terms", "add", "a", "ب")):
        scene.refused("only", *command)


def _onto_small_disk(scene: Scene) -> None:
    contents = scene.home.rename(scene.folder / "contents")
    scene.home.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=160m", "small", scene.home], check=True)
    scene.afterwards.callback(subprocess.run, ["umount", "--lazy", scene.home], check=True)
    shutil.copytree(contents, scene.home, dirs_exist_ok=True)


def _fill(scene: Scene, room: int = 0, name: str = "ballast") -> Path:
    ballast = scene.home / name
    with suppress(OSError), ballast.open("wb") as file:
        file.write(bytes(shutil.disk_usage(scene.home).free - room))
    return ballast


TRIALS = (full_while_typing, full_from_the_start, filled_by_the_work, full_before_the_lexicon_is_compiled, read_only)
