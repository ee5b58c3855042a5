"""Reading and translating a file's paragraphs, whichever format they come from."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from workbench.documents.document import Document, Passage, Translation
from workbench.documents.office import lines
from workbench.documents.office.package import MC, Part
from workbench.documents.office.pieces import PLAIN, Piece, Text, plain_text
from workbench.documents.office.runs import Stretch, divided
from workbench.documents.office.scripts import has_right_to_left
from workbench.documents.room import Room
from workbench.documents.xml import Element
from workbench.text.direction import scrambled_spans, unbroken, unscrambled, with_own_stops, with_whole_references
from workbench.text.languages import ARABIC, is_right_to_left
from workbench.text.script import LRM
from workbench.text.tagged import TaggedText

_SIGNED = re.compile(r"[-+\N{MINUS SIGN}][0-9][0-9.,]*%?")


@dataclass(slots=True)
class Paragraph:
    part: Part
    place: str
    pieces: Sequence[Piece]
    rewrite: Callable[[Sequence[Piece], str], None]
    """Replaces its content with these pieces in this language, and gives it that language's direction."""
    family: Hashable = None
    """Shared by paragraphs that the file holds twice, such as a text box and its stand-in for older programs."""
    is_copy: bool = False
    """It takes the translation of its family's paragraph with the same text."""
    warning: str = ""
    """Why translating it would do harm. Its passages open locked."""
    room: Room | None = None
    element: Element | None = None
    """What holds it in the file, by which the layout finds it."""


def plain_paragraph(part: Part, element: Element, place: str, attribute: str = "") -> Paragraph:
    """A text without formatting: an element's own, or one of its attributes."""

    def rewrite(pieces: Sequence[Piece], language: str) -> None:
        if attribute:
            element.set(attribute, plain_text(pieces))
        else:
            element.text = plain_text(pieces)

    text = element.get(attribute) if attribute else element.text
    return Paragraph(part, place, [Text(text or "", PLAIN)], rewrite, *alternative(element))


def document(paragraphs: Iterable[Paragraph]) -> Document:
    passages: list[Passage] = []
    for paragraph, divisions, stretches in numbered(paragraphs):
        for (index, stretch), continues in zip(stretches, lines.continuing(divisions), strict=True):
            if index == len(passages):
                notes = (paragraph.warning,) if paragraph.warning else ()
                source = as_typed(stretch.source)
                passage = Passage(source, locked=bool(notes), notes=notes, place=paragraph.place, room=paragraph.room)
                passages.append(replace(passage, continues=True) if continues and not paragraph.is_copy else passage)
    return Document(tuple(passages))


def translate(
    paragraphs: Iterable[Paragraph],
    translations: Mapping[int, Translation],
    language: str,
    revise: Callable[[TaggedText, TaggedText], TaggedText] = lambda source, target: target,
) -> None:
    """Rewrite each paragraph that has a translation, and turn those without words, which would look astray."""
    for paragraph, divisions, stretches in numbered(paragraphs):
        if stretches and not any(index in translations for index, _ in stretches):
            continue
        pieces: list[Piece] = []
        indexes = (index for index, _ in stretches)
        done = -1
        for at, division in enumerate(divisions):
            translation = translations.get(next(indexes)) if isinstance(division, Stretch) else None
            if at <= done:
                continue
            if not isinstance(division, Stretch):
                pieces.append(division)
            elif translation:
                whole, done = lines.joined(divisions, at, translation.joined) if translation.joined else (division, at)
                pieces += whole.translated(for_display(revise(whole.source, translation.target), language))
            elif (shown := for_display(division.source, language)) != division.source:
                pieces += division.translated(shown)
            else:
                pieces += division.pieces
        paragraph.rewrite(pieces, language)
        paragraph.part.changed = True


def for_display(target: TaggedText, language: str) -> TaggedText:
    """With Latin names and phone numbers whole and in order, wherever they stand on the line."""
    if not is_right_to_left(language):
        return target
    target = with_whole_references(with_own_stops(with_direction_marks(target, language)))
    if _SIGNED.fullmatch(target.text):
        target = target.replace(0, 1, LRM + target.text[0])
    return replace(target, text=unbroken(target.text))


def as_typed(shown: TaggedText) -> TaggedText:
    """Without its direction marks, if they are just those that `for_display` adds."""
    if LRM not in shown.text:
        return shown
    typed = TaggedText.of(part.replace(LRM, "") if isinstance(part, str) else part for part in shown.parts())
    return typed if for_display(typed, ARABIC).text == shown.text else shown


def with_direction_marks(target: TaggedText, language: str) -> TaggedText:
    """The target with the marks that keep `C++` and phone numbers in order. LibreOffice heeds nothing else."""
    text = target.text
    if not is_right_to_left(language):
        return target
    # A sentence that stays in Latin letters is one left-to-right run already.
    if has_right_to_left(text) or not any(map(str.isalpha, text)) or scrambled_spans(text) == [(0, len(text))]:
        return unscrambled(target)
    return target


def changes_script(source: Sequence[Piece], right_to_left: bool) -> bool:
    """Whether text of the other direction is being replaced."""
    text = plain_text(source)
    return any(map(str.isalpha, text)) and has_right_to_left(text) != right_to_left


def alternative(element: Element) -> tuple[Element | None, bool]:
    """The outermost choice of markups that an element lies in, and whether it lies in any but a first choice."""
    branches = list(element.iterancestors(MC + "Choice", MC + "Fallback"))
    if not branches:
        return None, False
    return branches[-1].getparent(), any(branch.getprevious() is not None for branch in branches)


def numbered(
    paragraphs: Iterable[Paragraph],
) -> Iterator[tuple[Paragraph, list[Piece | Stretch], list[tuple[int, Stretch]]]]:
    """Each paragraph, its divisions, and its passages with their indexes."""
    indexes = count()
    originals: dict[Hashable, list[int]] = defaultdict(list)
    copies: Counter[Hashable] = Counter()
    for paragraph in paragraphs:
        divisions = divided(paragraph.pieces)
        stretches = []
        for stretch in divisions:
            if not isinstance(stretch, Stretch):
                continue
            key = None if paragraph.family is None else (paragraph.family, str(stretch.source))
            if paragraph.is_copy and key in originals:
                index = originals[key][copies[key] % len(originals[key])]
                copies[key] += 1
            else:
                index = next(indexes)
                if key:
                    originals[key].append(index)
            stretches.append((index, stretch))
        yield paragraph, divisions, stretches
