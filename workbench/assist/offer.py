"""A completion as it is offered at the caret, and how it is taken."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

import regex
from rapidfuzz.distance import LCSseq

from workbench.text.tagged import TaggedText

SPACED_WORD = regex.compile(r"\s*\S+|\s+")
"""A word with the space before it."""


@dataclass(frozen=True)
class Seen:
    """What the translator has been shown of a segment's translation."""

    translations: tuple[str, ...] = ()
    """Its draft, and where whole offers would have led. The newest is first."""
    offer: str = ""
    """The grey words at the caret."""


NOTHING_SEEN = Seen()


@dataclass(frozen=True)
class Offer:
    text: str = ""
    stale: str = ""
    """The text after the caret that `text` would take the place of."""

    def first_word(self) -> tuple["Offer", "Offer"]:
        """Its first word with the stale words that stand for it, and what is left to offer after that."""
        new, old = SPACED_WORD.findall(self.text), SPACED_WORD.findall(self.stale)
        # Up to the next word that both have, the two are paired off one for one.
        same = LCSseq.opcodes(new, old).as_matching_blocks()[0]
        if len(new) == 1:
            taken = len(old)
        elif same.a == 0:
            taken = same.b + 1
        elif old and old[0][0].isspace() != new[0][0].isspace():
            taken = int(new[0][0].isspace())
        else:
            taken = same.b if same.a == 1 else int(same.b >= same.a)
        word, rest = new[0], "".join(new[1:])
        # A word put in before another brings its space, or the two would run together.
        if not taken and self.stale[:1].strip() and rest.startswith(" ") and rest[1:]:
            word, rest = word + " ", rest[1:]
        return Offer(word, "".join(old[:taken])), Offer(rest, "".join(old[taken:]))

    def taken(self, target: TaggedText, caret: int) -> TaggedText:
        """The target with the offer in it. Only the words that differ are replaced, so codes keep to theirs."""
        old, new = SPACED_WORD.findall(self.stale), SPACED_WORD.findall(self.text)
        edges = list(accumulate(map(len, old), initial=caret))
        same = [(0, 0, 0), *((block.a, block.b, block.size) for block in LCSseq.opcodes(old, new).as_matching_blocks())]
        for (old_at, new_at, size), (old_next, new_next, _) in reversed(list(pairwise(same))):
            start, end, words = edges[old_at + size], edges[old_next], "".join(new[new_at + size : new_next])
            # A space that stays keeps a code before the first word on its far side.
            kept = int(words[:1] == target.text[start:end][:1] == " ")
            target = target.replace(start + kept, end, words[kept:])
        return target
