"""The dictionary pane, and its command."""

from workbench.gui.features.dictionary.pane import Dictionary
from workbench.gui.panes import Place
from workbench.gui.window import Window
from workbench.gui.wording import tr


def install(window: Window) -> Dictionary:
    dictionary = Dictionary(window)
    window.panes.add("dictionary", tr("Dictionary"), dictionary, Place.SIDE_TOP, shown=False)

    is_covering = False

    def look_up() -> None:
        nonlocal is_covering
        is_covering = True
        window.panes.raise_pane("dictionary")
        dictionary.look_up()

    def uncover() -> None:
        """The two panes share a place, and the translations are wanted again once the word is settled or left."""
        nonlocal is_covering
        if is_covering:
            is_covering = False
            window.panes.docks["translations"].raise_()

    dictionary.entries.chosen.connect(uncover)
    window.navigator.moved.connect(uncover)
    window.texts.editor.edited.connect(uncover)
    action = window.commands.add("dictionary", tr("Dictionary and suggestions for the word"), look_up, "Ctrl+Shift+K")
    for view in (window.texts.source_view, window.texts.editor):
        view.menu_requested.connect(lambda menu: menu.addAction(action))
    return dictionary
