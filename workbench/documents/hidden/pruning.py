"""Taking parts out of a package, so that nothing of them is left and nothing refers to them."""

import posixpath
from collections.abc import Collection

from workbench.documents.office.package import Package, Part
from workbench.documents.xml import Element


def root_of(package: Package) -> Part:
    """What owns the package's own relationships."""
    return Part(package, "")


def unlink(owner: Part, parts: Collection[Part]) -> None:
    """End the owner's relationships to these parts, and drop the elements that use one."""
    listing = owner.package.part(_listing_name(owner))
    ids = {id for id, (_, part) in owner.links.items() if part in parts}
    if listing is None or not ids:
        return
    for link in [link for link in listing.root if link.get("Id") in ids]:
        detach(link)
    listing.changed = True
    for element in list(owner.root.iter("*")) if owner.name else ():
        if any(name.endswith("}id") and "/relationships}" in name and id in ids for name, id in element.items()):
            detach(next(element.iterancestors("{*}ext"), element))
            owner.changed = True


def detach(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def without_orphans(data: bytes, former: bytes, suffix: str) -> bytes:
    """The package without the parts that could be reached in its former state, and no longer can."""
    package = Package(data, suffix)
    names = _reachable(Package(former, suffix)) - _reachable(package)
    types = package.part("[Content_Types].xml")
    if not names or types is None:
        return data
    for entry in list(types.root):
        if (part := package.part(entry.get("PartName", "").lstrip("/"))) and part.name in names:
            detach(entry)
    listings = (package.part(_listing_name(Part(package, name))) for name in names)
    return package.archive.rewritten({types.name: types.saved()}, names | {part.name for part in listings if part})


def _reachable(package: Package) -> set[str]:
    names, pending = set(), [root_of(package)]
    while pending:
        for _, part in pending.pop().links.values():
            if part.name not in names:
                names.add(part.name)
                pending.append(part)
    return names


def _listing_name(part: Part) -> str:
    folder, name = posixpath.split(part.name)
    return posixpath.join(folder, "_rels", f"{name}.rels")
