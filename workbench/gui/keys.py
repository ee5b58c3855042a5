"""Shortcuts that work whether a Latin or an Arabic keyboard layout is active."""

import re
import sys
from functools import cache, lru_cache

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from workbench.shipped import resource_rows

Keys = str | QKeySequence.StandardKey
_EDITING = re.compile(r"Copy|Cut|Paste|MoveTo|Select|Delete(?:Start|End)OfWord")
ON_MACOS = {
    "Ctrl+H": "Ctrl+Alt+F",
    "Ctrl+M": "",
    "Ctrl+,": "",
    "Ctrl+Space": "Alt+Esc",
    "Ctrl+Alt+Space": "Ctrl+Alt+O",
    "Ctrl+Alt+D": "Ctrl+Alt+V",
    "Ctrl+F5": "Shift+F5",
    "F11": "Ctrl+Alt+L",
    "Shift+F11": "Ctrl+Alt+R",
    "Alt+/": "",
    "Alt+Shift+T": "",
    "Alt+=": "Meta+=",
    "Alt++": "Meta++",
    "Alt+-": "Meta+-",
}
"""What takes the place of the keys that macOS has for itself or types with. Ctrl is Command, and Meta is Control."""


def on_this_system(keys: Keys) -> Keys:
    if sys.platform != "darwin" or not isinstance(keys, str):
        return keys
    return "; ".join(filter(None, (ON_MACOS.get(key, key) for key in keys.split("; "))))


@cache
def _arabic_twins() -> dict[int, int]:
    twins = {ord(latin): ord(arabic) for latin, arabic in resource_rows("arabic_keyboard.tsv")}
    return twins | {ord("0") + digit: ord("\N{ARABIC-INDIC DIGIT ZERO}") + digit for digit in range(10)}


@cache
def bindings(keys: Keys) -> list[QKeySequence]:
    """The sequences for `Ctrl+K`, `Ctrl+Y; F4` or a standard key, then the same keys under an Arabic layout."""
    sequences = QKeySequence.listFromString(keys) if isinstance(keys, str) else QKeySequence.keyBindings(keys)
    combinations: list[QKeyCombination] = [sequence[0] for sequence in sequences if not sequence.isEmpty()]  # type: ignore[index]
    twins = [
        QKeyCombination(combination.keyboardModifiers(), Qt.Key(twin))
        for combination in combinations
        if (twin := _arabic_twins().get(combination.key()))
    ]
    return [QKeySequence(combination) for combination in (*combinations, *twins)]


def latin_key(keys: QKeySequence) -> str:
    """The key as `bindings` takes it, whichever layout it was pressed under."""
    combination: QKeyCombination = keys[0]  # type: ignore[index]
    latin = next((latin for latin, twin in _arabic_twins().items() if twin == combination.key()), combination.key())
    modifiers = combination.keyboardModifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(latin))).toString()


def is_for_typing(key: str) -> bool:
    """Whether the editor needs the key: for a letter, the caret, the selection or the clipboard."""
    if not re.search(r"(?:Ctrl|Alt|Meta)\+|F\d+$", key):
        return True
    editing = (each for each in QKeySequence.StandardKey if _EDITING.match(each.name))
    return any(QKeySequence(key) in bindings(each) for each in editing)


def pressed(event: QKeyEvent, keys: Keys) -> bool:
    return _is_among(event.modifiers(), event.key(), keys)


@lru_cache(2000)
def _is_among(modifiers: Qt.KeyboardModifier, key: int, keys: Keys) -> bool:
    modifiers &= ~(Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.GroupSwitchModifier)
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(key))) in bindings(keys)
