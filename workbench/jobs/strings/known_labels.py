"""A button that a sentence tells the reader to choose is called what the memory or the reference calls the button."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from workbench.jobs.segment import Segment
from workbench.jobs.strings.labels import INSTRUCTION
from workbench.language.english_classes import WordClass, classes_of
from workbench.text.markup.scanning import marks
from workbench.text.tagged import TaggedText

_WORDS = re.compile(r"[A-Z][a-z][A-Za-z'\u2019-]*(?: [A-Za-z][A-Za-z'\u2019-]*){0,4}")
_INSTRUCTED = re.compile(rf"""{INSTRUCTION}(?:the )?(?:["“'\u2018]|<(?!kbd)[^<>%]+>|\*\*)?(?=[A-Z])""")
_AFTER_A_LABEL = re.compile(
    r"$|[^\w\s]| [>→(]| (?:and|then|or|when|if|again|button|tab|menu|below|above|(?:at|in|on|from) the)\b"
    r"| to \w+ (?:the|an?|your|it)\b| to (\w+)"
)
# A key has the name that is printed on it.
_KEY = re.compile(r"(?i:press|hit) (?:the )?\W*(?:Enter|Delete|Insert|Home|Return|Shift|Pause|Tab|Escape|Space)\b")


@dataclass(frozen=True)
class Labelled:
    shown: Segment
    """With a placeholder for each known label."""
    labels: Mapping[str, str]
    """Their translations, by placeholder."""

    def restored(self, draft: Segment, source: TaggedText) -> Segment:
        target = draft.target
        for name, label in self.labels.items():
            for found in reversed(list(re.finditer(re.escape(name), target.text))):
                target = target.replace(*found.span(), label)
        return replace(draft, source=source, target=target, machine=target) if self.labels else draft


def labelled(segments: Sequence[Segment], look_up: Callable[[Sequence[str]], Mapping[str, str]]) -> list[Labelled]:
    """`look_up` gives the translations of those of some texts that are known."""
    found = [list(_candidates(segment.source)) for segment in segments]
    texts = {each.source.text[start:end] for each, own in zip(segments, found, strict=True) for start, end in own}
    known = look_up(sorted(texts)) if texts else {}
    return [_labelled(segment, own, known) for segment, own in zip(segments, found, strict=True)]


def _labelled(segment: Segment, spans: Sequence[tuple[int, int]], known: Mapping[str, str]) -> Labelled:
    text, chosen = segment.source.text, list[tuple[int, int]]()
    for start, end in spans:
        if text[start:end] in known and not (chosen and start < chosen[-1][1]):
            chosen.append((start, end))
    source, labels = segment.source, {}
    for at, (start, end) in reversed(list(enumerate(chosen))):
        first, last = _with_tags(text, start, end)
        labels[name := f"{{button_{at}}}"] = text[first:start] + known[text[start:end]] + text[end:last]
        source = source.replace(first, last, name)
    return Labelled(replace(segment, source=source), labels)


def _with_tags(text: str, start: int, end: int) -> tuple[int, int]:
    """A pair that holds only the label goes with it."""
    pairs = ((a, b) for a, b in pairwise(marks(text)) if a.kind.is_tag and (a.end, a.mate) == (start, end))
    return next(((a.start, b.end) for a, b in pairs), (start, end))


def _candidates(source: TaggedText) -> Iterator[tuple[int, int]]:
    """In reading order, and the longest first of those that begin alike: "Add to cart", and then "Add"."""
    text, edges = source.text, {offset for offset, _ in source.codes}
    for instruction in _INSTRUCTED.finditer(text):
        words = _WORDS.match(text, start := instruction.end())
        if not words or _KEY.match(text, instruction.start()) or any(m.start < start < m.end for m in marks(text)):
            continue
        for end in reversed([start + word.end() for word in re.finditer(r"\S+", words[0])]):
            if not any(start < edge < end for edge in edges) and (end in edges or _ends_a_label(text, end)):
                yield start, end


def _ends_a_label(text: str, end: int) -> bool:
    """It does in "Tap Add to continue", and not in "Tap Add to playlist"."""
    after = _AFTER_A_LABEL.match(text, end)
    return bool(after and (not after[1] or classes_of(after[1])[:1] == (WordClass.VERB,)))
