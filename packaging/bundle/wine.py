"""Runs pytest in a Windows Python under Wine. The arguments are pytest's."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath

from bundle import conda
from bundle.project import BUILD, ROOT, emptied, required, run
from bundle.runtime import WINDOWS, Runtime

FOLDER = BUILD / "wine"
RUNTIME = Runtime(WINDOWS, FOLDER / "python")
_HOW = "On Debian or Ubuntu: sudo apt install wine wine64 wine64-preloader fonts-wine gcc-mingw-w64-x86-64-win32"
_COLOUR_PROFILE_CALLS = ("OpenColorProfileW", "CloseColorProfile", "GetColorProfileFromHandle", "WcsCreateIccProfile")
_RANDOM_BYTES = """
unsigned char SystemFunction036(void *, unsigned long);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
"""
# Wine 8 crashes in the first, and misreports the second. Python does without both.
_SITE = 'import _winapi, sys; sys.modules["_wmi"] = None; del _winapi.CopyFile2\n'


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


@dataclass(frozen=True)
class Prefix:
    """A Windows 10, as far as Wine is one."""

    folder: Path

    @property
    def environment(self) -> dict[str, str]:
        own = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}
        return own | {
            "WINEPREFIX": str(self.folder),
            # When Wine cannot lay out a new program's memory, it ends with status 1 and says why only in this channel.
            "WINEDEBUG": "-all,err+virtual",
            # No Mono, Gecko, debugger or entries in this desktop's menus. NumPy needs Microsoft's own C library.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase,mscms=n,b",
            # Intel's OpenMP asks for a map of the processors that Wine lacks.
            "KMP_AFFINITY": "disabled",
        }

    def start(self, *command: object) -> subprocess.Popen[bytes]:
        """Its streams are pipes, since Python under Wine cannot use a Linux terminal or file."""
        words, pipe = [required("wine", _HOW), *map(str, command)], subprocess.PIPE
        return subprocess.Popen(
            words, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, cwd=ROOT, env=self.environment
        )

    def call(self, *command: object) -> tuple[int, str]:
        with self.start(*command) as process:
            output, _ = process.communicate()
        return process.returncode, output.decode(errors="replace")

    @contextmanager
    def running(self) -> Iterator[None]:
        """Left to itself, Wine shuts down between two programs, and one that starts just then fails."""
        self.folder.mkdir(parents=True, exist_ok=True)
        control = partial(subprocess.run, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=self.environment)
        control([required("wineserver", _HOW), "--persistent"])
        try:
            control(["wine", "winecfg", "-v", "win10"], check=True)
            yield
        finally:
            control(["wineserver", "--kill"])
            control(["wineserver", "--wait"])

    def create(self) -> None:
        emptied(self.folder)
        with self.running():
            pass
        self._add_library("bcryptprimitives", _RANDOM_BYTES, ["ProcessPrng"])
        self._add_library(
            "mscms", "void *absent(void) { return 0; }", [f"{name} = absent" for name in _COLOUR_PROFILE_CALLS]
        )
        self._add_icu()

    @property
    def _system(self) -> Path:
        return self.folder / "drive_c/windows/system32"

    def _add_icu(self) -> None:
        """Windows has ICU's converters under plain names. In ICU's own build, each name ends in its version."""
        conda.fetch([], WINDOWS.conda_subdir, FOLDER / "icu", alone=["icu"])
        for library in (FOLDER / "icu/Library/bin").glob("icu[du][ct][0-9]*.dll"):
            shutil.copyfile(library, self._system / library.name)
        [common] = self._system.glob("icuuc[0-9]*.dll")
        version = common.stem.removeprefix("icuuc")
        names = set(re.findall(rf"(ucnv_\w+)_{version}\0", common.read_bytes().decode("latin-1"), re.ASCII))
        self._add_library("icuuc", "", [f"{name} = {common.stem}.{name}_{version}" for name in names])

    def _add_library(self, name: str, code: str, exports: Iterable[str]) -> None:
        """One that every Windows 10 has, and Wine 8 lacks or has only in part."""
        source, definition, library = (self._system / f"{name}.{suffix}" for suffix in ("c", "def", "dll"))
        source.write_text(code)
        definition.write_text("\n".join(["EXPORTS", *exports, ""]))
        library.unlink(missing_ok=True)
        run(required("x86_64-w64-mingw32-gcc", _HOW), "-shared", "-o", library, source, definition, "-ladvapi32")


def prepared() -> Prefix:
    """Made again when the dependencies or this file change."""
    prefix, stamp = Prefix(FOLDER / "prefix"), FOLDER / "made"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + Path(__file__).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Setting Wine up. This takes a minute, once.", file=sys.stderr)
        emptied(FOLDER)
        prefix.create()
        RUNTIME.fetch_python()
        RUNTIME.install("--editable", f"{ROOT}[test]")
        (RUNTIME.site_packages / "wine.pth").write_text(f"{windows_path(ROOT)}\n{_SITE}", "utf-8")
        stamp.write_text(wanted)
    return prefix


if __name__ == "__main__":
    prefix = prepared()
    with prefix.running(), prefix.start(RUNTIME.interpreter, "-u", "-m", "pytest", *sys.argv[1:]) as tests:
        assert tests.stdout
        while output := os.read(tests.stdout.fileno(), 4096):
            os.write(sys.stdout.fileno(), output)
    sys.exit(tests.returncode)
