"""Two layouts on one key: one with room for the text, to post-edit, and one with the word panes, to inspect."""

from PySide6.QtWidgets import QDockWidget

from workbench.gui.window import Window
from workbench.gui.wording import tr

_SHOWN = "window/shown-{}"
_POST_EDITING = "window/post-editing"


class Layouts:
    """Each remembers which of the word panes, the tree, the word line and the preview it shows."""

    def __init__(self, window: Window) -> None:
        self._panes, self._preferences, self._look = window.panes, window.shell.preferences, window.shell.look
        self._line = window.panes.word_line
        self._usual = {False: window.panes.word_panes, True: [self._line, *window.panes.previews]}
        self._action = window.commands.add("word_panes", tr("Post-editing layout"), self._switch, "F12", checked=False)
        self._line.visibilityChanged.connect(self._follow_line)
        self._last = self._preferences.value(_POST_EDITING, None)
        window.session.opened.connect(self._resume)

    def _resume(self) -> None:
        """Each interface language has its own places for the panes, but the layout is the translator's."""
        if self._last is not None and (wanted := str(self._last) == "1") == self._line.isHidden():
            self._switch(wanted)
        self._last = None

    def _follow_line(self) -> None:
        self._action.setChecked(post_editing := not self._line.isHidden())
        self._preferences.setValue(_POST_EDITING, int(post_editing))
        if post_editing != self._look.close_lines:
            self._look.choose(close_lines=post_editing)

    def _switch(self, post_editing: bool) -> None:
        docks = [*self._usual[False], *self._usual[True], *self._panes.tall_strips]
        self._preferences.setValue(_key(not post_editing), _names([dock for dock in docks if not dock.isHidden()]))
        wanted = str(self._preferences.value(_key(post_editing), _names(self._usual[post_editing]))).split()
        shown = [dock for dock in docks if (post_editing if dock is self._line else dock.objectName() in wanted)]
        # Ctrl+I opens Analyses for one word, and the room is to be there again the next time.
        if post_editing:
            shown = [dock for dock in shown if dock not in self._usual[False]]
        elif not any(dock in shown for dock in self._usual[False]):
            shown += self._usual[False]
        self._panes.exchange([dock for dock in docks if dock not in shown], shown)
        self._follow_line()


def _key(post_editing: bool) -> str:
    return _SHOWN.format("post-editing" if post_editing else "inspecting")


def _names(docks: list[QDockWidget]) -> str:
    return " ".join(dock.objectName() for dock in docks)
