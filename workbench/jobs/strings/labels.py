"""The name of a button or a menu inside a sentence. By itself it is translated as it is on the button."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from workbench.language.label_mentions import INSTRUCTION
from workbench.language.splicing import edited
from workbench.shipped import resource_rows
from workbench.text.markup.scanning import marks
from workbench.text.script import bare

_INSTRUCTION = re.compile(f"{INSTRUCTION}$")
_LABEL = re.compile(r"[A-Z][A-Za-z]+(?: [A-Za-z]+){0,2}")
_LONGEST_INSTRUCTION = 12


class Labels:
    """The sentence is shown with a placeholder for each tagged label that it tells the reader to choose."""

    def __init__(self, text: str) -> None:
        pairs = [
            (opening, closing)
            for opening, closing in pairwise(marks(text))
            if opening.mate == closing.start
            and opening.kind.is_tag
            and _LABEL.fullmatch(text, opening.end, closing.start)
            and _INSTRUCTION.search(text, max(0, opening.start - _LONGEST_INSTRUCTION), opening.start)
            and "%" not in text[opening.start : opening.end]
            and opening.name != "<kbd"
        ]
        self.texts = [text[opening.end : closing.start] for opening, closing in pairs]
        self._tags = [(text[a.start : a.end], text[b.start : b.end]) for a, b in pairs]
        self.shown = edited(text, [(a.start, b.end, _name(at)) for at, (a, b) in enumerate(pairs)])

    def restored(self, draft: str, translations: Sequence[str]) -> str:
        for at, ((opening, closing), label) in enumerate(zip(self._tags, translations, strict=True)):
            draft = draft.replace(_name(at), opening + _as_a_noun(label.strip().removesuffix(".")) + closing)
        return draft


def _as_a_noun(label: str) -> str:
    """An engine takes "Save" for an order, and Arabic buttons name the action."""
    first, space, rest = label.partition(" ")
    return _verbal_nouns().get(bare(first), first) + space + rest


@cache
def _verbal_nouns() -> dict[str, str]:
    return dict(resource_rows("strings/commands.tsv"))


def _name(index: int) -> str:
    return f"{{label_{index}}}"
