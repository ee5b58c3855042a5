"""The container that all Office files share: XML parts in a zip archive, found through their relationships."""

import posixpath
from collections.abc import Mapping, Sequence
from functools import cached_property
from urllib.parse import unquote

from lxml import etree

from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.xml import Element
from workbench.errors import UserError

_SCHEMAS = "http://schemas.openxmlformats.org"
WORD = f"{_SCHEMAS}/wordprocessingml/2006/main"
SPREADSHEET = f"{_SCHEMAS}/spreadsheetml/2006/main"
RELATIONSHIPS = f"{_SCHEMAS}/officeDocument/2006/relationships"

W = f"{{{WORD}}}"
S = f"{{{SPREADSHEET}}}"
R = f"{{{RELATIONSHIPS}}}"
P = f"{{{_SCHEMAS}/presentationml/2006/main}}"
A = f"{{{_SCHEMAS}/drawingml/2006/main}}"
C = f"{{{_SCHEMAS}/drawingml/2006/chart}}"
MC = f"{{{_SCHEMAS}/markup-compatibility/2006}}"

# Strict Office Open XML has the same elements under other namespaces, so it is renamed on the way in and out.
_STRICT = b"http://purl.oclc.org/ooxml/"
_STRICT_NAMES = {
    b'%s%s"' % (_STRICT, usual[len(_SCHEMAS) + 2 : -1].replace("/2006", "").encode()): f'{usual[1:-1]}"'.encode()
    for usual in (W, S, R, P, A, C)
}
_SUFFIXES = {W + "document": ".docx", P + "presentation": ".pptx", S + "workbook": ".xlsx"}


class Part:
    """One member of a package. Set `changed` after editing `root`, and it is saved."""

    def __init__(self, package: "Package", name: str) -> None:
        self.package = package
        self.name = name
        self.changed = False
        self._strict = False

    @cached_property
    def data(self) -> bytes:
        return self.package.archive.read(self.name)

    @cached_property
    def root(self) -> Element:
        data = self.package.archive.read(self.name)
        self._strict = _STRICT in data[:4000]
        if self._strict:
            for strict, usual in _STRICT_NAMES.items():
                data = data.replace(strict, usual)
        return xml.parse(data)

    def saved(self) -> bytes:
        if "root" not in vars(self):
            return self.data
        data = xml.serialise(self.root)
        if self._strict:
            for strict, usual in _STRICT_NAMES.items():
                data = data.replace(usual, strict)
        return data

    @cached_property
    def links(self) -> dict[str, tuple[str, "Part"]]:
        """The kind (`header`, `slide`) and the part of each relationship inside the package, by its id."""
        folder, name = posixpath.split(self.name)
        listing = self.package.part(posixpath.join(folder, "_rels", f"{name}.rels"))
        links = {}
        for link in listing.root.iterfind("{*}Relationship") if listing else ():
            path = posixpath.normpath(posixpath.join("/", folder, link.get("Target", "").replace("\\", "/")))
            if link.get("TargetMode") != "External" and (part := self.package.part(path.lstrip("/"))):
                links[link.get("Id", "")] = link.get("Type", "").rpartition("/")[2], part
        return links

    def related(self, *kinds: str) -> list["Part"]:
        """The parts of these kinds that this one refers to, kind by kind."""
        return list(dict.fromkeys(part for kind in kinds for its, part in self.links.values() if its == kind))

    def linked(self, element: Element) -> "Part":
        """The part that an element of this one names in its `r:id`."""
        link = self.links.get(element.get(R + "id", ""))
        if link is None:
            raise UserError("the file is damaged: a part that {part} needs is missing.", part=self.name)
        return link[1]


class Package:
    def __init__(self, data: bytes, suffix: str) -> None:
        """`suffix` is the kind of file that is expected: `.docx`, `.pptx` or `.xlsx`."""
        self._data = data
        self._dropped: set[str] = set()
        self.archive = Archive(data)
        self._parts = {unquote(name).lower(): Part(self, name) for name in self.archive.names}
        self.parts = list(self._parts.values())
        mains = Part(self, "").related("officeDocument")
        found = _SUFFIXES.get(str(mains[0].root.tag)) if mains else None
        if found is None:
            raise UserError("this is not a {suffix} file. Open it in Office and save it as one.", suffix=suffix)
        if found != suffix:
            raise UserError("this is a {found} file under another name. Rename it to end in {found}.", found=found)
        self.main = mains[0]

    def part(self, name: str) -> Part | None:
        return self._parts.get(unquote(name).lower())

    def drop(self, part: Part) -> None:
        """Take out a part, and every mention of it in the package's lists."""
        if part.name in self._dropped:
            return
        self._dropped.add(part.name)
        for name, listing in self._parts.items():
            for entry in list(listing.root) if name.endswith((".rels", "[content_types].xml")) else ():
                mentioned = entry.get("Target") or entry.get("PartName", "")
                if posixpath.basename(mentioned) == posixpath.basename(part.name):
                    listing.root.remove(entry)
                    listing.changed = True

    def saved(self) -> bytes:
        changes = {part.name: part.saved() for part in self.parts if part.changed}
        return self.archive.rewritten(changes, self._dropped) if changes else self._data


def new_package(folder: str, parts: Mapping[str, tuple[str, str]]) -> bytes:
    """A package of these parts, each a kind and its XML, by name. The first is the main one, and refers to the rest."""
    family = {"word": "wordprocessingml", "xl": "spreadsheetml"}[folder]
    main, *others = parts
    types = "".join(
        f'<Override PartName="/{folder}/{name}" '
        f'ContentType="application/vnd.openxmlformats-officedocument.{family}.{kind}+xml"/>'
        for name, (kind, _) in parts.items()
    )
    members = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
        f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>',
        "_rels/.rels": relationships([("officeDocument", f"{folder}/{main}")]),
        f"{folder}/_rels/{main}.rels": relationships([(parts[name][0], name) for name in others]),
        **{f"{folder}/{name}": content for name, (_, content) in parts.items()},
    }
    declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
    return Archive().rewritten({name: (declaration + content).encode() for name, content in members.items()})


def relationships(links: Sequence[tuple[str, str]]) -> str:
    """The XML that lists these kinds and targets, as `rId1`, `rId2` and so on."""
    listed = "".join(
        f'<Relationship Id="rId{number}" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(links, 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{listed}</Relationships>'


def child(parent: Element, tag: str, after: Sequence[str] = ()) -> Element:
    """The child with this tag. A new one follows those that the schema puts first, whose local names are `after`."""
    found = parent.find(tag)
    if found is None:
        position = max((index for index, other in enumerate(parent, 1) if xml.local_name(other) in after), default=0)
        found = etree.SubElement(parent, tag)
        parent.insert(position, found)
    return found


def remove(parent: Element, *tags: str) -> None:
    for element in list(parent.iterchildren(*tags)):
        parent.remove(element)


def is_true(value: str | None) -> bool:
    return value in ("1", "true", "on")
