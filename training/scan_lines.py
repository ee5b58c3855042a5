"""Lines of Arabic with numbers and Latin words in them, printed in many fonts and degraded, for `training.scans`."""

import random
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import regex
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from workbench.documents.pages.scans.network import ALPHABET, LATIN, LETTERS, Grey, prepared
from workbench.language.usage import counts
from workbench.text.script import DIACRITICS, EASTERN_DIGITS, FATHATAN, KASHIDA

# The names of the fonts' files, by how often each kind is drawn. Naskh is what books and official papers are set in.
FONTS = {
    5: r"Amiri-(Regular|Bold)|Scheherazade-.*|Lateef-(Regular|Bold)|FreeSerif(Bold)?|KacstOne.*"
    r"|UKIJ(Basma|Nsqb?|Tuz|TuzBold)",
    2: r"Kacst(Book|Office|Naskh|Letter|Qurn)|nazlib?|titr|DejaVuSans(-Bold)?|Harmattan-.*|IBMPlexSansArabic_[47].*"
    r"|UKIJ(Ekran|Tor|Qara|_MacEkran)|ae_(AlHor|Furat|Nice|Rasheeq-Bold|AlArabiya|Arab)",
    1: r"(Cairo|Tajawal|Mada|Vazirmatn|ElMessiri|Lalezar)_[47].*|NotoKufiArabic-.*|Thabit|homa"
    r"|Kacst(Art|Decorative|Pen|Poster|Screen|Title|Farsi)"
    r"|ae_(AlBattar|Cortoba|Hani|Khalid|Mashq|Nada|Ouhod-Bold|Petra|Salem|Sharjah|Tarablus|Tholoth|Hor|Dimnah)",
}
LATIN_FONTS = r"Liberation(Sans|Serif)-.*|Liberation(Sans|Serif|Mono)-Regular|Carlito-(Regular|Bold)|DejaVuSe?[a-z]+"
BULLETS = "•●■□▪❑❖➢◆○✓►"
NUMBERS = (
    "9 9 99 99 99 999 999 9999 9999 99999 999999 99999999 9999999999 99999999999999 1999 2099 1499 9000 900 90 "
    "1999/99/99 2099/9/99 1499/09/99 99/99/2099 9/9/1999 99-99-2099 2099-09-99 99.99.2099 99/999 9999/99 99:99 "
    "9.9 99.99 999.9 9,9 99,99 9,999 99,000 999,999.99 9,999,000 9.999 99% 9.9% %99 (9) (99) (999) [9] 9- 9. 99- "
    "+999 099-9999999 9+9=99 <99 >99 9*99"
)
_PIECES = regex.compile(rf"[{LETTERS}{DIACRITICS}{KASHIDA}]+|\d+(?:[.,/:-]\d+)*|[A-Za-z@_&']+|\^[\d()]+|.")
_JOINS = regex.compile("(?<=[بتثجحخسشصضطظعغفقكمنهيئ])(?=[ابتثجحخدذرزسشصضطظعغفقكلمنهويةى])")
_MIRRORED = str.maketrans("()[]«»<>", ")(][»«><")
_EASTERN = str.maketrans("0123456789", EASTERN_DIGITS)
_PRINTED_AS = {"-": "--–" + KASHIDA, '"': '""“”', "•": BULLETS, "…": ["." * length for length in range(3, 30)]}
_MARKED = '{}،|{}،|{} ،|{}:|{} :|{}.|{} ..|{}؛|{}؟|{} !|({})|( {} )|«{}»|"{}"|- {}|{} /|{} =|{}: …|… {}'
_RAISED = "^"


class Printer:
    def __init__(self, fonts: Path, sentences: Sequence[str], seed: int = 0) -> None:
        files = sorted(fonts.glob("*.ttf"))
        self.arabic = [
            path for times, names in FONTS.items() for path in files * times if regex.fullmatch(names, path.stem)
        ]
        self.latin = [path for path in files if regex.fullmatch(LATIN_FONTS, path.stem)]
        self.symbols = fonts / "DejaVuSans.ttf"
        self.sentences, self.english = sentences, sorted(counts("english"))
        self.random, self.noise = random.Random(seed), np.random.default_rng(seed)

    def line(self) -> tuple[Grey, str]:
        """A prepared line, and its signs from left to right."""
        while True:
            picture, signs = self._printed(self._words())
            if picture.height > 5 and signs:
                line = prepared(self._degraded(picture), (self.random.randint(1, 5), self.random.randint(1, 5)))
                if 8 * len(signs) < line.shape[1] < 1100:
                    return line, signs

    def _words(self) -> list[str]:
        draw, pick = self.random.random, self.random.choice
        length = pick([1, 1, 2, 3, 4, 5, 6, 6, 7, 7])
        words = pick(self.sentences).split()
        words = words[self.random.randint(0, max(0, len(words) - length)) :][:length]
        numbers, latin = pick([0, 0, 0, 0.15, 0.15, 0.3, 0.9]), pick([0] * 12 + [0.2, 0.3, 0.95])
        for index in range(len(words)):
            if draw() < numbers:
                words[index] = regex.sub("9", lambda _: pick("0123456789"), pick(NUMBERS.split())) + pick(
                    [""] * 14 + ["م", "هـ"]
                )
            elif draw() < latin:
                word = pick([str.lower, str.lower, str.title, str.upper])(
                    pick(self.english)[: pick([1, 2, 3, 5, 9, 20])]
                )
                endings = [",", ".", ":", "'s", ".com", "@mail.org", str(self.random.randrange(9999))]
                words[index] = word + pick([""] * 16 + endings)
            elif draw() < 0.1:
                words[index] = pick(_MARKED.split("|")).format(words[index])
            elif draw() < 0.025:
                words[index] += _RAISED + pick(["({})", "({})", "{}"]).format(self.random.randrange(pick([10, 100])))
                words[index] += pick(["", ".", "،"])
        text = pick([""] * 20 + ["• ", "- "]) + " ".join(words)
        if draw() < 0.65 and latin < 0.9:
            text = text.translate(_EASTERN)
        # It must read what is printed, and not what is usual.
        for usual, printed, share in ((r"ي\b", "ى", 0.15), ("[أإ]", "ا", 0.08), ("ة", "ه", 0.03)):
            text = regex.sub(usual, printed, text) if draw() < share else text
        if draw() < 0.15:
            text = _JOINS.sub(lambda _: KASHIDA * pick([0] * 12 + [1, 2, 3, 6]), text)
        if draw() < 0.12:
            share = pick([0.05, 0.1, 0.6])
            text = regex.sub(f"(?<=[{LETTERS[7:]}])", lambda _: pick(DIACRITICS[1:8]) * (draw() < share), text)
        return text.split()

    def _printed(self, words: list[str]) -> tuple[Image.Image, str]:
        draw, pick = self.random.random, self.random.choice
        alef = pick([16, 20, 26])
        arabic = _sized(pick(self.arabic), "ا", alef)
        latin = _sized(pick(self.latin), "H", round(alef * pick([0.85, 1, 1.1])))
        space = alef * pick([0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 1.1])
        canvas = Image.new("L", (60 * alef, 4 * alef))
        pen, left, signs = ImageDraw.Draw(canvas), float(alef), []
        for word in reversed(words):
            pieces = _PIECES.findall(word.replace("ا" + FATHATAN, FATHATAN + "ا") if draw() < 0.3 else word)
            if left > 40 * alef:
                break
            for piece in pieces if regex.match("[A-Za-z]", word) else reversed(pieces):
                shown, font, rise = piece.translate(_MIRRORED), arabic, 0.0
                if piece[0] in LETTERS + KASHIDA + DIACRITICS:
                    label = "".join(filter(ALPHABET.__contains__, piece)).replace(FATHATAN + "ا", "ا" + FATHATAN)[::-1]
                elif piece[0] == _RAISED:
                    label = shown = piece[1:]
                    font, rise = latin if shown.isascii() else arabic, alef * self.random.uniform(0.4, 0.75)
                    font = _sized(Path(font.path), "H" if font is latin else "ا", round(0.7 * alef))
                else:
                    label = regex.sub("[A-Za-z@_&']", LATIN, shown).replace("…", "...")
                    shown = pick(_PRINTED_AS.get(piece, [shown]))
                    if piece == "•":
                        font = _sized(self.symbols, "H", alef)
                    elif shown.isascii() and (shown.isalnum() or draw() < 0.5):
                        font = latin
                # Many Arabic fonts have no punctuation, even for the inside of a number.
                for part in regex.findall(r"\d+|.", shown) if regex.search(f"[{EASTERN_DIGITS}]", shown) else [shown]:
                    used = next((each for each in (font, latin) if all(_has(each, sign) for sign in part)), None)
                    used = used or _sized(self.symbols, "H", alef)
                    direction = "rtl" if part[0] in LETTERS else "ltr"
                    pen.text((left, 2.5 * alef - rise), part, 255, used, "ls", direction=direction)
                    left += used.getlength(part, direction=direction)
                signs.append(label)
            signs.append(" ")
            left += space * self.random.uniform(0.85, 1.2)
        left, top, right, bottom = canvas.getbbox() or (0, 0, 1, 1)
        if draw() < 0.5 or bottom - top < alef:
            top = min(top, round(alef * self.random.uniform(1.1, 1.6)))
            bottom = max(bottom, round(alef * self.random.uniform(2.5, 3.1)))
        return ImageOps.invert(canvas.crop((left - 2, top, right + 2, bottom))), " ".join("".join(signs).split())

    def _degraded(self, line: Image.Image) -> Image.Image:
        draw, between = self.random.random, self.random.uniform
        width, height = line.size
        if draw() < 0.3:
            slant, slope = between(-0.2, 0.2) * (draw() < 0.3), between(-0.2, 0.2) * height / max(width, 8 * height)
            rise, lean = abs(slope) * width, abs(slant) * height
            matrix = (1, slant, -lean * (slant > 0), slope, 1, -rise * (slope > 0))
            size = (round(width + lean), round(height + rise))
            line = line.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor=255)
        pen = ImageDraw.Draw(line)
        if draw() < 0.08:  # What an underline leaves, whether it was taken out or not.
            level = height * between(0.75, 1)
            pen.line((width * between(-1, 0.5), level, width, level), self.random.choice([0, 255]), 1 + (draw() < 0.5))
        for _ in range(self.random.choice([0] * 8 + [2, 6])):
            x, y, radius = draw() * width, height * self.random.choice([0, 1, draw()]), between(0.3, 1.1)
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), 0)
        if draw() < 0.55:
            line = line.filter(ImageFilter.GaussianBlur(between(0.3, 1.1) * height / 36))
        scale = min(1, between(14, 30) / height) if draw() < 0.3 else 1
        size = (max(2, round(line.width * scale * between(0.82, 1.2))), round(line.height * scale))
        pixels = np.asarray(line.resize(size, Image.Resampling.BILINEAR), np.float32) / 255
        pixels = (pixels - pixels.min()) / max(0.1, 1 - pixels.min())
        if draw() < 0.6:
            pixels += self.noise.standard_normal(pixels.shape, np.float32) * between(0, 0.09)
        if draw() < 0.45 and scale > 0.7:  # Ink that spread or starved, down to a scan in black and white.
            pixels = (pixels - between(0.42, 0.75)) * self.random.choice([2, 4, 50]) + 0.5
        return Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8))


@cache
def _sized(path: Path, letter: str, height: int) -> ImageFont.FreeTypeFont:
    """The font at the size that makes the letter so high."""
    _, top, _, _ = ImageFont.truetype(path, 100).getbbox(letter, anchor="ls")
    return ImageFont.truetype(path, round(100 * height / -top))


@lru_cache(100_000)
def _has(font: ImageFont.FreeTypeFont, sign: str) -> bool:
    if sign in LETTERS + DIACRITICS + KASHIDA:
        return font.getbbox("ب") != font.getbbox("\uffff")
    drawn = bytes(font.getmask(sign))
    return any(drawn) and drawn != bytes(font.getmask("\uffff"))
