"""The commands that open the Settings dialog, one for each setting that has no command of its own."""

from functools import partial

from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filling import Filling
from workbench.jobs.job import Setup
from workbench.service.requests import drafts, export
from workbench.text.languages import language_pair


def install(window: Window) -> None:
    add = partial(window.commands.add, needs_job=False)
    add("settings", tr("Settings…"), partial(_show, window, "name"))
    titles = {
        "name": tr("Your name"),
        "language": tr("Interface language"),
        "fonts": tr("Fonts"),
        "filling": tr("Pre-translation"),
        "keys": tr("Keyboard shortcuts"),
    }
    for setting, title in titles.items():
        add(f"set_{setting}", tr("Settings: {setting}", setting=title), partial(_show, window, setting))


def _show(window: Window, setting: str) -> None:
    from workbench.gui.features.settings.dialog import SettingsDialog

    session, errands = window.session, window.shell.errands

    def show(name: str, filling: Filling) -> None:
        SettingsDialog(window, name, filling).open_at(setting)

    def ask_filling(name: str) -> None:
        setup = session.setup if session.has_job else Setup(language_pair(None, None))
        errands.ask(_show, drafts.filling(setup), partial(show, name))

    errands.ask(_show, export.signature(), ask_filling)
