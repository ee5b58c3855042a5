"""The judge's screen: one translation at a time, graded with the keys 1 to 5."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QScrollArea, QWidget

from workbench.evaluation.marks import Mark, with_mark
from workbench.gui.features.evaluation.marking import MarkDialog, on_keys, show_marks
from workbench.gui.look import Look
from workbench.gui.text.view import TextView
from workbench.gui.widgets.controls import label, progress_bar
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.widgets.layouts import Stretched, add_parts, hbox, vbox
from workbench.gui.widgets.problems import showing
from workbench.gui.wording import explanation, tr
from workbench.research.ratings.pack import GRADES, Pack, Scale
from workbench.text.script import FSI, PDI
from workbench.text.tagged import TaggedText


class RatingScreen(Dialog):
    """Each answer is written into the pack before the next question shows."""

    def __init__(self, parent: QWidget, look: Look, path: Path) -> None:
        self.pack = Pack.read(path)
        super().__init__(parent, tr("Ratings by {judge}", judge=self.pack.judge))
        self._path = path
        self._questions = self.pack.questions()
        self.at = self._first_unanswered()
        self.heading, self.question = label(role="title"), label(wrap=True)
        self.place, self.problem = label(role="note"), label(role="problem", wrap=True)
        self._progress = progress_bar(tr("Progress"), 160)
        self._progress.setMaximum(len(self._questions))
        self.translation, self.reference, self.source = (TextView(look, scale=scale) for scale in (1.35, 1.15, 1))
        self._captions = {
            self.source: label(tr("Source"), "heading"),
            self.reference: label(tr("Reference"), "heading"),
            self.translation: label(tr("Translation to rate"), "heading"),
        }
        self._marks = label(role="note", wrap=True)
        self._ends = label(role="note"), label(role="note")
        self._grades = [QPushButton(str(grade), autoDefault=False) for grade in GRADES]
        self._compose()
        for grade, button in zip(GRADES, self._grades, strict=True):
            give = showing(self.problem, partial(self._grade, grade))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.pressed.connect(give)
            on_keys(self, str(grade), give)
        self.add_buttons(None)
        self.back = self._action(tr("Back"), "Backspace; PgUp", partial(self._step, -1))
        self.forward = self._action(tr("Forward"), "PgDown", partial(self._step, 1))
        self.mark = self._action(tr("Mark an error…"), "E", self._ask_mark)
        self.unmark = self._action(tr("Remove the mark"), "Del", self._unmark)
        self.resize(1080, 660)
        self._show()

    @property
    def is_finished(self) -> bool:
        return self.at == len(self._questions)

    def _compose(self) -> None:
        top, sheet = hbox(Stretched(self.heading), self.place, self._progress), QWidget()
        texts = vbox(on=sheet)
        for view, caption in self._captions.items():
            view.setAccessibleName(caption.text())
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            add_parts(texts, caption, view)
            caption.setContentsMargins(0, 8, 0, 0)
        self.translation.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        texts.addWidget(self._marks)
        texts.addStretch(1)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(sheet)
        sheet.setAutoFillBackground(False)
        worst, best = self._ends
        grades = hbox(Stretched(worst), *self._grades, Stretched(best))
        grades.setAlignment(worst, Qt.AlignmentFlag.AlignTrailing)
        grades.setAlignment(best, Qt.AlignmentFlag.AlignLeading)
        keys = tr("1 to 5 grade. Backspace goes back. E marks the selected words as an error, and Delete unmarks.")
        self.add(top, self.question, scroll, grades, self.problem, label(keys, "note", wrap=True))

    def _action(self, text: str, keys: str, handler: Callable[[], None]) -> QPushButton:
        attempt = showing(self.problem, handler)
        button = self.add_action(text, attempt, QDialogButtonBox.ButtonRole.ResetRole)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        on_keys(self, keys, attempt)
        return button

    def _show(self) -> None:
        self._progress.setValue(self._first_unanswered())
        self.back.setEnabled(self.at > 0)
        self.forward.setEnabled(self.at < self._first_unanswered())
        for button in (self.mark, self.unmark):
            button.setEnabled(not self.is_finished)
        for part in (*self._captions, *self._captions.values(), *self._grades, *self._ends, self._marks, self.place):
            part.setVisible(not self.is_finished)
        if self.is_finished:
            self.heading.setText(tr("All rated"))
            self.question.setText(tr("Your answers are in {name}. Send it back to the organiser.", name=self._path))
            return
        (scale, item), languages, count = self._questions[self.at], self.pack.languages, len(self.pack.items)
        for part, text in zip((self.heading, self.question, *self._ends), _wording(scale), strict=True):
            part.setText(text)
        done, number = divmod(self.at, count)
        self.place.setText(tr("Part {part} of 2: {number} of {count}", part=done + 1, number=number + 1, count=count))
        for view, text, language in (
            (self.source, item.source, languages.source),
            (self.reference, item.reference, languages.target),
        ):
            shown = text if scale is Scale.ADEQUACY else ""
            view.show_text(TaggedText(shown), language)
            view.setVisible(bool(shown))
            self._captions[view].setVisible(bool(shown))
        self.translation.show_text(TaggedText(item.translation), languages.target)
        self.translation.select(0, 0)
        self.translation.setFocus()
        for grade, button in zip(GRADES, self._grades, strict=True):
            button.setDefault(grade == self.pack.answer(item).grades.get(scale))
        self._show_marks()

    def _show_marks(self) -> None:
        marks = self.pack.answer(self._questions[self.at][1]).marks
        show_marks(self.translation, marks)
        self._marks.setText("  ·  ".join(f"{explanation(mark.name)}: {FSI}{mark.words}{PDI}" for mark in marks))
        self.unmark.setEnabled(bool(marks))

    def _first_unanswered(self) -> int:
        answered = [scale in self.pack.answer(item).grades for scale, item in self._questions]
        return [*answered, False].index(False)

    def _step(self, step: int) -> None:
        self.at = min(max(0, self.at + step), self._first_unanswered())
        self._show()

    def _grade(self, grade: int) -> None:
        if not self.is_finished:
            scale, item = self._questions[self.at]
            self._save(self.pack.graded(item, scale, grade))
            self._step(1)

    def _ask_mark(self) -> None:
        def add(mark: Mark) -> None:
            self._change_marks(lambda marks: with_mark(marks, mark))
            self.translation.select(mark.end, mark.end)

        if not self.is_finished:
            MarkDialog(self, self.translation, showing(self.problem, add)).open()

    def _unmark(self) -> None:
        """Remove the marks at the caret, or else the last one made."""
        caret = self.translation.offset

        def others(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
            kept = tuple(mark for mark in marks if not mark.start <= caret <= mark.end)
            return kept if kept != marks else marks[:-1]

        if not self.is_finished:
            self._change_marks(others)

    def _change_marks(self, change: Callable[[tuple[Mark, ...]], tuple[Mark, ...]]) -> None:
        item = self._questions[self.at][1]
        self._save(self.pack.marked(item, change(self.pack.answer(item).marks)))
        self._show_marks()

    def _save(self, pack: Pack) -> None:
        pack.write(self._path)
        self.pack = pack


def _wording(scale: Scale) -> tuple[str, str, str, str]:
    """The scale's name, its question, and its two ends, which are the only grades that are defined."""
    if scale is Scale.FLUENCY:
        question = tr("How well is this written, whatever it was meant to say?")
        return tr("Fluency"), question, tr("Incomprehensible"), tr("Flawless")
    question = tr("How much of the reference's meaning does the translation carry?")
    return tr("Adequacy"), question, tr("None of it"), tr("All of it")
