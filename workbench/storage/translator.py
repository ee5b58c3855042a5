"""The translator's own name, which signs comments and tracked changes. The account's name is never used for it."""

from workbench.storage.files import read_file, write_file
from workbench.storage.home import Home

_FILE = "translator.txt"


def translator_name(home: Home) -> str:
    """Empty until the translator gives one."""
    path = home.root / _FILE
    return " ".join(read_file(path).decode("utf-8-sig", "replace").split()) if path.exists() else ""


def set_translator_name(home: Home, name: str) -> None:
    write_file(home.folder(".") / _FILE, " ".join(name.split()).encode(errors="replace"))
