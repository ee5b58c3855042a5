"""The dictionary pane, and its command."""

from workbench.gui.features.dictionary.pane import Dictionary
from workbench.gui.panes import Place
from workbench.gui.window import Window
from workbench.gui.wording import tr


def install(window: Window) -> Dictionary:
    dictionary = Dictionary(window)
    window.panes.add("dictionary", tr("Dictionary"), dictionary, Place.SIDE_TOP, shown=False)
    title = tr("Dictionary and suggestions for the word")
    action = window.commands.add("dictionary", title, dictionary.look_up, "Ctrl+Shift+K")
    for view in (window.texts.source_view, window.texts.editor):
        view.menu_requested.connect(lambda menu: menu.addAction(action))
    return dictionary
