"""A Trados project package (SDLPPX) in, and its return package (SDLRPX) out, for one target language."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import PureWindowsPath
from uuid import uuid4

from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.document import Document, Translation
from workbench.documents.xliff.file import XliffFile, in_one_language
from workbench.documents.xliff.return_package import pruned, restate
from workbench.errors import UserError
from workbench.storage.files import naming
from workbench.text.languages import LanguagePair, primary_language


class _Package:
    def __init__(self, data: bytes, languages: LanguagePair) -> None:
        self.archive = Archive(data)
        self._members = {PureWindowsPath(name): name for name in self.archive.names}
        self.project_name = next((name for name in self.archive.names if name.lower().endswith(".sdlproj")), ".sdlproj")
        self.project = xml.parse(self.archive.read(self.project_name))
        source = self.project.findtext("SourceLanguageCode", "")
        targets = [
            (primary_language(file.get("LanguageCode", "")), file)
            for file in self.project.iterfind("ProjectFiles/ProjectFile/LanguageFiles/LanguageFile")
            if file.get("LanguageCode", "").lower() != source.lower() and self._is_work(file)
        ]
        if not targets:
            raise UserError("the package has no bilingual files to translate. Ask for one prepared in Trados Studio.")
        self.languages = primary_language(source), in_one_language([(tag, tag) for tag, _ in targets], languages)[0]
        self.files: dict[str, tuple[xml.Element, XliffFile]] = {}
        for file in in_one_language(targets, languages):
            self.target_tag = file.get("LanguageCode", "")
            version = _latest(file)
            name = self._members[_path(version)]
            with naming(name):
                self.files[name] = version, XliffFile(self.archive.read(name), languages)

    def _is_work(self, file: xml.Element) -> bool:
        if file.find("FileVersions/FileVersion") is None:
            return False
        path = _path(_latest(file))
        is_reference = any(owner.get("Role") == "Reference" for owner in file.iterancestors("ProjectFile"))
        return path.suffix.lower() == ".sdlxliff" and path in self._members and not is_reference


def read(data: bytes, languages: LanguagePair) -> Document:
    package = _Package(data, languages)
    passages = (
        replace(passage, place=_place(name))
        for name, (_, file) in package.files.items()
        for passage in file.document().passages
    )
    return Document(tuple(passages), *package.languages, target_tag=package.target_tag)


def write(
    data: bytes, translations: Mapping[int, Translation], languages: LanguagePair, *, tracking: bool = False
) -> bytes:
    package = _Package(data, languages)
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%f0Z")
    changes, returned = {}, {}
    first = 0
    for name, (version, file) in package.files.items():
        total = len(file)
        own = {at: translations[first + at] for at in range(total) if first + at in translations}
        first += total
        if own:
            changes[name] = file.written(own, tracking=tracking)
            version.set("Size", str(len(changes[name])))
        version.set("FileTimeStamp", now)
        returned[next(version.iterancestors("LanguageFile"))] = XliffFile(changes[name], languages) if own else file
    restate(package.project, returned, now)
    kept = pruned(package.project, package.languages) | {PureWindowsPath(package.project_name)}
    package.project.attrib.update(
        {"PackageType": "ReturnPackage", "PackageGuid": str(uuid4()), "PackageCreatedAt": now}
    )
    # The project manager's would read as the translator's answer.
    if "Comment" in package.project.attrib:
        package.project.set("Comment", "")
    if "PackageCreatedBy" in package.project.attrib and (author := next((t.author for t in translations.values()), "")):
        package.project.set("PackageCreatedBy", xml.writable(author))
    changes[package.project_name] = xml.serialise(package.project)
    without = {name for name in package.archive.names if PureWindowsPath(name) not in kept}
    return package.archive.rewritten(changes, without)


def segment_numbers(data: bytes, languages: LanguagePair) -> list[str]:
    """Each passage's number in Studio, which starts again in each file."""
    return [number for _, file in _Package(data, languages).files.values() for number in file.numbers()]


def with_file(data: bytes, file: bytes, languages: LanguagePair) -> bytes | None:
    """The package with this SDLXLIFF file in the place of its earlier version, if it holds one."""
    package, originals = _Package(data, languages), _originals(file)
    names = [name for name in package.files if _originals(package.archive.read(name)) == originals]
    return package.archive.rewritten({names[0]: file}) if len(names) == 1 else None


def unchanged_places(old: bytes, new: bytes) -> set[str]:
    """The places of the passages whose files are the very same in two versions of a package."""
    first, second = Archive(old), Archive(new)
    names = {name for name in second.names if name.lower().endswith(".sdlxliff")}
    changed = {name for name in names if name not in first or first.read(name) != second.read(name)}
    return set(map(_place, names)) - set(map(_place, changed))


def _place(member: str) -> str:
    return PureWindowsPath(member).stem


def _originals(file: bytes) -> list[str | None]:
    return [each.get("original") for each in xml.parse(file).iterfind("{*}file")]


def _latest(file: xml.Element) -> xml.Element:
    return file.findall("FileVersions/FileVersion")[-1]


def _path(version: xml.Element) -> PureWindowsPath:
    return PureWindowsPath(version.get("PhysicalPath", ""))
