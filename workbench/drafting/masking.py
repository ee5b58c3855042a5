"""Placeholder masking: the engine is shown a stand-in that it translates well, and the true text takes its place."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import regex

from workbench.language.splicing import Edit, are_apart, edited, in_place_of
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic

_NUMBER_BEFORE = regex.compile(r"(?r)\d ")


@dataclass(frozen=True)
class Mask:
    start: int
    end: int
    stand_in: str
    echo: regex.Pattern[str]
    """The stand-in as the engine may write it. Clitics before it are left out of the match, and stay."""
    written: str
    """What belongs there in the target."""

    def places(self, output: str) -> Iterator[Edit]:
        """Each edit that could take this stand-in off, the likeliest first."""
        return (in_place_of(output, found.span(), self.written) for found in self.echo.finditer(output))


def coded_mask(start: int, end: int, code: str, written: str) -> Mask:
    """A mask whose stand-in is a number, or a letter and a number, which an engine copies."""
    return Mask(start, end, code, regex.compile(rf"(?<!\d){code}(?!\d)"), written)


def unused_codes(sentence: str, first: int, step: int, letter: str = "") -> Iterator[str]:
    """Codes for `coded_mask`. One that the sentence has would be taken for the stand-in when it came back."""
    return (code for number in count(first, step) if (code := f"{letter}{number}") not in sentence)


Masker = Callable[[str, LanguagePair, str | None, int], Iterable[Mask]]
"""Given a sentence, an output of it and the number of the attempt, from 0: the masks for what that output has wrong.

Given no output, it yields those that are not worth trying without. An empty output lacks everything. No two masks of
one call share a stand-in, unless they share what is written, and a later attempt should use other stand-ins.
"""


@dataclass(frozen=True)
class Masked:
    source: str
    masks: Sequence[Mask] = ()
    """In order, and apart."""

    @property
    def text(self) -> str:
        text, done = "", 0
        for mask in self.masks:
            text += self.source[done : mask.start]
            # "Clause nine twenty-five dinars" would be shown as "9 25", which an engine writes as one number.
            if _NUMBER_BEFORE.match(text) and mask.stand_in[:1].isdigit() and has_arabic(self.source[mask.start]):
                text = text.rstrip() + "\N{ARABIC COMMA} "
            text, done = text + self._spaced(mask), mask.end
        return text + self.source[done:]

    def restored(self, output: str) -> tuple[str, int]:
        """The output with its stand-ins taken off, and how many it lost or repeated."""
        edits: list[Edit] = []

        def free(mask: Mask) -> Iterator[Edit]:
            return (place for place in mask.places(output) if all(are_apart(place, taken) for taken in edits))

        faults = 0
        for mask in self.masks:
            place = next(free(mask), None)
            edits += [place] if place else []
            faults += not place
        # A stand-in that is left would be a fact that the source does not state.
        for mask in self.masks:
            for place in free(mask) if mask.stand_in else ():
                edits.append(place)
                faults += 1
        return edited(output, edits), faults

    def _spaced(self, mask: Mask) -> str:
        if not mask.stand_in:
            return ""
        before, after = self.source[mask.start - 1 : mask.start], self.source[mask.end : mask.end + 1]
        is_joined = not mask.stand_in.isascii() and mask.stand_in[0].isalpha()
        return f"{' ' * (before.isalnum() and not is_joined)}{mask.stand_in}{' ' * (after.isalnum() and not is_joined)}"
