"""Each kind of stored file, damaged in each of the ways that a disk or a copy damages one."""

import random
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.faults.scene import SOURCES, TYPED, UNITS, Scene
from workbench.shipped import MODELS

_HARMS = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "overwritten": lambda data: random.Random(1).randbytes(len(data)),
    "zeroed after its head": lambda data: data[: min(4096, len(data) // 2)].ljust(len(data), b"\0"),
}


def damaged_caches(scene: Scene) -> None:
    """The compiled lexicon, the phrase engine and what was learned from corrections are made again in silence."""
    scene.worked_window().kill()
    caches = [path for folder in (scene.home / "cache", scene.memory / "learned") for path in folder.rglob("*")]
    for _ in _damaging(caches):
        assert scene.run("translate", "-", "--engine", "phrases", text="book").strip()
        window = scene.window()
        assert not window.rest().problem
        window.kill()


def damaged_index(scene: Scene) -> None:
    found = scene.run("memory", "search", "-", text="Entry 7 book pen door house river")
    for harm in _HARMS.values():
        with closing(sqlite3.connect(scene.memory / "memory.sqlite")) as connection, connection:
            connection.create_function("harm", 1, harm)
            assert connection.execute("UPDATE blocks SET skeletons = harm(skeletons), forms = harm(forms)").rowcount
        assert scene.run("memory", "search", "-", text="Entry 7 book pen door house river") == found
        assert scene.run("memory", "concordance", "Entry 7 ")


def damaged_model(scene: Scene) -> None:
    scene.run("models", "add", shutil.copytree(MODELS / "starter", scene.folder / "mine"))
    for name in ("model.bin", "model.json", "source.spm", "shared_vocabulary.json"):
        for _ in _damaging([scene.home / "models/mine" / name]):
            scene.refused("mine", "translate", "-", "--engine", "mine", text=SOURCES[1])
    (scene.home / "models/mine/model.bin").write_bytes(b"ruined")
    window = scene.window()
    window.problem("mine")
    assert window.rest("retype", TYPED).targets[0] == TYPED


def damaged_memory(scene: Scene) -> None:
    """The job goes on meanwhile, and what is confirmed in it reaches the restored memory."""
    scene.run("job", "prepare", scene.document)
    for _ in _damaging([scene.memory / "memory.sqlite"]):
        scene.refused("Restore a backup", "memory", "search", "-", text="Entry 1")
        window = scene.window()
        window.problem("Restore a backup")
        assert window.rest("retype", TYPED).typed == TYPED
        window.rest("confirm")
        window.kill()
        scene.run("memory", "restore", 1)
        assert scene.units() == UNITS


def damaged_termbase(scene: Scene) -> None:
    for _ in _damaging([scene.home / "termbases/terms.sqlite"]):
        scene.refused("Restore a backup", "terms", "find", "-", text=SOURCES[1])
        scene.run("terms", "restore", 1)
        assert "file" in scene.run("terms", "find", "-", text=SOURCES[1])


def damaged_job(scene: Scene) -> None:
    scene.worked_window().kill()
    for harm in _HARMS.values():
        scene.run("job", "list")
        [job] = (scene.home / "jobs").glob("*.sqlite")
        job.write_bytes(harm(job.read_bytes()))
        assert len(scene.run("job", "list").splitlines()) == 1
        window = scene.window()
        window.problem("It is restored")
        assert window.rest().targets[0] == TYPED
        window.kill()


def damaged_small_files(scene: Scene) -> None:
    """Whatever else a sitting leaves. The window takes typing, and has no error of its own."""
    scene.run("style", "--digits", "western")
    scene.run("memory", "set", "--penalty", 1)
    scene.run("arabizi", "-", text="marhaba")
    scene.worked_window().kill()
    scene.run("job", "list")
    tried = ("cache", "learned", "backups", "memory.sqlite", "terms.sqlite")
    for path in sorted(scene.home.rglob("*")):
        is_job = path.parent.name == "jobs" and path.suffix == ".sqlite"
        if is_job or path.name.endswith(("-wal", "-shm")) or set(tried) & set(path.parts):
            continue
        for _ in _damaging([path], ["overwritten"]):
            window = scene.window()
            window.rest()
            shown = window.rest("retype", TYPED)
            assert shown.targets[1] == TYPED
            print("  window:", shown.problem or "(recovers)")
            window.kill()


def _damaging(paths: Iterable[Path], harms: Iterable[str] = _HARMS) -> Iterator[None]:
    """Harm these files in each way in turn, and put them back at the end."""
    sound = {path: path.read_bytes() for path in paths if path.is_file() and path.stat().st_size}
    for harm in harms if sound else ():
        print(f" {', '.join(path.name for path in sound)}: {harm}", flush=True)
        for path, data in sound.items():
            for side_file in ("-wal", "-shm"):
                Path(f"{path}{side_file}").unlink(missing_ok=True)
            path.write_bytes(_HARMS[harm](data))
        yield
    for path, data in sound.items():
        path.write_bytes(data)


TRIALS = (
    damaged_caches,
    damaged_index,
    damaged_model,
    damaged_memory,
    damaged_termbase,
    damaged_job,
    damaged_small_files,
)
