"""Lines of words in reading order, with their Latin runs read by Tesseract."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import regex
from PIL import Image, ImageOps

from workbench.documents.pages.known import frequency
from workbench.documents.pages.scans import tesseract
from workbench.documents.pages.scans.network import LATIN, LETTERS
from workbench.documents.pages.scans.ordering import logical
from workbench.documents.pages.scans.reading import Token, tokens
from workbench.progress import Progress
from workbench.text.script import EASTERN_DIGITS, KASHIDA

_ARABIC = regex.compile(f"[{LETTERS}{EASTERN_DIGITS}]")
_LATIN_CORE = regex.compile(f"[{LATIN}0-9](?:.*[{LATIN}0-9])?[.,:!%+]*")
_PRICE = regex.compile(f"[{EASTERN_DIGITS}][0-9][0-9.,]*$")
"""The network has no pound sign, and takes one for an Arabic digit."""
_SHORT_WORDS = frozenset(("a", "an", "as", "at", "if", "in", "is", "it", "of", "the", "to"))
_DOUBTFUL = 0.8
_BULLET = regex.compile(r"[©®°¢£§=%+&*«»•<>]{1,2}")
_NUMBER = r"\d+(?:[.,:/-]\d+)*"
_HIJRI = regex.compile(r"(?<=\d\d)\N{ARABIC LETTER HEH}\b")
"""The sign of a Hijri year is written with a kashida, which the network does not read."""
_STOPS = regex.compile("[.,:!،؛؟]+")


class Word(NamedTuple):
    text: str
    start: float
    end: float
    """Columns of its line."""
    confidence: float


class _Run(NamedTuple):
    """A run of Latin words, with the signs on its left and its right that belong to the Arabic round it."""

    signs: str
    start: int
    end: int
    left: str = ""
    right: str = ""
    outer: float = 0
    """The column at which `left` starts."""
    confidence: float = 1


def read_lines(pictures: Sequence[Image.Image], is_english: bool, progress: Progress) -> list[list[Word]]:
    """`is_english` gives the page's direction where its letters do not."""
    lines = tokens(pictures, progress)
    share = _latin_share([token for line in lines for token in line], float(is_english))
    # On a page in both languages, a doubtful line with no Latin word is Arabic, such as a number in a cell.
    from_left = [
        _latin_share(line, float(share > (0.85 if any(map(_is_arabic, line)) else 0.5)))
        > (0.4 if share > 0.5 else 0.95)
        for line in lines
    ]
    parts = [list(_parts(*each)) for each in zip(lines, from_left, pictures, strict=True)]
    runs = [
        (picture, run) for picture, line in zip(pictures, parts, strict=True) for run in line if isinstance(run, _Run)
    ]
    read = iter(tesseract.read([_cut_out(*run) for run in runs], progress) if runs else ())
    found = []
    for picture, line, is_from_left in zip(pictures, parts, from_left, strict=True):
        groups = [_latin_words(part, next(read), picture) if isinstance(part, _Run) else part for part in line]
        found.append([word for group in groups[:: 1 if is_from_left else -1] for word in group])
    return [_tidied(line, picture.height) for line, picture in zip(found, pictures, strict=True)]


def _is_latin(token: Token) -> bool:
    return token.signs.count(LATIN) >= max(1, len(_ARABIC.findall(token.signs)))


def _is_arabic(token: Token) -> bool:
    return not _is_latin(token) and bool(_ARABIC.search(token.signs)) and not _PRICE.match(token.signs)


def _latin_share(line: Sequence[Token], otherwise: float) -> float:
    latin = sum(len(token.signs) for token in line if _is_latin(token))
    arabic = sum(len(token.signs) for token in line if _is_arabic(token) and token.confidence > _DOUBTFUL)
    return latin / (latin + arabic) if latin + arabic else otherwise


def _parts(line: list[Token], is_from_left: bool, picture: Image.Image) -> Iterator[_Run | list[Word]]:
    """From left to right."""

    def is_arabic(token: Token) -> bool:
        # Among English words, a short or doubtful Arabic one is a misreading.
        return _is_arabic(token) and (not is_from_left or (token.confidence > _DOUBTFUL and len(token.signs) > 1))

    for are_arabic, group in groupby(line, is_arabic):
        run = list(group)
        latin = [at for at, token in enumerate(run) if _is_latin(token)]
        if is_from_left and not are_arabic:
            start, end = (0, picture.width) if len(run) == len(line) else (run[0].edges[0], run[-1].edges[-1])
            yield _Run(" ".join(token.signs for token in run), int(start), int(end))
        elif not latin:
            yield _arabic_words(run)
        else:
            # A number after a Latin word goes with it, as in "Windows 11".
            last = max(at for at, token in enumerate(run) if at in latin or regex.search("[0-9]", token.signs))
            last = max(last if last > latin[0] else 0, latin[-1])
            # An Arabic comma parts one Latin word from the next.
            commas = [at for at in range(latin[0] + 1, last + 1) if run[at].signs[0] in "،؛" and at in latin]
            yield _arabic_words(run[: latin[0]])
            yield from (_run(run[start:end]) for start, end in pairwise([latin[0], *commas, last + 1]))
            yield _arabic_words(run[last + 1 :])


def _arabic_words(run: list[Token]) -> list[Word]:
    return [
        Word(logical(signs.replace(LATIN, "")), edges[0], edges[-1], 0 if LATIN in signs else confidence)
        for signs, edges, confidence in reversed(run)
    ]


def _run(run: list[Token]) -> _Run:
    signs, edges = " ".join(token.signs for token in run), [edge for token in run for edge in token.edges]
    start, end = core.span() if (core := _LATIN_CORE.search(signs)) else (0, len(signs))
    unclosed = signs.count("(", start, end) - signs.count(")", start, end)
    start -= unclosed < 0 and signs[:start].endswith("(")
    end += unclosed > 0 and signs[end:].startswith(")")
    columns = round(edges[start]), round(edges[end])
    return _Run(signs[start:end], *columns, signs[:start], signs[end:], edges[0], run[0].confidence)


def _margin(picture: Image.Image) -> int:
    return picture.height // 6


def _cut_out(picture: Image.Image, run: _Run) -> Image.Image:
    part = picture.crop((run.start, 0, max(run.end, run.start + 1), picture.height))
    _, top, _, bottom = ImageOps.invert(part).point(lambda level: level > 100).getbbox() or (0, 0, 0, picture.height)
    return ImageOps.expand(part.crop((0, top, part.width, bottom)), _margin(picture), 255)


def _latin_words(run: _Run, read: list[tesseract.Word], picture: Image.Image) -> list[Word]:
    words, shift = [], run.start - _margin(picture)
    for text, *edges, confidence in read:
        # The network saw the digits too, so a number has two readers.
        numbers = regex.findall(_NUMBER, text)
        is_agreed = set(numbers) <= set(regex.findall(_NUMBER, run.signs))
        sureness = confidence if not numbers else 1 - (1 - confidence) / 10 if is_agreed else confidence / 2
        start, end = (min(max(edge + shift, run.start), run.end) for edge in edges)
        words += _unjoined(Word(text, start, end, sureness))
    if words:
        words[0] = words[0]._replace(text=logical(run.right) + words[0].text)
        # A particle may be joined to the start of a Latin word, but no Arabic word to its end.
        if regex.match(f"[{LETTERS}]{{2}}", after := logical(run.left)):
            words.append(Word(after, run.outer, run.start, run.confidence))
        else:
            words[-1] = words[-1]._replace(text=words[-1].text + after)
    return words


def _unjoined(word: Word) -> list[Word]:
    """Tesseract misses the narrow spaces of a justified line. A name has a capital, and is left whole."""
    text = word.text
    if regex.fullmatch("[a-z]+", text) and not frequency(text):
        for at in range(1, len(text)):
            parts = text[:at], text[at:]
            if _SHORT_WORDS.intersection(parts) and all(
                each in _SHORT_WORDS or (len(each) > 2 and frequency(each)) for each in parts
            ):
                cut = word.start + (word.end - word.start) * at / len(text)
                return [Word(parts[0], word.start, cut, 0), Word(parts[1], cut, word.end, 0)]
    return [word]


def _tidied(line: list[Word], height: int) -> list[Word]:
    """With one sign for every bullet, no dotted line of a form, and no space before a stop, as Arabic presses set."""
    words: list[Word] = []
    for word in line:
        if not word.text.strip("." + EASTERN_DIGITS[0]) and ".." in word.text and word.end - word.start > height:
            continue
        if words and _STOPS.fullmatch(word.text):
            last = words[-1]
            words[-1] = Word(
                last.text + word.text, min(last.start, word.start), max(last.end, word.end), last.confidence
            )
        elif not words and len(line) > 1 and _BULLET.fullmatch(word.text) and word.confidence < _DOUBTFUL:
            words.append(word._replace(text="•", confidence=1))
        elif word.text:
            words.append(word._replace(text=_HIJRI.sub(rf"\g<0>{KASHIDA}", word.text)))
    return words
