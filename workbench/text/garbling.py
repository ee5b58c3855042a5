"""Recognising text that was read or saved in the wrong encoding."""

import re

_TRAIL = "[{}]".format("".join(bytes(range(0x80, 0xC0)).decode(page, "ignore") for page in ("cp1252", "cp1256")))
"""A later byte of a UTF-8 character, as a code page shows it."""
_ARABIC = "\u0621-\u0652\u0679-\u06d2"
_WAW, _TEH_MARBUTA = "\N{ARABIC LETTER WAW}", "\N{ARABIC LETTER TEH MARBUTA}"
# Lost letters; Arabic in UTF-8 read as windows-1252 or windows-1256; Arabic in windows-1256 read as windows-1252.
_GARBLED = re.compile(
    r"(?m)\ufffd|\?{3,} \?{3,}|(?:[ØÙ][^\x00-\x7f]){3}|â€|(?:[طظ][^\x00-\x7f\u0621-\u0652]){3}|[À-í]{5}|^[À-í]{3,}$"
)
_SUSPECT = re.compile(r"[?\xc0-\xed\ufffd]|[طظ][^\x00-\x7f\u0621-\u0652]")
_MISREAD = re.compile(
    # UTF-8 in a code page: two Arabic letters; a sign or a byte order mark; an emoji; an accented letter
    rf"(?:[ØÙطظ]{_TRAIL}){{2}}|[âï]{_TRAIL}{{2}}|[ð\u064b][Ÿ\u06ba]{_TRAIL}|[ÂÃ]{_TRAIL}|[A-Za-z][آأ]{_TRAIL}"
    # One code page for another: a word of accents alone; an Arabic letter for the accented one of a Latin word
    rf"|[À-ÿ]{{4}}|\b[À-ÿ]{{3}}\b|[a-z](?!{_WAW})[{_ARABIC}](?![{_ARABIC}])|\b{_TEH_MARBUTA}[a-z]"
)


def is_garbled(text: str) -> bool:
    """Whether a text is spoiled for good, wherever that happened."""
    # The first search is several times as quick, and nearly always finds nothing.
    return bool(_SUSPECT.search(text) and _GARBLED.search(text))


def is_misread(text: str) -> bool:
    """Whether a text that was read in a code page shows that its bytes were in another encoding."""
    return not text.isascii() and _MISREAD.search(text) is not None
