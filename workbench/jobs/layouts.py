"""The layout of a job's file. It is read from the file that the job keeps, so a job of any age has one."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from workbench.documents.formats import is_trados_package
from workbench.documents.layout import paged
from workbench.documents.layout.flow import Item, add_flow
from workbench.documents.layout.layout import Layout
from workbench.documents.layout.places import Role, Section, Story
from workbench.documents.layout.reading import read_layout
from workbench.documents.xliff.trados_package import segment_numbers
from workbench.errors import UserError
from workbench.jobs.source_file import SourceFile
from workbench.jobs.store import Opening
from workbench.progress import Progress
from workbench.text.languages import LanguagePair


def layout_of(
    file: SourceFile,
    openings: Mapping[int, Opening],
    languages: LanguagePair,
    progress: Progress,
    *,
    mirrors: bool = True,
) -> Layout:
    """Every passage of the job has a place in it: one that no page shows comes after the pages."""
    layout = Layout(progress)
    with suppress(UserError):
        whole = Layout(progress)
        if file.reading:
            add_flow(whole, paged.items(file.reading))
        else:
            read_layout(*file.as_translated(), languages, whole, mirrors=mirrors)
        if _is_of(whole, openings):
            layout = whole
    others = {passage: opening for passage, opening in openings.items() if passage not in layout.places}
    story = Story.OTHER if layout.places else Story.FILE if is_trados_package(file.name, file.data) else Story.BODY
    add_flow(layout, _items(others, story))
    if story is Story.FILE:
        # The agency and its client cite segments by these.
        for at, number in enumerate(segment_numbers(file.data, languages)):
            if number and at in layout.places:
                layout.places[at] = layout.places[at]._replace(role=Role.NAMED, label=number)
    return layout


def _is_of(layout: Layout, openings: Mapping[int, Opening]) -> bool:
    """A job may have read its file otherwise: as a bilingual table, or as plain text in an earlier release."""
    placed = [(opening.source, layout.sources[at]) for at, opening in openings.items() if at in layout.sources]
    # Merged segments run on into the next passage.
    return 10 * sum(own in whole or whole in own for own, whole in placed) > 8 * len(placed)


def _items(openings: Mapping[int, Opening], story: Story) -> Iterator[Item]:
    paragraph = 0
    for passage, (source, place, continues) in openings.items():
        paragraph += not continues
        if story is Story.BODY:
            yield Item(passage, source, name=place.removeprefix("Key: "), paragraph=paragraph)
        else:
            yield Item(passage, source, Section(story, place), paragraph=paragraph)
