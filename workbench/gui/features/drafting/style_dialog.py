"""Choosing how a client wants Arabic written, with a sample that follows the choices."""

from collections.abc import Mapping
from enum import StrEnum

from PySide6.QtWidgets import QFormLayout, QWidget

from workbench.gui.desk import Desk
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import tr
from workbench.memory.client_style import set_style, style_of, with_choices
from workbench.shipped import RESOURCES
from workbench.text.languages import ARABIC
from workbench.text.style import Digits, Months, Punctuation, Quotes, Style, Tanwin, styled
from workbench.text.tagged import TaggedText


def _aspects() -> dict[str, tuple[str, Mapping[StrEnum, str]]]:
    """Each one's title, and those of its choices other than `any`."""
    return {
        "digits": (tr("Digits"), {Digits.WESTERN: tr("Western"), Digits.EASTERN: tr("Eastern Arabic")}),
        "months": (
            tr("Month names"),
            {
                Months.EGYPTIAN: tr("Egypt and the Gulf"),
                Months.LEVANTINE: tr("The Levant and Iraq"),
                Months.BOTH: tr("Both, with a slash"),
                Months.ALGERIAN: tr("Algeria and Tunisia"),
                Months.MOROCCAN: tr("Morocco"),
            },
        ),
        "tanwin": (
            tr("Tanwin"),
            {
                Tanwin.ON_ALIF: tr("On the alif"),
                Tanwin.BEFORE_ALIF: tr("Before the alif"),
                Tanwin.OMITTED: tr("Left out"),
            },
        ),
        "quotes": (
            tr("Quotation marks"),
            {Quotes.GUILLEMETS: tr("Guillemets"), Quotes.STRAIGHT: tr("Straight"), Quotes.CURLY: tr("Curly")},
        ),
        "punctuation": (tr("Punctuation"), {Punctuation.ARABIC: tr("Arabic marks, with no space before")}),
    }


class StyleDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk = desk
        self._memory = desk.workspace.memories.open(desk.job.memory_name if desk.has_job else None)
        self._saved = style_of(self._memory)
        is_default = self._memory.name == desk.workspace.memories.default_name
        super().__init__(parent, tr("Style") if is_default else tr("Style of {client}", client=self._memory.name))
        self._sample = TaggedText((RESOURCES / "style_sample.txt").read_text("utf-8").strip())
        self.preview = CardList(desk.look)
        self.preview.setAccessibleName(tr("Sample"))
        self.preview.setFixedHeight(110)
        self.boxes = {}
        form = QFormLayout()
        for aspect, (title, choices) in _aspects().items():
            box = self.boxes[aspect] = choice(title)
            for value, text in {"any": tr("As written"), **{str(key): text for key, text in choices.items()}}.items():
                box.addItem(text, value)
            box.setCurrentIndex(box.findData(str(getattr(self._saved, aspect))))
            box.currentIndexChanged.connect(self._show_sample)
            form.addRow(title, box)
        note = tr("Arabic drafts follow this style, and the checks report departures. Your own text is not changed.")
        self.add(form, self.preview, label(note, "note", wrap=True))
        self.add_buttons(tr("Save"))
        self.accepted.connect(lambda: desk.attempt(self._save))
        self._show_sample()

    def _chosen(self) -> Style:
        return with_choices(self._saved, {aspect: box.currentData() for aspect, box in self.boxes.items()})

    def _show_sample(self) -> None:
        self.preview.show_cards([Card([Line(styled(self._sample, self._chosen()), ARABIC, scale=1)])])

    def _save(self) -> None:
        desk, style = self._desk, self._chosen()
        if style == self._saved:
            return
        set_style(self._memory, style)
        if desk.has_job and (restyled := desk.drafter().restyled(desk.job.segments)):
            desk.editing.change(restyled)
        desk.resources_changed.emit()
