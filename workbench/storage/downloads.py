"""Fetching large files over a line that may break. Nothing else in the workbench goes online but the model hub."""

import errno
import hashlib
import os
import re
import shutil
import ssl
from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPSHandler, Request, build_opener

import truststore

from workbench.errors import UserError
from workbench.progress import Progress, unreported
from workbench.storage.files import explained
from workbench.storage.held_files import patiently, remove_folder

MAX_DOWNLOAD_GB = 8
# Also the longest that cancelling can wait on a silent line.
_TIMEOUT_SECONDS = 15
_CHUNK_BYTES = 2**20


class _Broken(Exception):
    """The line failed, and what has come so far is good."""


class _Unreachable(Exception):
    """No server answered, or its certificate is not trusted."""


@dataclass(frozen=True)
class RemoteFile:
    name: str
    size: int
    sha256: str


def download(url: str, path: Path, sha256: str = "", progress: Progress = unreported) -> None:
    """Make `path` the whole file, or leave it absent. A download that was cancelled or broken goes on where it was."""
    try:
        _download(url, path, sha256, progress)
    except _Unreachable as error:
        raise UserError(
            "{host} cannot be reached ({cause}). Check the connection, or download {url} on another computer and add"
            " the file.",
            host=urlsplit(url).hostname,
            cause=str(error),
            url=url,
        ) from error


def download_folder(url: str, folder: Path, files: Sequence[RemoteFile], progress: Progress = unreported) -> None:
    """Fetch each of the files under an address that ends in a slash, as one download."""
    with explained(folder):
        folder.mkdir(exist_ok=True)
    total, before = sum(file.size for file in files), 0

    def report(done: int, _: int) -> None:
        progress(min(total, before + done), total)

    try:
        for file in files:
            _download(url + file.name, folder / file.name, file.sha256, report)
            before += file.size
    except _Unreachable as error:
        raise UserError(
            "{host} cannot be reached ({cause}). Check the connection, or download the model on another computer and"
            " add its folder.",
            host=urlsplit(url).hostname,
            cause=str(error),
        ) from error


def fetched_bytes(path: Path) -> int:
    """How much of a download is on the disk."""
    if path.is_dir():
        return sum(_size(file) for file in path.iterdir() if file.suffix != ".version")
    return _size(path) or _size(_working_files(path)[0])


def discard(path: Path) -> None:
    if path.is_dir():
        with explained(path):
            remove_folder(path)
    for file in (path, *_working_files(path)):
        with explained(file):
            file.unlink(missing_ok=True)


def _download(url: str, path: Path, sha256: str, progress: Progress) -> None:
    part, version = _working_files(path)
    with explained(path.parent):
        furthest = _size(part)
        while not path.exists():
            try:
                _fetch(url, part, version, progress)
            except _Broken as error:
                if _size(part) > furthest:
                    furthest = _size(part)
                    continue
                raise UserError(
                    "The download from {host} failed ({cause}). Try again later: it goes on where it stopped.",
                    host=urlsplit(url).hostname,
                    cause=str(error),
                ) from error
            if sha256 and _digest(part) != sha256:
                discard(path)
                raise UserError("{url} arrived damaged: its checksum is wrong. Try again.", url=url)
            patiently(lambda: part.replace(path))
            version.unlink(missing_ok=True)


def _fetch(url: str, part: Path, version: Path, progress: Progress) -> None:
    # Without the server's word that the file is still the same one, two files could be spliced.
    known_as = version.read_text("latin-1") if version.exists() else ""
    have = _size(part) if known_as else 0
    with _open(url, {"Range": f"bytes={have}-", "If-Range": known_as} if have else {}) as response:
        if response.status != HTTPStatus.PARTIAL_CONTENT:
            have = 0
        elif not re.match(rf"bytes {have}-", response.headers.get("Content-Range", "")):
            version.unlink(missing_ok=True)
            raise _Broken("the server sent the wrong part")
        total = have + response.length if response.length is not None else 0
        if total - have > shutil.disk_usage(part.parent).free:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        with part.open("ab" if have else "wb") as file:
            tag = response.headers.get("ETag", "W/")
            version.write_text(response.headers.get("Last-Modified", "") if tag.startswith("W/") else tag, "latin-1")
            progress(have, total)
            while chunk := _read(response):
                if max(total, have) > MAX_DOWNLOAD_GB * 2**30:
                    raise UserError("{url} is larger than the limit of {limit} GB.", url=url, limit=MAX_DOWNLOAD_GB)
                have += file.write(chunk)
                progress(have, total)
    if have < total:
        raise _Broken("the connection was closed early")


def _open(url: str, headers: dict[str, str]) -> HTTPResponse:
    """Through the system's proxy and with its certificates, which hold those of an office that inspects its traffic."""
    # urlopen's own opener would keep the proxy that was set when it was first called.
    opener = build_opener(HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
    try:
        response: HTTPResponse = opener.open(Request(url, headers=headers), timeout=_TIMEOUT_SECONDS)
    except HTTPError as error:
        error.close()
        if headers and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return _open(url, {})
        raise _Broken(f"{error.code} {error.reason}") from error
    except URLError as error:
        raise _Unreachable(getattr(error.reason, "strerror", None) or error.reason) from error
    except (OSError, HTTPException) as error:
        raise _Broken(error) from error
    return response


def _read(response: HTTPResponse) -> bytes:
    try:
        return response.read1(_CHUNK_BYTES)
    except (OSError, HTTPException) as error:
        raise _Broken(error) from error


def _working_files(path: Path) -> tuple[Path, Path]:
    return path.with_name(f"{path.name}.part"), path.with_name(f"{path.name}.version")


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
