"""Finding any command or setting by its name, or by what other tools call it."""

from functools import cache

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from workbench.gui.commands import Commands
from workbench.gui.widgets.cards import Card
from workbench.gui.widgets.dialogs import Picker
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.shipped import resource_rows
from workbench.text.finding import Query


@cache
def other_names() -> dict[str, list[str]]:
    """By command, in English and in Arabic."""
    return {name: "; ".join(names).split("; ") for name, *names in resource_rows("command_names.tsv")}


def full_title(action: QAction) -> str:
    """An action's text after the submenu that it stands in, which may be all that says what it is about."""
    menus = [menu for menu in action.associatedObjects() if isinstance(menu, QMenu)]
    return ": ".join([*(menu.title() for menu in menus if isinstance(menu.parent(), QMenu)), action.text()])


def found_commands(commands: Commands, titles: dict[str, str], typed: str) -> list[str]:
    """Those whose title begins with it, then those that other tools call so, and then those that have its words."""
    words, wanted = list(map(Query, typed.split())), " ".join(typed.casefold().split())

    def rank(name: str) -> tuple[bool, ...]:
        others = other_names().get(name, ())
        begins = commands.actions[name].text().casefold().startswith(wanted)
        return not begins, wanted not in others, not all(word.is_in(titles[name]) for word in words)

    texts = {name: " ".join([title, *other_names().get(name, ())]) for name, title in titles.items()}
    return sorted((name for name, text in texts.items() if all(word.is_in(text) for word in words)), key=rank)


def show_palette(window: Window) -> None:
    commands = window.commands
    titles = {name: full_title(action) for name, action in commands.actions.items() if action.isEnabled()}

    def cards_for(typed: str) -> list[Card]:
        found = found_commands(commands, titles, typed)
        return [Card(title=titles[name], hint=commands.keys_of(name), value=name) for name in found]

    Picker(window, window.shell, tr("Type a command"), cards_for, commands.run).open()
