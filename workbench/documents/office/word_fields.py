"""Word's fields as they stand in a story, and the properties that they show."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from workbench.documents.office.package import Package, Part, W
from workbench.documents.xml import XML_SPACE, Element, local_name, parent_of, writable
from workbench.text.script import without_marks

_ARGUMENT = re.compile(r'"([^"]*)"|(\S+)')
_PROPERTY_FIELDS = ("title", "subject", "keywords", "comments")
# What a field calls a property, where its element has another name.
_PROPERTY_NAMES = {"description": "comments", "creator": "author", "contentstatus": "status"}


@dataclass(slots=True, eq=False)
class Field:
    anchor: Element
    """A simple field's element, or the character that begins a complex one. It outlasts translating."""
    instruction: str = ""
    texts: list[Element] = field(default_factory=list)
    """Those of its result."""
    has_result: bool = False

    @property
    def words(self) -> list[str]:
        """Its name, arguments and switches, in lower case."""
        return [(quoted or bare).lower() for quoted, bare in _ARGUMENT.findall(self.instruction)] or [""]

    @property
    def property_name(self) -> str:
        """As `properties` names the one that it shows, if any."""
        name, *arguments = self.words
        if name in ("docproperty", "docvariable") and arguments:
            return f"variable {arguments[0]}" if name == "docvariable" else arguments[0]
        return name if name in _PROPERTY_FIELDS else ""


@dataclass(frozen=True, slots=True)
class Property:
    part: Part
    element: Element

    @property
    def text(self) -> str:
        return plain(self.element.get(W + "val") or self.element.text or "")

    def rewrite(self, text: str) -> None:
        if self.element.tag == W + "docVar":
            self.element.set(W + "val", text)
        else:
            self.element.text = text
        self.part.changed = True


def fields(root: Element) -> Iterator[Field]:
    for simple in root.iter(W + "fldSimple"):
        yield Field(simple, simple.get(W + "instr", ""), list(simple.iter(W + "t")))
    opened: list[Field] = []
    is_any = next(root.iter(W + "fldChar"), None) is not None
    for element in root.iter(W + "fldChar", W + "instrText", W + "t") if is_any else ():
        stage = element.get(W + "fldCharType")
        if stage == "begin":
            opened.append(Field(element))
        elif not opened:
            continue
        elif stage == "end":
            yield opened.pop()
        elif stage == "separate":
            opened[-1].has_result = True
        elif element.tag == W + "instrText":
            opened[-1].instruction += element.text or ""
        elif opened[-1].has_result:
            opened[-1].texts.append(element)


def properties(package: Package) -> dict[str, Property]:
    """The properties and variables that a field can show, by name in lower case."""
    root, found = Part(package, ""), {}
    for part in root.related("core-properties", "extended-properties", "extendedProperties"):
        for element in part.root:
            name = local_name(element).lower()
            found[_PROPERTY_NAMES.get(name, name)] = Property(part, element)
    for part in root.related("custom-properties", "customProperties"):
        for entry in part.root.iterchildren("{*}property"):
            for value in entry.iterchildren("{*}lpwstr", "{*}lpstr"):
                found[entry.get("name", "").lower()] = Property(part, value)
    for part in package.main.related("settings"):
        for variable in part.root.iter(W + "docVar"):
            found[f"variable {variable.get(W + 'name', '').lower()}"] = Property(part, variable)
    return found


def shown(texts: Sequence[Element]) -> str:
    return plain("".join(text.text or "" for text in texts))


def plain(text: str) -> str:
    return " ".join(without_marks(text).split())


def show(texts: Sequence[Element], new: str) -> None:
    """Put a text in the place of these, with the format of the first and the spaces round them."""
    old = "".join(text.text or "" for text in texts)
    first, *others = texts
    first.text = old[: len(old) - len(old.lstrip())] + writable(new) + old[len(old.rstrip()) :]
    first.set(XML_SPACE, "preserve")
    for text in others:
        parent_of(text).remove(text)
