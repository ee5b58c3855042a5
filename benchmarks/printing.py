"""Pages of our own, printed and then degraded as scans and photographs are."""

import io
import random
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import regex
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from workbench.shipped import resource_rows
from workbench.text.script import EASTERN_DIGITS

DPI, INCHES = 200, 8.3
SIZE = (1166, 1660)
"""A5."""
_MARGIN, _LEADING = 70, 52
_NUMBERS = ("19##/0#/1#", "1#/#/144#", "##########", "#,###.##", "###", "##", "#####", "##/####", "#,000", "##.#")
_EASTERN = str.maketrans("0123456789", EASTERN_DIGITS)
_PLAIN = regex.compile(r"[\u0621-\u0652 ،.]+")


@cache
def font(name: str, size: int = 30) -> ImageFont.FreeTypeFont:
    """Pillow looks for it among the system's fonts."""
    return ImageFont.truetype(f"{name}.ttf", size)


def write(
    page: Image.Image, right: float, baseline: float, text: str, name: str, size: int = 30, ink: str = "black"
) -> None:
    """From right to left. As in a word processor, what an Arabic font lacks comes from a Latin one."""
    pen = ImageDraw.Draw(page)
    for run in regex.findall(r"\d+(?:[.,/-]\d+)*|[A-Za-z]+(?: [A-Za-z]+)*|[^\dA-Za-z]+", text):
        is_from_left = run[0].isdigit() or (run[0].isascii() and run[0].isalpha())
        pieces = regex.findall(r"[!-~]+|[^!-~]+", run) if not run.isascii() else [run]
        for piece in pieces[:: -1 if is_from_left else 1]:
            used = font("NotoSans-Regular", size * 9 // 10) if piece.isascii() else font(name, size)
            direction = "ltr" if is_from_left else "rtl"
            right -= used.getlength(piece, direction=direction)
            pen.text((right, baseline), piece, ink, used, "ls", direction=direction)


def certificate(name: str, sentences: Sequence[str], seed: int) -> tuple[Image.Image, str]:
    """A heading on a dark band, prose, and a ruled table of names and numbers. And its text."""
    draw, page = random.Random(seed), Image.new("RGB", SIZE, "white")
    pen, right = ImageDraw.Draw(page), SIZE[0] - _MARGIN
    words = " ".join(filter(_PLAIN.fullmatch, sentences[:200])).split()
    texts = [" ".join(words[:3])]
    pen.rectangle((_MARGIN, 60, right, 150), "#203864")
    write(page, right - 200, 120, texts[0], name, 42, "white")

    def number() -> str:
        digits = regex.sub("#", lambda at: str(draw.randint(at.start() == 0, 9)), draw.choice(_NUMBERS))
        return digits.translate(_EASTERN) if draw.random() < 0.7 else digits

    del words[:3]
    for row in range(13):
        line: list[str] = []
        while font(name).getlength(" ".join([*line, words[0]])) < right - _MARGIN - 200:
            line.append(words.pop(0))
        line.insert(draw.randrange(1, len(line)), number())
        texts.append(" ".join(line))
        write(page, right, 230 + row * _LEADING, texts[-1], name)
    people = [row[1] for row in resource_rows("names/arab.tsv") if row[1].isalpha()]
    edges = (right, right - 380, right - 600, right - 820, _MARGIN)
    for top in range(920, 1580, 60):
        cells = [" ".join(draw.sample(people, 3)), number(), number(), number()]
        for cell, start, end in zip(cells, edges, edges[1:], strict=False):
            pen.rectangle((end, top, start + 1, top + 61), outline="black", width=2)
            write(page, start - 12, top + 40, cell, name, 28)
        texts += cells
    return page, "\n".join(texts)


def turned(page: Image.Image, angle: float) -> Image.Image:
    return page.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor="white")


def grainy(page: Image.Image, grain: float, blur: float = 0.7) -> Image.Image:
    pixels = np.asarray(page.filter(ImageFilter.GaussianBlur(blur)), np.float32)
    noise = np.random.default_rng(0).standard_normal((*pixels.shape[:2], 1), np.float32)
    return Image.fromarray((pixels + grain * noise).clip(0, 255).astype(np.uint8))


def compressed(page: Image.Image, scale: float, quality: int) -> Image.Image:
    file = io.BytesIO()
    page.resize((round(page.width * scale), round(page.height * scale))).save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")


def faxed(page: Image.Image) -> Image.Image:
    pixels = np.asarray(grainy(turned(page, -0.8), 18).convert("L")) > 150
    return Image.fromarray(pixels ^ (np.random.default_rng(0).random(pixels.shape) < 0.003)).convert("L")


def photographed(page: Image.Image) -> Image.Image:
    """At a slant, on a dark table, with the light falling off and a shadow across it."""
    width, height = page.size
    corners = (-110, -50, -30, height + 90, width + 40, height + 30, width + 80, -120)
    page = page.transform(page.size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC, fillcolor="#50402c")
    light = Image.linear_gradient("L").resize(page.size).point(lambda level: 235 - level // 3)
    ImageDraw.Draw(light).polygon([(0, height / 3), (width / 2, height), (0, height)], 105)
    light = light.filter(ImageFilter.BoxBlur(20)).convert("RGB")
    return compressed(grainy(ImageChops.multiply(page, light), 5, 0.9), 1, 70)


def patterned(page: Image.Image) -> Image.Image:
    """On the wavy lines of security paper."""
    paper = Image.new("RGB", page.size, "#eef0d8")
    across = np.arange(0, page.width + 8, 8)
    for level in range(0, page.height, 11):
        wave = level + 25 * np.sin(across / 45 + level / 40)
        ImageDraw.Draw(paper).line(np.column_stack([across, wave]).ravel().tolist(), "#8fb89c", 2)
    return grainy(turned(ImageChops.multiply(page, paper), 0.6), 4, 0.6)


def stamped(page: Image.Image) -> Image.Image:
    stamp = Image.new("RGB", page.size, "white")
    pen = ImageDraw.Draw(stamp)
    for x, y, colour in ((330, 560, "#5060d0"), (560, 1300, "#d85060")):
        for radius in (150, 140, 95):
            pen.circle((x, y), radius, outline=colour, width=4)
        pen.regular_polygon((x, y, 70), 3, outline=colour, width=6)
    return grainy(ImageChops.multiply(page, stamp), 4)


DEGRADED: dict[str, Callable[[Image.Image], Image.Image]] = {
    "clean": lambda page: page,
    "skewed": lambda page: grainy(turned(page, 4), 8),
    "upside down": lambda page: grainy(turned(page, 181), 8),
    "sideways": lambda page: grainy(turned(page, 88), 8),
    "small": lambda page: compressed(page, 0.5, 50),
    "faxed": faxed,
    "photographed": photographed,
    "patterned": patterned,
    "stamped": stamped,
}
