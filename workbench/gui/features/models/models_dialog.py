"""The dialog that lists, adds and removes models and lexicons."""

from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from workbench.gui.features.language_model.server import ServerDialog
from workbench.gui.features.models.installation import Installation
from workbench.gui.session import Session
from workbench.gui.widgets.activity import button
from workbench.gui.widgets.cards import Card, CardList, caption
from workbench.gui.widgets.controls import advance, choice, label, progress_bar
from workbench.gui.widgets.dialogs import Dialog, ask_files, ask_folder, ask_text, confirm
from workbench.gui.widgets.layouts import STRETCH, hbox
from workbench.gui.wording import interface_language, pair_name, tr
from workbench.service.requests import models
from workbench.service.requests.models import Listing
from workbench.text.languages import LanguagePair, language_names, language_pair
from workbench.text.script import LRM

_LANE, _CHANGES_LANE = "listing models", "changing models"
_MOST_PAIRS_NAMED = 3


class ModelsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, installation: Installation, wanted: str = "") -> None:
        self._wanted = wanted or (str(session.job.languages) if session.has_job else "")
        self.list = CardList(session.shell.look, tr("Looking…"), name=tr("Models and lexicons"))
        note = tr("Downloading is the only time that the workbench goes online. None of your text is sent.")
        advice = tr(
            "The quickmt and opus-big models translate best, and calima-msa-r13 is the fuller lexicon. "
            "Of two scores on the same test, the higher is better."
        )
        parts = label(advice, wrap=True), self.list, label(note, "note", wrap=True)
        super().__init__(parent, tr("Models and lexicons"), *parts)
        self._shell = shell = session.shell
        self._installation = installation
        self.status, self._bar = label(), progress_bar(tr("Progress"), 200)
        self.stop = button(tr("Stop"), shell, installation.cancel)
        self.download = button(tr("Download"), shell, self._download)
        self.prefer = button(tr("Make default"), shell, self._prefer)
        self.remove = button(tr("Remove…"), shell, self._ask_to_remove)
        adding = button(tr("Add from"), shell)
        adding.setMenu(self._adding_menu())
        self.add(hbox(self.status, STRETCH, self._bar, self.stop))
        close = button(tr("Close"), shell, self.reject)
        self.add(hbox(self.download, self.prefer, self.remove, adding, STRETCH, close))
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
        menu.addAction(tr("A language model's server…"), lambda: ServerDialog(self, shell).open())
        return menu

    def _ask_languages(self, what: str | Path) -> None:
        if Path(what).suffix.lower() in (".db", ".gz"):
            self._installation.add(what)
            return
        languages = {name: language for language, name in language_names(interface_language()).items()}
        boxes = [choice(name, {tr("As the model says"): None, **languages}) for name in (tr("From"), tr("Into"))]
        fields = hbox(label(tr("From")), boxes[0], label(tr("Into")), boxes[1], STRETCH)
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

    def _show(self, listings: list[Listing]) -> None:
        names = [listing.name for listing in listings]
        available = [listing for listing in listings if not listing.is_installed]
        wanted = [listing for listing in available if self._wanted in (listing.name, *listing.uses)]
        chosen = self.list.current_value or next(iter(wanted or available), None)
        self.list.show_cards(list(map(self._card, listings)))
        self.list.setCurrentRow(names.index(chosen.name) if chosen and chosen.name in names else 0)
        self._enable()

    def _card(self, listing: Listing) -> Card:
        size = tr("{size} MB", size=listing.megabytes) if listing.megabytes else ""
        if listing.is_installed:
            is_default = listing.defaults and not listing.server
            badge = tr("Default") if is_default else tr("Installed") if listing.uses else tr("Damaged")
            colour = "good" if listing.uses else "danger"
        else:
            is_queued = any(what == listing.name for what, _ in self._installation.queue)
            badge = tr("Coming") if is_queued else tr("Paused") if listing.is_paused else tr("Available")
            colour = "machine"
            size = tr("about {size} MB", size=listing.megabytes)
        score = tr("BLEU / chrF: {scores}", scores=listing.score) if listing.score else ""
        facts = caption("  ·  ".join(filter(None, [_uses(listing), score])))
        hint = "  ·  ".join(filter(None, [size, listing.licence]))
        return Card([facts], listing.name, badge, colour, hint, listing, title_colour="text")

    def _show_progress(self, text: str, done: int, total: int) -> None:
        self.status.setText(text)
        advance(self._bar, done, total)
        for widget in (self.status, self._bar, self.stop):
            widget.setVisible(bool(text))

    def _enable(self) -> None:
        listing: Listing | None = self.list.current_value
        is_added = bool(listing and listing.is_installed and not listing.is_built_in)
        self.download.setEnabled(bool(listing and not listing.is_installed))
        self.remove.setEnabled(is_added)
        could_be_default = bool(listing and not listing.is_lexicon and listing.uses != listing.defaults)
        could_be_default &= not (listing and listing.server and listing.defaults)
        self.prefer.setEnabled(is_added and could_be_default)

    def _download(self) -> None:
        if self.download.isEnabled():
            self._installation.add(self.list.current_value.name)

    def _prefer(self) -> None:
        self._shell.errands.ask(_CHANGES_LANE, models.prefer(self.list.current_value.name))

    def _ask_to_remove(self) -> None:
        name = self.list.current_value.name
        question = tr("Remove {name}? It can be added again.", name=name)
        confirm(self, question, tr("Remove"), lambda: self._shell.errands.ask(_CHANGES_LANE, models.remove(name)))


def _uses(listing: Listing) -> str:
    if not listing.uses:
        return tr("Remove it, and add it again.")
    if listing.server:
        use = tr("Language model, the default for rewrites") if listing.defaults else tr("Language model")
        return f"{use}  ·  {LRM}{listing.server}"
    if listing.is_lexicon:
        return tr("Lexicon of Standard Arabic") if listing.uses == ("standard",) else tr("Lexicon of a dialect")
    if len(listing.uses) > _MOST_PAIRS_NAMED:
        return tr("Language pairs: {count}", count=len(listing.uses))
    return ", ".join(pair_name(LanguagePair(*use.split("-"))) for use in listing.uses)
