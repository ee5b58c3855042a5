"""Reading users' files, and writing files whole or not at all."""

import codecs
import errno
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import chardet

from workbench.errors import UserError
from workbench.storage.file_names import portable, reachable, resolved
from workbench.storage.held_files import held_file, in_use, patiently
from workbench.text.garbling import is_misread

MAX_FILE_MB = 500
_ABANDONED_SECONDS = 300
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
ARABIC_ENCODINGS = (*_UNICODE, "cp1256", "iso8859-6")
ENCODINGS = (*ARABIC_ENCODINGS, "cp1252")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what the system says of a missing file, a denied one or a full disk into a message that names it."""
    try:
        yield
    except OSError as error:
        if isinstance(error, PermissionError) and (held := held_file(reachable(path))):
            raise in_use(held if path.is_dir() else path) from error
        raise UserError("{path}: {cause}.", path=path, cause=cause_of(error)) from error


def cause_of(error: OSError) -> str:
    """An error in the same words on every system. Windows denies permission if a folder is opened as a file."""
    if sys.platform == "win32" and isinstance(error, PermissionError) and not error.winerror:
        if isinstance(error.filename, str) and Path(error.filename).is_dir():
            return os.strerror(errno.EISDIR)
    return os.strerror(errno.ENOENT) if error.errno == errno.ENOENT else error.strerror or str(error)


@contextmanager
def naming(path: Path | str) -> Iterator[None]:
    """Put a file's name before the message of a reader that was given only its bytes."""
    try:
        yield
    except UserError as error:
        raise UserError("{path}: {problem}", path=path, problem=error) from error


def read_file(path: Path) -> bytes:
    with explained(path):
        if (file := reachable(path)).stat().st_size > MAX_FILE_MB * 2**20:
            raise UserError("{path}: the file is larger than the limit of {limit} MB.", path=path, limit=MAX_FILE_MB)
        return patiently(file.read_bytes) if file.is_file() else file.read_bytes()


def decode(data: bytes, encodings: Sequence[str] = ENCODINGS) -> str:
    """The text of a file that does not declare its encoding, without a byte order mark."""
    found = chardet.detect(data, include_encodings=encodings, no_match_encoding=None, max_bytes=len(data) or 1)
    if found["encoding"] is None:
        raise UserError("this is not text in UTF-8, UTF-16, windows-1256 or windows-1252.")
    try:
        return data.decode(found["encoding"])
    except UnicodeDecodeError as error:
        raise _damaged(error) from error


def sound_text(data: bytes, encodings: Sequence[str] = ENCODINGS) -> str:
    """The text of a file that the user brings, unless it is garbled."""
    refuse_garbled(data, [text := decode(data, encodings)])
    return text


def refuse_garbled(data: bytes, texts: Iterable[str]) -> None:
    """Any bytes fit a code page, UTF-8 with a stray byte too, so only the `texts` read from them show the fault."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        # Zip files and UTF-16 are in no code page.
        is_other = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data
        if not is_other and (data.startswith(codecs.BOM_UTF8) or any(map(is_misread, texts))):
            raise _damaged(error) from error


def _damaged(error: UnicodeDecodeError) -> UserError:
    return UserError(
        "the text is damaged in line {line}, at byte {offset}. Mend it there, and save it as UTF-8.",
        line=error.object.count(b"\n", 0, error.start) + 1,
        offset=error.start,
    )


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path to write to. It takes the place of `path` when the block ends well, and vanishes otherwise."""
    if sys.platform == "win32" and portable(path.name) != path.name:
        raise UserError("{path}: Windows allows no file of this name. Choose another.", path=path)
    destination = resolved(path)
    scratch = destination.with_name(f".workbench-{secrets.token_hex(6)}.part")
    sweep_scraps(destination.parent)
    with explained(path):
        _refuse_irreplaceable(destination, path)
        try:
            yield scratch
            with patiently(lambda: scratch.open("r+b")) as written:
                _write_through(written.fileno())
            if destination.is_file():
                shutil.copymode(destination, scratch)
            patiently(lambda: scratch.replace(destination))
            _keep_name(destination.parent)
        finally:
            # SQLite leaves its journal too.
            for scrap in (scratch, Path(f"{scratch}-journal")):
                # One that a virus scanner still holds is swept later.
                with suppress(PermissionError):
                    scrap.unlink(missing_ok=True)


def _refuse_irreplaceable(destination: Path, named: Path) -> None:
    # An administrator's rename would put a plain file in the place of /dev/null.
    if destination.exists() and not (destination.is_file() or destination.is_dir()):
        raise UserError("{path} is a device or a pipe. Name a file to write.", path=named)
    # Of these two Windows would only say, as it does of a file that is open, that access is denied.
    if sys.platform == "win32" and destination.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    if sys.platform == "win32" and destination.exists() and not os.access(destination, os.W_OK):
        raise UserError("{path} is read-only, so nothing can be saved there.", path=named)


def _write_through(descriptor: int) -> None:
    """On macOS a plain fsync leaves the data in the drive's cache. Some shares offer nothing better."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _keep_name(folder: Path) -> None:
    """A renaming is written with its folder, which Windows neither needs nor lets anyone open."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def sweep_scraps(folder: Path, older_than: float = _ABANDONED_SECONDS) -> None:
    """Remove what `replacing` left in a folder when its program was killed."""
    with suppress(OSError):
        for scrap in folder.glob(".workbench-*.part*"):
            if not older_than or time.time() - scrap.stat().st_mtime >= older_than:
                scrap.unlink()


def write_file(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)
