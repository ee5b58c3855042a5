"""A segment read as labels: with its numbering, a value, a second label, or a formula at either end."""

from dataclasses import dataclass, field
from functools import cache

import regex

from workbench.drafting.reference.entries import Domain, key
from workbench.drafting.reference.named import (
    name_at,
    opens_with_a_date,
    opens_with_a_person,
    place_ending_at,
    takes_a_name,
)
from workbench.drafting.reference.piece import Piece, Way
from workbench.drafting.reference.wordings import LONGEST, Wordings
from workbench.facts.legal import english_ordinal
from workbench.language.clitics import ARTICLE
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import western_digits

_COMMA, _SEMICOLON, _QUESTION = "\N{ARABIC COMMA}", "\N{ARABIC SEMICOLON}", "\N{ARABIC QUESTION MARK}"
_SIGNS = {
    ARABIC: str.maketrans(",;?", _COMMA + _SEMICOLON + _QUESTION),
    ENGLISH: str.maketrans(_COMMA + _SEMICOLON + _QUESTION + "\N{ARABIC TATWEEL}", ",;?-"),
}
_ORNAMENT = r"\s\p{So}\p{Cf}*•◦▪□_…\-–—"
_NUMBERING = r"\(?\d{1,3}(?:\.\d{1,2})*+ ?[.)\-–\N{ARABIC TATWEEL}]|\d(?:\.\d{1,2})++ "
_LEAD = regex.compile(rf"[{_ORNAMENT}]*+(?:(?:{_NUMBERING})\s*+(?!\d))?")
_LETTERED = regex.compile(r"\(?(\p{L}\N{ARABIC TATWEEL}?)(?:\)|[.\-] )\s*")
_TAIL = regex.compile(rf"(?r)[{_ORNAMENT}:.,;!?/{_COMMA}{_SEMICOLON}{_QUESTION}]*")
_BRACKETED = regex.compile(r"\(([^()]+)\)|\[([^\[\]]+)\]|[\"“«]([^\"“”«»]+)[\"”»]")
_COLON = regex.compile(r"\s*\*?\s*:(?!//)[\s\p{Cf}]*")
_BETWEEN = regex.compile(r"\s*[/|\\\t]\s*|\s+[-–—]\s+|\s*[□☐☑☒○]\s*|\s*(?:\.{3,}|_{3,}|…+)\s*|\s{3,}")
_ASIDE = regex.compile(r"(.+?)\s*\(([^()]+)\)")
_NUMBERED = regex.compile(
    r"(.+?)[\s#]*(?<=[\s.#(]|(?=\())(\(?)(\p{L}\N{ARABIC TATWEEL}?|[IVX]+|[A-Z+]*\d[\d\-/.A-Z]*)(\)?)"
)
_PAGE_OF = regex.compile(r"(.+?) (\d+) (\w+) (\d+)")
_ABBREVIATED = regex.compile(r"(?i)\.\w$| no$")
_NEXT_FIELD = regex.compile(rf"(?:\s{{2,}}|\t|\s[-–|]\s|[,;{_COMMA}{_SEMICOLON}]\s)(?=[^:]+:)")
_SLASH = regex.compile(r" ?/ ?")
_COMMAS = regex.compile(r",{2,}")
_PAUSE = regex.compile(rf" ?[,{_COMMA}]\s+")
_PLAIN_NUMBER = regex.compile(r"\d+(?:\.\d+)*|[IVX]+")
_TAKES_A_NUMBER = regex.compile(r"(?i)\b(?:number|no\.|code|telephone|fax|mobile|date)(?!\w)")
_SEATED = regex.compile(r"(?i)\b(?:court|office|department|directorate|embassy|consulate|prosecution|chamber)\b")
_SPACE = regex.compile(" ")
_MOST_WORDS_OF_A_VALUE, _MOST_WORDS_AFTER_A_LEAD, _MOST_LABELS = 12, 20, 8


@dataclass(frozen=True)
class Composer:
    wordings: Wordings
    text: str
    _read: dict[tuple[int, int], list[Piece]] = field(default_factory=dict)

    def pieces(self) -> list[Piece]:
        """They cover the text. There are none if the reference has nothing for it."""
        whole = 0, len(self.text)
        return (self._labels(*whole) if len(self.text) <= 2 * LONGEST else []) or self._with_formula(*whole)

    def _with(self, wordings: Wordings) -> "Composer":
        return self if wordings == self.wordings else Composer(wordings, self.text)

    def _copied(self, start: int, end: int) -> list[Piece]:
        target, text = self.wordings.reference.target, self.text[start:end]
        text = (western_digits(text) if target == ENGLISH else text).translate(_SIGNS[target])
        # An Arabic letter's greeting often ends in three commas.
        return [Piece(start, end, Way.COPIED, _COMMAS.sub(",", text))] if text else []

    def _core(self, start: int, end: int) -> tuple[int, int]:
        lead, tail = _LEAD.match(self.text, start, end), _TAIL.match(self.text, start, end)
        assert lead and tail
        return lead.end(), max(lead.end(), tail.start())

    def _labels(self, start: int, end: int, depth: int = 0) -> list[Piece]:
        """Several ways of cutting a text reach the same stretch, which is read once."""
        if (start, end) not in self._read:
            self._read[start, end] = self._reading(start, end, depth)
        return self._read[start, end]

    def _reading(self, start: int, end: int, depth: int) -> list[Piece]:
        first, last = self._core(start, end)
        if first == last or depth > _MOST_LABELS:
            return []
        text, has_dot = self.text[first:last], self.text[last:end].startswith(".") and self.text[last:end][:2] != ".."
        if _BRACKETED.fullmatch(text):
            inner = self._labels(first + 1, last - 1, depth + 1)
            inner = inner and [*self._copied(first, first + 1), *inner, *self._copied(last - 1, last)]
        elif has_dot and (short := self.wordings.reference.abbreviations(text)):
            last += 1
            inner = [Piece(first, last, Way.LOOKED_UP, self.wordings.best(short[0]))]
        elif wording := self.wordings.of(text):
            last += has_dot and bool(wording.endswith(".") or _ABBREVIATED.search(text))
            inner = [Piece(first, last, Way.LOOKED_UP, wording)]
        elif with_value := self._with_value(first, end, depth):
            return [*self._copied(start, first), *with_value]
        else:
            inner = self._compound(first, last, depth)
        return [*self._copied(start, first), *inner, *self._copied(last, end)] if inner else []

    def _compound(self, start: int, end: int, depth: int) -> list[Piece]:
        text = self.text
        if numbered := self._numbered(start, end) or self._ranked(start, end):
            return numbered
        if (found := _LETTERED.match(text, start, end)) and (letter := self._ordinal(found[1])):
            rest = self._labels(found.end(), end, depth + 1)
            own = Piece(*found.span(1), Way.COPIED, letter)
            return rest and [*self._copied(start, own.start), own, *self._copied(own.end, found.end()), *rest]
        if found := _BETWEEN.search(text, start, end):
            left = self._labels(start, found.start(), depth + 1)
            if left and (right := self._labels(found.end(), end, depth + 1)):
                return [*left, *self._copied(*found.span()), *right]
        if (found := _ASIDE.fullmatch(text, start, end)) and (left := self._labels(*found.span(1), depth + 1)):
            right = self._labels(found.end(1), end, depth + 1)
            return right and [*left, *right]
        return self._with_name(start, end) or self._with_place(start, end) or self._with_lead(start, end)

    def _with_place(self, start: int, end: int) -> list[Piece]:
        """A court or an office, and the town that it is in."""
        if not (place := place_ending_at(self.text, end, self.wordings.reference.source)):
            return []
        label = self.wordings.label(self.text[start : place[0]], [Domain.LEGAL, Domain.OFFICES])
        if not label or not _SEATED.search(label.english[0]):
            return []
        return [
            Piece(start, place[0], Way.LOOKED_UP, self.wordings.best(label)),
            Piece(place[0], end, Way.COPIED, place[1]),
        ]

    def _with_lead(self, start: int, end: int) -> list[Piece]:
        """A listed opening and what it leads to: "Issued on" and a date, or "Presided over by" and a name."""
        source = self.wordings.reference.source
        spaces = list(_SPACE.finditer(self.text, start, end))
        for space in reversed(spaces[:3] if len(spaces) < _MOST_WORDS_AFTER_A_LEAD else []):
            if label := self.wordings.label(self.text[start : space.start()], [Domain.LEADS]):
                rest, wording = self.text[space.end() : end], self.wordings.best(label)
                if opens_with_a_date(rest, source) if wording.endswith(" on") else opens_with_a_person(rest, source):
                    lead = Piece(start, space.start(), Way.LOOKED_UP, wording)
                    return [lead, *self._copied(*space.span()), Piece(space.end(), end, Way.DRAFTED)]
        return []

    def _with_name(self, start: int, end: int) -> list[Piece]:
        """Arabic forms put a slash before a name. One after a title is the names' own business."""
        slash = _SLASH.search(self.text, start, end)
        label = slash and self.wordings.label(self.text[start : slash.start()], set(Domain) - {Domain.HONORIFICS})
        if not slash or not label or not (name := self._name(slash.end(), end)):
            return []
        colon = Piece(*slash.span(), Way.COPIED, ": ")
        return [Piece(start, slash.start(), Way.LOOKED_UP, self.wordings.best(label)), colon, *name]

    def _name(self, start: int, end: int) -> list[Piece]:
        name = name_at(self.text, start, end, self.wordings.reference.source)
        return [Piece(start, end, Way.COPIED, name)] if name else []

    def _ordinal(self, text: str) -> str | None:
        return _ordinals(self.wordings.reference.source).get(key(text))

    def _numbered(self, start: int, end: int) -> list[Piece]:
        """A label with its number: `Annex B`, `P.O. Box 4411`, `Page 2 of 5`, the Arabic for "the first article"."""
        text, wordings = self.text, self.wordings
        if found := _NUMBERED.fullmatch(text, start, end):
            head, number = wordings.label(found[1], [Domain.NUMBERED]), found[3]
            name = wordings.best(head) if head else wordings.of(found[1])
            label = head or wordings.label(found[1])
            is_fit = name and (head or _TAKES_A_NUMBER.search(label.english[0] if label else f"{name} {found[1]}"))
            if name and is_fit and (head or not number.isalpha()) and bool(found[2]) == bool(found[4]):
                if _PLAIN_NUMBER.fullmatch(number):
                    value = self._copied(*found.span(3))
                elif not number.isalpha():
                    value = [Piece(*found.span(3), Way.DRAFTED)]
                elif letter := self._ordinal(number):
                    value = [Piece(*found.span(3), Way.COPIED, letter)]
                else:
                    return []
                gap = Piece(found.end(1), found.start(3), Way.COPIED, f" {found[2]}")
                return [Piece(*found.span(1), Way.LOOKED_UP, name), gap, *value, *self._copied(*found.span(4))]
        if found := _PAGE_OF.fullmatch(text, start, end):
            head, of = wordings.label(found[1], [Domain.NUMBERED]), self._ordinal(f"out {found[3]}")
            if head and of:
                whole = f"{wordings.best(head)} {western_digits(found[2])} {of} {western_digits(found[4])}"
                return [Piece(start, end, Way.LOOKED_UP, whole)]
        word, _, rest = text[start:end].partition(" ")
        if len(rest) > 2 and (ordinal := self._ordinal(rest)) and (head := wordings.label(word, [Domain.NUMBERED])):
            return [Piece(start, end, Way.LOOKED_UP, f"{wordings.best(head)} {ordinal}")] if ordinal.isdigit() else []
        return []

    def _ranked(self, start: int, end: int) -> list[Piece]:
        """A listed noun and its ordinal, which an engine drops: the Arabic for "Second partner"."""
        noun, _, last = self.text[start:end].rpartition(" ")
        ordinal = english_ordinal(last)
        if not ordinal or not noun.startswith(ARTICLE) or not (wording := self.wordings.of(noun)):
            return []
        wording = wording.lower() if wording[1:].islower() else wording
        return [Piece(start, end, Way.LOOKED_UP, f"{ordinal.title()} {wording}")]

    def _with_value(self, start: int, end: int, depth: int) -> list[Piece]:
        colon = _COLON.search(self.text, start, end)
        if not colon:
            return []
        # A value may say which label it is: the Arabic for "Type: male" is "Sex: Male".
        known = self.wordings.label(self.text[slice(*self._core(colon.end(), end))], [Domain.CIVIL])
        wordings = self.wordings.within(known.domain) if known else self.wordings
        if not (label := self._with(wordings)._labels(start, colon.start(), depth + 1)):
            return []
        value = colon.end(), end
        if (gap := _NEXT_FIELD.search(self.text, *value)) and (rest := self._labels(gap.end(), end, depth + 1)):
            own = self._value(label, colon.end(), gap.start(), depth) if colon.end() < gap.start() else []
            return [*label, *self._copied(*colon.span()), *own, *self._copied(*gap.span()), *rest]
        if value[0] == end or self.text.count(" ", *value) >= _MOST_WORDS_OF_A_VALUE:
            return []
        return [*label, *self._copied(*colon.span()), *self._value(label, *value, depth)]

    def _value(self, label: list[Piece], start: int, end: int, depth: int) -> list[Piece]:
        said = self.text[label[0].start : label[-1].end]
        if not takes_a_name(f"{said} {''.join(piece.text for piece in label)}"):
            own = self.wordings.label(said)
            wordings = self.wordings.within(own.domain) if own and own.domain is not Domain.FORMS else self.wordings
            if listed := self._with(wordings)._labels(start, end, depth + 1):
                return listed
        last = self._core(start, end)[1]
        name = self._name(start, last)
        return [*name, *self._copied(last, end)] if name else [Piece(start, end, Way.DRAFTED)]

    def _with_formula(self, start: int, end: int) -> list[Piece]:
        """A formula is told from the same words in a clause by the comma that sets it off."""
        pauses = list(_PAUSE.finditer(self.text, start, end))
        if not pauses:
            return []
        first, last = self._core(start, end)
        before: list[Piece] = []
        after: list[Piece] = []
        for pause in reversed(pauses[:3]):
            if label := self.wordings.label(self.text[first : pause.start()], [Domain.OPENINGS]):
                own = Piece(first, pause.start(), Way.LOOKED_UP, self.wordings.best(label))
                before, start = [*self._copied(start, first), own, *self._copied(*pause.span())], pause.end()
                break
        for pause in pauses[-3:]:
            if pause.end() >= start and (
                label := self.wordings.label(self.text[pause.end() : last], [Domain.CLOSINGS])
            ):
                own = Piece(pause.end(), last, Way.LOOKED_UP, self.wordings.best(label))
                after = [*self._copied(max(start, pause.start()), pause.end()), own, *self._copied(last, end)]
                end = max(start, pause.start())
                break
        if not before and not after:
            return []
        middle = (self._labels(start, end) or [Piece(start, end, Way.DRAFTED)]) if start < end else []
        return [*before, *middle, *after]


@cache
def _ordinals(source: str) -> dict[str, str]:
    table: dict[str, str] = {}
    for english, arabic in resource_rows("reference/ordinals.tsv"):
        own, other = (arabic, english) if source == ARABIC else (english, arabic)
        for wording in own.split("|"):
            table.setdefault(key(wording), other.split("|")[0].removeprefix("out "))
    return table
