"""A palette of diacritics, Arabic punctuation and invisible marks."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QToolButton

from workbench.gui.keys import pressed
from workbench.gui.look import Look
from workbench.gui.text.editor import Editor
from workbench.gui.widgets.controls import label, tool_button
from workbench.gui.window import Window
from workbench.gui.wording import is_mirrored, tr
from workbench.shipped import resource_rows
from workbench.text.script import KASHIDA


class Characters(QFrame):
    """Arrows move, Space inserts and stays, and Enter or a click inserts and closes."""

    def __init__(self, editor: Editor, look: Look) -> None:
        super().__init__(editor, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setAccessibleName(tr("Diacritics and punctuation"))
        self._editor, self._look = editor, look
        self._keys: list[list[tuple[QToolButton, str]]] = []
        self._at = 0, 0
        self._name = label(role="note")
        grid = QGridLayout(self)
        grid.setSpacing(2)
        for row, (group, entries) in enumerate(groupby(resource_rows("characters.tsv"), lambda entry: entry[0])):
            self._keys.append(
                [self._key(group, chr(int(code, 16)), names[is_mirrored()]) for _, code, *names in entries]
            )
            for column, (button, _) in enumerate(self._keys[-1]):
                grid.addWidget(button, row, column)
        grid.addWidget(self._name, len(self._keys), 0, 1, -1)
        self._move(0, 0)
        under_caret = editor.mapToGlobal(editor.caret_line().p2().toPoint())
        room, width = editor.screen().availableGeometry(), self.sizeHint().width()
        self.move(
            QPoint(max(room.left(), min(under_caret.x() - width // 2, room.right() - width)), under_caret.y() + 6)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        forward = -1 if is_mirrored() else 1
        steps = {"Up": (-1, 0), "Down": (1, 0), "Right": (0, forward), "Left": (0, -forward)}
        if step := next((step for keys, step in steps.items() if pressed(event, keys)), None):
            self._move(*step)
        elif pressed(event, "Return; Enter; Space"):
            self._insert(self._keys[self._at[0]][self._at[1]][1], stay=pressed(event, "Space"))
        else:
            super().keyPressEvent(event)

    def _key(self, group: str, character: str, name: str) -> tuple[QToolButton, str]:
        face = {"diacritic": KASHIDA + character + KASHIDA, "invisible": name.partition(":")[0]}.get(group, character)
        button = tool_button(face, name)
        button.setAccessibleName(name)
        button.setCheckable(True)
        button.setAutoExclusive(True)
        button.setFont(self._look.font(False, 0.7) if group == "invisible" else self._look.font(True, 1.3))
        button.setFixedSize(48, 46)
        button.clicked.connect(partial(self._insert, character))
        return button, character

    def _move(self, rows: int, columns: int) -> None:
        row = (self._at[0] + rows) % len(self._keys)
        self._at = row, (min(self._at[1], len(self._keys[row]) - 1) + columns) % len(self._keys[row])
        button = self._keys[row][self._at[1]][0]
        button.setChecked(True)
        self._name.setText(button.accessibleName())

    def _insert(self, character: str, *, stay: bool = False) -> None:
        self._editor.insert(character)
        if not stay:
            self.close()


def install(window: Window) -> None:
    text = tr("Diacritics and punctuation…")
    window.commands.add("characters", text, lambda: Characters(window.texts.editor, window.shell.look).show(), "Ctrl+D")
