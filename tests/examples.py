"""Writing tagged text in tests, and making it up."""

import re

from hypothesis import strategies as st

from workbench.text.script import LRM, NBSP, RLM, ZWJ
from workbench.text.tagged import Code, CodeKind, TaggedText

CHARACTERS = "ab C+1 2.؟ كتبلاَّ" + NBSP + LRM + RLM + ZWJ + "\U0001f600\ufffc"


def tagged(markup):
    """The inverse of `str`: `Press <1>Save</1><2/>`."""

    def part(piece):
        code = re.fullmatch(r"<(/?)(\d+)(/?)>", piece)
        if not code:
            return piece
        return Code(CodeKind.CLOSE if code[1] else CodeKind.STANDALONE if code[3] else CodeKind.OPEN, int(code[2]))

    return TaggedText.of(map(part, re.split(r"(</?\d+/?>)", markup)))


@st.composite
def tagged_texts(draw, texts=st.text(CHARACTERS, max_size=8)):  # noqa: B008
    """With well-nested codes."""
    parts, open_now, number = [], [], 0
    for step in draw(st.lists(st.sampled_from(["text", "text", "open", "close", "standalone"]), max_size=12)):
        if step == "text":
            parts.append(draw(texts))
        elif step != "close":
            number += 1
            parts.append(Code(CodeKind(step), number))
            open_now += [number] * (step == "open")
        elif open_now:
            parts.append(Code(CodeKind.CLOSE, open_now.pop()))
    return TaggedText.of([*parts, *(Code(CodeKind.CLOSE, number) for number in reversed(open_now))])
