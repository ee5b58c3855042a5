"""Where the places of glyphs leave a word in doubt, the word list decides."""

from itertools import pairwise

from workbench.documents.pages.known import frequency
from workbench.documents.pages.pdf.lines import Key, Letter, between_spaces
from workbench.documents.pages.pdf.order import class_of

# The letters that do not join the next.
_UNJOINED = tuple(map(chr, (*range(0x0621, 0x0626), 0x0627, 0x0629, *range(0x062F, 0x0633), 0x0648, 0x0649)))


def mend(line: list[Letter], key: Key) -> None:
    _close_gaps(line, key)
    start = 0
    for word in list(between_spaces(line)):
        line[start : start + len(word)] = _unstacked(word, key)
        start += len(word)


def _arabic(word: list[Letter], key: Key) -> str:
    texts = (key[letter.glyph.shape] for letter in reversed(word))
    return "".join(text for text in texts if class_of(text) == "R")


def _close_gaps(line: list[Letter], key: Key) -> None:
    """Justifying a line may leave a gap in a word, where a kashida should be."""
    if not any(letter.follows_drawn_space for letter in line):
        return
    for left, right in pairwise(list(between_spaces(line))):
        if right[0].follows_drawn_space or {class_of(key[each.glyph.shape]) for each in (left[-1], right[0])} != {"R"}:
            continue
        first, second = _arabic(right, key), _arabic(left, key)
        least = min(frequency(piece) * (len(piece) > 1) for piece in (first, second))
        if not first.endswith(_UNJOINED) and frequency(first + second) > least:
            right[0].follows_space = False


def _unstacked(word: list[Letter], key: Key) -> list[Letter]:
    """A calligraphic font sets one letter over another, and either may come first."""
    stacked = [
        at
        for at, (left, right) in enumerate(pairwise(word))
        if left.glyph.right > right.glyph.x or right.glyph.left < left.glyph.x
        if class_of(key[left.glyph.shape]) == class_of(key[right.glyph.shape]) == "R"
    ]
    if not stacked or frequency(_arabic(word, key)):
        return word
    swaps = ([*word[:at], word[at + 1], word[at], *word[at + 2 :]] for at in stacked)
    best = max([word, *swaps], key=lambda each: frequency(_arabic(each, key)))
    if best[0] is not word[0]:
        best[0].follows_space, word[0].follows_space = word[0].follows_space, False
    return best
