"""Official papers of our own, filled in at random, typeset by Qt, and then stamped, copied or photographed."""

import random
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import regex
from PIL import Image, ImageChops, ImageDraw, ImageQt
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QImage, QPainter, QTextDocument

from benchmarks import printing
from workbench.text.script import EASTERN_DIGITS

FOLDER = Path(__file__).parent / "cases" / "papers"
KINDS = ("birth", "judgment", "transcript", "contract", "letter")
SIZE, DPI = (1654, 2339), 200
_MARGIN = 150
_EASTERN = str.maketrans("0123456789", EASTERN_DIGITS)
_STYLE = """h1, h2 { text-align: center } h1 { font-size: x-large } h2 { font-size: large } h3 { font-size: medium }
p, table { margin-top: 18px } td, th { padding: 10px; border: 2px solid black } th { background: #ddd }
table { border-collapse: collapse } .bare td { border: none }"""


class Paper(NamedTuple):
    picture: Image.Image
    text: str
    names: list[str]


def paper(kind: str, font: str, is_eastern: bool, seed: int) -> Paper:
    """`is_eastern` gives its Arabic text Arabic-Indic digits."""
    draw, names = random.Random(seed), []

    def field(found: regex.Match[str]) -> str:
        if found[1] in _names():
            names.append(draw.choice(_names()[found[1]]))
            return names[-1]
        year = draw.randint(1390, 1446) if found[1] == "hijri" else draw.randint(1960, 2025)
        return draw.choice(["{}/{:02}/{:02}", "{}/{}/{}"]).format(year, draw.randint(1, 12), draw.randint(1, 28))

    def element(found: regex.Match[str]) -> str:
        tag, text = found[1], regex.sub(r"{(\w+)}", field, found[2])
        text = regex.sub(r"(?<=([\d#])?)#", lambda at: str(draw.randint(not at[1], 9)), text)
        if "ltr" in tag:
            return f"<{tag}>{text}"
        inner = '<p dir="rtl" style="margin: 0">' if tag[0] == "t" else ""
        return f'<{tag} dir="rtl">{inner}{text.translate(_EASTERN) if is_eastern else text}'

    markup = (FOLDER / f"{kind}.html").read_text("utf-8")
    markup = regex.sub(r"<((?:p|h\d|t[dh])\b[^>]*)>(.*?)(?=</(?:p|h\d|t[dh])>)", element, markup)
    if kind != "letter":  # Qt sets a table's columns from the left, whatever its direction.
        markup = regex.sub(r"<tr>(<t[dh].*?</t[dh]>)+</tr>", lambda row: _row(row.captures(1)[::-1]), markup)
    markup = markup.replace("<table", '<table width="100%"')
    return Paper(*_typeset(markup, font, draw.choice(["Liberation Serif", "Noto Sans", "Carlito"])), names)


def _row(cells: list[str]) -> str:
    return f"<tr>{''.join(cells)}</tr>"


@cache
def _names() -> dict[str, list[str]]:
    rows = (line.split("\t") for line in (FOLDER / "names.tsv").read_text("utf-8").splitlines()[1:])
    return {kind: names.split() for kind, names in rows}


@cache
def _application() -> QGuiApplication:
    return QGuiApplication(["papers", "-platform", "offscreen"])


def _typeset(markup: str, arabic: str, latin: str) -> tuple[Image.Image, str]:
    _application()
    if not QFontDatabase.hasFamily(arabic):
        raise SystemExit(f"Install the font {arabic}.")
    font, text = QFont([latin, arabic]), QTextDocument()
    font.setPixelSize(35)
    text.setDefaultFont(font)
    text.setDefaultStyleSheet(_STYLE)
    text.setHtml(markup)
    text.setTextWidth(SIZE[0] - 2 * _MARGIN)
    page = QImage(SIZE[0], max(SIZE[1], round(text.size().height()) + 2 * _MARGIN), QImage.Format.Format_RGB32)
    page.fill("white")
    with QPainter(page) as painter:
        painter.translate(_MARGIN, _MARGIN)
        text.drawContents(painter)
    return ImageQt.fromqimage(page).convert("RGB"), text.toPlainText()


def sealed(page: Image.Image, ink: str = "#4048b0") -> Image.Image:
    """In a frame, with a lettered seal and a signature over the foot of the text."""
    foot = ImageChops.invert(page).getbbox()[3]
    seal = Image.new("RGB", (360, 360), "white")
    for radius in (170, 160, 100):
        ImageDraw.Draw(seal).circle((180, 180), radius, outline=ink, width=4)
    for baseline, words in ((70, "مكتب التوثيق"), (190, "صورة رسمية"), (315, "وزارة العدل")):
        printing.write(seal, 260, baseline, words, "NotoNaskhArabic-Bold", 32, ink)
    over = Image.new("RGB", page.size, "white")
    over.paste(seal.rotate(25, Image.Resampling.BICUBIC, fillcolor="white"), (page.width // 2, foot - 290))
    pen, along = ImageDraw.Draw(over), np.linspace(0, 14, 200)
    stroke = np.column_stack([300 + 22 * along + 40 * np.cos(2 * along), foot + 45 * np.sin(2.7 * along)])
    pen.line(stroke.ravel().tolist(), ink, 3)
    for inset, width in ((60, 8), (80, 2)):
        pen.rectangle((inset, inset, page.width - inset, page.height - inset), outline="#305840", width=width)
    return ImageChops.multiply(page, over)


def photocopied(page: Image.Image) -> Image.Image:
    """In black and white, so the seal is as black as the text."""
    grey = printing.grainy(printing.turned(sealed(page), 1.3), 12, 1.1).convert("L")
    return grey.point(lambda level: 255 * (level > 170))


def curled(page: Image.Image) -> Image.Image:
    """Photographed where it does not lie flat, and sent by a chat program."""
    width, height = page.size

    def strip(left: int, right: int) -> tuple[tuple[int, ...], tuple[float, ...]]:
        one, other = (22 * np.sin(3.6 * edge / width) for edge in (left, right))
        return (left, 0, right, height), (left, one, left, height - one, right, height - other, right, other)

    mesh = [strip(left, left + 40) for left in range(0, width, 40)]
    page = sealed(page).transform(page.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor="white")
    return printing.compressed(printing.photographed(page), 1600 / height, 60)


WEAR: dict[str, Callable[[Image.Image], Image.Image]] = {
    "scanned": lambda page: printing.compressed(printing.grainy(printing.turned(sealed(page), -0.7), 5), 1, 75),
    "photocopied": photocopied,
    "by phone": curled,
}
