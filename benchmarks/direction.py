"""Unicode's BidiCharacterTest, through the editor's layout: is each visible character where Unicode puts it?"""

import lzma
import os
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from benchmarks.harness import SHARED, fresh_home, report
from workbench.gui.look import Look
from workbench.gui.text.typeset import Typeset
from workbench.text.tagged import TaggedText

_KINDS = {
    "a tab, which the editor lays out as a wide space": {"S"},
    "embeddings and overrides": {"LRE", "RLE", "LRO", "RLO", "PDF"},
    "isolates": {"LRI", "RLI", "FSI", "PDI"},
    "a combining mark after a bracket": {"NSM"},
}


def cases(path: Path) -> Iterator[tuple[str, str, list[int]]]:
    """Text, language and visual order, for each case that a segment can hold: one paragraph, no control codes."""
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            if line.strip() and not line.startswith("#"):
                points, _, level, _, order = line.split(";")
                text = "".join(chr(int(point, 16)) for point in points.split())
                if not any(unicodedata.bidirectional(c) == "B" or (c < " " and c != "\t") for c in text):
                    yield text, "ar" if level == "1" else "en", list(map(int, order.split()))


def passes(look: Look, text: str, language: str, order: list[int]) -> bool:
    """Marks and controls have no place of their own on screen, and are left out of both orders."""
    boxes = sorted((box for box in Typeset(TaggedText(text), language, look, 4000).boxes), key=lambda box: box.left)
    seen = {at for at, character in enumerate(text) if unicodedata.category(character) not in ("Mn", "Me", "Cf")}
    shown = [box.cell.start for box in boxes if box.cell.start in seen and box.right > box.left]
    return shown == [at for at in order if at in seen]


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication()
    total, misses = 0, Counter[str]()
    with fresh_home() as home:
        look = Look(QSettings(str(home.root / "look.ini"), QSettings.Format.IniFormat, application))
        for text, language, order in cases(SHARED / "data/formats/unicode/BidiCharacterTest.txt.xz"):
            total += 1
            if not passes(look, text, language, order):
                classes = set(map(unicodedata.bidirectional, text))
                misses[next((kind for kind, signs in _KINDS.items() if signs & classes), "other")] += 1
    report("Cases", total)
    report("Passed", 100 * (1 - misses.total() / total), "%")
    for kind, count in misses.most_common():
        report(f"Missed, with {kind}", count)


if __name__ == "__main__":
    main()
