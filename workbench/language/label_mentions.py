"""Where an English sentence names a button, a tab or a menu: "Tap Pay now", "in <b>Settings</b>", "the Fees tab"."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from workbench.language.english_classes import WordClass, classes_of
from workbench.text.markup.scanning import marks
from workbench.text.spans import Span
from workbench.text.tagged import CodeKind, TaggedText

INSTRUCTION = r"(?i:\b(?:click|tap|press|select|choose|hit|open|go to)(?: on)?|\b(?:then|under)|[>→]) "
_KIND = r"(?:button|tab|menu|toggle)\b"
_WORDS = re.compile(r"[A-Z][a-z][A-Za-z'\u2019-]*(?: [A-Za-z][A-Za-z'\u2019-]*){0,4}")
_OPENING = r"""(?:["“'\u2018]|<(?!kbd)[^<>%]+>|\*\*)?(?=[A-Z])"""
_INSTRUCTED = re.compile(rf"{INSTRUCTION}(?:the )?{_OPENING}|\b[Tt]he {_OPENING}(?=(?:[^ ,.;:]+ ){{1,3}}{_KIND})")
_AFTER_A_LABEL = re.compile(
    rf"$|[^\w\s]| [>→(]| {_KIND}| (?:and|then|or|when|if|again|below|above|(?:at|in|on|from) the)\b"
    r"| to \w+ (?:the|an?|your|it)\b| to (\w+)"
)
CONTROL = re.compile(rf"""(?:["”'\u2019]|</[^<>]+>|\*\*)? {_KIND}""")
# A key has the name that is printed on it.
_KEY = re.compile(r"(?i:press|hit) (?:the )?\W*(?:Enter|Delete|Insert|Home|Return|Shift|Pause|Tab|Escape|Space)\b")
_MID_SENTENCE = re.compile(r"[\w,] $")
_DETERMINER = re.compile(r"(?i)\b(?:the|an?|this|that|these|those|each|every|any|all|no|such|y?our|its|their|my) $")
_POINTING = re.compile(rf"(?:{INSTRUCTION}|(?i:\b(?:see|use|view|check) ))(?:[^.]{{0,60}} (?:and|or) )?the $")
_LOOKED_BACK = 90


def possible_mentions(source: TaggedText) -> list[Span]:
    """What may be labels, in reading order. Of those that begin alike the longest is first: "Add to cart", "Add"."""
    return sorted({*_instructed(source), *_set_apart(source)}, key=lambda span: (span[0], -span[1]))


def mentions(source: TaggedText, labels: Container[str]) -> list[Span]:
    """Where the source names one of these labels. Of two that overlap, the earlier or the longer is kept."""
    chosen: list[Span] = []
    for start, end in possible_mentions(source) if labels else ():
        if source.text[start:end] in labels and not (chosen and start < chosen[-1][1]):
            chosen.append((start, end))
    return chosen


def _instructed(source: TaggedText) -> Iterator[Span]:
    text, edges = source.text, {offset for offset, _ in source.codes}
    for cue in _INSTRUCTED.finditer(text):
        words = _WORDS.match(text, start := cue.end())
        if not words or _KEY.match(text, cue.start()) or any(m.start < start < m.end for m in marks(text)):
            continue
        is_told = not cue[0].lower().startswith("the ")
        for end in (start + word.end() for word in re.finditer(r"\S+", words[0])):
            is_whole = (end in edges or _ends_a_label(text, end)) if is_told else CONTROL.match(text, end)
            if is_whole and not any(start < edge < end for edge in edges):
                yield start, end


def _ends_a_label(text: str, end: int) -> bool:
    """Whether a label ends here, as after Add in "Tap Add to continue" and not in "Tap Add to playlist"."""
    after = _AFTER_A_LABEL.match(text, end)
    return bool(after and (not after[1] or classes_of(after[1])[:1] == (WordClass.VERB,)))


def _set_apart(source: TaggedText) -> Iterator[Span]:
    """Tagged words whose capital only a name explains. After "this" or "the" they may be a contract's defined term."""
    text = source.text
    pairs = [
        (start, start, end)
        for (start, opening), (end, closing) in pairwise(source.codes)
        if opening.kind is CodeKind.OPEN and closing.kind is CodeKind.CLOSE
    ]
    pairs += [
        (a.start, a.end, b.start)
        for a, b in pairwise(marks(text))
        if a.kind.is_tag and a.mate == b.start and a.name != "<kbd"
    ]
    for first, start, end in pairs:
        before = text[max(0, first - _LOOKED_BACK) : first]
        is_a_name = _MID_SENTENCE.search(before) and (not _DETERMINER.search(before) or _POINTING.search(before))
        if is_a_name and _WORDS.fullmatch(text, start, end) and not _KEY.search(before[-12:] + text[start:end]):
            yield start, end
