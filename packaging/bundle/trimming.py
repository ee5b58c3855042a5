"""Leaving out of a runtime what the workbench never uses: headers, tools, Tk, Readline, and most of Qt."""

import re
from collections.abc import Iterable
from pathlib import Path

from bundle.project import remove
from bundle.runtime import PYTHON, Runtime

_UNUSED = """
    CACHEDIR.TAG include libs Library Scripts Tools etc man ssl compiler_compat x86_64-conda*
    share/* **/*.pdb bin/* tcl*.dll tk*.dll zlib1.dll DLLs/_tkinter.pyd DLLs/*test*.pyd DLLs/_wmi.pyd
    lib/*.a lib/*.sh lib/cmake lib/pkgconfig lib/terminfo lib/*tcl* lib/*tk* lib/tdbc* lib/thread* lib/sqlite3.*
    lib/libreadline* lib/libhistory* lib/libncurses* lib/libtinfo* lib/libform* lib/libmenu* lib/libpanel*
"""
_UNUSED_IN_STANDARD_LIBRARY = """
    **/__pycache__ test ensurepip idlelib lib2to3 tkinter turtledemo venv config-*
    curses lib-dynload/*test* lib-dynload/_tkinter* lib-dynload/_curses* lib-dynload/readline*
    site-packages/pip site-packages/pip-*
    site-packages/numpy/**/tests site-packages/**/*.lib site-packages/*.dist-info/direct_url.json
"""
_QT_PLUGINS = """
    platforms/*windows* platforms/*xcb* platforms/*wayland* platforms/*offscreen* platformthemes/* iconengines/*
    platforminputcontexts/*compose* platforminputcontexts/*ibus*
    imageformats/*svg* imageformats/*jpeg* imageformats/*gif*
    wayland-decoration-client/* wayland-shell-integration/*xdg*
"""
_BINARY = re.compile(r"\.(dll|pyd|exe|so)(\.\d+)*$")


def trim(runtime: Runtime) -> None:
    kept = {runtime.interpreter, runtime.folder / "share/zoneinfo", runtime.folder / "share/licenses"}
    for folder, patterns in ((runtime.folder, _UNUSED), (runtime.standard_library, _UNUSED_IN_STANDARD_LIBRARY)):
        for path in _found(folder, patterns) - kept:
            remove(path)
    for alias in runtime.folder.glob("lib/python3.*"):
        if alias.name != f"python{PYTHON}":
            remove(alias)
    trim_qt(runtime.site_packages)


def trim_qt(site_packages: Path) -> None:
    """Keep the modules that the workbench imports, the plugins that draw a window, and what those link to."""
    pyside = site_packages / "PySide6"
    qt = pyside / "Qt" if (pyside / "Qt").is_dir() else pyside
    sources = b"".join(path.read_bytes() for path in (site_packages / "workbench").rglob("*.py"))
    modules = {name.decode() for name in re.findall(rb"PySide6\.(Qt\w+)", sources)}
    files = {path for path in pyside.rglob("*") if path.is_file()}
    binaries = {path for path in files if _BINARY.search(path.name)}
    used = {path for path in binaries if path.name.split(".")[0] in modules} | _found(qt / "plugins", _QT_PLUGINS)
    kept = _with_linked(used, binaries) | _found(qt / "translations", "qtbase_ar.qm qtbase_en.qm")
    for path in files - kept - _found(pyside, "*.py support/**/*.py"):
        path.unlink()
    for folder in sorted(pyside.rglob("*"), reverse=True):
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()


def _with_linked(used: Iterable[Path], libraries: set[Path]) -> set[Path]:
    """On both systems, a binary spells out the file name of each library that it links to."""
    found, waiting = set(used), list(used)
    while waiting:
        content = waiting.pop().read_bytes().lower()
        linked = {path for path in libraries - found if path.name.lower().encode() + b"\0" in content}
        found |= linked
        waiting += linked
    return found


def _found(folder: Path, patterns: str) -> set[Path]:
    return {path for pattern in patterns.split() for path in folder.glob(pattern)}
