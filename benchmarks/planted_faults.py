"""Ways to spoil a good translation. Each gives every spoiled pair that it can make of one pair."""

import random
import re
from collections.abc import Iterator

from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.reading import AnalysedWord
from workbench.text.buckwalter import to_arabic
from workbench.text.tagged import Code, CodeKind, TaggedText
from workbench.text.words import tokens

Spoiled = tuple[str, TaggedText, TaggedText]
"""The kind of fault, the source and the target."""

_COMMA, _SEMICOLON, _QUESTION = "\N{ARABIC COMMA}\N{ARABIC SEMICOLON}\N{ARABIC QUESTION MARK}"
_PUNCTUATION = [
    (_COMMA, ","),
    (_SEMICOLON, ";"),
    (_QUESTION, "?"),
    (_COMMA, f" {_COMMA}"),
    (f"{_COMMA} ", _COMMA),
    (_COMMA, _COMMA * 2),
    (f"[.{_QUESTION}]$", ""),
    ("[()]", ""),
]
_COPIES = [
    ("%s", "% s"),
    ("{0}", "{1}"),
    ("{name}", "name"),
    ("%1$d", ""),
    ("https://example.org/a", "https://example.org/b"),
]
_WORD = re.compile(r"\b(?:[a-z]{4,}|[\u0621-\u063a\u0641-\u064a]{4,})\b")
_OTHER_GENDER = {"m": "f", "f": "m"}
_DEMONSTRATIVES = dict(zip(to_arabic("h*A h*h *lk tlk").split(), to_arabic("h*h h*A tlk *lk").split(), strict=True))


def _plain(kind: str, source: str, target: str, start: int, end: int, new: str) -> Spoiled:
    return kind, TaggedText(source), TaggedText(target[:start] + new + target[end:])


def numbers(source: str, target: str, chance: random.Random) -> Iterator[Spoiled]:
    for found in re.finditer(r"\d+(?:[.,]\d+)*", target):
        at = chance.choice([at for at in range(*found.span()) if target[at].isdigit()])
        other = chance.choice([digit for digit in range(1, 10) if digit != int(target[at])])
        yield _plain("digit changed", source, target, at, at + 1, chr(ord(target[at]) - int(target[at]) + other))
        yield _plain("number dropped", source, target, *found.span(), "")


def punctuation(source: str, target: str, chance: random.Random) -> Iterator[Spoiled]:
    for pattern, new in _PUNCTUATION:
        yield from (_plain("punctuation", source, target, *found.span(), new) for found in re.finditer(pattern, target))


def codes(source: str, target: str, chance: random.Random) -> Iterator[Spoiled]:
    """The test sets have no codes, so both sides are given some first."""
    theirs, ours = (chance.choice([0, *(space.end() for space in re.finditer(" ", text))]) for text in (source, target))
    for right, wrong in [*_COPIES, ("<b>x</b>", "<b>x"), ("<i>x</i>", "</i>x<i>")]:
        yield _plain(
            "copy", f"{source[:theirs]}{right} {source[theirs:]}", target, ours, ours, wrong + " " * bool(wrong)
        )
    opening, closing = Code(CodeKind.OPEN, 1), Code(CodeKind.CLOSE, 1)
    coded = TaggedText.of([opening, source[:theirs], closing, source[theirs:]])
    for first, second in ((opening, ""), (closing, opening)):
        yield "code", coded, TaggedText.of([first, target[:ours], second, target[ours:]])


def typos(source: str, target: str, chance: random.Random) -> Iterator[Spoiled]:
    """A slip in any word of four letters or more. Nothing asks whether it makes another word."""
    for word in _WORD.finditer(target):
        at = chance.randrange(word.start(), word.end() - 1)
        letter, after = target[at : at + 2]
        yield _plain("letter dropped", source, target, at + 1, at + 2, "")
        yield _plain("letter doubled", source, target, at, at, letter)
        if letter != after:
            yield _plain("letters swapped", source, target, at, at + 2, after + letter)
        others = {sign for sign in target if _WORD.fullmatch(sign * 4) and sign.isascii() == letter.isascii()}
        for other in chance.sample(sorted(others - {letter}), min(1, len(others) - 1)):
            yield _plain("letter changed", source, target, at, at + 1, other)


def agreement(source: str, target: str, morphology: Morphology) -> Iterator[Spoiled]:
    """The other gender for a word that agrees with its neighbour, as the ranker reads both in context.

    Nothing asks whether the result is wrong: an adjective may now fit an earlier noun, and a verb another subject.
    """
    words = morphology.analyse_tokens(tokens(target), english=source, top=1)
    for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
        reading, new = word.best, None
        if reading.pos == "pron_dem" and _is_noun(after) and after and after.best.prc0 == "Al_det":
            kind, new = "demonstrative", _DEMONSTRATIVES.get(word.text)
        elif reading.num == "s" and reading.gen in _OTHER_GENDER and (kind := _agreeing(before, word, after)):
            form = reinflect(morphology, reading, gen=_OTHER_GENDER[reading.gen])
            new = form and form.spelling
        if new and new != reading.spelling:
            yield _plain(kind, source, target, word.start, word.end, new)


def _agreeing(before: AnalysedWord | None, word: AnalysedWord, after: AnalysedWord | None) -> str:
    reading = word.best
    if reading.pos == "adj" and before and _is_noun(before) and reading.prc2 == reading.prc1 == "0":
        is_definite = before.best.prc0 == "Al_det" or before.best.enc0 != "0"
        return "adjective" * (_gender(before) == reading.gen and is_definite == (reading.prc0 == "Al_det"))
    if reading.pos == "verb" and reading.per == "3" and after and _is_noun(after):
        return "verb" * (after.best.cas == "n" and _gender(after) == reading.gen)
    return ""


def _is_noun(word: AnalysedWord | None) -> bool:
    return word is not None and word.best.pos == "noun" and not word.best.is_guess


def _gender(noun: AnalysedWord) -> str:
    return "f" if noun.best.num == "p" and noun.best.rat != "r" else noun.best.gen
