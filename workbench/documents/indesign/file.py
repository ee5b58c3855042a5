"""IDML: a passage for each paragraph, story by story in the order of the pages."""

from collections.abc import Iterator, Mapping

from workbench.documents.document import Document, Passage, Translation
from workbench.documents.indesign import direction
from workbench.documents.indesign.stories import PARAGRAPH_RANGE, Paragraph, paragraphs
from workbench.documents.members import Members
from workbench.documents.xml import Element
from workbench.text.languages import LanguagePair, is_right_to_left


class Publication:
    def __init__(self, data: bytes) -> None:
        self.members = Members(data)
        self.design = self.members.root("designmap.xml")
        self.spreads = self.listed("Spread") + self.listed("MasterSpread")
        framed = (each.get("ParentStory") for spread in self.spreads for each in spread.iterfind(".//*[@ParentStory]"))
        order = {name: at for at, name in enumerate(dict.fromkeys(framed))}
        self.stories = sorted(self.listed("Story"), key=lambda story: order.get(story.get("Self"), len(order)))
        # Only writing needs these, and export is too late to learn that they cannot be read.
        self.styles, self.preferences = self._roots("Styles"), self._roots("Preferences")
        self.metadata = self.members.present("META-INF/metadata.xml")

    def listed(self, kind: str) -> list[Element]:
        return [each for root in self._roots(kind) for each in root.iterchildren(kind)]

    def paragraphs(self) -> Iterator[Paragraph]:
        for number, story in enumerate(self.stories, 1):
            yield from paragraphs(story, f"Story {number}")

    def _roots(self, kind: str) -> list[Element]:
        names = dict.fromkeys(each.get("src", "") for each in self.design.iterfind(f"{{*}}{kind}[@src]"))
        return list(map(self.members.root, names))


def read(data: bytes, languages: LanguagePair) -> Document:
    return Document(tuple(Passage(each.text.source, place=each.place) for each in Publication(data).paragraphs()))


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    if not translations:
        return data
    publication = Publication(data)
    into_rtl = is_right_to_left(languages.target)
    language = direction.declared_language(publication.design, languages.target)
    translated: dict[Element, None] = {}
    for index, paragraph in list(enumerate(publication.paragraphs())):
        if index in translations:
            paragraph.write(translations[index].target)
            for characters in paragraph.ranges():
                direction.mark_characters(characters, language, into_rtl)
            holders = (paragraph.parent, *paragraph.parent.iterancestors())
            translated |= dict.fromkeys([each for each in holders if each.tag == PARAGRAPH_RANGE][:1])
    if into_rtl != is_right_to_left(languages.source):
        styles = direction.ParagraphStyles(publication.styles)
        for each in translated:
            styles.turn(each, into_rtl)
        for story in publication.stories:
            direction.turn_story(story, into_rtl)
        for preferences in (each for root in publication.preferences for each in root.iter("DocumentPreference")):
            direction.turn_binding(preferences, publication.spreads, into_rtl)
    return publication.members.saved()
