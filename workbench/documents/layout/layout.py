"""A file's blocks and its passages' places, as a reader gathers them."""

from collections.abc import Iterable

from workbench.documents.layout.blocks import Block
from workbench.documents.layout.places import Heading, Place, Role, Section, Story
from workbench.progress import Progress, unreported

_BLOCKS_A_REPORT = 50


class Layout:
    def __init__(self, progress: Progress = unreported) -> None:
        self.blocks: list[Block] = []
        self.places: dict[int, Place] = {}
        self.sources: dict[int, str] = {}
        """Each passage's text, to tell whether a job's passages are these."""
        self.section = Section()
        self.progress = progress
        self._unplaced: list[int] = []

    def begin(self, section: Section) -> None:
        if section != self.section:
            self.section = section
            self.blocks.append(section)

    def place(self, passage: int, source: str, place: Place) -> None:
        """It is in the block that is added next. A passage that is shown twice has the first of its places."""
        if passage not in self.places:
            self.places[passage], self.sources[passage] = place._replace(section=self.section), source
            self._unplaced.append(passage)

    def add(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            for passage in self._unplaced:
                self.places[passage] = self.places[passage]._replace(block=len(self.blocks))
            self._unplaced.clear()
            self.blocks.append(block)
            if not len(self.blocks) % _BLOCKS_A_REPORT:
                self.progress(0, 0)

    def outline(self) -> list[Heading]:
        """In the order of the passages. A slide is listed once, with its title."""
        headings: list[Heading] = []
        seen, last_slide = {Section()}, 0
        for passage, place in sorted(self.places.items()):
            story = place.section.story
            if place.section not in seen and story not in (Story.SLIDE_NOTES, Story.PAGE, Story.OTHER):
                seen.add(place.section)
                last_slide = len(headings)
                headings.append(Heading(passage, 0, None))
            if place.level and story is Story.SLIDE and place.role is Role.TITLE:
                if headings[last_slide].title is None:
                    headings[last_slide] = headings[last_slide]._replace(title=passage)
            elif place.level and not (headings and self._goes_on(headings[-1], passage)):
                headings.append(Heading(passage, place.level, passage))
        return headings

    def _goes_on(self, heading: Heading, passage: int) -> bool:
        """A tab parts a heading's number from its words, and they are two passages."""
        return bool(heading.level) and self.places[heading.passage].block == self.places[passage].block
