"""Arabic subtitles that were typed for players that know no right-to-left text: each line's marks at its other end."""

from collections.abc import Sequence

import regex

from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

# The Arabic question mark has a direction of its own, so it shows in its place and nobody moves it.
_MARKS = r"""[-–—.…,!:\u060c"«»()\[\] ]"""
_LINE = regex.compile(rf"(?m)^({_MARKS}*+)(.*?)({_MARKS}*)$")
_OPENS_WITH_A_STOP = regex.compile(r"(?m)^(?:[!,\u060c]|\.(?!\.))")
_ENDS_WITH_A_STOP = regex.compile(r"(?m)(?:[!,\u060c]|(?<!\.)\.)$")
_MIRRORED = str.maketrans("()[]«»", ")(][»«")


def in_reading_order(cues: Sequence[TaggedText]) -> Sequence[TaggedText]:
    """The habit is a whole file's, and only the whole tells which end an ellipsis or a dash belongs at."""
    arabic = "\n".join(cue.text for cue in cues if has_arabic(cue.text))
    if len(_OPENS_WITH_A_STOP.findall(arabic)) <= len(_ENDS_WITH_A_STOP.findall(arabic)):
        return cues
    return list(map(_turned, cues))


def _turned(cue: TaggedText) -> TaggedText:
    for line in reversed(list(_LINE.finditer(cue.text))):
        if has_arabic(line[2]) and not _ENDS_WITH_A_STOP.search(line[0]):
            lead, tail = (line[group][::-1].translate(_MIRRORED) for group in (3, 1))
            # Each end takes a letter with it, so that the marks stay inside the codes round the line.
            cue = cue.replace(line.end(2) - 1, line.end(), line[2][-1] + tail)
            cue = cue.replace(line.start(), line.start(2) + 1, lead + line[2][0])
    return cue
