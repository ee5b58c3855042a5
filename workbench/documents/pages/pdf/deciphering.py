"""A broken text layer is a cipher: it knows which glyphs are the same, and OCR knows roughly what they say."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from workbench.documents.pages import known
from workbench.documents.pages.page import PlacedWord
from workbench.documents.pages.pdf.glyphs import Shape
from workbench.documents.pages.pdf.layer import Layer, LayerWord
from workbench.documents.pages.pdf.lines import Key
from workbench.documents.pages.pdf.order import class_of, mirrored, reading_order
from workbench.text.script import bare, has_arabic

_LONGEST_LIGATURE = 4
_FEWEST_SURE_VOTES = 3
_LEAST_OVERLAP = 0.75


def deciphered(layer: Layer, seen: list[PlacedWord]) -> tuple[tuple[PlacedWord, ...], ...]:
    """The layer's lines. Each glyph takes the text that OCR most often reads for it, so a slip of OCR is outvoted."""
    broken = layer.broken
    pairs = [(word, match) for line in layer.read() for word in line if (match := _match(word.placed, seen))]
    suspects = {shape for shape in layer.key if shape.font in broken or layer.is_in_doubt(shape)}
    key, firm = _votes([(word.shapes, _as_seen(match.text)) for word, match in pairs], layer.key, suspects)
    layer.respell(key, broken)
    weak = suspects - firm
    return tuple(tuple(_likelier(word, seen, suspects, weak) for word in line) for line in layer.read())


def _match(word: PlacedWord, seen: list[PlacedWord]) -> PlacedWord | None:
    for other in seen:
        if word.box.top < other.box.y < word.box.bottom + word.size / 4:
            shared = min(word.box.right, other.box.right) - max(word.box.left, other.box.left)
            if shared > _LEAST_OVERLAP * max(word.box.width, other.box.width) - word.size / 5 and shared > 0:
                return other
    return None


def _as_seen(text: str) -> str:
    """Its characters from left to right."""
    letters = bare(text)
    order = reading_order(letters, has_arabic(letters))
    return "".join(mirrored(letters[at]) if leftwards else letters[at] for at, leftwards in order)


def _votes(pairs: list[tuple[tuple[Shape, ...], str]], given: Key, suspects: set[Shape]) -> tuple[Key, set[Shape]]:
    """The texts, and the shapes that are sure.

    First from words with a letter for each glyph, and then from those in which one glyph is left to explain.
    """
    key: dict[Shape, str] = {}
    firm = set()
    for is_first in (True, False, False):
        votes: dict[Shape, Counter[str]] = defaultdict(Counter)
        texts = {shape: bare(text) for shape, text in given.items() if shape not in suspects} | key
        for shapes, text in pairs:
            for shape, piece in _one_for_one(shapes, text) if is_first else _remainders(shapes, text, texts):
                votes[shape][piece] += 1
        for shape in suspects & votes.keys():
            piece, times = votes[shape].most_common(1)[0]
            if 2 * times > votes[shape].total() and (times > 1 or not is_first):
                key[shape] = piece
                if not is_first and times >= max(_FEWEST_SURE_VOTES, 0.75 * votes[shape].total()):
                    firm.add(shape)
    return key, firm


def _one_for_one(shapes: tuple[Shape, ...], text: str) -> Iterator[tuple[Shape, str]]:
    return zip(shapes, text, strict=True) if len(shapes) == len(text) else iter(())


def _remainders(shapes: tuple[Shape, ...], text: str, texts: Key) -> Iterator[tuple[Shape, str]]:
    """What each glyph must stand for, where the others explain the rest of the word."""
    pieces = [texts.get(shape, known.UNREAD)[::-1] for shape in shapes]
    for at, shape in enumerate(shapes):
        before, after = "".join(pieces[:at]), "".join(pieces[at + 1 :])
        length = len(text) - len(before) - len(after)
        if 0 <= length <= _LONGEST_LIGATURE and text.startswith(before) and text.endswith(after):
            piece = text[len(before) : len(before) + length]
            if length <= 1 or all(class_of(letter) == "R" for letter in piece):
                yield shape, piece[::-1]


def _likelier(word: LayerWord, seen: list[PlacedWord], suspects: set[Shape], weak: set[Shape]) -> PlacedWord:
    """The deciphered word or OCR's. `weak` are the shapes that too few words have agreed on."""
    placed = word.placed
    if suspects.isdisjoint(word.shapes):
        return placed
    is_weak, lexical_score = not weak.isdisjoint(word.shapes), known.lexical_score([placed.text])
    if not (match := _match(placed, seen)):
        return replace(placed, is_uncertain=placed.is_uncertain or is_weak or lexical_score < 0)
    if bare(match.text) == bare(placed.text):
        return replace(placed, is_uncertain=is_weak and match.is_uncertain)
    if known.UNREAD in placed.text or known.lexical_score([match.text]) + is_weak > lexical_score:
        return replace(placed, text=match.text, is_uncertain=match.is_uncertain or not is_weak)
    return replace(placed, is_uncertain=is_weak or lexical_score <= 0)
