"""Findings while the target is being typed: keeping them in place, and holding back those that come too soon."""

from collections.abc import Iterable
from dataclasses import replace

from rapidfuzz.distance import Postfix, Prefix

from workbench.checks.finding import Finding, Span
from workbench.text.script import bare
from workbench.text.spans import overlap
from workbench.text.words import Token, words

_ABOUT_THE_WHOLE = frozenset(["end-punctuation", "brackets", "direction-controls"])
_FINAL = tuple(".!?\N{ARABIC QUESTION MARK}")


def carried(findings: Iterable[Finding], old: str, new: str) -> list[Finding]:
    """Those that an edit has not touched, at their places in the new text."""
    head = Prefix.similarity(old, new)
    tail, shift = len(old) - Postfix.similarity(old[head:], new[head:]), len(new) - len(old)
    return [
        replace(finding, place=Span(finding.start + shift, finding.end + shift)) if finding.start > tail else finding
        for finding in findings
        if not finding.end or finding.end < head or finding.start > tail or old[finding.end : head].isspace()
    ]


def has_ended(text: str) -> bool:
    return text.rstrip().endswith(_FINAL)


def ripe(findings: Iterable[Finding], text: str, caret: int) -> list[Finding]:
    """Without those about the word at the caret, or about what a sentence still being written lacks."""
    # It is asked at every keystroke, so only what stands between the spaces round the caret is read.
    start, end = text.rfind(" ", 0, caret) + 1, f"{text} ".find(" ", caret)
    near = (Token(word.text, start + word.start, start + word.end) for word in words(text[start:end]))
    word = next((word for word in near if word.start <= caret <= word.end), None)
    is_unfinished = caret >= len(text.rstrip()) and not has_ended(text)

    def is_early(finding: Finding) -> bool:
        if is_unfinished and (not finding.end or finding.rule in _ABOUT_THE_WHOLE):
            return True
        if word is None:
            return False
        is_named = finding.values.get("noun") == bare(word.text)
        return is_named or overlap(finding, word)

    return [finding for finding in findings if not is_early(finding)]
