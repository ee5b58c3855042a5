"""The View and Help menus: looks, language, panes, and the palette of every command."""

from functools import partial
from importlib.metadata import version

from workbench.gui.cards import Card
from workbench.gui.commands import Menu
from workbench.gui.controls import message_box
from workbench.gui.dialogs import Picker
from workbench.gui.window import INTERFACE_LANGUAGE, Window
from workbench.gui.wording import is_mirrored, tr
from workbench.text.finding import Query
from workbench.text.languages import ARABIC, ENGLISH, language_name

ORDER = 1000
_ZOOM_STEP = 0.1


def install(window: Window) -> None:
    look, commands = window.desk.look, window.commands
    add = partial(commands.add, menu=Menu.VIEW, needs_job=False)
    add("dark", tr("Dark theme"), lambda on: look.choose(dark=on), checked=look.dark)
    add(
        "invisibles",
        tr("Show invisible characters"),
        lambda on: look.choose(invisibles=on),
        "Ctrl+Shift+I",
        checked=look.invisibles,
    )
    add(
        "logical_caret",
        tr("Move the caret in typing order"),
        lambda on: look.choose(logical_caret=on),
        checked=look.logical_caret,
    )
    other = ENGLISH if is_mirrored() else ARABIC
    add("interface_language", language_name(other, other), partial(_speak, window, other))
    commands.separate()
    add("zoom_in", tr("Larger text"), lambda: look.choose(zoom=look.zoom + _ZOOM_STEP), "Ctrl+=; Ctrl++")
    add("zoom_out", tr("Smaller text"), lambda: look.choose(zoom=look.zoom - _ZOOM_STEP), "Ctrl+-")
    add("zoom_reset", tr("Usual text size"), lambda: look.choose(zoom=1.0), "Ctrl+0")
    commands.separate()
    for name, dock in window.panes.docks.items():
        action = add(
            f"pane_{name}",
            tr("Pane: {title}", title=dock.windowTitle()),
            partial(_show_pane, window, name),
            needs_job=True,
            checked=True,
        )
        dock.visibilityChanged.connect(lambda _, dock=dock, action=action: action.setChecked(not dock.isHidden()))
    add("reset_panes", tr("Put the panes back in place"), window.panes.arrange, needs_job=True)
    add(
        "palette",
        tr("All commands and their keys…"),
        partial(_show_palette, window),
        "Ctrl+Shift+P; F1",
        menu=Menu.HELP,
    )
    add("about", tr("About"), partial(_show_about, window), menu=Menu.HELP)
    add("quit", tr("Quit"), window.close, "Ctrl+Q", menu=Menu.FILE)


def _show_pane(window: Window, name: str, shown: bool) -> None:
    if shown:
        window.panes.raise_pane(name)
    else:
        window.panes.docks[name].hide()


def _speak(window: Window, language: str) -> None:
    window.desk.preferences.setValue(INTERFACE_LANGUAGE, language)
    window.wants_restart = True
    window.close()


def _show_palette(window: Window) -> None:
    commands = window.commands

    def cards_for(typed: str) -> list[Card]:
        words = list(map(Query, typed.split()))
        return [
            Card(title=action.text(), hint=commands.keys_of(name), value=name)
            for name, action in commands.actions.items()
            if action.isEnabled() and all(word.is_in(action.text()) for word in words)
        ]

    Picker(window, window.desk, tr("Type a command"), cards_for, commands.run).open()


def _show_about(window: Window) -> None:
    lines = [
        f"{tr('Arabic Workbench')} {version('arabic-workbench')}",
        tr("Your jobs and memories are kept in {path}", path=window.desk.workspace.home.root),
        tr("The program is under the MIT licence. Its models and lexicons have their own, listed in NOTICE.md."),
        tr("The Arabic interface is model-translated, and has not been reviewed by a native speaker."),
    ]
    message_box(window, "\n\n".join(lines)).open()
