"""The workbench's place among a Linux desktop's applications, as freedesktop.org specifies it."""

import sys
from pathlib import Path
from string import Template

import platformdirs
import regex

from workbench.errors import UserError
from workbench.shipped import RESOURCES
from workbench.storage.files import explained, write_file

NAME = "arabic-workbench"
IS_SUPPORTED = sys.platform not in ("win32", "darwin")


def install() -> Path:
    """Add the entry for this user, and this Python's copy of the workbench. Returns the entry's path."""
    entry, icon = _paths()
    for path, data in ((icon, (RESOURCES / "icon.svg").read_bytes()), (entry, entry_text(sys.executable).encode())):
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, data)
    return entry


def remove() -> None:
    for path in _paths():
        with explained(path):
            path.unlink(missing_ok=True)


def entry_text(python: str) -> str:
    if "=" in python:
        raise UserError("A desktop cannot start a program whose path has “=” in it: {path}", path=python)
    quoted = regex.sub(r'["`$\\]', r"\\\g<0>", python).replace("%", "%%")
    # -P keeps a folder named workbench, where the desktop happens to start it, from being imported instead.
    command = f'"{quoted}" -P -m workbench open'
    template = Template((RESOURCES / f"{NAME}.desktop").read_text("utf-8"))
    return template.substitute(program=_escaped(python), command=_escaped(command))


def _escaped(value: str) -> str:
    """Every value has these escapes, on top of a command's own quoting."""
    return value.translate({ord("\\"): r"\\", ord("\n"): r"\n", ord("\t"): r"\t", ord("\r"): r"\r"})


def _paths() -> tuple[Path, Path]:
    if not IS_SUPPORTED:
        raise UserError("Desktop entries are for Linux. On this system, make a shortcut to the workbench instead.")
    shared = platformdirs.user_data_path()
    return shared / "applications" / f"{NAME}.desktop", shared / "icons/hicolor/scalable/apps" / f"{NAME}.svg"
