"""What an InDesign publication does not show."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from workbench.documents.hidden.elements import attribute_item, remove_all, text_item
from workbench.documents.hidden.item import Found, Kind
from workbench.documents.indesign.file import Publication
from workbench.documents.xml import Element, local_name

_XMP = {
    "title": Kind.PROPERTY,
    "description": Kind.PROPERTY,
    "subject": Kind.PROPERTY,
    "creator": Kind.FILING,
    "rights": Kind.FILING,
}


def found(publication: Publication) -> Iterator[Found]:
    for number, story in enumerate(publication.stories, 1):
        place = f"Story {number}"
        for change in story.iterfind(".//Change[@ChangeType='DeletedText']"):
            yield Found(Kind.DELETION, place, _words(change), partial(remove_all, [change]))
        # Conditional text whose condition is switched off.
        for content in story.iterfind(".//HiddenText//Content"):
            yield text_item(Kind.TEXT, place, content)
    if notes := [note for story in publication.stories for note in story.iter("Note")]:
        yield Found(Kind.COMMENTS, "", _words(*notes), partial(remove_all, notes), part="notes")
    for value in publication.design.iterfind("TextVariable/CustomTextVariablePreference/Properties/Contents"):
        yield text_item(Kind.PROPERTY, "text variable", value)
    for topic in publication.design.iter("Topic"):
        yield replace(attribute_item(Kind.INDEX_ENTRY, topic, "Name"), remove=None)
    for metadata in publication.metadata:
        for entry in metadata.iter(*(f"{{http://purl.org/dc/elements/1.1/}}{name}" for name in _XMP)):
            for value in entry.iter("{*}li"):
                yield text_item(_XMP[local_name(entry)], local_name(entry), value)
        if pictures := list(metadata.iter("{*}Thumbnails", "{*}PageInfo")):
            yield Found(Kind.CACHE, "thumbnail", "", partial(remove_all, pictures), part="thumbnails")


def _words(*holders: Element) -> str:
    return " ".join("".join(each.text or "" for each in holder.iter("Content")) for holder in holders).strip()
