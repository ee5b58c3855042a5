"""The units that a phrase was learned from."""

from collections.abc import Sequence

from workbench.gui.cards import Card, CardList, Line
from workbench.gui.desk import Desk
from workbench.gui.text.typeset import Highlight
from workbench.gui.wording import tr
from workbench.progress import Progress
from workbench.text.script import fold, fold_with_offsets

_LANE = "phrase units"


class UnitList(CardList):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.look)
        self._desk = desk
        self.setAccessibleName(tr("The units that it came from"))
        self.destroyed.connect(lambda: desk.background.cancel(_LANE))

    def show_units(self, ids: Sequence[int], source: str, target: str) -> None:
        """Units of the open job's memory, with the phrase marked on each side."""
        desk = self._desk
        client, languages = desk.job.memory_name, desk.job.languages

        def cards(progress: Progress) -> list[Card]:
            units = (unit.facing(languages) for unit in desk.workspace.memories.open(client).get(ids).values())
            return [
                Card(
                    [
                        Line(unit.source, languages.source, _marks(unit.source.text, source)),
                        Line(unit.target, languages.target, _marks(unit.target.text, target)),
                    ],
                    unit.origin,
                )
                for unit in units
            ][::-1]

        desk.background.run(_LANE, cards, lambda found: self.show_cards(found, tr("No unit has this.")))


def _marks(text: str, phrase: str) -> list[Highlight]:
    (folded, offsets), wanted = fold_with_offsets(text), fold(phrase)
    start = folded.find(wanted)
    return [Highlight(offsets[start], offsets[start + len(wanted)])] if start >= 0 else []
