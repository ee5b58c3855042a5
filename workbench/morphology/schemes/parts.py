"""A word taken apart, from its reading or by matching letters, with what is left regenerated as a word."""

import re
from dataclasses import replace
from typing import NamedTuple

from workbench.language.clitics import ARTICLE
from workbench.language.letters import letters_of
from workbench.morphology.entries import NO_CLITIC
from workbench.morphology.morphemes import Morpheme, Role
from workbench.morphology.reading import Reading
from workbench.text.buckwalter import to_arabic, to_buckwalter

_GREEDY = re.compile(r"([wf](?=..))?([bkls](?=..))?((?:Al|(?<=l)l)(?=..))?(..+?)([hk]mA|[hk][mn]?|hA|n?y|nA)?")
# A final hamza with nothing after it sits on the letter of the vowel before it, or on the line.
_UNSTEADY_ENDINGS = to_arabic("|Ayt'>&}<")
_SEATS = {"a": ">", "i": "}", "u": "&"}


class Parts(NamedTuple):
    """`hosts[n]` is the word without its first n proclitics, and `bases[n]` without its pronoun too."""

    proclitics: tuple[str, ...]
    hosts: tuple[str, ...]
    bases: tuple[str, ...]
    pronoun: str = ""
    pronoun_tag: str = ""
    morphemes: tuple[str, ...] = ()
    """The stem and what is written around it, marked with `+`, between the proclitics and the pronoun."""

    def leading(self, proclitics: frozenset[str]) -> int:
        """How many proclitics come off, from the outside in, before one that is not among these."""
        return next(
            (place for place, each in enumerate(self.proclitics) if each not in proclitics), len(self.proclitics)
        )


def whole(word: str) -> Parts:
    return Parts((), (word,), (word,), morphemes=(word,))


def greedy_parts(word: str) -> Parts:
    """Whatever looks like a clitic is one, so long as two letters are left. Nothing is regenerated."""
    found = _GREEDY.fullmatch(to_buckwalter(word))
    if found is None:
        return whole(word)
    groups = [group for group in (1, 2, 3) if found[group]]
    proclitics = tuple(ARTICLE if group == 3 else word[found.start(group)] for group in groups)
    starts = [found.start(group) for group in (*groups, 4)]
    hosts, bases = (_stripped(word[:end], proclitics, starts, word[starts[-1] : end]) for end in (None, found.end(4)))
    return Parts(proclitics, hosts, bases, word[found.end(4) :])


def has_steady_stem(reading: Reading) -> bool:
    """Whether the word's stem is one morpheme, which is spelled the same whatever is split off."""
    letters = reading.stem.letters
    if not reading.is_arabic or "+" in reading.stem.bw or len(letters) < 2:
        return False
    return letters[-1] not in _UNSTEADY_ENDINGS or reading.enc0 in NO_CLITIC


def parts_of(reading: Reading) -> Parts:
    word = reading.spelling
    morphemes = replace(reading, word=word).morphemes
    if len(morphemes) == 1:
        return whole(word)
    place = next(place for place, morpheme in enumerate(morphemes) if morpheme.role is Role.STEM)
    stem = morphemes[place]
    before = [each for each in morphemes[:place] if each.role is not Role.INFLECTION]
    pronoun = morphemes[-1] if morphemes[-1].role is Role.PRONOUN else None
    after = [each for each in morphemes[place + 1 :] if each.end > each.start and each is not pronoun]
    start = before[-1].end if before else 0
    subject, written = word[start : stem.start], word[stem.start : stem.end]
    endings = [word[each.start : each.end] for each in after]
    if before and letters_of(stem.form) in (to_arabic("A") + written, ARTICLE + written):
        written = letters_of(stem.form)  # l+ swallows the start of Allh and Al*y
    host = subject + written + word[stem.end :]
    if pronoun and after:
        endings[-1] = _free_ending(endings[-1], after[-1])
    elif pronoun:
        written = _free_stem(written, stem, reading)
    proclitics = tuple(letters_of(each.form) for each in before)
    starts = [each.start for each in before] + [start]
    base = subject + written + "".join(endings)
    return Parts(
        proclitics,
        _stripped(word, proclitics, starts, host),
        _stripped(word[: len(word) - len(host)] + base if word.endswith(host) else word, proclitics, starts, base),
        _written_pronoun(word, pronoun) if pronoun else "",
        pronoun.tag if pronoun else "",
        (*[f"{subject}+"] * bool(subject), written, *(f"+{ending}" for ending in endings)),
    )


def _stripped(word: str, proclitics: tuple[str, ...], starts: list[int], core: str) -> tuple[str, ...]:
    """The word with none, one, two… of its proclitics off. The article gets back the letters that l+ took."""
    stages = [word[start:] for start in starts[:-1]] + [core]
    if ARTICLE in proclitics:
        place = proclitics.index(ARTICLE)
        stages[place] = ARTICLE + stages[place + 1]
    return tuple(stages)


def _written_pronoun(word: str, pronoun: Morpheme) -> str:
    """A pronoun that shares a doubled letter with its host, as in `Ely~` and `mn~A`, gets the letter back."""
    written = word[pronoun.start :]
    if pronoun.tag.endswith("1P"):
        return to_arabic("nA")
    if pronoun.tag in ("REL_PRON", "INTERROG_PRON"):
        return letters_of(pronoun.form)
    return written or to_arabic("y")


def _free_ending(written: str, ending: Morpheme) -> str:
    latin = to_buckwalter(written)
    if ending.tag == "NSUFF_FEM_SG" and latin.endswith("t"):
        return written[:-1] + to_arabic("p")
    if "VSUFF_SUBJ" in ending.tag and latin.endswith("w"):
        return written[:-1] if latin.endswith("tmw") else written + to_arabic("A")
    return written


def _free_stem(written: str, stem: Morpheme, reading: Reading) -> str:
    """The stem as it is spelled at the end of a word."""
    latin, lemma = to_buckwalter(written), to_buckwalter(letters_of(reading.lex))
    vowelled = to_buckwalter(stem.form).rstrip("o")
    if not latin or reading.is_guess or reading.is_dialect:
        return written
    start, last = latin[:-1], latin[-1]
    if last == "|":
        latin = start + ">Y"
    elif last == "A" and latin != lemma and not start.endswith("y"):
        latin = start + "Y"
    elif (vowelled.endswith("ay") and lemma == start + "Y") or (last == "t" and lemma == start + "p"):
        latin = lemma
    elif last in "'>&}<":
        latin = start + _SEATS.get(vowelled.rstrip("aiu")[-2:-1], "'")
    elif reading.pos != "verb" and latin + "n" == lemma:
        latin = lemma  # mn and En lose their n before mA and mn
    return to_arabic(latin)
