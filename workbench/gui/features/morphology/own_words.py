"""The dialog in which the translator adds a word or a reading, marks a name, or changes a gloss."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QFormLayout

from workbench.gui.text.field import Field
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, Line
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog, ask_destination, ask_files
from workbench.gui.widgets.layouts import Stretched, hbox
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.morphology.own_words import Change, OwnWord, proposed
from workbench.morphology.reading import Reading
from workbench.service.requests import own_words
from workbench.text.languages import ARABIC, ENGLISH


class OwnWordsDialog(Dialog):
    def __init__(self, window: Window, change: Change, reading: Reading | None) -> None:
        """The form opens filled in from the `reading` that the translator is looking at."""
        super().__init__(window, tr("Your words"))
        self._shell = shell = window.shell
        self._owner, self._reading = window.session.owner, reading
        self._kinds = {Change.WORD: tr("Word or reading"), Change.NAME: tr("Name"), Change.GLOSS: tr("Gloss")}
        self._shown = OwnWord(change, "")
        self.kind = choice(tr("Kind"), {name: kind.value for kind, name in self._kinds.items()})
        self.word = Field(shell.look, tr("Dictionary form"), ARABIC)
        self.like = Field(shell.look, tr("Inflects like"), ARABIC)
        self.gloss = Field(shell.look, tr("Gloss"), ENGLISH)
        self.note = label(role="note", wrap=True)
        titles = [tr("Word"), tr("Kind"), tr("Inflects like"), tr("Gloss")]
        self.table = CardTable(shell.look, titles, self._cards, self.windowTitle())
        self.activity = Activity(shell)
        self.save = button(tr("Save"), shell, self._save)
        self.remove = button(tr("Remove"), shell, self._remove)
        self._form = QFormLayout()
        for part in (self.kind, self.word, self.like, self.gloss):
            self._form.addRow(part.accessibleName(), part)
        files = button(tr("Import…"), shell, self._import), button(tr("Export…"), shell, self._export)
        self.add(
            self._form,
            hbox(Stretched(self.note), self.save),
            Stretched(self.table),
            hbox(Stretched(self.activity), self.remove, *files, button(tr("Close"), shell, self.reject)),
        )
        self.resize(720, 560)
        self._fill(proposed(change, reading))
        self.kind.activated.connect(lambda: self._fill(proposed(Change(self.kind.currentData()), self._reading)))
        for field in (self.word, self.like, self.gloss):
            field.entered.connect(self.save.click)
        self.table.keys["Del"] = self.remove.click
        self.table.changed.connect(self._follow)
        self.activity.changed.connect(self._enable)
        next_to_type = self.like if change is Change.WORD else self.gloss
        (next_to_type if self.word.text else self.word).setFocus()
        self._list()

    def reject(self) -> None:
        self.activity.abandon()
        super().reject()

    def _fill(self, entry: OwnWord) -> None:
        self._shown = entry
        self.kind.setCurrentIndex(self.kind.findData(entry.change.value))
        for field, text in ((self.word, entry.headword), (self.like, entry.model), (self.gloss, entry.gloss)):
            field.set_text(text)
        self.gloss.select_all()
        self._form.setRowVisible(self.like, entry.change is Change.WORD)
        notes = {
            Change.WORD: tr("It takes the forms of the word that it inflects like, in this client's jobs."),
            Change.NAME: tr("It is read as a name in this client's jobs."),
            Change.GLOSS: tr("All its forms get this gloss in this client's jobs. Put semicolons between senses."),
        }
        self.note.setText(notes[entry.change])

    def _follow(self) -> None:
        if len(selected := self.table.selected) == 1:
            self._fill(selected[0])
        self._enable()

    def _enable(self) -> None:
        self.save.setEnabled(not self.activity.is_busy)
        self.remove.setEnabled(bool(self.table.selected) and not self.activity.is_busy)

    def _list(self, message: str = "") -> None:
        def show(words: Sequence[OwnWord]) -> None:
            self.table.show_rows(words[::-1], tr("You have added no words for this client."))
            self.activity.message.setText(message)

        self.activity.run(tr("Loading"), own_words.listed(self._owner.client), show)

    def _save(self) -> None:
        """A lemma that is left as it was shown keeps its number, which tells it from its homonyms."""
        shown, word, like = self._shown, self.word.text.strip(), self.like.text.strip()
        entry = replace(
            shown,
            word=shown.word if word == shown.headword else word,
            like=shown.like if like == shown.model else like,
            gloss=self.gloss.text,
        )
        self.activity.run(tr("Saving"), own_words.add(self._owner, entry), lambda _: self._list(tr("Saved")))

    def _remove(self) -> None:
        request = own_words.remove(self._owner.client, self.table.selected)
        self.activity.run(tr("Saving"), request, lambda _: self._list())

    def _import(self) -> None:
        def read(paths: list[Path]) -> None:
            request = own_words.import_table(self._owner, paths[0])
            self.activity.run(
                tr("Importing"), request, lambda count: self._list(tr("Words imported: {count}", count=count))
            )

        ask_files(self, self._shell, tr("Import your words"), f"{tr('Tables')} (*.csv *.tsv *.xlsx)", read)

    def _export(self) -> None:
        def write(path: Path) -> None:
            written = tr("Your words are in {path}", path=path)
            request = own_words.export_table(self._owner.client, path)
            self.activity.run(tr("Saving"), request, lambda _: self.activity.say(written))

        ask_destination(self, self._shell, tr("Export your words"), Path("words.csv"), write)

    def _cards(self, entry: OwnWord) -> list[Card]:
        kind = Line(self._kinds[entry.change], colour="muted")
        lines = Line(entry.headword, ARABIC), kind, Line(entry.model, ARABIC), Line(entry.gloss, ENGLISH)
        return [Card([line]) for line in lines]
