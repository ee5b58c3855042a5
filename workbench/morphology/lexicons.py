"""The lexicons that are installed, and their compiled caches."""

import gzip
import hashlib
import json
import sys
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import partial
from io import BytesIO
from pathlib import Path

from workbench.errors import UserError
from workbench.morphology import builtin
from workbench.morphology.database import Tables, read_database
from workbench.morphology.enrichment import enriched, enrichment_digest
from workbench.morphology.lexicon import Lexicon
from workbench.morphology.lexicon_cache import read_cache, write_cache
from workbench.progress import Progress, unreported
from workbench.shipped import resource_rows
from workbench.storage.files import MAX_FILE_MB, decode, explained, naming, read_file, write_file
from workbench.storage.held_files import patiently
from workbench.storage.home import Home

BUILT_IN = "buckwalter"
_COMPILER_VERSION = 7
_GZIP = b"\x1f\x8b"
_CAMEL_NAMES = {
    "195bc25a333237a2126470da888d7936b59ed3729f9210e0a4194ba43497dd70": "calima-msa-r13",
    "0b88b55d09eda8edc2f0009cb3f46d4b2ad8176cf5dc7a17a7b65439f7aaae7d": "calima-glf-01",
    "110e03baa282874062d076e23d9671e985b6f76520b891d58cba4e55de0b8f60": "camel-morph-msa",
}


class Variety(Enum):
    STANDARD = "standard"
    EGYPTIAN = "egyptian"
    GULF = "gulf"
    LEVANTINE = "levantine"
    MAGHREBI = "maghrebi"


@dataclass(frozen=True)
class Installed:
    name: str
    variety: Variety
    is_default: bool

    @property
    def is_built_in(self) -> bool:
        return self.name == BUILT_IN


class Lexicons:
    """The built-in lexicon and those that the user has added. The last one added of each variety is its default."""

    def __init__(self, home: Home, changed: Callable[[], None] = lambda: None) -> None:
        self._home = home
        self._changed = changed
        self._lock = threading.RLock()

    def installed(self) -> list[Installed]:
        varieties = {BUILT_IN: Variety.STANDARD} | {name: Variety(kind) for name, (kind, _) in self._added().items()}
        defaults = {variety: name for name, variety in varieties.items()}
        return [Installed(name, variety, defaults[variety] == name) for name, variety in varieties.items()]

    def add(self, path: Path, progress: Progress = unreported) -> Installed:
        """Install a CAMeL `morphology.db`, plain or gzipped, or the folder that holds one."""
        if path.is_dir():
            path = next(iter(sorted(path.glob("morphology.db*"))), path / "morphology.db")
        data = _unzipped(path)
        with naming(path):
            tables = read_database(decode(data), progress)
        digest = hashlib.sha256(data).hexdigest()
        variety = _variety(tables)
        name = _CAMEL_NAMES.get(digest) or _name(path, variety)
        with self._lock:
            write_cache(self._cache(digest), enriched(tables))
            write_file(self._source(digest), gzip.compress(data, compresslevel=1))
            others = {other: entry for other, entry in self._added().items() if other != name}
            self._save(others | {name: [variety.value, digest]})
        return Installed(name, variety, is_default=True)

    def remove(self, name: str) -> None:
        if name == BUILT_IN:
            raise UserError("{name} is built in, and cannot be removed.", name=name)
        with self._lock:
            added = self._added()
            if added.pop(name, None) is None:
                raise UserError("There is no lexicon named {name}.", name=name)
            self._save(added)

    def load(self, name: str, progress: Progress = unreported) -> Lexicon:
        """Read a lexicon from its cache, compiling it first if the cache is missing or damaged."""
        digest = builtin.digest() if name == BUILT_IN else self._added()[name][1]
        cache = self._cache(digest)
        tables = read_cache(cache)
        if tables is None:
            progress(0, 0)
            text = builtin.database() if name == BUILT_IN else decode(_unzipped(self._source(digest)))
            tables = enriched(read_database(text, progress))
            with suppress(UserError):  # on a full disk it is compiled again next time
                write_cache(cache, tables)
            tables = read_cache(cache) or tables
        return Lexicon(tables)

    def _added(self) -> dict[str, list[str]]:
        """[variety, digest] by name, oldest first."""
        index = self._home.root / "lexicons" / "index.json"
        try:
            return dict(json.loads(read_file(index))) if index.exists() else {}
        except ValueError as error:
            raise UserError("{path} is damaged. Delete it, and add your lexicons again.", path=index) from error

    def _save(self, added: dict[str, list[str]]) -> None:
        dropped = {digest for _, digest in self._added().values()} - {digest for _, digest in added.values()}
        write_file(self._home.folder("lexicons") / "index.json", json.dumps(added, indent=1).encode())
        for digest in dropped:
            for path in (self._source(digest), self._cache(digest)):
                with explained(path):
                    patiently(partial(path.unlink, missing_ok=True))
        self._changed()

    def _source(self, digest: str) -> Path:
        return self._home.folder("lexicons") / f"{digest[:16]}.db.gz"

    def _cache(self, digest: str) -> Path:
        # marshal's format belongs to one version of Python.
        compiler = f"{_COMPILER_VERSION} {enrichment_digest()} {sys.implementation.cache_tag}"
        name = hashlib.sha256(f"{digest} {compiler}".encode()).hexdigest()
        return self._home.folder("cache/lexicons") / f"{name[:24]}.lexicon"


def _unzipped(path: Path) -> bytes:
    data = read_file(path)
    if data.startswith(_GZIP):
        try:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_FILE_MB * 2**20 + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise UserError("{path}: the gzip file is damaged or cut short.", path=path) from error
    if len(data) > MAX_FILE_MB * 2**20:
        raise UserError("{path}: the file is larger than the limit of {limit} MB.", path=path, limit=MAX_FILE_MB)
    return data


def _variety(tables: Tables) -> Variety:
    """The format does not name its variety, so the everyday words that only one dialect has tell it."""
    shares = {
        Variety(variety): sum(word in tables.stems for word in words) / len(words)
        for variety, *words in resource_rows("morphology/dialect-markers.tsv")
    }
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] > 1 / 2 else Variety.STANDARD


def _name(path: Path, variety: Variety) -> str:
    """CAMeL calls every database `morphology.db`, and names its folder."""
    name = path.name.removesuffix(".gz").removesuffix(".db")
    if name == "morphology":
        name = path.absolute().parent.name if path.absolute().parent.name.startswith("calima") else ""
    return name if name not in ("", BUILT_IN) else f"camel-{variety.value}"
