"""A Python for Windows or Linux with the workbench's libraries, made on either system."""

import sys
from dataclasses import dataclass
from pathlib import Path

from uv import find_uv_bin

from bundle import conda
from bundle.project import BUILD, NAME, remove, run

PYTHON = "3.12"
# Up to 3.51.2, SQLite has a rare race between two connections that write to one WAL file.
_SPECS = (f"python={PYTHON}", "libsqlite>=3.51.3")


@dataclass(frozen=True)
class System:
    conda_subdir: str
    wheel_platform: str
    interpreter: str
    standard_library: str
    extra_packages: tuple[str, ...] = ()


WINDOWS = System("win-64", "x86_64-pc-windows-msvc", "python.exe", "Lib")
LINUX = System(
    "linux-64",
    f"x86_64-manylinux_{conda.GLIBC.replace('.', '_')}",
    f"bin/python{PYTHON}",
    f"lib/python{PYTHON}",
    # Qt needs these on X11, and many desktops lack one.
    ("xcb-util", "xcb-util-cursor", "xcb-util-image", "xcb-util-keysyms", "xcb-util-renderutil", "xcb-util-wm"),
)


@dataclass(frozen=True)
class Runtime:
    system: System
    folder: Path

    @property
    def interpreter(self) -> Path:
        return self.folder / self.system.interpreter

    @property
    def standard_library(self) -> Path:
        return self.folder / self.system.standard_library

    @property
    def site_packages(self) -> Path:
        return self.standard_library / "site-packages"

    def fetch_python(self) -> None:
        conda.fetch(_SPECS, self.system.conda_subdir, self.folder, alone=self.system.extra_packages)
        # Windows looks for a library beside the program, and in Library\bin only if that is on the path.
        for library in self.folder.glob("Library/bin/*.dll"):
            remove(self.folder / library.name)
            library.rename(self.folder / library.name)

    def install(self, *requirements: str) -> None:
        run(
            *(find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable, "--target", self.site_packages),
            *("--python-platform", self.system.wheel_platform, "--python-version", PYTHON),
            *("--reinstall-package", NAME, *requirements),
        )
        # Its scripts would start the Python of whoever builds it.
        remove(self.site_packages / "bin")

    def compile(self) -> None:
        """Without this, the first start would compile every module, and in a read-only folder so would each start."""
        host = Runtime(WINDOWS if sys.platform == "win32" else LINUX, BUILD / "compiler")
        host.fetch_python()
        # An archive rounds the files' times, so the bytecode must not depend on them.
        options = ("-q", "-f", "-j0", "--invalidation-mode", "unchecked-hash", "-s", self.folder)
        run(host.interpreter, "-I", "-W", "ignore", "-m", "compileall", *options, self.standard_library)
