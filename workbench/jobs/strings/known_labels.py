"""A button that a sentence tells the reader to choose is called what the memory or the reference calls the button."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from workbench.jobs.segment import Segment
from workbench.language.clitics import CONJUNCTIONS, PREPOSITIONS, joined
from workbench.language.label_mentions import CONTROL, mentions, possible_mentions
from workbench.text.markup.scanning import marks
from workbench.text.script import KASHIDA, has_arabic
from workbench.text.tagged import TaggedText

_ARTICLE = re.compile(r"\bthe $")
_CLITICS = re.compile(rf"(?<!\w)([{CONJUNCTIONS}]?[{PREPOSITIONS}]){KASHIDA}$")


@dataclass(frozen=True)
class Labelled:
    shown: Segment
    """The segment as the engine sees it, with a placeholder for each known label."""
    labels: Mapping[str, str]
    """Their translations, by placeholder."""

    def restored(self, draft: Segment, source: TaggedText) -> Segment:
        target = draft.target
        for name, label in self.labels.items():
            for found in reversed(list(re.finditer(re.escape(name), target.text))):
                target = _with_label(target, *found.span(), label)
        return replace(draft, source=source, target=target, machine=target) if self.labels else draft


def labelled(segments: Sequence[Segment], look_up: Callable[[Sequence[str]], Mapping[str, str]]) -> list[Labelled]:
    """The segments with their known labels masked. `look_up` gives the translations of the texts that it knows."""
    texts = {each.source.text[start:end] for each in segments for start, end in possible_mentions(each.source)}
    known = look_up(sorted(texts)) if texts else {}
    return [_labelled(segment, known) for segment in segments]


def _labelled(segment: Segment, known: Mapping[str, str]) -> Labelled:
    text, chosen = segment.source.text, mentions(segment.source, known)
    source, labels = segment.source, {}
    for at, (start, end) in reversed(list(enumerate(chosen))):
        first, last = _with_tags(text, start, end)
        label = text[first:start] + known[text[start:end]] + text[end:last]
        # After "the button", Arabic has no capital to show where the name begins.
        is_bare = (first, text[end : end + 1]) == (start, " ") and all(offset != end for offset, _ in source.codes)
        labels[name := f"{{button_{at}}}"] = f'"{label}"' if is_bare and CONTROL.match(text, end) else label
        source = source.replace(first, last, name)
        # The label has its own article or none, and an engine would give the placeholder another.
        if (article := _ARTICLE.search(text, 0, first)) and not CONTROL.match(text, last):
            source = source.replace(*article.span(), "")
    return Labelled(replace(segment, source=source), labels)


def _with_tags(text: str, start: int, end: int) -> tuple[int, int]:
    """The label's span, widened to a pair of tags that holds nothing else."""
    pairs = ((a, b) for a, b in pairwise(marks(text)) if a.kind.is_tag and (a.end, a.mate) == (start, end))
    return next(((a.start, b.end) for a, b in pairs), (start, end))


def _with_label(target: TaggedText, start: int, end: int, label: str) -> TaggedText:
    """A preposition that leaned on the placeholder by a kashida is written onto the label."""
    clitics = _CLITICS.search(target.text, 0, start)
    if clitics and has_arabic(label[0]) and all(offset != start for offset, _ in target.codes):
        return target.replace(clitics.start(), end, joined(clitics[1], label))
    return target.replace(start, end, label)
