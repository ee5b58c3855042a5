"""Measures `resources/letter_widths.tsv` from Liberation Sans, which has Arial's widths, and Noto Naskh Arabic."""

from PySide6.QtGui import QFont, QFontInfo, QFontMetricsF, QGuiApplication

from workbench.shipped import RESOURCES
from workbench.text.script import NBSP, ZWJ

_EM = 1000
_HEAD = "# A character's code, and its width in ems within a word and at its end. Made by training/letter_widths.py.\n"


def _metrics(family: str) -> QFontMetricsF:
    font = QFont(family)
    font.setPixelSize(_EM)
    if QFontInfo(font).family() != family:
        raise SystemExit(f"Install {family} first.")
    return QFontMetricsF(font)


def main() -> None:
    _ = QGuiApplication([])
    latin, arabic = _metrics("Liberation Sans"), _metrics("Noto Naskh Arabic")
    widths = {each: [latin.horizontalAdvance(each)] * 2 for each in (*map(chr, range(0x20, 0x7F)), NBSP)}
    for letter in map(chr, (0x060C, 0x061B, 0x061F, *range(0x0621, 0x063B), *range(0x0640, 0x064B))):
        # Letters open words, stand in them and end them, after a letter that joins or one that does not.
        widths[letter] = [
            sum(arabic.horizontalAdvance(before + letter + after) for before in ("", ZWJ)) / 2 for after in (ZWJ, "")
        ]
    rows = (f"{ord(each):04X}\t{within / _EM:.2f}\t{last / _EM:.2f}\n" for each, (within, last) in widths.items())
    (RESOURCES / "letter_widths.tsv").write_text(_HEAD + "".join(rows), "utf-8")


if __name__ == "__main__":
    main()
