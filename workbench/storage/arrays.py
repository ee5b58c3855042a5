"""Arrays in NumPy's own formats, read in a way that is safe on several threads.

`np.load` gives each header to `ast`, and in early Python 3.11 two threads there at once can raise SystemError
(CPython's gh-106905).
"""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from math import prod
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import numpy as np
from numpy.typing import ArrayLike, NDArray

from workbench.errors import UserError
from workbench.storage.diagnosis import Damaged
from workbench.storage.files import explained, replacing

_MAGIC = b"\x93NUMPY\x01\x00"
_HEADER = re.compile(rb"\{'descr': '([<>|][biuf]\d)', 'fortran_order': (True|False), 'shape': \(([\d, ]*)\)")
_SUFFIX = ".npy"


def read_array(stream: IO[bytes]) -> NDArray[Any]:
    """The array of numbers that `np.save` wrote at this place. It is read-only."""
    if stream.read(len(_MAGIC)) != _MAGIC:
        raise ValueError("not an array")
    if not (header := _HEADER.match(stream.read(int.from_bytes(stream.read(2), "little")))):
        raise ValueError("not an array of numbers")
    kind, shape = np.dtype(header[1].decode()), [int(size) for size in header[3].replace(b",", b" ").split()]
    numbers = np.frombuffer(stream.read(kind.itemsize * prod(shape)), kind)
    return numbers.reshape(shape, order="F" if header[2] == b"True" else "C")


@contextmanager
def reading_arrays(path: Path) -> Iterator[tuple[list[str], Callable[[str], NDArray[Any]]]]:
    """The names in an `.npz` file, and a function that reads one array, for a file too large to hold whole."""

    def read(name: str) -> NDArray[Any]:
        with archive.open(name + _SUFFIX) as stream:
            return read_array(stream)

    try:
        with explained(path), ZipFile(path) as archive:
            yield [name.removesuffix(_SUFFIX) for name in archive.namelist()], read
    except (BadZipFile, EOFError, KeyError, NotImplementedError, TypeError, ValueError, zlib.error) as error:
        raise Damaged(path) from error


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    """All the arrays of an `.npz` file."""
    with reading_arrays(path) as (names, read):
        return {name: read(name) for name in names}


def is_whole(path: Path) -> bool:
    """Whether each array of an `.npz` file can be read."""
    with suppress(UserError), reading_arrays(path) as (names, read):
        for name in names:
            read(name)
        return True
    return False


def write_arrays(path: Path, arrays: Iterable[tuple[str, ArrayLike]], *, compressed: bool = False) -> None:
    """Write an `.npz` file whole or not at all. Unlike `np.savez`, this needs only one array at a time."""
    with replacing(path) as scratch, ZipFile(scratch, "w", ZIP_DEFLATED if compressed else ZIP_STORED) as archive:
        for name, array in arrays:
            with archive.open(name + _SUFFIX, "w") as stream:
                np.save(stream, array)
