"""The Schemes pane: each scheme's tokens, word under word."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction, QActionGroup, QContextMenuEvent, QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QMenu

from workbench.errors import UserError
from workbench.gui.features.morphology.following import Following
from workbench.gui.features.morphology.lettering import Lettering
from workbench.gui.features.morphology.scheme_cells import SchemeView, scheme_column
from workbench.gui.features.morphology.sentence_pane import SentencePane
from workbench.gui.features.morphology.strip import Column
from workbench.gui.session import Session
from workbench.gui.widgets.controls import literal, tool_button
from workbench.gui.wording import explanation, interface_language, tr
from workbench.morphology.schemes.notation import Alphabet, Normalisation, Notation
from workbench.morphology.schemes.scheme import Scheme, Technique, built_in_schemes, load_schemes, user_file

_AT_FIRST = "ST D1 D2 D3 TB"
_ROW_HEIGHT = 27


class SchemesPane(SentencePane):
    def __init__(self, lettering: Lettering, following: Following, session: Session) -> None:
        super().__init__(lettering, following, session)
        self._shell = session.shell
        self._schemes: list[Scheme] = []
        self.menu = QMenu(self)
        self.menu.setLayoutDirection(QGuiApplication.layoutDirection())
        self.menu.aboutToShow.connect(self._fill_menu)
        self.button = tool_button(self._summary(), tr("Choose the schemes, the technique and the alphabet"))
        self.button.clicked.connect(self.open_menu)

    @property
    def view(self) -> SchemeView:
        self._schemes = self._schemes or self._load()
        names = self._names()
        return SchemeView(
            tuple(scheme for scheme in self._schemes if scheme.name in names),
            self._choice(Technique.MADA),
            Notation(self._choice(Alphabet.ARABIC), self._choice(Normalisation.ENRICHED)),
        )

    def refresh(self) -> None:
        """The pane stays as it is until the analysis has every scheme that is chosen."""
        segmented, view = self._following.analysis.segmented, self.view
        if not view.schemes:
            self._wait(tr("No scheme is chosen."))
        elif all(scheme in segmented for scheme in view.schemes):
            words = zip(*map(segmented.__getitem__, view.schemes), strict=True)
            columns = (scheme_column(word, view.technique, view.notation, interface_language()) for word in words)
            self._fill(columns, [_ROW_HEIGHT] * len(view.schemes), [scheme.name for scheme in view.schemes])

    def show_columns(self, columns: Sequence[Column], heights: Sequence[int], labels: Sequence[str] = ()) -> None:
        is_arabic = self._choice(Alphabet.ARABIC) is Alphabet.ARABIC
        self.setLayoutDirection(Qt.LayoutDirection.RightToLeft if is_arabic else Qt.LayoutDirection.LeftToRight)
        super().show_columns(columns, heights, labels)

    def open_menu(self) -> None:
        self.menu.popup(self.button.mapToGlobal(self.button.rect().bottomLeft()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu.popup(event.globalPos())

    def _load(self) -> list[Scheme]:
        try:
            return load_schemes(self._shell.home)
        except UserError as error:
            self._shell.say(explanation(error))
            return built_in_schemes()

    def _names(self) -> list[str]:
        return str(self._shell.preferences.value("schemes/shown", _AT_FIRST)).split()

    def _choice(self, default: Enum) -> Any:
        saved = self._shell.preferences.value(f"schemes/{type(default).__name__}")
        return next((each for each in type(default) if each.value == saved), default)

    def _summary(self) -> str:
        return f"{self._choice(Technique.MADA).name} ▾"

    def _save(self, name: str, value: str) -> None:
        self._shell.preferences.setValue(f"schemes/{name}", value)
        self.button.setText(self._summary())
        self.refresh()
        self._following.refresh()

    def _fill_menu(self) -> None:
        """The user's file is read again, so that a scheme just added to it is offered."""
        self.menu.clear()
        self._schemes = self._load()
        view, names = self.view, set(self._names())
        for scheme in self._schemes:
            toggle = partial(self._save, "shown", " ".join(sorted(names ^ {scheme.name})))
            _add_switch(self.menu, f"{scheme.name}\t{scheme.declaration}", scheme.name in names, toggle)
        self.menu.addAction(tr("Add a scheme of your own…"), lambda: self._shell.attempt(self._edit_file))
        self.menu.addSeparator()
        self._add_choices(tr("Technique"), {each: each.name for each in Technique}, view.technique)
        alphabets = [tr("Arabic"), tr("Buckwalter"), tr("Safe Buckwalter")]
        self._add_choices(tr("Alphabet"), dict(zip(Alphabet, alphabets, strict=True)), view.notation.alphabet)
        spellings = [tr("Enriched"), tr("Reduced"), tr("Fully reduced")]
        self._add_choices(tr("Spelling"), dict(zip(Normalisation, spellings, strict=True)), view.notation.normalisation)
        copying = self.menu.addMenu(tr("Copy"))
        for scheme in view.schemes:
            copying.addAction(literal(scheme.name), partial(self._copy, scheme))

    def _add_choices(self, title: str, names: dict[Enum, str], current: Enum) -> None:
        menu = self.menu.addMenu(title)
        group = QActionGroup(menu)
        for choice, name in names.items():
            save = partial(self._save, type(choice).__name__, choice.value)
            group.addAction(_add_switch(menu, name, choice is current, save))

    def _copy(self, scheme: Scheme) -> None:
        QGuiApplication.clipboard().setText(self.view.line(self._following.analysis.segmented.get(scheme, ())))

    def _edit_file(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(user_file(self._shell.home)))


def _add_switch(menu: QMenu, text: str, is_on: bool, handler: Callable[[], object]) -> QAction:
    action = menu.addAction(literal(text), handler)
    action.setCheckable(True)
    action.setChecked(is_on)
    return action
