"""Hidden items that are simply an XML element's text or attribute."""

from collections.abc import Iterable
from functools import partial

from workbench.documents.hidden.item import Found, Kind
from workbench.documents.xml import Element, local_name, writable

_INLINE = ("span", "a")
_SPACING = ("s", "tab", "line-break")


def text_item(kind: Kind, place: str, element: Element, entry: Element | None = None) -> Found:
    """Removing it takes out `entry`, or else only empties the element."""

    def rewrite(text: str) -> None:
        _empty(element)
        element.text = writable(text)

    remove = partial(rewrite, "") if entry is None else partial(remove_all, [entry])
    return Found(kind, place, words_of(element), remove, rewrite)


def attribute_item(kind: Kind, element: Element, name: str, entry: Element | None = None) -> Found:
    def rewrite(text: str) -> None:
        # A field shows its value too.
        if element.text == element.get(name):
            element.text = writable(text)
        element.set(name, writable(text))

    remove = partial(rewrite, "") if entry is None else partial(remove_all, [entry])
    return Found(kind, "", element.get(name, ""), remove, rewrite)


def remove_all(elements: Iterable[Element]) -> None:
    """The text that follows each stays."""
    for element in elements:
        if (parent := element.getparent()) is None:
            continue
        if (previous := element.getprevious()) is None:
            parent.text = (parent.text or "") + (element.tail or "")
        else:
            previous.tail = (previous.tail or "") + (element.tail or "")
        parent.remove(element)


def words_of(element: Element) -> str:
    return " ".join(_text(element).split())


def _text(element: Element) -> str:
    inner = (
        (_text(child) if local_name(child) in _INLINE else " " * (local_name(child) in _SPACING)) + (child.tail or "")
        for child in element
    )
    return (element.text or "") + "".join(inner)


def _empty(element: Element) -> None:
    """A bookmark, a note or a picture in it stays."""
    element.text = None
    for child in list(element):
        child.tail = None
        if local_name(child) in _SPACING:
            element.remove(child)
        elif local_name(child) in _INLINE:
            _empty(child)
