"""The View and Help menus: looks, language, panes, and the palette of every command."""

from functools import partial
from importlib.metadata import version

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QMenu

from workbench.gui.features.view import desktop_entry
from workbench.gui.widgets.cards import Card
from workbench.gui.widgets.controls import message_box
from workbench.gui.widgets.dialogs import Picker
from workbench.gui.window import INTERFACE_LANGUAGE, Window
from workbench.gui.wording import is_mirrored, tr
from workbench.text.finding import Query
from workbench.text.languages import ARABIC, ENGLISH, language_name

_ZOOM_STEP = 0.1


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
        _switch_panes(window, f"pane_{name}", dock.windowTitle(), [dock])
    word_panes = window.panes.word_panes
    _switch_panes(window, "word_panes", tr("Words, analyses and schemes"), word_panes, "F12")
    add("reset_panes", tr("Put the panes back in place"), window.panes.arrange, needs_job=True)
    add("palette", tr("All commands and their keys…"), partial(_show_palette, window), "F1; Ctrl+Shift+P")
    if desktop_entry.IS_SUPPORTED:
        add("desktop_entry", tr("Add to the desktop's applications"), partial(_add_to_desktop, window))
    add("about", tr("About"), partial(_show_about, window))
    add("quit", tr("Quit"), window.close, "Ctrl+Q")


def _switch_panes(window: Window, name: str, text: str, docks: list[QDockWidget], keys: str = "") -> None:
    def show(is_shown: bool) -> None:
        for dock in docks:
            dock.setVisible(is_shown)
            dock.raise_()

    action = window.commands.add(name, text, show, keys, checked=True)
    for dock in docks:
        dock.visibilityChanged.connect(lambda: action.setChecked(not all(dock.isHidden() for dock in docks)))


def _speak(window: Window, language: str) -> None:
    window.shell.preferences.setValue(INTERFACE_LANGUAGE, language)
    window.wants_restart = True
    window.close()


def _show_palette(window: Window) -> None:
    commands = window.commands
    titles = {name: _full_title(action) for name, action in commands.actions.items() if action.isEnabled()}

    def cards_for(typed: str) -> list[Card]:
        words = list(map(Query, typed.split()))
        found = [name for name, title in titles.items() if all(word.is_in(title) for word in words)]
        found.sort(key=lambda name: not commands.actions[name].text().casefold().startswith(typed.casefold()))
        return [Card(title=titles[name], hint=commands.keys_of(name), value=name) for name in found]

    Picker(window, window.shell, tr("Type a command"), cards_for, commands.run).open()


def _full_title(action: QAction) -> str:
    """An action's text after the submenu that it stands in, which may be all that says what it is about."""
    menus = [menu for menu in action.associatedObjects() if isinstance(menu, QMenu)]
    return ": ".join([*(menu.title() for menu in menus if isinstance(menu.parent(), QMenu)), action.text()])


def _add_to_desktop(window: Window) -> None:
    desktop_entry.install()
    window.shell.say(tr("The workbench is now among the desktop's applications."))


def _show_about(window: Window) -> None:
    lines = [
        f"{tr('Arabic Workbench')} {version('arabic-workbench')}",
        tr("Your jobs and memories are kept in {path}", path=window.shell.home.root),
        tr("The program is under the MIT licence. Its models and lexicons have their own, listed in NOTICE.md."),
        tr("The Arabic interface is model-translated, and has not been reviewed by a native speaker."),
    ]
    message_box(window, "\n\n".join(lines)).open()
