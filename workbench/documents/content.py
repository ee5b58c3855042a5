"""Telling what a file is from its content, and what to do about one that the workbench does not translate."""

import re
from enum import Enum, auto

from workbench.documents.archive import Archive, has_stream
from workbench.documents.structured import is_structured
from workbench.errors import UserError


class Kind(Enum):
    TEXT = auto()
    DOCX = auto()
    PPTX = auto()
    XLSX = auto()
    ODT = auto()
    ODS = auto()
    ODP = auto()
    IDML = auto()
    EPUB = auto()
    DOC = auto()
    """And RTF."""
    XLS = auto()
    PPT = auto()
    XLIFF = auto()
    TRADOS_PACKAGE = auto()
    MEMOQ_PACKAGE = auto()
    PO = auto()
    SUBTITLES = auto()
    HTML = auto()
    TABLE = auto()
    MARKDOWN = auto()
    ASS = auto()
    ANDROID = auto()
    APPLE_STRINGS = auto()
    STRINGSDICT = auto()
    XCSTRINGS = auto()
    JSON = auto()
    YAML = auto()
    PROPERTIES = auto()
    RESX = auto()
    QT = auto()
    PAGES = auto()
    """A PDF or a scan."""
    UNKNOWN = auto()
    """Text with a syntax of its own, which translating line by line would break."""


CONTAINER_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
"""How a zip file and an old or encrypted Office file begin."""

_HEAD = 8192
_ROOT = re.compile(
    rb"(?s)(?:\s++|<\?.*?\?>|<!--.*?-->|<!(?i:doctype)[^>\[]*+(?:\[.*?\]\s*)?>)*+<(?:[\w.-]+:)?([\w.-]+)"
)
_OPENINGS = {
    Kind.SUBTITLES: re.compile(rb"WEBVTT\b|\s*\d+\s*[\r\n]\d+:\d+:\d+[,.]\d+ *-->"),
    Kind.PO: re.compile(rb'(?:\s++|#[^\r\n]*+)*+msg(?:id|ctxt) +"'),
    Kind.HTML: re.compile(rb"(?i)\s*<!doctype html"),
    Kind.ASS: re.compile(rb"(?i)\s*\[Script Info\]"),
    Kind.XCSTRINGS: re.compile(rb'\s*\{\s*"sourceLanguage"\s*:\s*"[^"]*"\s*,\s*"strings"'),
}
_ROOTS = {"xliff": Kind.XLIFF, "html": Kind.HTML, "resources": Kind.ANDROID, "ts": Kind.QT}
_RESX = b"text/microsoft-resx"
_MEMBERS = {
    Kind.DOCX: re.compile(r"(?i)word/document\d*\.xml"),
    Kind.PPTX: re.compile(r"(?i)ppt/presentation\.xml"),
    Kind.XLSX: re.compile(r"(?i)xl/workbook\.xml"),
    Kind.IDML: re.compile(r"designmap\.xml"),
    Kind.TRADOS_PACKAGE: re.compile(r"(?i).*\.sdlproj"),
    Kind.MEMOQ_PACKAGE: re.compile(r"(?i)document\.mqxliff"),
}
_MEDIA_TYPES = {
    b"application/vnd.oasis.opendocument.text": Kind.ODT,
    b"application/vnd.oasis.opendocument.spreadsheet": Kind.ODS,
    b"application/vnd.oasis.opendocument.presentation": Kind.ODP,
    b"application/epub+zip": Kind.EPUB,
}
_STREAMS = {Kind.DOC: "WordDocument", Kind.PPT: "PowerPoint Document", Kind.XLS: "Workbook"}
CONTAINERS = frozenset({*_MEMBERS, *_MEDIA_TYPES.values(), *_STREAMS})
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*")
_OTHER_PICTURES = re.compile(rb"(?s)GIF8[79]a|RIFF....WEBP|....ftyp(?:hei[cx]|mif1|avif)")
# A server or a mail program may have put a few lines before it.
_PDF = re.compile(rb"(?s)\s*%PDF-|.{0,1024}?%PDF-\d\.\d\s*[\r\n](?:%|\d+ \d+ obj)")
_INDESIGN = bytes.fromhex("0606edf5d81d46e5bd31efe7fe74b71d")
_OTHER_ARCHIVES = (b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zXZ")
_COMPILED_CATALOGUES = (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde")


def kind_of(data: bytes, suffix: str, named: Kind | None) -> Kind:
    """`named` is what the suffix says, which counts where the content does not tell."""
    # A file also has the streams of those that are embedded in it.
    if old := [kind for kind, stream in _STREAMS.items() if has_stream(data, stream)]:
        return named if named is not None and named in old else old[0]
    if data.startswith(b"{\\rtf"):
        return Kind.DOC
    if data.startswith(CONTAINER_SIGNATURES):
        return _container_kind(Archive(data), named)
    if data.startswith(_PICTURES) or (
        is_pdf(data) and (named is Kind.PAGES or data[:_HEAD].lstrip().startswith(b"%PDF-"))
    ):
        return Kind.PAGES
    _refuse_by_signature(data)
    # Without zero bytes and a byte order mark, markup reads the same in every Unicode encoding.
    head = data[:_HEAD].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff")
    root = found[1].decode().lower() if (found := _ROOT.match(head)) else ""
    _refuse_by_root(root)
    # Markdown may begin with any tag.
    if root in _ROOTS and named is not Kind.MARKDOWN:
        return _ROOTS[root]
    if root == "root" and _RESX in head:
        return Kind.RESX
    if kind := next((kind for kind, opening in _OPENINGS.items() if opening.match(head)), None):
        return kind
    if named in CONTAINERS or named is Kind.PAGES:
        raise UserError("the file is damaged, or is not what its name says. Ask for another copy.")
    # `.ts` is also TypeScript's, and `.xml` anyone's.
    if named in (Kind.QT, Kind.ANDROID) and not (root == "" and head.lstrip().startswith(b"<")):
        return Kind.UNKNOWN
    if named in (None, Kind.TEXT) and is_structured(head, suffix, is_named_text=named is Kind.TEXT):
        return Kind.UNKNOWN
    return named or Kind.TEXT


def is_pdf(data: bytes) -> bool:
    return _PDF.match(data) is not None


def _container_kind(archive: Archive, named: Kind | None) -> Kind:
    names = archive.names
    if "mimetype" in archive and (
        kind := _MEDIA_TYPES.get(archive.read("mimetype").strip().removesuffix(b"-template"))
    ):
        return kind
    for kind, member in _MEMBERS.items():
        if any(map(member.fullmatch, names)):
            return kind
    if "xl/workbook.bin" in archive:
        raise UserError("this is a binary workbook. Open it in Excel and save it as .xlsx.")
    if any(name.endswith(".iwa") for name in names):
        raise UserError("this is a Pages, Keynote or Numbers file. Export it as .docx, .pptx or .xlsx.")
    if named is not None and named in CONTAINERS and named not in _STREAMS:
        return named
    if "mimetype" in archive:
        raise unsupported_error()
    raise _archive_error()


def _refuse_by_signature(data: bytes) -> None:
    if data.startswith(_INDESIGN):
        raise UserError("this is InDesign's own file. Ask for it as IDML, which InDesign makes with File → Save As.")
    if _OTHER_PICTURES.match(data):
        raise UserError("this kind of picture cannot be read. Save it as PNG or JPEG.")
    if data.startswith(_COMPILED_CATALOGUES):
        raise UserError("this is a compiled gettext catalogue. Ask for its .po file, or make one with msgunfmt.")
    if data.startswith(b"SQLite format 3"):
        raise UserError("this is a database, not a document. If it is a translation memory, import it into a memory.")
    if data.startswith(_OTHER_ARCHIVES):
        raise _archive_error()


def _refuse_by_root(root: str) -> None:
    if root == "tmx":
        raise UserError("this is a translation memory (TMX), not a document. Import it into a memory instead.")
    if root == "mtf":
        raise UserError("this is a MultiTerm termbase, not a document. Import it as terms instead.")
    if root in ("martif", "tbx"):
        raise UserError("this is a termbase (TBX), not a document. Import it as terms instead.")


def _archive_error() -> UserError:
    return UserError("this is an archive. Unpack it, and open the files in it.")


def unsupported_error() -> UserError:
    return UserError("the workbench does not translate this kind of file. Ask for it as XLIFF or .docx.")
