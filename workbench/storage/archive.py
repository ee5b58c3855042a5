"""The whole data folder as one ZIP file, to keep elsewhere or to take to another computer."""

import json
import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from sqlite_utils import Database

from workbench.errors import UserError
from workbench.progress import Progress
from workbench.storage.backups import Backups
from workbench.storage.database import connect, copy_database, is_sound, remove
from workbench.storage.diagnosis import Damaged, diagnosed
from workbench.storage.file_names import reachable, resolved, unlimited
from workbench.storage.files import explained, replacing
from workbench.storage.held_files import remove_folder
from workbench.storage.home import Home
from workbench.storage.lock import Lock

SUFFIX = ".zip"
MANIFEST = "workbench-backup.json"
_FORMAT = 1
_MOST_FILES = 200_000
_DATABASES = (".sqlite", ".effort")
_SCRATCH = ".archive"
# What is made again, is half done or is of use only to a running program.
_LEFT_OUT = re.compile(
    r"""(cache|downloads|termbases/backups|jobs/backups)(/.*)? | errors\.log | jobs/[^/]*\.scratch(/.*)?
    | memories/(erased-[^/]*|[^/]*/(backups|learned|import|tmp[^/]*))(/.*)?
    | (.*/)?(\.[^/]*(/.*)? | [^/]*(\.lock|\.damaged|\.(sqlite|effort|db|damaged)-(wal|shm|journal)))""",
    re.VERBOSE,
)
_UNSAFE_PART = re.compile(r"\.*|.*[\\:\x00].*", re.DOTALL)
_CHUNK = 2**20


def write_archive(home: Home, destination: Path, progress: Progress) -> list[str]:
    """It is safe while others work. Returns the damaged databases, for which their newest backup went in, if any."""
    if unlimited(resolved(destination)).is_relative_to(unlimited(resolved(home.root))):
        raise UserError("{path} is in the data folder. Choose another place, best on another disk.", path=destination)
    files, damaged = list(_files(home.folder("."))), []
    with scratch_folder(home) as scratch, replacing(destination) as written:
        # It holds every client's text.
        written.touch(0o600)
        with ZipFile(written, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.writestr(MANIFEST, json.dumps({"format": _FORMAT}))
            for done, (name, path) in enumerate(files):
                progress(done, len(files))
                if not path.exists():
                    continue
                if is_database(path):
                    copied = _copy_soundest(path, copy := scratch / "copy")
                    damaged += [name] * (copied != path)
                    archive.write(copy if copied else path, name if copied else f"{name}.damaged")
                    remove(copy)
                else:
                    archive.write(path, name, ZIP_STORED if path.suffix in (".bin", ".gz") else None)
    return damaged


@contextmanager
def unpacked(home: Home, path: Path, progress: Progress) -> Iterator[dict[PurePosixPath, Path]]:
    """The archive's files by their places in the data folder. All are checked before the block begins."""
    with ExitStack() as stack:
        scratch = stack.enter_context(scratch_folder(home))
        try:
            with explained(path), ZipFile(path) as archive:
                files = _unpack(archive, _members(archive, path, scratch), scratch, progress)
        except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError, Damaged) as error:
            raise UserError("{path} is not a whole backup of the workbench. Nothing was changed.", path=path) from error
        yield files


def is_database(path: Path | PurePosixPath) -> bool:
    return path.suffix in _DATABASES


@contextmanager
def scratch_folder(home: Home) -> Iterator[Path]:
    """An empty folder on the data folder's disk. Entering also clears what a killed program left there."""
    folder = home.root / _SCRATCH
    with Lock(home.folder(".") / f"{_SCRATCH}.lock").held():
        remove_folder(folder, ignore_errors=True)
        try:
            yield home.folder(_SCRATCH)
        finally:
            remove_folder(folder, ignore_errors=True)


def _files(root: Path) -> Iterator[tuple[str, Path]]:
    top = unlimited(root)
    for folder, folders, names in os.walk(top, onerror=_refuse, followlinks=True):
        named = {name: (Path(folder) / name).relative_to(top).as_posix() for name in folders + names}
        folders[:] = sorted(name for name in folders if not _LEFT_OUT.fullmatch(named[name]))
        kept = (named[name] for name in sorted(names) if not _LEFT_OUT.fullmatch(named[name]))
        yield from ((name, reachable(root / name)) for name in kept)


def _refuse(error: OSError) -> None:
    """A folder that cannot be read must not be missing from a backup in silence."""
    if not isinstance(error, FileNotFoundError):
        with explained(Path(error.filename)):
            raise error


def _copy_soundest(path: Path, copy: Path) -> Path | None:
    """Copy the database, or else its newest sound backup. Returns which."""
    for version in (path, *(backup.path for backup in Backups(path).all())):
        try:
            copy_database(version, copy)
            _check(copy)
            return version
        except Damaged:
            remove(copy)
    return None


def _members(archive: ZipFile, path: Path, scratch: Path) -> list[ZipInfo]:
    if archive.getinfo(MANIFEST).file_size > _CHUNK:
        raise ValueError(MANIFEST)
    if json.loads(archive.read(MANIFEST))["format"] > _FORMAT:
        raise UserError("{path} was saved by a newer workbench. Update the workbench to open it.", path=path)
    members = [each for each in archive.infolist() if each.filename != MANIFEST and not each.is_dir()]
    parts = (part for each in members for part in each.filename.split("/"))
    if len(members) > _MOST_FILES or any(map(_UNSAFE_PART.fullmatch, parts)):
        raise ValueError(path)
    # Once to unpack it, and once more for the backups of what it replaces.
    if (needed := 2 * sum(each.file_size for each in members)) > shutil.disk_usage(scratch).free:
        raise UserError("Restoring {path} needs {size:,} MB of free disk.", path=path, size=needed // 10**6 + 1)
    return members


def _unpack(archive: ZipFile, members: list[ZipInfo], scratch: Path, progress: Progress) -> dict[PurePosixPath, Path]:
    files = {}
    for number, member in enumerate(members):
        name, copy = PurePosixPath(member.filename), scratch / str(number)
        with archive.open(member) as packed, copy.open("wb") as file:
            while chunk := packed.read(_CHUNK):
                progress(number, len(members))
                file.write(chunk)
        if is_database(name):
            _check(copy)
        files[name] = copy
    return files


def _check(path: Path) -> None:
    with diagnosed(path), closing(Database(connect(path), execute_plugins=False)) as db:
        if not is_sound(db):
            raise Damaged(path)
