"""What a subtitle holds besides speech: speakers' dashes and names, sounds in brackets, and a sentence's ellipses."""

from collections.abc import Iterator
from functools import cache

import regex

from workbench.jobs.strings.pieces import Cut, cut_at
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import fold
from workbench.text.tagged import TaggedText

_SPEAKER = r"(?P<label>\p{Lu}[\p{Lu}.'-]+(?: [\p{Lu}\d#.]+){0,2})(?= ?[:(\[])"
_SOUND = r"[(\[](?P<label>[^][()]{2,60})[)\]]"
_FRAME = regex.compile(
    rf"(?m)\n?^(?:[-–—] ?|>> ?|(?={_SPEAKER}|[(\[]))"
    rf"|(?<=^(?:[-–—] ?|>> ?)?){_SPEAKER}(?:: *)?"
    rf"|(?<=^[-–—> ]*|[\p{{Lu}}:] ?){_SOUND}:? *| *{_SOUND}$| *\[(?P<label>[^][]+)\] *"
    r"|(?<=^[-–—> ]*|: )(?:\.{2,}|…) *| *(?:\.{2,}|…)(?=\Z|\n[-–—])"
)
_BRACKETED = regex.compile(r"[(\[]")


def cue_cuts(tagged: TaggedText, languages: LanguagePair) -> Iterator[Cut]:
    """A label is a piece of its own, unless it is one of the usual ones, which no engine translates well alone."""
    for found in _FRAME.finditer(tagged.text):
        # A speaker's name that was only looked ahead at.
        if found["label"] is None or found.end("label") > found.end():
            yield cut_at(tagged, *found.span())
            continue
        yield cut_at(tagged, found.start(), found.start("label"))
        if known := _labels(languages).get(fold(found["label"])):
            is_speaker = not _BRACKETED.search(found[0])
            yield cut_at(tagged, *found.span("label"), known.upper() if is_speaker else known)
        yield cut_at(tagged, found.end("label"), found.end())


@cache
def _labels(languages: LanguagePair) -> dict[str, str]:
    rows = [(english.split(", "), arabic) for english, arabic in reversed(resource_rows("strings/cue_labels.tsv"))]
    if languages == LanguagePair(ENGLISH, ARABIC):
        return {label: arabic for labels, arabic in rows for label in labels}
    return {fold(arabic): labels[0] for labels, arabic in rows} if languages == LanguagePair(ARABIC, ENGLISH) else {}
