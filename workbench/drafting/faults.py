"""What can be seen to be wrong with an engine's output, without asking the engine."""

import math
from typing import NamedTuple

import regex

from workbench.drafting.maskers import lacking
from workbench.facts.comparing import differences
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import placeholders
from workbench.text.script import bare

# Letters for each letter of the same text in English.
_LENGTHS = {ENGLISH: 1.0, ARABIC: 0.83, "fr": 1.17}
_LOOP = regex.compile(r"(?i)(?<!\w)(\p{L}{2,}+(?:[ ,\u060c]{1,2}\p{L}++){0,5}?)(?:[ ,\u060c]{1,2}\1(?!\w))+")
_STUTTER = regex.compile(r"(\p{L}{1,4}?)\1{4,}")


class Faults(NamedTuple):
    """The gravest first, so that the better of two outputs has the lesser `Faults`."""

    stand_ins: int
    """Lost or repeated."""
    lacking: int
    """Literals and facts that were lost or changed."""
    invented: int
    too_long: bool
    loops: int
    too_short: bool


def faults(source: str, output: str, languages: LanguagePair, stand_ins: int = 0) -> Faults:
    given = placeholders(source)
    invented = max(0, len(placeholders(output)) - len(given)) if given else 0
    invented += sum(not each.wanted for each in differences(source, output, languages))
    found = _loops(output)
    too_short = too_long = False
    if expected := expected_length(source, languages):
        # The longer the sentence, the less its translation's length varies.
        too_short = len(output) < expected * (0.87 - 2.2 / math.sqrt(expected))
        too_long = len(output) > 1.8 * expected + 25
    return Faults(
        stand_ins,
        len(lacking(source, languages, output)),
        invented,
        too_long,
        found and max(0, found - _loops(source)),
        too_short or not output,
    )


def expected_length(source: str, languages: LanguagePair) -> float | None:
    """That of a translation, for the languages whose lengths are known."""
    if languages.source not in _LENGTHS or languages.target not in _LENGTHS:
        return None
    return max(1, len(bare(source))) * _LENGTHS[languages.target] / _LENGTHS[languages.source]


def without_loops(output: str) -> str:
    """With each phrase that comes three or more times running said once. Twice may be meant."""
    output = _STUTTER.sub(r"\1", output)
    return _LOOP.sub(lambda loop: loop[1] if len(loop[0]) > 3 * len(loop[1]) else loop[0], output)


def _loops(text: str) -> int:
    return sum(len(loop[0]) // (len(loop[1]) + 1) for pattern in (_LOOP, _STUTTER) for loop in pattern.finditer(text))
