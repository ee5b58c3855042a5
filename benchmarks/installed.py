"""The real packages: their sizes, and the installed program in a fresh Wine prefix with no network, beside Linux's.

It builds both, and needs what `docs/packaging.md` lists, Xvfb, xdotool and `unshare`.
"""

import os
import statistics
import subprocess
import sys
import tarfile
import time
from pathlib import Path

from rapidfuzz.distance import Indel

from benchmarks import papers
from benchmarks.harness import command_line, fresh_home, report, run, seconds

sys.path.append(str(Path(__file__).parent.parent / "packaging"))

from bundle.project import BUILD, DIST, NAME, PACKAGING, VERSION, emptied
from bundle.wine import Prefix, windows_path

_FOLDER = BUILD / "installed"
_INSTALLER, _ARCHIVE = (DIST / f"{NAME}-{VERSION}-{ending}" for ending in ("windows-setup.exe", "linux.tar.gz"))
_PREFIX = Prefix(_FOLDER / "prefix")
_STARTS = 5
_BARE_WINDOW = (
    "from PySide6.QtWidgets import *; a = QApplication();"
    "w = QLabel('Text', windowTitle='letter.txt'); w.show(); a.exec()"
)


def building() -> None:
    for system in ("windows", "linux"):
        report(
            f"Building for {system}", run("-m", "bundle", system, program=sys.executable, folder=PACKAGING).seconds, "s"
        )
    report("The installer", _INSTALLER.stat().st_size / 1e6, "MB", most=250)
    report("The archive for Linux", _ARCHIVE.stat().st_size / 1e6, "MB")


def using() -> None:
    emptied(_FOLDER)
    _PREFIX.create()
    with tarfile.open(_ARCHIVE) as archive:
        archive.extractall(_FOLDER, filter="data")
    isolated = ["unshare", "--net", "--map-root-user", "xvfb-run", "--auto-servernum"]
    subprocess.run([*isolated, sys.executable, "-c", f"from {__spec__.name} import offline; offline()"], check=True)


def offline() -> None:
    os.environ.pop("QT_QPA_PLATFORM", None)
    windows, linux = _FOLDER / "ورشة", _FOLDER / NAME / "workbench"  # Workshop
    with _PREFIX.running():
        report("Installing", seconds(lambda: _in_wine(_INSTALLER, "/S", f"/D={windows_path(windows)}")), "s")
        os.environ.pop("WORKBENCH_HOME", None)
        wine = _PREFIX.environment
        for kind in ("birth", "judgment"):
            _compare_reading(kind, windows / "workbench.exe", linux)
        with fresh_home():
            run("analyze", "-", program=str(linux))
            (document := _FOLDER / "letter.txt").write_text("The goods were delivered on time.", "utf-8")
            starts = [
                ((linux, document), os.environ),
                (("wine", windows / "Arabic Workbench.exe", windows_path(document)), wine),
                (("wine", windows / "python/pythonw.exe", "-I", "-c", _BARE_WINDOW), wine),
            ]
            times = [[_start(*each) for each in starts] for _ in range(_STARTS)]
    on_linux, in_wine, bare = map(statistics.median, zip(*times, strict=True))
    report("Launch to a document in the window, on Linux", on_linux, "s")
    report("  under Wine", in_wine, "s")
    report("  against Linux", in_wine / on_linux, "x", most=2)
    report("A bare Qt window with one label, under Wine", bare, "s")


def _in_wine(*command: object) -> str:
    status, output = _PREFIX.call(*command)
    return sys.exit(f"{command[0]} failed with status {status}. {output}") if status else output


def _compare_reading(kind: str, windows: Path, linux: Path) -> None:
    scan, arguments = _FOLDER / f"{kind}.png", ("--from", "ar", "--to", "en", "-o")
    papers.sealed(papers.paper(kind, "Noto Naskh Arabic", True, 7).picture).save(scan, dpi=(300, 300))
    ours, theirs = (_FOLDER / f"{kind}-{system}.docx" for system in ("windows", "linux"))
    took = seconds(lambda: _in_wine(windows, "translate", windows_path(scan), *arguments, windows_path(ours)))
    os.environ["WORKBENCH_HOME"] = str(_FOLDER / "home")
    baseline = run("translate", scan, *arguments, theirs, program=str(linux)).seconds
    words = [run("extract", each, program=str(linux)).output.split() for each in (ours, theirs)]
    del os.environ["WORKBENCH_HOME"]
    report(f"A scanned paper ({kind}) into English under Wine, against Linux's time", took / baseline, "x")
    report(f"  of its {len(words[1])} words on Linux, the same", 100 * Indel.normalized_similarity(*words), "%")


def _start(command: tuple[object, ...], environment: dict[str, str]) -> float:
    """Until the window's title names the document."""
    quiet = subprocess.DEVNULL
    began, title = time.perf_counter(), ("--onlyvisible", "--name", "^letter.txt")
    with subprocess.Popen(
        list(map(str, command)), env=environment, stdin=quiet, stdout=quiet, stderr=quiet
    ) as launcher:
        while subprocess.run(["xdotool", "search", *title], capture_output=True, check=False).returncode:
            if time.perf_counter() - began > 60:
                launcher.kill()
                sys.exit(f"{command} opened no window.")
            time.sleep(0.05)
        took = time.perf_counter() - began
        subprocess.run(["xdotool", "search", *title, "windowkill"], check=True)
    time.sleep(3)
    return took


if __name__ == "__main__":
    for part in command_line(building, using).parts:
        part()
