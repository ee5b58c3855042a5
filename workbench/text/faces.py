"""Bold, italic and the like, and which of them a code stands for."""

import re
from enum import Flag, auto
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple


class Face(Flag):
    PLAIN = 0
    BOLD = auto()
    ITALIC = auto()
    UNDERLINED = auto()
    STRUCK = auto()
    RAISED = auto()
    LOWERED = auto()


class Dress(NamedTuple):
    """How a segment's texts look in their document, beyond what their codes say of themselves."""

    face: Face = Face.PLAIN
    faces: tuple[tuple[int, Face], ...] = ()
    """The face that each pair of codes sets, by its number."""
    shown: tuple[tuple[int, str], ...] = ()
    """By the number of a code: the text that it stands for, such as the `2.1` of a cross-reference."""


UNDRESSED = Dress()
_TAGS = {
    Face.BOLD: "b strong ** __",
    Face.ITALIC: "i em cite * _",
    Face.UNDERLINED: "u",
    Face.STRUCK: "s del strike ~~",
    Face.RAISED: "sup",
    Face.LOWERED: "sub",
}
_BY_TAG = {tag: face for face, tags in _TAGS.items() for tag in tags.split()}
_BY_WORD = {"bold": Face.BOLD, "italic": Face.ITALIC, "underline": Face.UNDERLINED, "strikethrough": Face.STRUCK}
_TAG = re.compile(r"[<\[{]/?(\w+)[\s>\]}]|([*_~]{1,2})$")
# As our own readers name them, or as a translation tool does: `x-bold`, `<cf bold="True">`.
_WORD = re.compile(rf"""(?:^|[\s,;<:-])({"|".join(_BY_WORD)})d?(?![\w-]|=["']?(?:false|off|0|none))""")


@lru_cache(512)
def face_of(meaning: str) -> Face:
    """`meaning` is a code's data, or a tag as it is written in a string."""
    meaning = meaning.lower()
    tag = _TAG.match(meaning)
    if tag and (name := tag[1] or tag[2]) in _BY_TAG:
        return _BY_TAG[name]
    if "href" in meaning or meaning.startswith("]"):
        return Face.PLAIN
    return reduce(or_, map(_BY_WORD.__getitem__, _WORD.findall(meaning)), Face.PLAIN)
