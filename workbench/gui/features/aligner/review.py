"""The screen for checking aligned pairs, the doubtful ones first, before they go into a memory."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMessageBox, QSizePolicy, QWidget

from workbench.aligner.pairs import Alignment, Pair
from workbench.aligner.review import SOURCE, TARGET, Review
from workbench.errors import UserError
from workbench.gui.clients import offer_clients
from workbench.gui.features.aligner.files import FilesDialog
from workbench.gui.keys import Keys, bindings
from workbench.gui.shell import Shell
from workbench.gui.slices import Slices
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import choice, label, tool_button
from workbench.gui.widgets.dialogs import Dialog, ask_destination, ask_text, confirm
from workbench.gui.widgets.layouts import Stretched, hbox, vbox
from workbench.gui.widgets.pair_editor import PairEditor
from workbench.gui.wording import tr
from workbench.memory.exchange.reading import ImportReport
from workbench.service.requests import memories
from workbench.service.requests.alignment import Packed, add_to_memory, save

_MOST_QUEUED = 100


class ReviewDialog(Dialog):
    """The pairs stay in the documents' order, since one is mended by its neighbours. A queue leads to the doubtful."""

    def __init__(
        self, parent: QWidget, shell: Shell, alignment: Alignment, clients: list[str], client: str | None
    ) -> None:
        first, second = (path.name for path in alignment.originals)
        super().__init__(parent, tr("Align {first} with {second}", first=first, second=second))
        self._shell, self._alignment, self._clients = shell, alignment, clients
        self._packing = Slices(self)
        self.review = Review(alignment.pairs, alignment.languages)
        self._delivered = list(alignment.pairs)
        self.table = CardTable[Pair](shell.look, (tr("Source"), tr("Target"), ""), self._cards, tr("Pairs"))
        self.queue = CardList(shell.look, tr("No doubtful pair is left."), name=tr("Doubtful pairs"))
        self.tally = label(role="heading")
        self.memories = choice(tr("Memory"))
        self.activity = Activity(shell)
        self.add_button = button(tr("Add to the memory"), shell, self._add)
        self._compose()
        self._offer_memories(client)
        self.memories.activated.connect(self._choose_memory)
        self.queue.clicked.connect(lambda: self.table.go_to(self.queue.current_value))
        self.table.doubleClicked.connect(self._ask_edit)
        self.table.changed.connect(self._follow)
        self.activity.changed.connect(self._enable)

    def start(self) -> None:
        self.open()
        self.table.setFocus()
        self._show(0, or_doubtful=True)
        if self._alignment.documents:
            paired, left_out = len(self._alignment.documents), len(self._alignment.left_out)
            self.activity.say(
                tr("Documents paired: {paired}. Files left out: {left_out}.", paired=paired, left_out=left_out)
            )

    def save(self, path: Path) -> None:
        pairs = list(self.review.pairs)

        def saved(count: int) -> None:
            self._delivered = pairs
            self.activity.say(tr("Pairs written to {name}: {count}", name=path.name, count=count))

        self._pack(lambda packed: self.activity.run(tr("Saving"), save(packed, path), saved))

    def reject(self) -> None:
        if self._is_busy:
            return
        if self.review.pairs == self._delivered:
            super().reject()
            return
        question, icon = tr("Your changes to the pairs are not saved anywhere."), QMessageBox.Icon.Question
        confirm(self, question, tr("Discard them"), lambda: self.done(0), icon, refusal=tr("Go back"))

    @property
    def _is_busy(self) -> bool:
        return self.activity.is_busy or self._packing.is_busy()

    def _enable(self) -> None:
        self.table.setEnabled(not self._is_busy)
        self.table.setFocus()

    def _pack(self, send: Callable[[Packed], object]) -> None:
        self.table.setEnabled(False)
        alignment = replace(self._alignment, pairs=list(self.review.pairs))
        self._packing.run(self, Packed.of(alignment), lambda packed: self._shell.attempt(partial(send, packed)))

    def _compose(self) -> None:
        review, step = self.review, self._step
        actions: list[tuple[str, Keys, Callable[[], object]]] = [
            (tr("Accept"), "Return; Enter", partial(step, review.accept, onward=True)),
            (tr("Drop"), "Del; Backspace", partial(step, review.toggle_drop, onward=True)),
            (tr("Merge with next"), "M", partial(step, review.merge)),
            (tr("Split"), "S", partial(step, review.split)),
            (tr("Edit"), "F2; E", self._ask_edit),
            (tr("Source up"), "Shift+Up", partial(step, review.move, SOURCE, -1)),
            (tr("Source down"), "Shift+Down", partial(step, review.move, SOURCE, 1)),
            (tr("Target up"), "Alt+Up", partial(step, review.move, TARGET, -1)),
            (tr("Target down"), "Alt+Down", partial(step, review.move, TARGET, 1)),
            (tr("Undo"), QKeySequence.StandardKey.Undo, lambda: self._show(review.undo())),
            (tr("Add to the memory"), "Ctrl+Return; Ctrl+Enter", self.add_button.click),
        ]
        side = vbox(self.tally, 6, Stretched(self.queue), 8, spacing=0)
        for text, keys, handler in actions:
            self.table.keys[keys] = partial(self._shell.attempt, handler)
            side.addWidget(_key_button(text, keys, self.table.keys[keys]))
        saving = button(tr("Save as TMX…"), self._shell, self._ask_save)
        close = button(tr("Close"), self._shell, self.reject)
        self.add(hbox(side, Stretched(self.table)))
        self.files = button(tr("Files…"), self._shell, lambda: FilesDialog(self, self._alignment).open())
        self.add(hbox(Stretched(self.activity), self.files, self.memories, self.add_button, saving, close))
        self.files.setVisible(bool(self._alignment.documents))
        self.add_button.setDefault(True)
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.table.fix_width(2, 96)
        self.queue.setFixedWidth(230)
        self.queue.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.resize(1220, 660)

    def _cards(self, pair: Pair) -> list[Card]:
        colour, languages = "text" if pair.is_kept else "muted", self._alignment.languages
        sides = (pair.sources, languages.source), (pair.targets, languages.target)
        return [
            *(Card([Line(text, language, colour=colour) for text in texts]) for texts, language in sides),
            _verdict(pair),
        ]

    def _queued(self, index: int) -> Card:
        pair = self.review.pairs[index]
        return replace(_verdict(pair), title=tr("Pair {number}", number=index + 1), hint=pair.origin, value=index)

    def _step(self, act: Callable[..., None], *arguments: object, onward: bool = False) -> None:
        """Act on the current pair. Once a doubtful one is decided, the next is shown."""
        if (place := self.table.place) >= 0:
            was_doubtful = self.review.pairs[place].is_doubtful
            act(place, *arguments)
            self._show(place + 1 if onward and not was_doubtful else place, or_doubtful=onward and was_doubtful)

    def _show(self, place: int, *, or_doubtful: bool = False) -> None:
        """Show the pairs at this place; with `or_doubtful`, at the most doubtful pair if there is one."""
        doubtful, kept = self.review.doubtful(), sum(pair.is_kept for pair in self.review.pairs)
        self.tally.setText(tr("Doubtful: {doubtful}  ·  Pairs: {kept}", doubtful=len(doubtful), kept=kept))
        with QSignalBlocker(self.queue):
            self.queue.show_cards(list(map(self._queued, doubtful[:_MOST_QUEUED])))
        self.table.show_rows(list(self.review.pairs))
        self.table.go_to(doubtful[0] if or_doubtful and doubtful else place)

    def _follow(self) -> None:
        places = [card.value for card in self.queue.cards]
        with QSignalBlocker(self.queue):
            self.queue.setCurrentRow(places.index(self.table.place) if self.table.place in places else -1)

    def _ask_edit(self) -> None:
        if self.table.place >= 0:
            pair, edited = self.review.pairs[self.table.place], partial(self._step, self.review.edit)
            title, sides = tr("Edit the pair"), (pair.source, pair.target)
            PairEditor(self, self._shell, title, sides, self._alignment.languages, edited).open()

    def _ask_save(self) -> None:
        suggestion = self._alignment.originals[0].with_suffix(".tmx")
        ask_destination(self, self._shell, tr("Save as TMX"), suggestion, self.save)

    def _offer_memories(self, chosen: str | None) -> None:
        offer_clients(self.memories, self._clients, chosen)
        self.memories.addItem(tr("New client…"))
        self._memory = self.memories.currentData()

    def _choose_memory(self) -> None:
        def create(name: str) -> None:
            self.activity.run(tr("Saving"), memories.create(name, may_exist=True), created)

        def created(name: str) -> None:
            self._clients = list(dict.fromkeys([*self._clients, name]))
            self._offer_memories(name)

        chosen = self.memories.currentData()
        self._offer_memories(chosen or self._memory)
        if chosen is None:
            ask_text(self, self._shell, tr("New client"), tr("The client's name"), create)

    def _add(self) -> None:
        name = self._memory
        if not any(pair.is_kept for pair in self.review.pairs):
            raise UserError("There is no pair to add.")

        def added(report: ImportReport) -> None:
            self.accept()
            known = report.skipped.total()
            self._shell.say(
                tr("Pairs added to the memory: {added}. Already there: {known}.", added=report.added, known=known)
            )

        self._pack(lambda packed: self.activity.run(tr("Importing"), add_to_memory(packed, name), added))


def _verdict(pair: Pair) -> Card:
    if pair.is_kept:
        badge, colour = f"{int(100 * pair.confidence)}%", "good"
    else:
        badge, colour = tr("Dropped") if pair.is_dropped else tr("Unpaired"), "muted"
    return Card(badge=badge, badge_colour="warning" if pair.is_doubtful else colour)


def _key_button(text: str, keys: Keys, handler: Callable[[], object]) -> QWidget:
    """A line of the legend of keys, which can be clicked too."""
    made = tool_button("")
    made.setAccessibleName(text)
    made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    made.clicked.connect(lambda: handler())
    key = bindings(keys)[0].toString(QKeySequence.SequenceFormat.NativeText)
    hbox(Stretched(label(text)), label(key, "note"), on=made, margins=(8, 0, 8, 0))
    return made
