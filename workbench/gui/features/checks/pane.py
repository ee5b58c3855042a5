"""The current segment's findings, and how a finding looks."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from workbench.checks.finding import Finding, Kind
from workbench.gui.look import Look
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import tool_button
from workbench.gui.wording import interface_language, is_mirrored, tr
from workbench.text.script import FSI, PDI, without_marks
from workbench.text.spans import Place

_SUGGESTIONS_SHOWN = 3
_COLOURS = {
    Kind.FACT: "danger",
    Kind.FIDELITY: "warning",
    Kind.SPELLING: "warning",
    Kind.GRAMMAR: "machine",
    Kind.TYPOGRAPHY: "warning",
}


def message_of(finding: Finding) -> str:
    """Each value is isolated in either interface, since it is in the other direction as often as not."""
    values = {name: f"{FSI}{without_marks(str(value))}{PDI}" for name, value in finding.values.items()}
    return tr(finding.template).format(**values)


def highlight_of(finding: Finding, place: Place) -> Highlight:
    stroke = Stroke.WAVY if place is finding.place else Stroke.DOTTED
    return Highlight(place.start, place.end, _COLOURS[finding.kind], stroke, message_of(finding))


class ChecksPane(QWidget):
    """The pane is low, so a finding takes one line and the buttons stand beside the list."""

    counted = Signal(int)

    def __init__(self, look: Look, fix: QAction, others: Sequence[QAction]) -> None:
        super().__init__()
        self.list = CardList(look)
        self.list.setAccessibleName(tr("Findings"))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.addActions([fix, *others])
        fix_button, more = tool_button(tr("Fix"), fix.text()), tool_button(tr("More"))
        fix_button.clicked.connect(fix.trigger)
        more.addActions(others)
        more.setPopupMode(more.ToolButtonPopupMode.InstantPopup)
        buttons, row = QVBoxLayout(), QHBoxLayout(self)
        buttons.addWidget(fix_button)
        buttons.addWidget(more)
        buttons.addStretch()
        row.setContentsMargins(0, 0, 4, 0)
        row.setSpacing(0)
        row.addWidget(self.list, 1)
        row.addLayout(buttons)

    def show_findings(
        self, findings: Sequence[Finding], offers: Callable[[Finding], Sequence[str]], empty: str
    ) -> None:
        self.list.show_cards([_card(finding, offers(finding)) for finding in findings], empty)
        self.counted.emit(len(findings))


def _card(finding: Finding, offers: Sequence[str]) -> Card:
    if finding.fix is not None:
        offers = [finding.fix] * finding.fix.isalpha()
    said = " ".join(map(str, finding.values.values())).split()
    offers = [offer for offer in offers[:_SUGGESTIONS_SHOWN] if not set(offer.split()).issubset(said)]
    message = f"\N{BLACK CIRCLE} {message_of(finding)}"
    text = message + "".join(f"  {FSI}{offer}{PDI}" for offer in offers)
    inks = [
        Highlight(0, 1, _COLOURS[finding.kind], Stroke.INK),
        Highlight(len(message), len(text), "accent", Stroke.INK),
    ]
    return Card([Line(text, interface_language(), inks, scale=0.78 if is_mirrored() else 0.9)], value=finding)
