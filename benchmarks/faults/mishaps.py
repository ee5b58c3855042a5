"""A job opened twice, an original that has moved, and an error of the workbench's own."""

from benchmarks.faults.scene import TYPED, Scene


def opened_twice(scene: Scene) -> None:
    first = scene.worked_window()
    scene.window().problem("open in another window")
    scene.refused("open in another window", "job", "delete", scene.document.name)
    scene.refused("open in another window", "memory", "erase", "Default", "--yes")
    assert first.rest("retype", TYPED).targets[:2] == [TYPED, TYPED]


def original_moved(scene: Scene) -> None:
    window, out = scene.worked_window(), scene.folder / "out.txt"
    moved = scene.document.rename(scene.folder / "moved.txt")
    assert not window.rest("export", out).problem and TYPED in out.read_text("utf-8")
    window.kill()
    scene.run("job", "export", scene.document.name, "-o", scene.folder / "again.txt")
    assert (scene.folder / "again.txt").read_bytes() == out.read_bytes()
    assert scene.window(moved).rest().targets[0] == TYPED


def unexpected_error(scene: Scene) -> None:
    window = scene.worked_window()
    window.do("bug", "secret merger")
    window.problem("errors.log")
    log = (scene.home / "errors.log").read_text("utf-8")
    assert "ValueError" in log and "secret" not in log
    window.do("dismiss")
    assert window.do("retype", TYPED).targets[1] == TYPED


TRIALS = (opened_twice, original_moved, unexpected_error)
