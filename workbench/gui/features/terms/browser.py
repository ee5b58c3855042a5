"""The dialog for searching, editing, importing and exporting termbases."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from workbench.clients import DEFAULT_NAME
from workbench.documents.columns.table import Choice, Purpose
from workbench.gui.clients import offer_clients
from workbench.gui.features.memory.backups import ask_backup
from workbench.gui.features.terms.appearance import owner_name, term_cards, termbase_name
from workbench.gui.features.terms.form import TermForm
from workbench.gui.shell import Shell
from workbench.gui.text.field import Field
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, CardList, caption
from workbench.gui.widgets.columns import ColumnQuestion
from workbench.gui.widgets.controls import choice
from workbench.gui.widgets.dialogs import Dialog, ask_destination, ask_files, ask_text
from workbench.gui.widgets.layouts import STRETCH, Stretched, hbox, vbox
from workbench.gui.wording import tr
from workbench.memory.terms.term import Term, Termbase, TermReport
from workbench.service.request import Resource
from workbench.service.requests import jobs
from workbench.service.requests import terms as requests
from workbench.text.languages import LanguagePair

_MOST_SHOWN = 5000
_PATTERNS = "*.tbx *.xml *.csv *.tsv *.txt *.xlsx"


class TermbaseBrowser(Dialog):
    """The dialog is kept when it is closed, so that an import goes on while the translator works."""

    def __init__(self, parent: QWidget, shell: Shell) -> None:
        super().__init__(parent, tr("Termbases"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._shell = shell
        self._languages = LanguagePair()
        self._deleted: list[Sequence[Term]] = []
        self.termbase = Termbase()
        self.clients = choice(tr("Client"))
        self.list = CardList(shell.look, name=tr("Termbases"))
        self.field = Field(shell.look, tr("Search terms and notes"))
        self.table = CardTable[Term](shell.look, (tr("Source"), tr("Target"), tr("Note")), term_cards, tr("Terms"))
        self.activity = Activity(shell)
        self.edit = button(tr("Edit…"), shell, lambda: self._ask_for(self.table.selected[0], is_new=False))
        self.delete = button(tr("Delete"), shell, self._delete)
        self.undo = button(tr("Undo deleting"), shell, self._undo)
        self.restore = button(tr("Restore a backup…"), shell, self._ask_restore)
        self._compose()
        self.table.keys = {
            "Return; Enter; F2": self.edit.click,
            "Del; Backspace": self.delete.click,
            QKeySequence.StandardKey.Undo: self.undo.click,
        }
        self.table.doubleClicked.connect(self.edit.click)
        self.table.changed.connect(self._enable)
        self.clients.activated.connect(lambda: self._show_client(self.clients.currentData()))
        self.list.currentRowChanged.connect(self._choose)
        self.field.edited.connect(lambda: self._fill(0))
        self.field.entered.connect(self.table.setFocus)
        self.field.stepped_out.connect(lambda step: self.table.setFocus())

    def show_client(self, name: str | None, languages: LanguagePair, *, own: bool = False) -> None:
        """With `own`, on the client's own termbase even if it is empty: their terms must not go into a general one."""

        def show(names: list[str]) -> None:
            offer_clients(self.clients, names, client)
            known = self.clients.currentData()
            if own:
                self._relist(lambda _: Termbase(client=known))
            else:
                self._show_client(known)

        # Nothing of the client last shown is left to act on while the others are being listed.
        client = name or DEFAULT_NAME
        self._languages, self.termbase = languages, Termbase(client=client)
        self._deleted.clear()
        for lane in (self.list, self.table):
            self._shell.errands.cancel(lane)
        self.table.show_rows([])
        offer_clients(self.clients, [client], client)
        self._shell.errands.ask(self.clients, jobs.clients(), show)
        self.open()
        self.field.setFocus()

    def ask_import(self) -> None:
        title = f"{tr('Import into “{name}”', name=termbase_name(self.termbase))} · {owner_name(self.termbase)}"
        ask_files(self, self._shell, title, f"{tr('Termbases')} ({_PATTERNS})", self.import_files, several=True)

    def import_files(self, paths: Sequence[Path]) -> None:
        """Import the files one after another, each whole or not at all."""
        ColumnQuestion(self, self._shell, Purpose.TERMS).ask(paths, partial(self._import, self.termbase))

    def _import(self, termbase: Termbase, choices: dict[Path, Choice]) -> None:
        (path, columns), *rest = choices.items()

        def imported(report: TermReport) -> None:
            counts = {"added": report.added, "updated": report.updated, "known": report.known}
            facts = {"name": path.name, "skipped": report.skipped.total(), **counts}
            self._changed(tr("{name}: added {added}, updated {updated}, known {known}, skipped {skipped}.", **facts))
            if rest:
                self._import(termbase, dict(rest))
            else:
                self._shell.service.changed.emit(Resource.IMPORTED)

        self.activity.run(tr("Importing"), requests.import_file(path, termbase, None, columns), imported)

    def export_file(self, path: Path) -> None:
        self.activity.run(
            tr("Exporting"),
            requests.export(path, self.termbase, self._languages),
            lambda count: self.activity.say(tr("Terms written to {name}: {count}", name=path.name, count=count)),
        )

    def _compose(self) -> None:
        shell = self._shell
        new = button(tr("New termbase…"), shell, self._ask_for_name)
        importing = button(tr("Import…"), shell, self.ask_import)
        exporting = button(tr("Export…"), shell, self._ask_export)
        add = button(tr("Add…"), shell, lambda: self._ask_for(Term("", "", self._languages, termbase=self.termbase)))
        top = hbox(Stretched(self.field), importing, exporting)
        main = vbox(top, Stretched(self.table), hbox(add, self.edit, self.delete, STRETCH, self.undo))
        self.add(hbox(vbox(self.clients, self.list, new, self.restore), Stretched(main)))
        self.add(hbox(Stretched(self.activity), button(tr("Close"), shell, self.reject)))
        self.list.setFixedWidth(220)
        self.setTabOrder(self.field, self.table)
        self.resize(1040, 620)

    def _show_client(self, name: str) -> None:
        """Start at the first of its termbases that has any terms."""
        self._relist(lambda sizes: next(iter(sizes), Termbase(client=name)))

    def _relist(self, choose: Callable[[dict[Termbase, int]], Termbase], place: int = 0) -> None:
        client = self.clients.currentData()

        def card(termbase: Termbase, size: int) -> Card:
            owner = caption(owner_name(termbase), scale=0.82)
            return Card([owner], termbase_name(termbase), hint=f"{size:,}", value=termbase, title_colour="text")

        def show(sizes: dict[Termbase, int]) -> None:
            self.termbase = choose(sizes)
            listed = list(dict.fromkeys([Termbase(client=client), Termbase(), *sizes, self.termbase]))
            listed.sort(key=lambda termbase: termbase.client is None)
            with QSignalBlocker(self.list):
                self.list.show_cards([card(termbase, sizes.get(termbase, 0)) for termbase in listed])
                self.list.setCurrentRow(listed.index(self.termbase))
            self._fill(place)

        # Damaged termbases are still listed, so that they can be chosen and restored. Filling the table tells of it.
        self._shell.errands.ask(self.list, requests.sizes(client), show, failed=lambda _: show({}))

    def _choose(self) -> None:
        self.termbase = self.list.current_value
        self._fill(0)

    def _fill(self, place: int) -> None:
        termbase, text = self.termbase, self.field.text
        terms: list[Term] = []

        def ask() -> None:
            self._shell.errands.ask(self.table, requests.page(termbase, self._languages, text, len(terms)), take)

        def take(page: list[Term]) -> None:
            terms.extend(page)
            if len(page) == requests.PAGE and len(terms) < _MOST_SHOWN:
                ask()
                return
            empty = tr("No term matches.") if text else tr("No terms yet. Import a TBX file or a table, or add one.")
            self.table.show_rows(terms, empty)
            self.table.go_to(place)
            if len(terms) == _MOST_SHOWN and not self.activity.message.text():
                self.activity.say(tr("At most {count} terms are listed. Search to find the others.", count=_MOST_SHOWN))

        ask()

    def _enable(self) -> None:
        count = len(self.table.selected)
        self.edit.setEnabled(count == 1)
        self.delete.setEnabled(count > 0)
        self.undo.setEnabled(bool(self._deleted))

    def _changed(self, message: str) -> None:
        self.activity.say(message)
        self._relist(lambda _: self.termbase, self.table.place)

    def _ask_for(self, term: Term, is_new: bool = True) -> None:
        client, message = self.clients.currentData(), tr("The term is saved.")
        TermForm(self, self._shell, term, client, lambda _: self._changed(message), is_new=is_new).open()

    def _delete(self) -> None:
        terms = self.table.selected

        def deleted(_: None) -> None:
            self._deleted.append(terms)
            self._changed(tr("Terms deleted: {count}", count=len(terms)))

        self.activity.run(tr("Deleting"), requests.change(remove=terms), deleted)

    def _undo(self) -> None:
        terms = self._deleted[-1]

        def restored(_: None) -> None:
            self._changed(tr("Terms restored: {count}", count=len(self._deleted.pop())))

        self.activity.run(tr("Restoring"), requests.change(add=terms), restored)

    def _ask_for_name(self) -> None:
        """A new termbase belongs to whomever the chosen one does."""

        def create(name: str) -> None:
            def namesake(sizes: dict[Termbase, int]) -> Termbase:
                same = (each for each in sizes if (each.name.lower(), each.client) == (name.lower(), client))
                return next(same, Termbase(name, client))

            self._relist(namesake)

        client = self.termbase.client
        ask_text(self, self._shell, f"{tr('New termbase')} · {owner_name(self.termbase)}", tr("Its name"), create)

    def _ask_restore(self) -> None:
        client = self.termbase.client
        title = f"{tr('Backups of the termbases')} · {owner_name(self.termbase)}"
        ask_backup(self.activity, title, requests.backups(client), partial(requests.restore, client), self._changed)

    def _ask_export(self) -> None:
        title = tr("Export as TBX (.tbx) or CSV (.csv)")
        ask_destination(self, self._shell, title, Path("terms.tbx"), self.export_file)
