"""Imports from one file of bytecode. On Windows each call to the disk is slow, and an import makes six.

A module keeps the path of its source, so it finds its data, and a traceback shows its lines.
"""

import marshal
import mmap
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType

_INDEX_SIZE_BYTES = 8


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, code: memoryview) -> None:
        super().__init__(name, path)
        self._code = code

    def get_code(self, fullname: str) -> CodeType:
        return marshal.loads(self._code)


class Finder:
    """The file has the size of its index, the index, and each module's code. `bundle/bytecode.py` writes it."""

    def __init__(self, pack: str) -> None:
        self._root = os.path.dirname(pack)
        with open(pack, "rb") as file:
            whole = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        rest, size = whole[_INDEX_SIZE_BYTES:], int.from_bytes(whole[:_INDEX_SIZE_BYTES])
        self._index, self._codes = marshal.loads(rest[:size]), rest[size:]

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._index:
            return None
        relative, start, end = self._index[name]
        source = os.path.join(self._root, *relative.split("/"))
        spec = ModuleSpec(name, _Loader(name, source, self._codes[start:end]), origin=source)
        spec.has_location = True
        if relative.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(source)]
        return spec


def install() -> None:
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Finder(os.path.join(sys.prefix, "bytecode.bin")))
