"""Which format reads which file."""

from importlib import import_module
from pathlib import PurePath
from typing import cast

from workbench.documents.document import Format
from workbench.errors import UserError

# By name, so that opening a text file does not wait for the libraries of every other format.
_MODULES = {
    ".txt": "plain_text",
}

SUFFIXES = tuple(_MODULES)


def format_for(name: str, data: bytes) -> Format:
    """The format of a file with this name and content. An unknown ending, such as `.en`, is taken for text."""
    if not data:
        raise UserError("the file is empty.")
    module = _MODULES.get(PurePath(name).suffix.lower(), "plain_text")
    return cast(Format, import_module(f"workbench.documents.{module}"))


def translated_name(name: str, language: str) -> str:
    """The name to offer for a file's translation: `report.ar.docx` for `report.docx`."""
    path = PurePath(name)
    if path.suffix.lower() not in SUFFIXES:
        return f"{path.name}.{language}.txt"
    return f"{path.stem}.{language}{path.suffix}"
