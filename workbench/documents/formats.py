"""Which format reads which file."""

import re
from functools import partial
from pathlib import Path, PurePath
from types import SimpleNamespace

from workbench.documents.archive import Archive
from workbench.documents.content import (
    CONTAINER_SIGNATURES,
    CONTAINERS,
    Kind,
    kind_of,
    unsupported_error,
)
from workbench.documents.document import Format
from workbench.errors import UserError
from workbench.text.languages import known_language

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff")
TRADOS_PACKAGE_SUFFIXES = (".sdlppx", ".sdlrpx")
_KINDS = {
    suffix: kind
    for kind, suffixes in {
        Kind.DOCX: ".docx .docm .dotx",
        Kind.PPTX: ".pptx .pptm .ppsx .potx",
        Kind.XLSX: ".xlsx .xlsm .xltx",
        Kind.ODT: ".odt .ott",
        Kind.ODS: ".ods .ots",
        Kind.ODP: ".odp .otp",
        Kind.IDML: ".idml",
        Kind.EPUB: ".epub",
        Kind.DOC: ".doc .rtf",
        Kind.XLS: ".xls",
        Kind.PPT: ".ppt .pps",
        Kind.XLIFF: ".xlf .xliff .sdlxliff .mqxliff .mxliff",
        Kind.TRADOS_PACKAGE: " ".join(TRADOS_PACKAGE_SUFFIXES),
        Kind.MEMOQ_PACKAGE: ".mqxlz",
        Kind.PO: ".po .pot",
        Kind.SUBTITLES: ".srt .vtt",
        Kind.HTML: ".html .htm .xhtml",
        Kind.TABLE: ".csv .tsv",
        Kind.TEXT: ".txt",
        Kind.MARKDOWN: ".md .markdown .mdown .mkd",
        Kind.ASS: ".ass .ssa",
        Kind.ANDROID: ".xml",
        Kind.APPLE_STRINGS: ".strings",
        Kind.STRINGSDICT: ".stringsdict",
        Kind.XCSTRINGS: ".xcstrings",
        Kind.JSON: ".json .arb",
        Kind.YAML: ".yml .yaml",
        Kind.PROPERTIES: ".properties",
        Kind.RESX: ".resx .resw",
        Kind.QT: ".ts",
        Kind.PAGES: " ".join([".pdf", *PICTURE_SUFFIXES]),
    }.items()
    for suffix in suffixes.split()
}
_RETURNED_AS = {".sdlppx": ".sdlrpx", ".pot": ".po"}
_RETURNED_AS |= {".doc": ".docx", ".rtf": ".docx", ".xls": ".xlsx", ".ppt": ".pptx", ".pps": ".pptx"}
_RETURNED_AS |= {suffix: ".docx" for suffix, kind in _KINDS.items() if kind is Kind.PAGES}
_OFFICE = {Kind.DOCX: ".docx", Kind.PPTX: ".pptx", Kind.XLSX: ".xlsx"}
_PACKAGES = {Kind.ODT: ".odt", Kind.ODS: ".ods", Kind.ODP: ".odp", Kind.IDML: ".idml", Kind.EPUB: ".epub"}
_CONVERTED = {Kind.DOC: Kind.DOCX, Kind.XLS: Kind.XLSX, Kind.PPT: Kind.PPTX}
_BILINGUAL = (Kind.XLIFF, Kind.TRADOS_PACKAGE, Kind.MEMOQ_PACKAGE, Kind.PO, Kind.XCSTRINGS, Kind.QT)
_CATALOGUES = (Kind.ANDROID, Kind.APPLE_STRINGS, Kind.STRINGSDICT, Kind.JSON, Kind.YAML, Kind.PROPERTIES, Kind.RESX)
_LANGUAGE_ENDING = re.compile(r"(?:^|(?<=[._-]))([a-z]{2})(?:[_-][A-Z]{2})?$")
_UNDERSCORED = (".properties", ".arb", ".ts")

SUFFIXES = tuple(_KINDS)


def format_for(name: str, data: bytes, is_table: bool | None = None, converted: bytes | None = None) -> Format:
    """The format of a file: by its content where that tells, else by its name. An ending such as `.en` is text.

    `is_table` says whether a workbook is a bilingual table, where the translator has. `converted` is what
    LibreOffice has already made of an old format.
    """
    kind = _kind(name, data)
    if modern := _CONVERTED.get(kind):
        from workbench.documents.libreoffice import Converted

        return Converted(_OFFICE[modern], _format_of(modern), converted)
    if data.startswith(CONTAINER_SIGNATURES):
        Archive(data).refuse_damaged()
    if kind is Kind.XLSX:
        from workbench.documents.tables import is_bilingual_workbook

        if is_table or (is_table is None and is_bilingual_workbook(data)):
            kind = Kind.TABLE
    return _format_of(kind)


def tracking_format_for(name: str, data: bytes) -> Format | None:
    """For a Trados file or package, a format that writes each edit of an existing target as a tracked change."""
    kind = _kind(name, data)
    if kind not in (Kind.XLIFF, Kind.TRADOS_PACKAGE):
        return None
    from workbench.documents.xliff import file, trados_package

    if kind is Kind.XLIFF and not file.is_trados(data):
        return None
    module = file if kind is Kind.XLIFF else trados_package
    return SimpleNamespace(read=module.read, write=partial(module.write, tracking=True))


def may_be_table(name: str, data: bytes) -> bool:
    return _kind(name, data) in (Kind.TABLE, Kind.XLSX)


def office_suffix(name: str, data: bytes) -> str | None:
    """`.docx`, `.pptx` or `.xlsx`, for a file of Word, PowerPoint or Excel under any name."""
    return _OFFICE.get(_kind(name, data))


def converted_suffix(name: str, data: bytes) -> str | None:
    """For a DOC, RTF, XLS or PPT file, that of the format that it is translated in."""
    modern = _CONVERTED.get(_kind(name, data))
    return _OFFICE[modern] if modern else None


def package_suffix(name: str, data: bytes) -> str | None:
    """The usual ending of an OpenDocument, IDML or EPUB file under any name."""
    return _PACKAGES.get(_kind(name, data))


def is_paged(name: str, data: bytes) -> bool:
    """Whether it is a PDF or a scan."""
    return _kind(name, data) is Kind.PAGES


def is_web_page(name: str, data: bytes) -> bool:
    return _kind(name, data) is Kind.HTML


def is_markdown(name: str, data: bytes) -> bool:
    return _kind(name, data) is Kind.MARKDOWN


def is_trados_package(name: str, data: bytes) -> bool:
    return _kind(name, data) is Kind.TRADOS_PACKAGE


def is_bilingual(name: str, data: bytes) -> bool:
    """Whether a file is for translation tools, rather than for people to read."""
    return _kind(name, data) in _BILINGUAL


def was_plain_text(name: str, data: bytes) -> bool:
    """Whether it is of a kind that version 0.1.0 could take for plain text, as it did with any unknown ending."""
    return _kind(name, data) in (Kind.MARKDOWN, Kind.ASS, Kind.XCSTRINGS, Kind.QT, Kind.UNKNOWN, *_CATALOGUES)


def platform_place(original: Path, language: str) -> Path | None:
    """Where Android or Xcode keeps a file's translation, if the project has that folder."""
    folder = original.parent
    name = f"values-{language}" if folder.name == "values" else f"{language}.lproj" * (folder.suffix == ".lproj")
    own = folder.parent / name
    return own / original.name if name and own != folder and own.is_dir() else None


def translated_name(name: str, language: str) -> str:
    """The name to offer for a file's translation: `report.ar.docx` for `report.docx`, `app_ar.arb` for `app_en.arb`."""
    path = PurePath(name)
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        return f"{path.name}.{language}.txt"
    if _KINDS[suffix] in (Kind.QT, *_CATALOGUES):
        ending = _LANGUAGE_ENDING.search(path.stem)
        if ending and ending[1] != language and known_language(ending[1]):
            return f"{path.stem[: ending.start()]}{language}{path.suffix}"
        if suffix in _UNDERSCORED:
            return f"{path.stem}_{language}{path.suffix}"
    return f"{path.stem}.{language}{_RETURNED_AS.get(suffix, path.suffix)}"


def refuse_misnamed(name: str, data: bytes, destination: PurePath) -> None:
    """Export converts nothing, and the client could not open a file whose ending names another format."""
    suffix = destination.suffix.lower()
    if modern := ".docx" if is_paged(name, data) else converted_suffix(name, data):
        if suffix != modern:
            raise UserError(
                "{path}: the translation of {name} is a {suffix} file, so give it that ending.",
                path=destination,
                name=name,
                suffix=modern,
            )
        return
    kinds = {_kind(name, data), _KINDS.get(suffix)}
    is_other_container = len(kinds - {None}) > 1 and not kinds.isdisjoint(CONTAINERS)
    if is_other_container or Kind.PAGES in kinds or {suffix, PurePath(name).suffix.lower()} == {".srt", ".vtt"}:
        raise UserError(
            "{path}: the translation has the format of {name}, so give it the same ending.", path=destination, name=name
        )


def _format_of(kind: Kind) -> Format:
    """A format is imported when it is wanted, so that a text file does not wait for the libraries of the others."""
    module: Format
    match kind:
        case Kind.TEXT:
            from workbench.documents import plain_text as module
        case Kind.DOCX:
            from workbench.documents.office import docx as module
        case Kind.PPTX:
            from workbench.documents.office import pptx as module
        case Kind.XLSX:
            from workbench.documents.office import xlsx as module
        case Kind.ODT | Kind.ODS | Kind.ODP:
            from workbench.documents.opendocument import file as module
        case Kind.IDML:
            from workbench.documents.indesign import file as module
        case Kind.EPUB:
            from workbench.documents import epub as module
        case Kind.XLIFF:
            from workbench.documents.xliff import file as module
        case Kind.TRADOS_PACKAGE:
            from workbench.documents.xliff import trados_package as module
        case Kind.MEMOQ_PACKAGE:
            from workbench.documents.xliff import memoq_package as module
        case Kind.PO:
            from workbench.documents.gettext import catalogue as module
        case Kind.SUBTITLES:
            from workbench.documents.subtitles import cues as module
        case Kind.HTML:
            from workbench.documents.html import page as module
        case Kind.TABLE:
            from workbench.documents import bilingual_table as module
        case Kind.MARKDOWN:
            from workbench.documents.markdown import page as module
        case Kind.ASS:
            from workbench.documents.subtitles import ass as module
        case Kind.ANDROID:
            from workbench.documents.strings.android import STRINGS as module
        case Kind.APPLE_STRINGS:
            from workbench.documents.strings.apple import STRINGS as module
        case Kind.STRINGSDICT:
            from workbench.documents.strings.apple import STRINGS_DICTIONARY as module
        case Kind.XCSTRINGS:
            from workbench.documents.strings import xcstrings as module
        case Kind.JSON:
            from workbench.documents.strings.keyed import JSON as module
        case Kind.YAML:
            from workbench.documents.strings.keyed import YAML as module
        case Kind.PROPERTIES:
            from workbench.documents.strings.properties import PROPERTIES as module
        case Kind.RESX:
            from workbench.documents.strings.resx import RESOURCES as module
        case Kind.QT:
            from workbench.documents.strings import qt as module
        case Kind.PAGES:
            from workbench.documents.pages import file as module
        case Kind.UNKNOWN | Kind.DOC | Kind.XLS | Kind.PPT:
            raise unsupported_error()
    return module


def _kind(name: str, data: bytes) -> Kind:
    if not data:
        raise UserError("the file is empty.")
    suffix = PurePath(name).suffix.lower()
    return kind_of(data, suffix, named=_KINDS.get(suffix))
