"""The encoding and line ends of text formats, on the way in and on the way out."""

import codecs
import re
from contextlib import suppress

from workbench.storage.files import decode

_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
LINE_END = re.compile(r"\r\n|\r|\n")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def decode_declared(data: bytes, declaration: re.Pattern[bytes]) -> str:
    """The text of a file that may name its own encoding, in the first group of `declaration`."""
    declared = declaration.search(data)
    # Editors save as Unicode and leave the old declaration standing. Templates declare `CHARSET`.
    if declared and not _is_unicode(data):
        with suppress(LookupError, UnicodeError):
            text = data.decode(declared[1].decode())
            # One that cannot read its own name, as UTF-16 cannot here, is not the file's. Some make lone surrogates.
            if declared[1] in text.encode():
                return text
    return decode(data)


def encode(text: str, original: bytes, *, signed: bool = False) -> bytes:
    """UTF-8, with a byte order mark if the original has one or `signed` asks for one."""
    return text.encode("utf-8-sig" if signed or original.startswith(_BYTE_ORDER_MARKS) else "utf-8")


def lines_with_ends(text: str) -> list[str]:
    """Unlike `str.splitlines`, this leaves form feeds and Unicode's separators inside their lines."""
    return _LINE.findall(text)


def line_end(text: str) -> str:
    found = LINE_END.search(text)
    return found[0] if found else "\n"


def _is_unicode(data: bytes) -> bool:
    return data.startswith(_BYTE_ORDER_MARKS) or data.decode(errors="ignore").encode() == data
