"""Inline codes as visible text, which survives any word processor: `[1›bold‹1]` and `[‹2›]`."""

import re

from workbench.documents.office.scripts import has_right_to_left
from workbench.text.script import LRM, RLM, without_marks
from workbench.text.tagged import Code, CodeKind, TaggedText

# No text has these brackets together, and in right-to-left text they still point at what they enclose.
_SHAPES = {CodeKind.OPEN: "[{}›", CodeKind.CLOSE: "‹{}]", CodeKind.STANDALONE: "[‹{}›]"}
_NUMBER = rf"{RLM}?\d{{1,6}}"
CODE = re.compile(rf"(\[‹{_NUMBER}›\]|{LRM}?\[{_NUMBER}›|‹{_NUMBER}\])")


def with_visible_codes(tagged: TaggedText, right_to_left: bool) -> str:
    """In right-to-left text a pair round Latin words runs with them, and any other code runs with the paragraph."""
    ends = {code.number: at for at, code in tagged.codes if code.kind is CodeKind.CLOSE}
    enclosed = {
        code.number: tagged.text[at : ends.get(code.number, at)]
        for at, code in tagged.codes
        if code.kind is CodeKind.OPEN
    }
    latin = {number for number, text in enclosed.items() if any(map(str.isalpha, text)) and not has_right_to_left(text)}

    def shown(code: Code) -> str:
        shape = _SHAPES[code.kind]
        if right_to_left and code.number not in latin:
            return shape.format(f"{RLM}{code.number}")
        return LRM * (right_to_left and code.kind is CodeKind.OPEN) + shape.format(code.number)

    return "".join(part if isinstance(part, str) else shown(part) for part in tagged.parts())


def from_visible_codes(text: str) -> TaggedText:
    parts = enumerate(CODE.split(text))
    return TaggedText.of(_code(without_marks(part)) if index % 2 else part for index, part in parts)


def _code(shown: str) -> Code:
    number = shown.strip("[‹›]")
    return next(Code(kind, int(number)) for kind, shape in _SHAPES.items() if shape.format(number) == shown)
