"""The Settings dialog. Nothing changes until it is accepted."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStackedWidget,
    QWidget,
)

from workbench.gui.features.drafting.filling_dialog import FillingForm
from workbench.gui.features.settings.fonts import FontsPage
from workbench.gui.features.settings.keys import KeysPage
from workbench.gui.text.field import Field
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.widgets.layouts import NO_MARGINS, STRETCH, Part, Stretched, hbox, vbox
from workbench.gui.window import Window
from workbench.gui.wording import interface_language, tr
from workbench.jobs.filling import Filling
from workbench.service.requests import export
from workbench.text.languages import ARABIC, ENGLISH, language_name

_GENERAL = ("dark", "record_effort")
_EDITING = ("completions", "doubts", "counterparts", "untranslated", "logical_caret", "invisibles", "raw_features")
_RESOURCES = (
    "memories",
    "termbases",
    "names",
    "style",
    "check_rules",
    "word_list",
    "models",
    "instructions",
    "disambiguator",
)


class SettingsDialog(Dialog):
    def __init__(self, window: Window, name: str, filling: Filling) -> None:
        super().__init__(window, tr("Settings"))
        self._window, self._name = window, name
        self.switches: dict[str, QCheckBox] = {}
        self.name = Field(window.shell.look, tr("Your name"))
        self.name.set_text(name)
        self.language = choice(
            tr("Interface language"), {language_name(each, each): each for each in (ENGLISH, ARABIC)}
        )
        self.language.setCurrentIndex(self.language.findData(interface_language()))
        self.fonts, self.keys = FontsPage(window.shell.look), KeysPage(window)
        self.filling = FillingForm(window, filling)
        self.sections, self.pages = QListWidget(), QStackedWidget()
        self.sections.setObjectName("sections")
        self.sections.setAccessibleName(tr("Settings"))
        self.sections.setFixedWidth(190)
        general = QFormLayout()
        general.addRow(tr("Your name"), self.name)
        general.addRow("", label(tr("It signs your comments and tracked changes."), "note"))
        general.addRow(self.language.accessibleName(), self.language)
        self._add_page(tr("General"), general, *map(self._switch, _GENERAL), STRETCH)
        self._add_page(tr("Fonts"), self.fonts, STRETCH)
        self._add_page(tr("While editing"), *map(self._switch, _EDITING), STRETCH)
        self._add_page(tr("Pre-translation"), self.filling, STRETCH)
        self._add_page(tr("Keyboard shortcuts"), Stretched(self.keys))
        self._add_page(tr("Resources and checks"), *map(self._link, _RESOURCES), STRETCH)
        self.sections.currentRowChanged.connect(self.pages.setCurrentIndex)
        self.add(Stretched(hbox(self.sections, Stretched(self.pages), spacing=18)))
        self.add_buttons(tr("OK"))
        self.resize(800, 520)
        self.accepted.connect(lambda: window.shell.attempt(self._save))

    def open_at(self, setting: str) -> None:
        control: QWidget = {
            "name": self.name,
            "language": self.language,
            "fonts": self.fonts.arabic,
            "filling": self.filling.fill,
            "keys": self.keys.search,
        }[setting]
        pages = map(self.pages.widget, range(self.pages.count()))
        self.sections.setCurrentRow(next(at for at, page in enumerate(pages) if page and page.isAncestorOf(control)))
        control.setFocus()
        self.open()

    def _add_page(self, title: str, *parts: Part) -> None:
        page = QWidget()
        vbox(label(title, "strong"), *parts, on=page, margins=NO_MARGINS, spacing=12)
        QListWidgetItem(title, self.sections).setSizeHint(QSize(0, 34))
        self.pages.addWidget(page)

    def _switch(self, command: str) -> QCheckBox:
        action = self._window.commands.actions[command]
        box = self.switches[command] = QCheckBox(action.text())
        box.setChecked(action.isChecked())
        box.setEnabled(action.isEnabled())
        return box

    def _link(self, command: str) -> Part:
        """What belongs to a client has a dialog of its own, which takes the place of this one."""
        action = self._window.commands.actions[command]
        button = QPushButton(action.text(), autoDefault=False)
        button.setProperty("role", "link")
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.setEnabled(action.isEnabled())
        button.clicked.connect(self.accept)
        button.clicked.connect(action.trigger)
        return hbox(button, STRETCH)

    def _save(self) -> None:
        shell, commands = self._window.shell, self._window.commands
        if self.name.text.strip() != self._name:
            shell.errands.ask(SettingsDialog, export.sign_as(self.name.text))
        for command, box in self.switches.items():
            if box.isChecked() != commands.actions[command].isChecked():
                commands.run(command)
        self.fonts.save()
        commands.set_own_keys(self.keys.own_keys)
        if self.filling.is_changed:
            self.filling.save()
        if self.language.currentData() != interface_language():
            commands.run("interface_language")
