"""Choosing how a client wants Arabic and English written, with a sample that follows the choices."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QFormLayout, QLineEdit, QTabWidget, QWidget

from workbench.clients import DEFAULT_NAME
from workbench.gui.session import Session
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.segment import Segment
from workbench.service.requests import drafts, names
from workbench.shipped import RESOURCES
from workbench.text.english_style import Article, Dates, Spelling
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import LRM
from workbench.text.style import SIZES, Digits, Hijri, Months, Punctuation, Quotes, Style, Tanwin, styled, with_choices
from workbench.text.tagged import TaggedText

_Aspects = dict[str, tuple[str, Mapping[StrEnum, str]]]
"""Each one's title, and those of its choices other than `any`."""


def _arabic_aspects() -> _Aspects:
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


def _english_aspects() -> _Aspects:
    articles = zip(list(Article)[1:], ("Al-Otaibi", "al-Otaibi", "Al Otaibi", "El-Otaibi", "Alotaibi"), strict=True)
    dates = {Dates.DAY_FIRST: "14 March 2027", Dates.MONTH_FIRST: "March 14, 2027", Dates.ISO: "2027-03-14"}
    return {
        "article": (tr("The article in names"), dict(articles)),
        # The mark keeps a date in order in the Arabic interface.
        "dates": (tr("Dates"), {order: LRM + sample for order, sample in dates.items()}),
        "spelling": (tr("Spelling"), {Spelling.BRITISH: tr("British"), Spelling.AMERICAN: tr("American")}),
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
        self.preview = CardList(shell.look)
        self.preview.setAccessibleName(tr("Sample"))
        self.preview.setFixedHeight(110)
        self.boxes: dict[str, QComboBox] = {}
        self.tabs = QTabWidget()
        self.font_name, self.font_size = self._font_box(), self._size_box()
        self.tabs.addTab(self._page(_arabic_aspects(), self.font_name, self.font_size), tr("Arabic"))
        self.tabs.addTab(self._page(_english_aspects()), tr("English"))
        self.tabs.setCurrentIndex(session.has_job and session.job.languages.target == ENGLISH)
        self.tabs.currentChanged.connect(self._show_sample)
        note = tr("Drafts follow this style, and the checks report departures. Your own text is not changed.")
        both = self._page(
            {"hijri": (tr("Hijri dates"), {Hijri.WITH_GREGORIAN: tr("Add the Gregorian date after each")})}
        )
        self.add(self.tabs, self.preview, both, label(note, "note", wrap=True))
        self.add_buttons(tr("Save"))
        self.accepted.connect(lambda: shell.attempt(self._save))
        self._show_sample()

    def _page(self, aspects: _Aspects, *others: QWidget) -> QWidget:
        form = QFormLayout(page := QWidget())
        for aspect, (title, choices) in aspects.items():
            box = self.boxes[aspect] = choice(title)
            for value, text in {"any": tr("As written"), **{str(key): text for key, text in choices.items()}}.items():
                box.addItem(text, value)
            box.setCurrentIndex(box.findData(str(getattr(self._saved, aspect))))
            box.currentIndexChanged.connect(self._show_sample)
            form.addRow(title, box)
        for other in others:
            form.addRow(other.accessibleName(), other)
        return page

    def _font_box(self) -> QComboBox:
        """The client's font need not be installed here."""
        box = choice(tr("Font in Office files"))
        box.setLineEdit(QLineEdit(placeholderText=tr("As in the file")))
        box.addItems(["", *QFontDatabase.families(QFontDatabase.WritingSystem.Arabic)])
        box.setCurrentText(self._saved.font)
        return box

    def _size_box(self) -> QDoubleSpinBox:
        box = QDoubleSpinBox(decimals=1, minimum=SIZES[0] - 1, maximum=SIZES[1])
        box.setSpecialValueText(tr("As in the file"))
        box.setAccessibleName(tr("Size of body text in Word"))
        box.setValue(self._saved.size)
        return box

    def _chosen(self) -> Style:
        size = self.font_size.value()
        choices = {aspect: box.currentData() for aspect, box in self.boxes.items()}
        choices |= {"font": self.font_name.currentText().strip(), "size": size * (size >= SIZES[0])}
        return with_choices(self._saved, choices)

    def _show_sample(self) -> None:
        language = (ARABIC, ENGLISH)[self.tabs.currentIndex()]
        sample = TaggedText((RESOURCES / f"style_sample.{language}.txt").read_text("utf-8").strip())
        self.preview.show_cards([Card([Line(styled(sample, self._chosen(), language), language, scale=1)])])

    def _save(self) -> None:
        session, style = self._session, self._chosen()

        def take(restyled: Sequence[tuple[Segment, Segment]]) -> None:
            new = {old.key: segment for old, segment in restyled if session.job.find(old.key) == old}
            session.change_all([old for old, _ in restyled if old.key in new], lambda old: new[old.key])

        def restyle(_: None) -> None:
            if session.has_job:
                session.background.ask(StyleDialog, names.in_new_style(session.path), take)

        if style != self._saved:
            session.background.ask(drafts.set_style, drafts.set_style(session.client, style), restyle)
