"""How a noun phrase stands in its sentence: its clitics, article, construct state, number and case."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.language.letters import ALEF, NUN, WAW, letters_of
from workbench.language.small_words import small_words
from workbench.morphology.inflection import sources
from workbench.morphology.inflection.agreement import agreement_of
from workbench.morphology.inflection.sources import ABSENT
from workbench.morphology.morphemes import Role
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.buckwalter import to_buckwalter

DERIVED = re.compile("(?:m.{3,}|.A..|.{3,}y|..y.|..)p?")
"""The patterns of participles and of adjectives, in Buckwalter."""
_NISBA = re.compile(".{3,}yp?")


@dataclass(frozen=True)
class Shape:
    lead: tuple[str, ...] = ()
    """The conjunction and the preposition that are written against it."""
    is_definite: bool = False
    has_owner: bool = False
    """Whether the next word of the sentence is its owner in a construct."""
    pronoun: str = ""
    """As in `3ms`."""
    number: str = "s"
    """`s` leaves a listed plural as it is."""
    case: str = "g"
    gender: str = ""
    """For an adjective or a person. Empty for the listed one."""


def is_nominal(reading: Reading) -> bool:
    return reading.is_arabic and reading.pos.startswith(("noun", "adj"))


def is_relational(reading: Reading) -> bool:
    """A nisba adjective, with no clitic but the article."""
    return reading.pos == "adj" and not lead_of(reading) and has_nisba_ending(reading.stem.letters)


def has_nisba_ending(word: str) -> bool:
    """A ya, or its feminine, after three letters or more. After fewer it is a radical, as in qawiyy (strong)."""
    return has_pattern(_NISBA, word)


def is_numeral(reading: Reading) -> bool:
    """The lexicon files most numbers as plain nouns, and glosses them in words."""
    return reading.word.isdecimal() or any(sense in small_words("en numbers") for sense in reading.senses[:1])


def lead_of(reading: Reading) -> tuple[str, ...]:
    leading = (each for each in reading.morphemes if each.role in (Role.CONJUNCTION, Role.PARTICLE))
    return tuple(letters_of(each.form) for each in leading) if reading.is_arabic else ()


def without_lead(word: AnalysedWord) -> str:
    """A word's letters after its conjunction and preposition."""
    return letters_of(word.text)[len("".join(lead_of(word.best))) :]


def may_be_adjective(word: AnalysedWord) -> bool:
    """The lexicon files many an adjective as a noun, and many a noun for a person as an adjective."""
    best = word.best
    if not is_nominal(best) or best.prc1 not in ABSENT or best.enc0 not in ABSENT:
        return False
    is_listed = any(each.pos.startswith("adj") and each.stem.letters == best.stem.letters for each in word.readings)
    is_derived = has_pattern(DERIVED, best.stem.letters + best.suffix.letters.removesuffix(ALEF))
    return best.pos.startswith("adj") or (is_listed and is_derived and best.rat != "r")


def shape_of(words: Sequence[AnalysedWord], first: int, last: int) -> Shape:
    """The shape of these words of a sentence."""
    head, own = words[first].best, [word.best for word in words[first : last + 1]]
    pronoun = next((each.enc0.partition("_")[0] for each in own if each.enc0.endswith("poss")), "")
    is_definite = bool(pronoun) or any(each.prc0 == sources.ARTICLE for each in own)
    ending = head.suffix.letters
    shows_accusative = ending == ALEF and head.num == "s" and head.pos != "verb"
    has_nun = head.form_num in ("d", "p") and ending.endswith(NUN)
    has_owner = (
        not (is_definite or shows_accusative or has_nun) and last + 1 < len(words) and may_be_owner(words[last + 1])
    )
    before = words[first - 1].best if first else None
    is_owner = (
        before
        and before.pos == "noun"
        and before.prc0 != sources.ARTICLE
        and before.enc0 in ABSENT
        and not head.prefix.letters.startswith(WAW)
    )
    if (
        head.prc1 not in ABSENT
        or (before and before.pos in ("prep", "noun_quant"))
        or (is_owner and not shows_accusative)
    ):
        case = "g"
    elif shows_accusative:
        case = "a"
    else:
        case = head.cas if head.cas in ("n", "a", "g") else "g"
    number = head.num if head.num in ("d", "p") else "s"
    return Shape(lead_of(head), is_definite, has_owner, pronoun, number, case)


def may_be_owner(word: AnalysedWord) -> bool:
    best = word.best
    if not best.is_arabic or lead_of(best) or word.text in small_words("ar never in a phrase"):
        return False
    if best.pos in ("pron_dem", "noun_quant") or best.prc0 == sources.ARTICLE:
        return best.pos != "pron_rel"
    return best.pos.startswith("noun") and not may_be_adjective(word) and best.suffix.letters != ALEF


def agreement_with(noun: Reading) -> tuple[str, str]:
    """The gender and number of what agrees with a noun."""
    wanted = {"gen": "m", "num": "s"} | agreement_of(noun)
    return wanted["gen"], wanted["num"]


def has_pattern(pattern: re.Pattern[str], word: str) -> bool:
    return bool(pattern.fullmatch(to_buckwalter(letters_of(word))))
