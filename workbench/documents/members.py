"""The XML members of a zip package that has no relationships to follow, as OpenDocument, IDML and EPUB have none."""

from workbench.documents.archive import Archive
from workbench.documents.xml import Element, parse, serialise


class Members:
    """Each member is parsed once, and is written anew only if its tree has been changed."""

    def __init__(self, data: bytes) -> None:
        self.archive = Archive(data)
        self.replaced: dict[str, bytes] = {}
        self.dropped: set[str] = set()
        self._roots: dict[str, Element] = {}

    def root(self, name: str) -> Element:
        if name not in self._roots:
            self._roots[name] = parse(self.archive.read(name))
        return self._roots[name]

    def present(self, *names: str) -> list[Element]:
        """The roots of those that the package has. Some programs write an empty member for one that they lack."""
        return [self.root(name) for name in names if name in self.archive and self.archive.read(name)]

    def saved(self) -> bytes:
        trees = {name: serialise(root) for name, root in self._roots.items()}
        trees = {name: new for name, new in trees.items() if new != serialise(parse(self.archive.read(name)))}
        return self.archive.rewritten(trees | self.replaced, self.dropped)
