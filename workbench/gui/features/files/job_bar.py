"""The bar above the grid: the job's languages, client and engine, the filter, and progress."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QComboBox, QFormLayout, QToolButton

from workbench.clients import DEFAULT_NAME
from workbench.gui.widgets.cards import Card, Line
from workbench.gui.widgets.controls import choice, label, progress_bar, tool_button
from workbench.gui.widgets.dialogs import Dialog, Picker, ask_text
from workbench.gui.window import Window
from workbench.gui.wording import interface_language, pair_name, tr
from workbench.jobs.assignment import Assignment
from workbench.jobs.job import Tally
from workbench.service.request import Resource
from workbench.service.requests import drafts, jobs
from workbench.text.languages import LanguagePair, language_names


class JobBar(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._shell, self._session = window, window.shell, window.session
        self.clients = choice(tr("Client: whose memory and terms the job uses"), takes_focus=False)
        self.engines = choice(tr("The engine that drafts the job"), takes_focus=False)
        self.progress = label(role="note")
        self._bar = progress_bar(tr("Progress"), 70)
        self._tally: Tally | None = None
        window.commands.add("languages", tr("Languages of this job…"), self._ask_languages)
        window.commands.add("client", tr("Choose the client"), self._ask_client, "Ctrl+Shift+C")
        window.commands.add("engine", tr("Choose the engine"), self.engines.showPopup)
        opening, exporting = self._button(tr("Open"), "open"), self._button(tr("Export"), "export")
        self.languages = self._button("", "languages")
        bar = window.toolbar
        for widget in (opening, exporting):
            bar.addWidget(widget)
        bar.addSeparator()
        for control in (self.languages, self.clients):
            bar.addWidget(control)
        self._engines_place = bar.addWidget(self.engines)
        for part in (window.filter_bar, self.progress, self._bar):
            bar.addWidget(part)
        self.clients.activated.connect(lambda: self._shell.attempt(self._choose_client))
        self.engines.activated.connect(lambda: self._shell.attempt(self._choose_engine))
        self._session.opened.connect(self._show_job)
        self._shell.service.on_change(Resource.MEMORY | Resource.MODELS | Resource.SETUP, self._list_choices)
        self._session.segments_changed.connect(self._show_progress)

    def _button(self, text: str, command: str) -> QToolButton:
        commands = self._window.commands
        button = tool_button(text, f"{commands.actions[command].text().rstrip('…')}  {commands.keys_of(command)}")
        button.clicked.connect(lambda: commands.run(command))
        return button

    def _show_job(self) -> None:
        self.languages.setText(pair_name(self._session.job.languages))
        self._offer_clients([DEFAULT_NAME, *filter(None, [self._session.client])])
        self._list_choices()
        # A progress bar paints at once, which on opening would be the whole window.
        QTimer.singleShot(0, self, lambda: self._show_progress() if self._session.has_job else None)

    def _list_choices(self) -> None:
        if self._session.has_job:
            self._session.background.ask(self.clients, jobs.clients(), self._offer_clients)
            self._session.background.ask(self.engines, drafts.engines(self._session.setup), self._offer_engines)

    def _offer_clients(self, memories: list[str]) -> None:
        others = {name: name for name in memories if name != DEFAULT_NAME}
        _offer(self.clients, {tr("No client"): DEFAULT_NAME, **others}, self._session.client)
        self.clients.addItem(tr("New client…"))

    def _show_client(self) -> None:
        self.clients.setCurrentIndex(max(0, self.clients.findData(self._session.client or DEFAULT_NAME)))

    def _offer_engines(self, names: list[str]) -> None:
        _offer(self.engines, {tr("Engine: {name}", name=name): name for name in names}, self._session.job.engine_name)
        self._engines_place.setVisible(len(names) > 1)

    def _show_progress(self) -> None:
        if (tally := self._session.job.tally) == self._tally:
            return
        self._tally = tally
        self.progress.setText(tr("{done} of {total} words", done=tally.done_words, total=tally.words))
        self.progress.setToolTip(tr("{done} of {total} segments", done=tally.done_segments, total=tally.segments))
        self._bar.setRange(0, max(1, tally.words))
        self._bar.setValue(tally.done_words)

    def _ask_client(self) -> None:
        """Typing narrows the clients, and a name that none has makes a new one."""
        box, own = self.clients, self._session.client or DEFAULT_NAME
        known = {box.itemData(at): box.itemText(at) for at in range(box.count()) if box.itemData(at)}

        def cards(text: str) -> list[Card]:
            typed = text.strip()
            names = [name for name, title in known.items() if typed.casefold() in title.casefold()]
            names.sort(key=lambda name: name.casefold() != (typed or own).casefold())
            found = [Card([Line(known[name])], value=name) for name in names]
            is_new = typed and typed.casefold() not in map(str.casefold, (*known, *known.values()))
            return [*found, Card([Line(typed)], tr("New client"), value=typed)] if is_new else found

        Picker(self._window, self._shell, tr("The client's name"), cards, self._set_client).open()

    def _choose_client(self) -> None:
        name = self.clients.currentData()
        self._show_client()
        if name is None:
            ask_text(self._window, self._shell, tr("New client"), tr("The client's name"), self._set_client)
        else:
            self._set_client(name)

    def _set_client(self, name: str) -> None:
        self._session.background.ask(
            self,
            jobs.client_for_job(name),
            self._change_client,
        )

    def _change_client(self, name: str) -> None:
        self._session.when_saved(lambda: self._session.configure(memory=name))
        self._window.texts.editor.setFocus()

    def _choose_engine(self) -> None:
        """Drafts that nobody has touched are made again, so that none stays from another engine."""
        engine = self.engines.currentData()

        def configure() -> None:
            self._session.configure(engine=engine)
            self._window.navigator.mark(())
            self._window.commands.run("redraft")

        if engine != self._session.job.engine_name:
            self._session.when_saved(configure)
        self._window.texts.editor.setFocus()

    def _ask_languages(self) -> None:
        job, form = self._session.job, QFormLayout()
        names = {name: language for language, name in language_names(interface_language()).items()}
        source, target = choice(tr("From")), choice(tr("Into"))
        for box, language in ((source, job.languages.source), (target, job.languages.target)):
            _offer(box, names if language in names.values() else {language: language, **names}, language)
            form.addRow(box.accessibleName(), box)
        note = label(
            tr("The files are opened again as a new job. This job stays in the list of recent ones."), "note", wrap=True
        )
        dialog = Dialog(self._window, tr("Languages of this job"), form, note)
        dialog.add_buttons(tr("OK"))
        dialog.accepted.connect(lambda: self._reopen_in(LanguagePair(source.currentData(), target.currentData())))
        dialog.open()

    def _reopen_in(self, languages: LanguagePair) -> None:
        job = self._session.job
        if languages != job.languages:
            # A scan is read in its language.
            files = [replace(job.store.file(number), reading=None, unread=None) for number in job.file_names]
            self._session.open(Assignment(files, languages.source, languages.target, job.client, afresh=True))


def _offer(box: QComboBox, choices: dict[str, str], chosen: str | None) -> None:
    box.clear()
    for text, value in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
