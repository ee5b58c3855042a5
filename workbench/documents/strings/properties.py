"""Java's `.properties`, as `Properties.load` reads them and `MessageFormat` fills them in."""

import re
from functools import partial

from workbench.documents.encoding import encode
from workbench.documents.strings.catalogue import Catalogue
from workbench.documents.strings.escapes import numbered, unescaped, whole_characters
from workbench.documents.strings.listing import Listing, Message, Value
from workbench.documents.strings.plurals import SINGLE
from workbench.documents.strings.untranslatable import refuse_settings
from workbench.storage.files import decode
from workbench.text.languages import LanguagePair

_CONTINUED = r"\\(?:\r\n|\r|\n)[ \t\f]*+"
_SPACE = rf"(?:[ \t\f]|{_CONTINUED})*+"
_LINE = re.compile(
    rf"[ \t\f]*+(?:[#!](?P<comment>[^\r\n]*+)|(?P<key>(?:[^=: \t\f\r\n\\]++|{_CONTINUED}|\\.)*+){_SPACE}[=:]?{_SPACE}"
    rf"(?P<value>(?:[^\r\n\\]++|{_CONTINUED}|\\.?)*+))(?:\r\n|\r|\n|\Z)"
)
_ESCAPE = re.compile(rf"{_CONTINUED}|\\(u[0-9A-Fa-f]{{4}}|.?)")
_LETTERS = dict(zip("fnrt", "\f\n\r\t", strict=True))
_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", "\\": "\\\\", " ": r"\ ", "=": r"\=", ":": r"\:"}
_SPECIAL = re.compile(r"[\\\x00-\x1f]|\A[ =:]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_ARGUMENT = re.compile(r"\{[0-9]+[,}]")


def _listing(data: bytes, languages: LanguagePair) -> Listing:
    text, messages = decode(data), []
    comments: list[str] = []
    for line in _LINE.finditer(text):
        if line["comment"] is not None:
            comments.append(_unescaped(line["comment"]).strip("#"))
            continue
        if line["value"]:
            value = _unescaped(line["value"])
            # MessageFormat drops an apostrophe that is not doubled. A message that has one is not written for it.
            doubles = bool(_ARGUMENT.search(value)) and "'" not in value.replace("''", "")
            own = Value(value.replace("''", "'") if doubles else value, line.span("value"), partial(_escaped, doubles))
            messages.append(Message(_unescaped(line["key"]), {SINGLE: own}, [" ".join(comments)]))
        comments = []
    refuse_settings([message.values[SINGLE].text for message in messages])
    return Listing(text, messages)


def _unescaped(written: str) -> str:
    return whole_characters(_ESCAPE.sub(lambda escape: unescaped(escape[1] or "", _LETTERS), written))


def _escaped(doubles: bool, text: str) -> str:
    escaped = _SPECIAL.sub(lambda found: _ESCAPES.get(found[0]) or numbered(found[0]), text)
    return escaped.replace("'", "''") if doubles else escaped


def _encoded(text: str, original: bytes) -> bytes:
    """Java 8 reads only Latin-1, and every version reads escapes. A file that shows it may be UTF-8 stays so."""
    if not original.isascii() and original.decode(errors="ignore").encode() == original:
        return encode(text, original)
    return _NOT_ASCII.sub(lambda found: numbered(found[0]), text).encode()


PROPERTIES = Catalogue(_listing, _encoded)
