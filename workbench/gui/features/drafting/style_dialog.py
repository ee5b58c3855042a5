"""Choosing how a client wants Arabic written, with a sample that follows the choices."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum

from PySide6.QtWidgets import QFormLayout, QWidget

from workbench.clients import DEFAULT_NAME
from workbench.documents.document import State
from workbench.gui.session import Session
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.segment import Segment
from workbench.service.requests import drafts
from workbench.shipped import RESOURCES
from workbench.text.languages import ARABIC
from workbench.text.style import Digits, Months, Punctuation, Quotes, Style, Tanwin, in_style, styled, with_choices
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


def install(window: Window) -> None:
    def show() -> None:
        session = window.session
        window.shell.errands.ask(
            StyleDialog, drafts.style(session.client), lambda saved: StyleDialog(window, session, saved).open()
        )

    window.commands.add("style", tr("The client's style…"), show, needs_job=False)


class StyleDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, saved: Style) -> None:
        self._session, self._saved, shell = session, saved, session.shell
        is_default = session.client in (None, DEFAULT_NAME)
        super().__init__(parent, tr("Style") if is_default else tr("Style of {client}", client=session.client))
        self._sample = TaggedText((RESOURCES / "style_sample.txt").read_text("utf-8").strip())
        self.preview = CardList(shell.look)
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
        self.accepted.connect(lambda: shell.attempt(self._save))
        self._show_sample()

    def _chosen(self) -> Style:
        return with_choices(self._saved, {aspect: box.currentData() for aspect, box in self.boxes.items()})

    def _show_sample(self) -> None:
        self.preview.show_cards([Card([Line(styled(self._sample, self._chosen()), ARABIC, scale=1)])])

    def _save(self) -> None:
        session, style = self._session, self._chosen()

        def restyled(segment: Segment) -> Segment:
            if not (segment.is_untouched and segment.state is State.MACHINE):
                return segment
            target = in_style(segment.target, session.job.languages, style)
            return segment if target == segment.target else replace(segment, target=target, machine=target)

        def restyle(_: None) -> None:
            if session.has_job and session.job.languages.target == ARABIC:
                session.change_all(list(session.job.segments), restyled)

        if style != self._saved:
            session.background.ask(drafts.set_style, drafts.set_style(session.client, style), restyle)
