"""The dialog that lists, adds and removes models and lexicons."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QMenu, QMessageBox, QPushButton, QWidget

from workbench.gui.features.models.installation import Installation
from workbench.gui.session import Session
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import choice, label, message_box, progress_bar
from workbench.gui.widgets.dialogs import Dialog, ask_files, ask_folder, ask_text
from workbench.gui.wording import interface_language, pair_name, tr
from workbench.service.requests import models
from workbench.service.requests.models import Listing
from workbench.text.languages import LanguagePair, language_names, language_pair

_LANE, _CHANGES_LANE = "listing models", "changing models"
_MOST_PAIRS_NAMED = 3


class ModelsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, installation: Installation, wanted: str = "") -> None:
        self._wanted = wanted or (str(session.job.languages) if session.has_job else "")
        self.list = CardList(session.shell.look, tr("Looking…"))
        self.list.setAccessibleName(tr("Models and lexicons"))
        note = tr("Downloading is the only time that the workbench goes online. None of your text is sent.")
        advice = tr(
            "The opus-big models translate best, and calima-msa-r13 is the fuller lexicon. "
            "Of two scores on the same test, the higher is better."
        )
        parts = label(advice, wrap=True), self.list, label(note, "note", wrap=True)
        super().__init__(parent, tr("Models and lexicons"), *parts)
        self._shell, self._installation = session.shell, installation
        self.status, self._bar = label(), progress_bar(tr("Progress"), 200)
        self.stop = _button(tr("Stop"), installation.cancel)
        self.download = _button(tr("Download"), self._download)
        self.prefer = _button(tr("Make default"), self._prefer)
        self.remove = _button(tr("Remove…"), self._ask_to_remove)
        adding = QPushButton(tr("Add from"), autoDefault=False)
        adding.setMenu(self._adding_menu())
        self.add(_row(self.status, None, self._bar, self.stop))
        self.add(_row(self.download, self.prefer, self.remove, adding, None, _button(tr("Close"), self.reject)))
        self.resize(740, 640)
        self.list.currentRowChanged.connect(self._enable)
        self.list.chosen.connect(self._download)
        installation.changed.connect(self._refresh)
        installation.progressed.connect(self._show_progress)
        self.finished.connect(lambda: session.shell.errands.cancel(_LANE))
        self._refresh()
        self._enable()

    def _adding_menu(self) -> QMenu:
        menu, shell, add = QMenu(self), self._shell, self._ask_languages
        title, files = tr("Add a model or a lexicon"), tr("Models and lexicons") + " (*.zip *.db *.gz)"
        menu.addAction(tr("A file…"), lambda: ask_files(self, shell, title, files, lambda paths: add(paths[0])))
        menu.addAction(tr("A folder…"), lambda: ask_folder(self, shell, title, add))
        prompt = tr("The model's name on Hugging Face, as OWNER/MODEL")
        menu.addAction(tr("Hugging Face…"), lambda: ask_text(self, shell, title, prompt, add))
        return menu

    def _ask_languages(self, what: str | Path) -> None:
        if Path(what).suffix.lower() in (".db", ".gz"):
            self._installation.add(what)
            return
        boxes = choice(tr("From")), choice(tr("Into"))
        for box in boxes:
            box.addItem(tr("As the model says"))
            for language, name in language_names(interface_language()).items():
                box.addItem(name, language)
        fields = _row(label(tr("From")), boxes[0], label(tr("Into")), boxes[1], None)
        dialog = Dialog(self, tr("Add {name}", name=Path(what).name), fields)
        dialog.add_buttons(tr("Add"))

        def add() -> None:
            source, target = (box.currentData() for box in boxes)
            self._installation.add(what, language_pair(source, target) if source or target else None)

        dialog.accepted.connect(add)
        dialog.open()

    def _refresh(self) -> None:
        self._show_progress(*self._installation.state)
        self._shell.errands.ask(_LANE, models.listings(), self._show)

    def _show(self, entries: list[Listing]) -> None:
        names = [entry.name for entry in entries]
        available = [entry for entry in entries if not entry.is_installed]
        wanted = [entry for entry in available if self._wanted in (entry.name, *entry.uses)]
        chosen = self.list.current_value or next(iter(wanted or available), None)
        self.list.show_cards(list(map(self._card, entries)))
        self.list.setCurrentRow(names.index(chosen.name) if chosen and chosen.name in names else 0)
        self._enable()

    def _card(self, entry: Listing) -> Card:
        size = tr("{size} MB", size=entry.megabytes) if entry.megabytes else ""
        if entry.is_installed:
            badge = tr("Default") if entry.defaults else tr("Installed") if entry.uses else tr("Damaged")
            colour = "good" if entry.uses else "danger"
        else:
            is_queued = any(what == entry.name for what, _ in self._installation.queue)
            badge, colour = (
                tr("Coming") if is_queued else tr("Paused") if entry.is_paused else tr("Available"),
                "machine",
            )
            size = tr("about {size} MB", size=entry.megabytes)
        score = tr("BLEU / chrF: {scores}", scores=entry.score) if entry.score else ""
        facts = Line(
            "  ·  ".join(filter(None, [_uses(entry), score])), interface_language(), colour="muted", scale=0.86
        )
        hint = "  ·  ".join(filter(None, [size, entry.licence]))
        return Card([facts], entry.name, badge, colour, hint, entry, title_colour="text")

    def _show_progress(self, text: str, done: int, total: int) -> None:
        self.status.setText(text)
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        for widget in (self.status, self._bar, self.stop):
            widget.setVisible(bool(text))

    def _enable(self) -> None:
        entry: Listing | None = self.list.current_value
        is_added = bool(entry and entry.is_installed and not entry.is_built_in)
        self.download.setEnabled(bool(entry and not entry.is_installed))
        self.remove.setEnabled(is_added)
        self.prefer.setEnabled(bool(entry and is_added and not entry.is_lexicon and entry.uses != entry.defaults))

    def _download(self) -> None:
        if self.download.isEnabled():
            self._installation.add(self.list.current_value.name)

    def _prefer(self) -> None:
        self._shell.errands.ask(_CHANGES_LANE, models.prefer(self.list.current_value.name))

    def _ask_to_remove(self) -> None:
        name = self.list.current_value.name
        box = message_box(self, tr("Remove {name}? It can be added again.", name=name))
        remove = box.addButton(tr("Remove"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        remove.clicked.connect(lambda: self._shell.errands.ask(_CHANGES_LANE, models.remove(name)))
        box.open()


def _uses(entry: Listing) -> str:
    if not entry.uses:
        return tr("Remove it, and add it again.")
    if entry.is_lexicon:
        return tr("Lexicon of Standard Arabic") if entry.uses == ("standard",) else tr("Lexicon of a dialect")
    if len(entry.uses) > _MOST_PAIRS_NAMED:
        return tr("Language pairs: {count}", count=len(entry.uses))
    return ", ".join(pair_name(LanguagePair(*use.split("-"))) for use in entry.uses)


def _button(text: str, clicked: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: clicked())
    return button


def _row(*widgets: QWidget | None) -> QHBoxLayout:
    """None stands for the space that stretches."""
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget) if widget else row.addStretch()
    return row
