"""Takes the manual's screenshots of the window, at 1366×768, in a data folder of its own.

python -m training.screenshots
"""

import shutil
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.driving import Script, drive
from benchmarks.harness import fresh_home
from tests.examples import tagged
from workbench.gui.features.models.offer_bar import OfferBar
from workbench.gui.window import INTERFACE_LANGUAGE, Window
from workbench.gui.wording import is_mirrored
from workbench.jobs.assignment import Assignment
from workbench.jobs.source_file import SourceFile
from workbench.memory.terms.term import Term
from workbench.service.requests import terms
from workbench.shipped import SAMPLES
from workbench.storage.home import Home
from workbench.text.codes import carry_codes

DOCS = Path(__file__).parents[1] / "docs"
_TRANSLATIONS = Path(__file__).with_name("screenshot_translations.tsv")
_SIZE = 1366, 740
"""What a screen of 1366×768 leaves under a title bar."""
_REST_MS = 400


def scenes(window: Window) -> Script:
    """The English ones, and then the Arabic ones in the window that takes this one's place."""
    window.resize(*_SIZE)
    yield from _in_arabic(window) if is_mirrored() else _in_english(window)
    window.shell.preferences.setValue(INTERFACE_LANGUAGE, "ar")
    window.wants_restart = not is_mirrored()
    return "Arabic" if is_mirrored() else "English"


def _in_english(window: Window) -> Script:
    yield from _open(window, SAMPLES / "sample.en.txt")
    for number in (7, 5):
        window.navigator.go_to(number - 1)
        window.commands.run("confirm")
    languages = window.session.job.languages
    window.shell.errands.ask(Term, terms.change([Term("Readers", "قراء", languages)]))
    yield from _go(window, 12)
    window.commands.run("use_2")
    yield from _go(window, 12, word=1)
    yield from _save(window, "window")
    yield from _open(window, SAMPLES / "contract.docx")
    window.commands.run("word_panes")
    yield from _go(window, 12, word=6)
    yield from _save(window, "post-editing")
    window.commands.run("set_keys")
    yield from _rest(window)
    dialog = QApplication.activeModalWidget()
    yield from _save(window, "settings", dialog)
    dialog.reject()


def _in_arabic(window: Window) -> Script:
    yield from _rest(window)
    yield from _open(window, SAMPLES / "deck.pptx")
    window.commands.run("word_panes")
    yield from _go(window, 13, word=2)
    yield from _save(window, "post-editing-arabic")
    window.commands.run("word_panes")
    window.commands.run("dark")
    yield from _open(window, SAMPLES / "contract.docx")
    yield from _go(window, 11, word=9)
    yield from _save(window, "window-arabic")


def _open(window: Window, path: Path) -> Script:
    window.session.open(Assignment([SourceFile.at(path)]))
    yield from _rest(window)
    rows = (line.split("\t") for line in _TRANSLATIONS.read_text("utf-8").splitlines())
    segments, editing = window.session.job.segments, window.session.editing
    given = [(segments[int(row[1]) - 1], tagged(row[2])) for row in rows if row[0] == path.name]
    window.session.perform(
        editing.confirm([each.rewritten(carry_codes(text, text, each.source)) for each, text in given])
    )
    yield from _rest(window)


def _go(window: Window, number: int, word: int = 0) -> Script:
    window.navigator.go_to(number - 1)
    yield from _rest(window)
    window.texts.editor.setFocus()
    window.features.morphology.following.go_to(word)


def _rest(window: Window) -> Script:
    yield _REST_MS
    while not window.is_idle:
        yield _REST_MS


def _save(window: Window, name: str, widget: QWidget | None = None) -> Script:
    window.shell.say("")
    for offer in window.findChildren(OfferBar):
        offer.hide()
    window.banner.hide()
    yield from _rest(window)
    (widget or window).grab().save(str(path := DOCS / f"images/{name}.png"))
    with Image.open(path) as image:
        small = image.convert("RGB").quantize(dither=Image.Dither.NONE, method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    small.save(path, optimize=True)


if __name__ == "__main__":
    compiled = Home.default().root / "cache/lexicons"
    with fresh_home() as home:
        if compiled.is_dir():
            shutil.copytree(compiled, home.folder("cache") / "lexicons")
        drive(scenes)
