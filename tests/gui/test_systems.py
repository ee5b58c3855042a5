"""The window among the habits of Windows and macOS."""

import ctypes
import re
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.windows import ON_WINDOWS
from workbench.errors import UserError
from workbench.gui import application, keys
from workbench.gui.text import editor
from workbench.service.requests import memories
from workbench.storage import held_files

ROOT = Path(__file__).parents[2]
# As Qt names them: Ctrl is Command, Alt is Option and Meta is Control. Quit and Close mean here what they mean there.
MACOS_OWN = re.compile(
    r"""Ctrl\+(Alt\+)?(H|M|Space) | Ctrl\+(Shift\+)?(Tab|`) | Ctrl\+Alt\+(D|W|Esc|F5|8|=|-) | Ctrl\+Shift\+([Q3-6/?])
    | Ctrl\+(,|F[1235]) | (Shift\+)?F11 | Meta\+(Ctrl\+|Alt\+)?(Space|Up|Down|Left|Right|[DFQ]|F\d)
    | Alt\+(Shift\+)?.""",
    re.VERBOSE,
)
ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def shortcuts(user):
    actions = user.window.commands.actions
    return {name: {keys.latin_key(each) for each in action.shortcuts()} for name, action in actions.items()}


def test_on_macos_every_command_keeps_a_key_and_none_is_the_systems(start, monkeypatch):
    usual = shortcuts(start())
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform="darwin"))
    on_macos = shortcuts(start())
    uses = Counter(key for own in on_macos.values() for key in own)
    assert [key for key, count in uses.items() if count > 1 or MACOS_OWN.fullmatch(key)] == []
    assert [name for name, own in usual.items() if own and not on_macos[name]] == []


def test_the_reference_gives_the_keys_of_macos():
    reference = (ROOT / "docs/keys.md").read_text("utf-8").partition("## On macOS")[2]
    names = {"Ctrl": "Cmd", "Alt": "Option", "Meta": "Control"}
    own = (re.sub("|".join(names), lambda name: names[name[0]], key) for key in keys.ON_MACOS.values() if key)
    assert [key for key in own if f"`{key}`" not in reference] == []


@pytest.mark.windows
@pytest.mark.parametrize(
    ("key", "text", "is_typed"), [("S", "ś", True), ("Q", "@", True), ("S", "S", False), ("Space", " ", False)]
)
def test_on_windows_ctrl_alt_types_what_altgr_has_and_is_otherwise_a_command(look, monkeypatch, key, text, is_typed):
    monkeypatch.setattr(editor, "sys", SimpleNamespace(platform="win32"))
    widget = editor.Editor(look)
    offer = QKeyEvent(QEvent.Type.ShortcutOverride, getattr(Qt.Key, f"Key_{key}"), ALT_GR, text)
    offer.ignore()
    widget.event(offer)
    QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, offer.key(), ALT_GR, text))
    assert (offer.isAccepted(), widget.tagged.text) == (is_typed, text * is_typed)


def test_a_log_off_waits_for_what_is_on_its_way_to_the_disk(user, workspace):
    user.shell.errands.ask("new client", memories.create("Acme"))
    user.window.prepare_for_log_off(SimpleNamespace())
    assert not user.shell.service.client.is_writing and "Acme" in workspace.memories


def test_a_log_off_is_called_off_while_typing_cannot_be_saved(user, monkeypatch):
    def refuse(*_):
        raise UserError("full")

    user.open("12")
    called_off = []
    with monkeypatch.context() as patch:
        patch.setattr(user.session.job.store, "save", refuse)
        user.type("3")
        user.window.prepare_for_log_off(SimpleNamespace(cancel=lambda: called_off.append(True)))
    assert called_off


@ON_WINDOWS
@pytest.mark.windows
def test_the_taskbar_knows_the_window_by_the_name_of_its_start_menu_entry(qapp, monkeypatch):
    named = []
    monkeypatch.setattr(ctypes.windll.shell32, "SetCurrentProcessExplicitAppUserModelID", named.append)
    application._application()
    assert f'!define ID "{named[0]}"' in (ROOT / "packaging/windows/installer.nsi").read_text("utf-8")


@ON_WINDOWS
def test_exporting_over_a_file_that_word_has_open_says_so(user, tmp_path, monkeypatch):
    monkeypatch.setattr(held_files, "PATIENCE_SECONDS", 0.1)
    user.open("12")
    (delivery := tmp_path / "out.txt").write_bytes(b"earlier")
    errors = []
    user.shell.failed.connect(errors.append)
    with delivery.open("rb"):
        user.window.features.export.write({0: delivery})
        user.wait()
    assert [str(error) for error in errors] == [str(held_files.in_use(delivery))]
    assert delivery.read_bytes() == b"earlier" and user.window.banner.isVisible()
