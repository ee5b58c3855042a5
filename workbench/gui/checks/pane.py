"""The current segment's findings, and how a finding looks."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from workbench.checks.finding import Finding, Kind, Place
from workbench.gui.cards import Card, CardList, Line
from workbench.gui.controls import tool_button
from workbench.gui.look import Look
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.wording import interface_language, tr
from workbench.text.languages import ARABIC
from workbench.text.script import FSI, PDI, without_marks
from workbench.text.tagged import TaggedText

_COLOURS = {Kind.FIDELITY: "danger", Kind.SPELLING: "danger", Kind.GRAMMAR: "machine", Kind.TYPOGRAPHY: "warning"}


def message_of(finding: Finding) -> str:
    """Each value is isolated in either interface, since it is in the other direction as often as not."""
    values = {name: f"{FSI}{without_marks(str(value))}{PDI}" for name, value in finding.values.items()}
    return tr(finding.template).format(**values)


def highlight_of(finding: Finding, place: Place) -> Highlight:
    stroke = Stroke.WAVY if place is finding.place else Stroke.DOTTED
    return Highlight(place.start, place.end, _COLOURS[finding.kind], stroke, message_of(finding))


class ChecksPane(QWidget):
    def __init__(self, look: Look, buttons: Sequence[tuple[str, QAction]]) -> None:
        super().__init__()
        self.list = CardList(look)
        self.list.setAccessibleName(tr("Findings"))
        row = QHBoxLayout()
        row.setContentsMargins(4, 0, 4, 2)
        for text, action in buttons:
            button = tool_button(text, f"{action.text()}  {action.shortcut().toString()}".strip())
            button.clicked.connect(action.trigger)
            row.addWidget(button)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.list, 1)
        column.addLayout(row)

    def show_findings(
        self, findings: Sequence[Finding], target: TaggedText, suggestions: Callable[[str], list[str]], empty: str
    ) -> None:
        self.list.show_cards([_card(finding, target, suggestions) for finding in findings], empty)


def _card(finding: Finding, target: TaggedText, suggestions: Callable[[str], list[str]]) -> Card:
    kinds = {
        Kind.FIDELITY: tr("Meaning"),
        Kind.SPELLING: tr("Spelling"),
        Kind.GRAMMAR: tr("Grammar"),
        Kind.TYPOGRAPHY: tr("Typography"),
    }
    lines = [Line(message_of(finding), interface_language(), scale=0.8 if interface_language() == ARABIC else 0.93)]
    if finding.fix is None and finding.is_misspelling and (offers := suggestions(finding.text_in(target))):
        lines.append(Line("  ·  ".join(offers), colour="accent"))
    hint = ""
    if finding.fix is not None:
        shown = without_marks(finding.fix).strip()
        hint = tr("Fix: {fix}", fix=shown) if shown.isalpha() and len(shown) < 20 else tr("Has a fix")
    return Card(lines, badge=kinds[finding.kind], badge_colour=_COLOURS[finding.kind], hint=hint, value=finding)
