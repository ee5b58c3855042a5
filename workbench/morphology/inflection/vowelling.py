"""Writing diacritics on words: all of them, or only those that tell a word from its likely rivals."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import regex

from workbench.language.letters import SHADDA, letters_of
from workbench.morphology.entries import NO_CLITIC
from workbench.morphology.morphemes import Role
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.script import DIACRITICS
from workbench.text.tagged import TaggedText

_LETTER = regex.compile(rf"([^{DIACRITICS}])([{DIACRITICS}]*)")
_SUKUN = to_arabic("o")
_JOINING_ALIF = regex.compile(to_arabic(" +[A{]"))
_LONG_VOWELS = to_arabic("AYwy")
_UNINFLECTED = ("prep", "conj", "part", "pron")
_LIKELY_RIVAL = 0.03


def vowelled(text: TaggedText, words: Sequence[AnalysedWord], *, only_ambiguous: bool = False) -> TaggedText:
    """The text with these words of it vowelled. Their letters and typed marks stay, and guesses are left alone."""
    for word in reversed(words):
        if word.best.is_arabic and not word.best.is_guess:
            is_joined = bool(_JOINING_ALIF.match(text.text, word.end))
            marks = iter(_telling_marks(word) if only_ambiguous else _full_marks(word.best, is_joined=is_joined))
            additions = [
                (word.start + letter.end(), new)
                for letter in _LETTER.finditer(word.text)
                if letters_of(letter[1]) and (new := _missing(next(marks, ""), letter[2]))
            ]
            # Mark by mark, so that a code inside the word stays between the same letters.
            for offset, new in reversed(additions):
                text = text.replace(offset - 1, offset, text.text[offset - 1] + new)
    return text


def _marks(reading: Reading) -> list[str]:
    return [marks for _, marks in _LETTER.findall(reading.vowelled)]


def _full_marks(reading: Reading, *, is_joined: bool) -> list[str]:
    """The lexicons leave out a final sukun. Before a joining alif it gives way to a helping vowel."""
    *marks, last = _marks(reading)
    has_no_case = reading.pos.startswith(_UNINFLECTED) or reading.asp in ("p", "c") or reading.enc0 not in NO_CLITIC
    if not last and has_no_case and reading.spelling[-1] not in _LONG_VOWELS and reading.pos != "part_det":
        last = _SUKUN
    if last == _SUKUN and is_joined:
        word = to_buckwalter(reading.diac).removesuffix("o")
        is_from = to_buckwalter(reading.lex) == "min" and word.endswith("min")
        last = to_arabic("a" if is_from else "u" if word.endswith(("hum", "him", "kum", "tum")) else "i")
    return [*marks, last]


def _missing(marks: str, typed: str) -> str:
    return marks.replace(SHADDA, "") if typed == SHADDA else "" if typed else marks


def _telling_marks(word: AnalysedWord) -> list[str]:
    """For each rival, the first mark that rules it out. Case and mood endings are left to the reader."""
    best, marks = word.best, _marks(word.best)
    stem = next(morpheme for morpheme in replace(best, word=best.spelling).morphemes if morpheme.role is Role.STEM)
    shares: defaultdict[tuple[str, ...], float] = defaultdict(float)
    for reading, score in zip(word.readings, word.scores, strict=True):
        if (reading.lemma_id, reading.stem.diac, reading.per) != (best.lemma_id, best.stem.diac, best.per):
            shares[tuple(_marks(reading))] += score
    # Print always marks a passive, by its first damma.
    places = {stem.start - (best.asp == "i")} if best.vox == "p" else set()
    for rival, share in sorted(shares.items(), key=lambda pair: -pair[1]):
        differing = [
            place
            for place, (own, other) in enumerate(zip(marks, rival, strict=False))
            if own and own != other and (place != stem.end - 1 or SHADDA in own) and (other or SHADDA in own)
        ]
        if share >= _LIKELY_RIVAL and differing and places.isdisjoint(differing):
            places.add(differing[0])
    return [mark if place in places else "" for place, mark in enumerate(marks)]
