"""Zip archives, as Office files and translation packages are: read within limits, and written back changed."""

import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from lzma import LZMAError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from workbench.errors import UserError

MAX_MEMBERS = 50_000
MAX_UNPACKED_MB = 2_000
MAX_MEMBER_MB = 500
MAX_RATIO = 500
_ANY_RATIO_BELOW = 50 * 2**20
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_ENCRYPTED = 1
# Three times as quick as zlib's usual level, for XML that is a few percent larger.
_LEVEL = 3


class Archive:
    """The members of a zip file, by name."""

    def __init__(self, data: bytes = b"") -> None:
        """Without data, the archive is empty, and `rewritten` makes a new one."""
        _refuse_compound_file(data)
        with _explained():
            self._zip = ZipFile(BytesIO(data), "r" if data else "w")
        self._members = {member.filename: member for member in self._zip.infolist()}
        _check_limits(self._zip.infolist(), len(data))

    @property
    def names(self) -> list[str]:
        """The files in it, in order, without its folders."""
        return [name for name, member in self._members.items() if not member.is_dir()]

    def __contains__(self, name: str) -> bool:
        return name in self._members

    def read(self, name: str) -> bytes:
        if name not in self._members:
            raise UserError("the file is damaged: its part {part} is missing. Ask for another copy.", part=name)
        member = self._members[name]
        # Asking for no more than the declared size stops a member that lies about it.
        with _explained(), self._zip.open(member) as stream:
            return stream.read(member.file_size + 1)

    def refuse_damaged(self) -> None:
        """A member that is only copied, such as a picture, would otherwise fail at export, after all the work."""
        for name in self._members:
            self.read(name)

    def rewritten(self, changes: Mapping[str, bytes], without: Collection[str] = ()) -> bytes:
        """The archive with these members replaced or added. The rest keep their content, order, dates and modes."""
        output = BytesIO()
        with ZipFile(output, "w") as target:
            for name in {**self._members, **changes}:
                if name not in without:
                    content = changes[name] if name in changes else self.read(name)
                    target.writestr(self._header(name), content, compresslevel=_LEVEL)
        return output.getvalue()

    def _header(self, name: str) -> ZipInfo:
        header = ZipInfo(name)
        header.compress_type = ZIP_DEFLATED
        if old := self._members.get(name):
            header.date_time, header.comment = old.date_time, old.comment
            header.create_system, header.external_attr = old.create_system, old.external_attr
            if old.compress_type == ZIP_STORED:
                header.compress_type = ZIP_STORED
        return header


def has_stream(data: bytes, name: str) -> bool:
    """Whether this is a compound file, in which Office keeps its old formats and encrypted files, with that stream."""
    return data.startswith(_COMPOUND_FILE) and name.encode("utf-16-le") in data


def _refuse_compound_file(data: bytes) -> None:
    if not data.startswith(_COMPOUND_FILE):
        return
    if has_stream(data, "EncryptedPackage"):
        raise password_error()
    raise UserError("this is a file of Office 97–2003. Open it in Office and save it as .docx, .pptx or .xlsx.")


def password_error() -> UserError:
    return UserError("the file is protected by a password. Save a copy without the password, and open that.")


def _check_limits(members: list[ZipInfo], packed: int) -> None:
    if len(members) > MAX_MEMBERS:
        raise UserError("the file has more than the limit of {limit:,} parts.", limit=MAX_MEMBERS)
    if any(member.flag_bits & _ENCRYPTED for member in members):
        raise password_error()
    if any(member.file_size > MAX_MEMBER_MB * 2**20 for member in members):
        raise UserError("a part of the file unpacks to more than the limit of {limit} MB.", limit=MAX_MEMBER_MB)
    unpacked = sum(member.file_size for member in members)
    if unpacked > MAX_UNPACKED_MB * 2**20:
        raise UserError("the file unpacks to more than the limit of {limit:,} MB.", limit=MAX_UNPACKED_MB)
    if unpacked > max(_ANY_RATIO_BELOW, MAX_RATIO * packed):
        raise UserError("the file unpacks to more than {limit} times its size, as no document does.", limit=MAX_RATIO)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, LZMAError, EOFError, OSError, ValueError, NotImplementedError) as error:
        raise UserError("the file is damaged, or is not what its name says. Ask for another copy.") from error
