"""The checkout that is being packed, and the programs that pack it."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME: str = _PROJECT["name"]
VERSION: str = _PROJECT["version"]


def run(*command: object) -> None:
    words = list(map(str, command))
    if status := subprocess.call(words, cwd=ROOT):
        sys.exit(f"{Path(words[0]).name} failed, with status {status}.")


def required(program: str, how_to_get_it: str, path: str | None = None) -> str:
    return shutil.which(program, path=path) or sys.exit(f"This needs {program}. {how_to_get_it}")


def emptied(folder: Path) -> Path:
    remove(folder)
    folder.mkdir(parents=True)
    return folder


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
