"""The View and Help menus: looks, language, panes, and the palette of every command."""

from functools import partial
from importlib.metadata import version

from PySide6.QtWidgets import QDockWidget

from workbench.gui.features.view import desktop_entry
from workbench.gui.features.view.palette import show_palette
from workbench.gui.widgets.controls import message_box
from workbench.gui.window import INTERFACE_LANGUAGE, Window
from workbench.gui.wording import is_mirrored, tr
from workbench.text.languages import ARABIC, ENGLISH, language_name

_ZOOM_STEP = 0.1
_PANE_KEYS = {"preview": "F5", "page": "Ctrl+F5"}


def install(window: Window) -> None:
    look, add = window.shell.look, partial(window.commands.add, needs_job=False)

    def switch(name: str, text: str, keys: str = "") -> None:
        add(name, text, lambda on: look.choose(**{name: on}), keys, checked=getattr(look, name))

    switch("dark", tr("Dark theme"))
    switch("invisibles", tr("Show invisible characters"), "Ctrl+Shift+I")
    switch("logical_caret", tr("Move the caret in typing order"))
    other = ENGLISH if is_mirrored() else ARABIC
    add("interface_language", language_name(other, other), partial(_speak, window, other))
    add("zoom_in", tr("Larger text"), lambda: look.choose(zoom=look.zoom + _ZOOM_STEP), "Ctrl+=; Ctrl++")
    add("zoom_out", tr("Smaller text"), lambda: look.choose(zoom=look.zoom - _ZOOM_STEP), "Ctrl+-")
    add("zoom_reset", tr("Usual text size"), lambda: look.choose(zoom=1.0), "Ctrl+0")
    for name, dock in window.panes.docks.items():
        if dock is not window.panes.word_line:
            _switch_pane(window, name, dock)
    add("reset_panes", tr("Put the panes back in place"), window.panes.arrange, needs_job=True)
    add("palette", tr("All commands and their keys…"), partial(show_palette, window), "F1; Ctrl+Shift+P")
    if desktop_entry.IS_SUPPORTED:
        add("desktop_entry", tr("Add to the desktop's applications"), partial(_add_to_desktop, window))
    add("about", tr("About"), partial(_show_about, window))
    add("quit", tr("Quit"), window.close, "Ctrl+Q")


def _switch_pane(window: Window, name: str, dock: QDockWidget) -> None:
    def show(is_shown: bool) -> None:
        if is_shown or (name in _PANE_KEYS and window.panes.is_behind(name)):
            window.panes.raise_pane(name)
            action.setChecked(True)
        else:
            window.panes.hide_pane(name)

    action = window.commands.add(f"pane_{name}", dock.windowTitle(), show, _PANE_KEYS.get(name, ""), checked=False)
    dock.visibilityChanged.connect(lambda: action.setChecked(not dock.isHidden()))


def _speak(window: Window, language: str) -> None:
    window.shell.preferences.setValue(INTERFACE_LANGUAGE, language)
    window.wants_restart = True
    window.close()


def _add_to_desktop(window: Window) -> None:
    desktop_entry.install()
    window.shell.say(tr("The workbench is now among the desktop's applications."))


def _show_about(window: Window) -> None:
    lines = [
        f"{tr('Arabic Workbench')} {version('arabic-workbench')}",
        tr("Your jobs and memories are kept in {path}", path=window.shell.home.root),
        tr("The program is under the MIT licence. Its models and lexicons have their own."),
        tr("The Arabic interface is model-translated, and has not been reviewed by a native speaker."),
    ]
    box = message_box(window, "\n\n".join(lines))
    box.setDefaultButton(box.addButton(box.StandardButton.Close))
    box.addButton(tr("Licences"), box.ButtonRole.ActionRole).clicked.connect(lambda: window.commands.run("licences"))
    box.open()
