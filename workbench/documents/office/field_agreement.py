"""Keeping each field of a translation in agreement with what it shows, so that updating fields changes nothing.

A field that stands alone with only a draft in it takes the translation of what is behind it. The translator's own
words stay, and so do those in a sentence, which its grammar may need: if they differ, the field is locked.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import regex

from workbench.documents.document import State, Translation
from workbench.documents.office.numbering import Label
from workbench.documents.office.package import Package, Part, W
from workbench.documents.office.word_fields import Field, Property, fields, plain, properties, show, shown
from workbench.documents.xml import Element, parent_of
from workbench.text.script import bare

_NUMBER_SWITCHES = {"\\n", "\\r", "\\w", "\\s"}
_UNEDITED = (State.NEW, State.MACHINE, State.MATCH)
_WORDS = regex.compile(r"\p{L}{3,}\s*")


@dataclass(frozen=True, slots=True)
class _Echo:
    """A text that repeats another."""

    part: Part
    texts: Sequence[Element]
    originals: Sequence[str]
    """What it may repeat, in an order that translating does not change."""
    field: Field | None = None
    """None for an entry in a table of contents."""

    @property
    def paragraph(self) -> Element:
        return next(self.texts[0].iterancestors(W + "p"), parent_of(self.texts[0]))

    @property
    def stands_alone(self) -> bool:
        others = (text for text in self.paragraph.iter(W + "t") if text not in self.texts)
        return self.field is None or not any(map(str.isalpha, shown(list(others))))


class Agreement:
    """Notes which fields agree in the source. `restore` makes the same ones agree again."""

    def __init__(self, package: Package, stories: Sequence[Part], labels: Mapping[Element, Label]) -> None:
        self._survey = partial(_Survey, package, stories, labels)
        self._agreed: dict[Hashable, tuple[int, str]] = {}
        for key, echo in self._survey().echoes():
            originals, text = [each.casefold() for each in echo.originals], shown(echo.texts)
            if text and text.casefold() in originals:
                self._agreed[key] = originals.index(text.casefold()), text

    def restore(self, translations: Iterable[Translation], turn: Callable[[Element], object]) -> None:
        """`turn` gives the runs of a paragraph their directions."""
        if not self._agreed:
            return
        own = "\n".join(plain(each.target.text) for each in translations if each.state not in _UNEDITED)
        self._follow_fields()
        changed: dict[Element, None] = {}
        for key, echo in self._survey().echoes():
            at, source = self._agreed.get(key, (len(echo.originals), ""))
            text, original = shown(echo.texts), "".join(echo.originals[at : at + 1])
            if not original or original == text or original.casefold() == source.casefold():
                continue
            if text == source or _letters(text) == _letters(original) or (echo.stands_alone and text not in own):
                changed[echo.paragraph] = None
                show(echo.texts, original)
            elif echo.field:
                echo.field.anchor.set(W + "fldLock", "1")
            echo.part.changed = True
        for paragraph in changed:
            turn(paragraph)

    def _follow_fields(self) -> None:
        """A property is no segment, so it takes the translation of a field that shows it."""
        survey = self._survey()
        showing = [
            (echo, behind)
            for key, echo in survey.echoes()
            if key in self._agreed and echo.field and (behind := survey.properties.get(echo.field.property_name))
            if shown(echo.texts) not in ("", self._agreed[key][1])
        ]
        showing.sort(key=lambda each: not each[0].stands_alone)
        for echo, behind in reversed(showing):
            behind.rewrite(shown(echo.texts))


class _Survey:
    def __init__(self, package: Package, stories: Sequence[Part], labels: Mapping[Element, Label]) -> None:
        self._package, self._stories, self._labels = package, stories, labels

    def echoes(self) -> list[tuple[Hashable, _Echo]]:
        return [each for part in self._stories for each in self._in(part) if each[1].texts and each[1].originals]

    @cached_property
    def properties(self) -> dict[str, Property]:
        return properties(self._package)

    def _in(self, part: Part) -> Iterator[tuple[Hashable, _Echo]]:
        entries = {link: link.get(W + "anchor", "").lower() for link in part.root.iter(W + "hyperlink")}
        for field in fields(part.root):
            yield field.anchor, _Echo(part, field.texts, self._behind(field), field)
            if field.words[0] in ("pageref", "hyperlink"):
                entries[field.anchor] = next((word for word in field.words if word.startswith("_toc")), "")
        paragraphs = {next(each.iterancestors(W + "p"), each): to for each, to in entries.items() if to[:4] == "_toc"}
        for paragraph, bookmark in paragraphs.items():
            if bookmark in self._bookmarks:
                heading, text = self._bookmarks[bookmark]
                label = plain(self._labels[heading].text) if heading in self._labels else ""
                originals = [text, _text_of(heading), label, f"{label} {text}"]
                for at, texts in enumerate(_between_tabs(paragraph)):
                    yield (paragraph, at), _Echo(part, texts, originals)

    def _behind(self, field: Field) -> Sequence[str]:
        name, *arguments = field.words
        is_number = not _NUMBER_SWITCHES.isdisjoint(arguments)
        if field.property_name and field.property_name in self.properties:
            return [self.properties[field.property_name].text]
        if name == "styleref":
            return self._all_numbers if is_number else self._all_texts
        if name == "ref" and arguments and arguments[0] in self._bookmarks:
            paragraph, text = self._bookmarks[arguments[0]]
            return self._numbers(paragraph) if is_number else [text]
        return ()

    def _numbers(self, paragraph: Element) -> list[str]:
        """A switch may leave out the words of a label."""
        names = list(map(plain, self._labels[paragraph].references())) if paragraph in self._labels else []
        return [*names, *(_WORDS.sub("", name) for name in names)]

    @cached_property
    def _all_numbers(self) -> list[str]:
        return [number for paragraph in self._labels for number in self._numbers(paragraph)]

    @cached_property
    def _all_texts(self) -> list[str]:
        styled = self._package.main.root.iterfind(f".//{W}p/{W}pPr/{W}pStyle")
        return [_text_of(parent_of(parent_of(style))) for style in styled]

    @cached_property
    def _bookmarks(self) -> dict[str, tuple[Element, str]]:
        """The paragraph in which each begins, and its text if it ends there too."""
        found = {}
        for start in (each for part in self._stories for each in part.root.iter(W + "bookmarkStart")):
            paragraph = next(start.iterancestors(W + "p"), next(start.itersiblings(W + "p"), start))
            marks = list(paragraph.iter(W + "t", W + "bookmarkStart", W + "bookmarkEnd"))
            own = [at for at, mark in enumerate(marks) if mark.get(W + "id") == start.get(W + "id")]
            text = shown(marks[own[0] : own[1]]) if len(own) == 2 else ""
            found[start.get(W + "name", "").lower()] = paragraph, text
        return found


def _text_of(paragraph: Element) -> str:
    return shown(list(paragraph.iter(W + "t")))


def _between_tabs(paragraph: Element) -> list[list[Element]]:
    cells: list[list[Element]] = [[]]
    for element in paragraph.iter(W + "t", W + "tab"):
        if element.tag == W + "t":
            cells[-1].append(element)
        elif parent_of(element).tag == W + "r":
            cells.append([])
    return cells


def _letters(text: str) -> str:
    return "".join(bare(text).split())
