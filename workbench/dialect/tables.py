"""The shipped word tables, each line of which is a value and then the words that have it."""

import lzma
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from workbench.storage.files import write_file

_Value = TypeVar("_Value")


def read_table(path: Path, value_of: Callable[[str], _Value]) -> dict[str, _Value]:
    table: dict[str, _Value] = {}
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            value, *words = line.rstrip("\n").split("\t")
            table.update(dict.fromkeys(words, value_of(value)))
    return table


def write_table(path: Path, table: Mapping[str, object]) -> None:
    groups: dict[str, list[str]] = {}
    for word, value in sorted(table.items()):
        groups.setdefault(str(value), []).append(word)
    lines = ("\t".join([value, *words]) + "\n" for value, words in groups.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, lzma.compress("".join(lines).encode()))
