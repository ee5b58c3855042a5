"""What JSON and YAML have in common: mappings, lists and scalars, each with where it is written."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from workbench.documents.strings.listing import Span, Value
from workbench.errors import UserError

MAX_DEPTH = 100


@dataclass(slots=True)
class Node:
    span: Span
    key: str = ""
    """Its name in a mapping, or its index in a list."""
    key_span: Span = (0, 0)
    text: str | None = None
    """Its value, if it is a string."""
    written: Callable[[str], str] = str
    children: list["Node"] | None = None
    is_list: bool = False
    separator: str = ","
    """What parts its children, besides white space."""
    comments: list[str] = field(default_factory=list)

    @property
    def value(self) -> Value:
        return Value(self.text or "", self.span, self.written)

    @property
    def members(self) -> dict[str, "Node"]:
        return {child.key: child for child in self.children or ()}

    def descendants(self) -> Iterator["Node"]:
        for child in self.children or ():
            yield child
            yield from child.descendants()


def depth_error() -> UserError:
    return UserError("the file is nested deeper than the limit of {limit} levels.", limit=MAX_DEPTH)
