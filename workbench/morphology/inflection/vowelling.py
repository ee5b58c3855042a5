"""Writing diacritics on words: all of them, or only those that tell a word from its likely rivals."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import regex

from workbench.language.letters import LAM, SHADDA, letters_of
from workbench.morphology.entries import NO_CLITIC
from workbench.morphology.inflection.declension import declined
from workbench.morphology.morphemes import Role
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.morphology.vowels import has_vowels
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.script import DIACRITICS
from workbench.text.tagged import TaggedText

_LETTER = regex.compile(rf"([^{DIACRITICS}])([{DIACRITICS}]*)")
_SUKUN = to_arabic("o")
_JOINING_ALIF = regex.compile(to_arabic(" +([A{]l?)"))
_LONG_VOWELS = to_arabic("AYwy|")
_ALIFS = to_arabic("AY")
_AFTER_FATHA = to_arabic("AYp")
_UNINFLECTED = ("prep", "conj", "part", "pron")
_LIKELY_RIVAL = 0.03
_COUNTRY = regex.compile(to_arabic("([aiuAwy][^aiuo~])iyA") + "$")


def vowelled(text: TaggedText, words: Sequence[AnalysedWord], *, only_ambiguous: bool = False) -> TaggedText:
    """The text with these words of it vowelled. Their letters and typed marks stay, and guesses are left alone."""
    for word in reversed(words):
        if word.best.is_arabic and not word.best.is_guess:
            joining = found[1] if (found := _JOINING_ALIF.match(text.text, word.end)) else None
            wanted = _telling_marks(word) if only_ambiguous else _full_marks(_printed(word), joining)
            marks = iter(_pronounceable(_on_written_letters(wanted, word.best), letters_of(word.text)))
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


def _printed(word: AnalysedWord) -> Reading:
    """Typed vowels are the writer's choice among the ways to say a stem."""
    reading, stem = word.best, word.best.stem
    diac = _usual_vowels().get(stem.diac, stem.diac)
    diac = _COUNTRY.sub(rf"\1{to_arabic('oyA')}", diac) if reading.pos == "noun_prop" else diac
    usual = replace(reading, stem=stem._replace(diac=diac))
    if not has_vowels(word.text) or usual.typed_disagreement <= reading.typed_disagreement:
        reading = usual
    return declined(reading, word.place) if word.place else reading


@cache
def _usual_vowels() -> dict[str, str]:
    return {to_arabic(listed): to_arabic(usual) for listed, usual in resource_rows("morphology/usual-vowels.tsv")}


def _on_written_letters(marks: list[str], reading: Reading) -> list[str]:
    """A misspelled letter cannot bear the marks of the one that is meant, nor can it follow any vowel."""
    for place, (written, meant) in enumerate(zip(letters_of(reading.word), reading.spelling, strict=False)):
        if written != meant and place < len(marks):
            marks[place] = ""
            if place and (written in _AFTER_FATHA or meant in _AFTER_FATHA):
                marks[place - 1] = "".join(mark for mark in marks[place - 1] if mark in to_arabic("~a"))
    return marks


def _pronounceable(marks: list[str], letters: str) -> list[str]:
    """An alif inside a word bears only nunation. A loan's first consonant needs a vowel once the article doubles it."""
    for place, letter in enumerate(letters[1 : len(marks)], 1):
        if letter in _ALIFS:
            if SHADDA in marks[place] and SHADDA not in marks[place - 1]:
                marks[place - 1] = SHADDA + marks[place - 1]
            marks[place] = "".join(mark for mark in marks[place] if mark in to_arabic("F`"))
        elif SHADDA in marks[place]:
            marks[place] = marks[place].replace(_SUKUN, to_arabic("i"))
    return marks


def _full_marks(reading: Reading, joining: str | None) -> list[str]:
    """The lexicons leave out a final sukun. Before a joining alif it gives way to a helping vowel."""
    *marks, last = _marks(reading)
    for place, letter in enumerate(reading.spelling[1 : len(marks)], 1):
        is_silent = SHADDA in (*marks, last)[place + 1] and letter == LAM
        if not marks[place] and letter not in _LONG_VOWELS and not is_silent and place > len(reading.prefix.letters):
            marks[place] = _SUKUN
    has_no_case = reading.pos.startswith(_UNINFLECTED) or reading.asp in ("p", "c") or reading.enc0 not in NO_CLITIC
    if not last and has_no_case and reading.spelling[-1] not in _LONG_VOWELS and reading.pos != "part_det":
        last = _SUKUN
    if last == _SUKUN and joining:
        word = to_buckwalter(reading.diac).removesuffix("o")
        is_from = to_buckwalter(reading.lex) == "min" and word.endswith("min") and joining.endswith(LAM)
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
