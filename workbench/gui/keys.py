"""Shortcuts that work whether a Latin or an Arabic keyboard layout is active."""

from functools import cache, lru_cache

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from workbench.shipped import resource_rows

Keys = str | QKeySequence.StandardKey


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


def pressed(event: QKeyEvent, keys: Keys) -> bool:
    return _is_among(event.modifiers(), event.key(), keys)


@lru_cache(2000)
def _is_among(modifiers: Qt.KeyboardModifier, key: int, keys: Keys) -> bool:
    modifiers &= ~(Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.GroupSwitchModifier)
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(key))) in bindings(keys)
