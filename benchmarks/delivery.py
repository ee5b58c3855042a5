"""Every Office and XLIFF sample with all its text in Arabic letters: schema errors gained, and words left unlisted."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from lxml import etree

from benchmarks.harness import SHARED, command_line, report
from benchmarks.round_trip import edited
from workbench.documents.finish import Finish
from workbench.errors import UserError
from workbench.jobs.export import translated_file
from workbench.jobs.hidden import Fate, hidden_items, with_fates
from workbench.jobs.segmenting import segments_of
from workbench.jobs.source_file import SourceFile
from workbench.text.tagged import TaggedText

_SCHEMAS = SHARED / "data/schemas"
_OFFICE = _SCHEMAS / "openxml/OfficeOpenXML-XMLSchema-Transitional"
_XLIFF = {"1.2": "xliff/xliff-core-1.2-transitional.xsd", "2.0": "xliff2.0/xliff_core_2.0.xsd"}
_XS, _XML = "{http://www.w3.org/2001/XMLSchema}", "http://www.w3.org/XML/1998/namespace"
_MC = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
# No page shows the prompts of layouts and masters, or the names of a theme's parts.
_UNSEEN = re.compile(r"Layouts?/|Masters?/|theme|diagrams/(?:layout|colors|quickStyle)")
_SHOWN = (
    "//*[local-name()='t' or local-name()='text' or starts-with(local-name(), 'oddH') or local-name()='oddFooter']"
    "/text() | //*[local-name()='strCache' or local-name()='strLit']//text() | //@prompt | //@error"
    " | //*[local-name()='textpath']/@string | //*[local-name()='sheet']/@name"
    # Until someone describes a picture, its description is its file's name.
    " | //@descr[not(contains(., '.') or contains(., '_'))]"
)
_WORD = re.compile(r"[A-Za-z]{3,}")


def exported(path: Path) -> tuple[bytes, str]:
    """The file, and what the translator was shown of the text that it keeps."""
    file = SourceFile.at(path)
    document, languages = file.read(*(("en", "ar") if file.data.startswith(b"PK") else (None, None)))
    segments = segments_of(document, languages.source)
    done = [each if each.locked else each.rewritten(edited(each.source, at)) for at, each in enumerate(segments)]
    items = hidden_items(file, 0, languages, {})
    hidden = [replace(item, translation=edited(TaggedText(item.text), 0).text) for item in items]
    kept = [item.text for item in hidden if item.fate is Fate.KEEP] + [each.source.text for each in done if each.locked]
    data = translated_file(file, done, languages, finish=Finish(font="Amiri", size=14))
    return with_fates(data, file, hidden), " ".join(kept)


def _parts(data: bytes) -> Iterator[tuple[str, etree._Element]]:
    with ZipFile(BytesIO(data)) as archive:
        yield from ((name, etree.fromstring(archive.read(name))) for name in archive.namelist() if name[-4:] == ".xml")


@cache
def _schema(path: Path) -> etree.XMLSchema:
    class Local(etree.Resolver):
        def resolve(self, url, _, context):
            return self.resolve_filename(str(_SCHEMAS / "xml/xml.xsd"), context) if url.startswith("http") else None

    parser = etree.XMLParser()
    parser.resolvers.add(Local())
    tree = etree.parse(path, parser)
    for each in tree.iterfind(f"{_XS}import[@namespace='{_XML}']"):
        each.set("schemaLocation", f"{_XML}.xsd")
    return etree.XMLSchema(tree)


@cache
def _office_schemas() -> dict[str | None, Path]:
    return {etree.parse(path).getroot().get("targetNamespace"): path for path in _OFFICE.glob("*.xsd")}


def _without_extensions(root: etree._Element) -> etree._Element:
    """As ECMA-376 Part 3 has a consumer read a part whose later namespaces it does not know."""
    ignored = [f"{{{root.nsmap[prefix]}}}*" for prefix in root.get(_MC + "Ignorable", "").split()]
    etree.strip_elements(root, _MC + "Choice", *ignored, with_tail=False)
    etree.strip_tags(root, _MC + "AlternateContent", _MC + "Fallback")
    etree.strip_attributes(root, _MC + "*", *ignored)
    return root


def _errors(schema: Path, root: etree._Element) -> set[str]:
    _schema(schema).validate(root)
    return {error.message.partition(" Expected")[0] for error in _schema(schema).error_log}


def schema_errors(data: bytes) -> set[str]:
    if not data.startswith(b"PK"):
        root = etree.fromstring(data)
        return _errors(_SCHEMAS / _XLIFF[root.get("version", "")], root)
    known = ((name, root, _office_schemas().get(etree.QName(root).namespace)) for name, root in _parts(data))
    return {f"{name}: {each}" for name, root, xsd in known if xsd for each in _errors(xsd, _without_extensions(root))}


def words_shown(data: bytes) -> Counter[str]:
    texts = (text for name, root in _parts(data) if not _UNSEEN.search(name) for text in root.xpath(_SHOWN))
    return Counter(word for text in texts for word in _WORD.findall(text))


def _files(*folders: str) -> Iterator[tuple[Path, bytes, str]]:
    for path in sorted(path for folder in folders for path in (SHARED / folder).iterdir()):
        try:
            yield from [] if SourceFile.at(path).is_table else [(path, *exported(path))]
        except UserError as error:
            print(f"refused: {error}")


def _gained(path: Path, data: bytes) -> bool:
    gained = schema_errors(data) - schema_errors(path.read_bytes())
    print(*(f"{path.name}: {error}\n" for error in sorted(gained)[:5]), sep="", end="")
    return bool(gained)


def office() -> None:
    counts = Counter[str]()
    for path, data, kept in _files("cases/office", *(f"data/formats/{kind}" for kind in ("docx", "pptx", "xlsx"))):
        if left := [word for word in words_shown(data) if word not in kept]:
            print(f"{path.name}: {' '.join(left[:20])}")
        counts.update(files=1, invalid=_gained(path, data), unfinished=bool(left))
    report("Office files exported", counts["files"])
    report("  with a schema error that the source lacks", counts["invalid"], most=0)
    report("  with a Latin word that was not listed", counts["unfinished"], most=0)


def xliff() -> None:
    files = _files(*(f"data/formats/{kind}" for kind in ("xliff12", "xliff2")))
    gained = [_gained(path, data) for path, data, _ in files if etree.fromstring(data).get("version") in _XLIFF]
    report("XLIFF 1.2 and 2.0 files exported", len(gained))
    report("  with a schema error that the source lacks", sum(gained), most=0)


if __name__ == "__main__":
    for part in command_line(office, xliff).parts:
        part()
