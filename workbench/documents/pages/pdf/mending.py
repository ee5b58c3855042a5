"""Where the places of glyphs leave a word in doubt, the word list decides."""

from functools import reduce
from itertools import pairwise

from workbench.documents.pages.known import frequency
from workbench.documents.pages.pdf.lines import Key, Letter, between_spaces
from workbench.documents.pages.pdf.order import class_of
from workbench.language.letters import ALEF_MAKSURA, TA_MARBUTA

# The letters that do not join the next.
_UNJOINED = tuple(map(chr, (*range(0x0621, 0x0626), 0x0627, 0x0629, *range(0x062F, 0x0633), 0x0648, 0x0649)))
_UNJOINED_INSIDE = tuple(each for each in _UNJOINED if each not in (TA_MARBUTA, ALEF_MAKSURA))
_LEAST_KERNED_SPACE = 0.02
_LEAST_ODDS = 5


def mend(line: list[Letter], key: Key) -> None:
    _close_gaps(line, key)
    start = 0
    for word in list(between_spaces(line)):
        line[start : start + len(word)] = letters = _unstacked(word, key)
        _open_gap(letters, key)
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


def _open_gap(word: list[Letter], key: Key) -> None:
    """Kerning may leave almost nothing of a space. But letters that would join do not touch, and make no word."""
    gaps = [
        at
        for at, (left, right) in enumerate(pairwise(word), 1)
        if right.glyph.left - left.glyph.right > _LEAST_KERNED_SPACE * left.glyph.size
        or key[right.glyph.shape] == TA_MARBUTA
    ]
    if gaps and not frequency(_arabic(word, key)):
        for at in gaps:
            first, second = _arabic(word[at:], key), _arabic(word[:at], key)
            if not first.endswith(_UNJOINED_INSIDE) and all(each[1:] and frequency(each) for each in (first, second)):
                word[at].follows_space = True


def _unstacked(word: list[Letter], key: Key) -> list[Letter]:
    """A calligraphic font sets one letter over another, and either may come first. Kerned ones keep their order."""
    stacked = [
        at
        for at, (left, right) in enumerate(pairwise(word))
        if left.glyph.right > right.glyph.right or right.glyph.left < left.glyph.left + left.glyph.size / 10
        if class_of(key[left.glyph.shape]) == class_of(key[right.glyph.shape]) == "R"
    ]
    # The pen starts further left for the later letter, which settles a name too.
    later = [at for at in stacked if word[at + 1].glyph.left < word[at].glyph.left - word[at].glyph.size / 50]
    drawn = reduce(_swapped, later, word)
    if later and (frequency(_arabic(drawn, key)) or not frequency(_arabic(word, key))):
        return _in_place_of(word, drawn)
    if usual := stacked and frequency(_arabic(word, key)):
        stacked = [at for at in stacked if word[at + 1].glyph.x - word[at].glyph.x < word[at].glyph.size / 20]
    swaps = (_swapped(word, at) for at in stacked)
    best = max(swaps, key=lambda each: frequency(_arabic(each, key)), default=word)
    if best is word or frequency(_arabic(best, key)) <= _LEAST_ODDS * (usual or 0):
        return word
    return _in_place_of(word, best)


def _swapped(word: list[Letter], at: int) -> list[Letter]:
    return [*word[:at], word[at + 1], word[at], *word[at + 2 :]]


def _in_place_of(word: list[Letter], other: list[Letter]) -> list[Letter]:
    if other[0] is not word[0]:
        other[0].follows_space, word[0].follows_space = word[0].follows_space, False
    return other
