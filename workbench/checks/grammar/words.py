"""What grammar needs to know of a word: its plausible readings, and the forms that can agree with it.

A form is a gender and a number in CAMeL's letters: `ms`, `fs`, `md`, `fd`, `mp` or `fp`.
"""

import sys
from collections import defaultdict
from typing import NamedTuple

from workbench.checks.context import CheckContext
from workbench.checks.pair import Pair, once_a_pair
from workbench.checks.vocabulary import listed, members
from workbench.language import usage
from workbench.language.clitics import ARTICLE, after_article
from workbench.language.letters import ALEF, ALEF_MAKSURA, HAMZA, TA_MARBUTA, WAW, YA, letters_of
from workbench.morphology.entries import NO_CLITIC
from workbench.morphology.reading import Reading
from workbench.text.languages import ARABIC
from workbench.text.script import FATHATAN

Forms = frozenset[str]

NO_FORMS: Forms = frozenset()
ALL_FORMS: Forms = frozenset(["ms", "fs", "md", "fd", "mp", "fp"])

_POSSIBLE, _PLAUSIBLE = 0.004, 0.02
_ENOUGH_EVIDENCE = 8


class WordProfile(NamedTuple):
    letters: str
    readings: tuple[Reading, ...] = ()
    """The plausible readings that spell it exactly, likeliest first. A word that is unknown or not Arabic has none."""
    verb: float = 0
    """The probability, out of context, that it is a verb."""
    nominal: float = 0
    has_article: bool = False
    has_conjunction: bool = False
    preposition: str = ""
    has_pronoun: bool = False
    core: str = ""
    """A nominal without the clitics before it."""
    concords: Forms = ALL_FORMS
    """The forms that can agree with it as a noun."""
    adjective_forms: Forms = NO_FORMS
    """The word's own forms, if it is used as an adjective that inflects."""
    has_tanwin_alif: bool = False
    is_name: bool = False
    shape: str = ""
    """The word's class and clitics, and in `agreement` its gender and number, as clues for `gender`."""
    agreement: str = ""

    @property
    def is_noun(self) -> bool:
        return self.nominal > 0.7

    @property
    def is_definite(self) -> bool:
        return self.has_article or self.has_pronoun

    @property
    def may_govern(self) -> bool:
        """Whether it could be the first noun of a construct phrase."""
        return self.nominal > 0.15 and not self.is_definite and not self.has_tanwin_alif

    @property
    def is_plain(self) -> bool:
        return not self.has_conjunction and not self.preposition

    @property
    def is_boundary(self) -> bool:
        return self.letters in BOUNDARIES

    @property
    def nominals(self) -> list[Reading]:
        return [reading for reading in self.readings if _is_nominal(reading)]

    @property
    def verbs(self) -> list[Reading]:
        return [reading for reading in self.readings if reading.pos == "verb"]


BOUNDARIES = frozenset(["", *".!?:;,\N{ARABIC COMMA}\N{ARABIC SEMICOLON}\N{ARABIC QUESTION MARK}"])
_EDGE = WordProfile("")


class Words(list[WordProfile]):
    """A side's tokens, with a boundary past each end."""

    def at(self, index: int) -> WordProfile:
        return self[index] if 0 <= index < len(self) else _EDGE

    def clause_start(self, index: int) -> int:
        while not self.at(index - 1).is_boundary:
            index -= 1
        return index


@once_a_pair
def words_of(pair: Pair) -> Words:
    """The words of the Arabic side."""
    side = pair.target if pair.target.language == ARABIC else pair.source
    words = Words([pair.context.ask(word_of, token.text) for token in side.tokens])
    for at, word in enumerate(words):
        # The defendant is "the one claimed against her" if she is a woman or a company.
        if words.at(at + 1).letters in members("on her") and word.letters in listed("passive party", joined=True):
            woman = pair.context.ask(word_of, members("woman")[0])
            words[at] = word._replace(core=woman.core, concords=woman.concords, agreement=woman.agreement)
    return words


def word_of(context: CheckContext, text: str) -> WordProfile:
    letters = letters_of(text)
    if not HAMZA <= letters[:1] <= YA:
        return WordProfile(letters, shape="0" if text[0].isdecimal() else "Latin" if text[0].isalpha() else letters)
    weighed = context.morphology.likely_readings(text, _POSSIBLE)
    weighed = [(reading, share) for reading, share in weighed if not reading.is_guess and reading.spelling == letters]
    total = sum(share for _, share in weighed)
    if total < 0.5:
        core = after_article(letters)
        shape, agreement = f"unknown {bool(core)} {letters[0] == WAW}", f"ends {letters[-1:]}"
        return WordProfile(letters, core=core or letters, has_article=bool(core), shape=shape, agreement=agreement)
    shares: defaultdict[str, float] = defaultdict(float)
    for reading, share in weighed:
        for kind in {reading.pos, reading.pos.partition("_")[0], reading.stem.diac}:
            shares[kind] += share / total
    readings = tuple(reading for reading, _ in weighed)
    nominal, is_name = shares["noun"] + shares["adj"], shares["noun_prop"] > 0.3
    best = next(filter(_is_nominal, readings)) if nominal > 0.15 else readings[0]
    word = WordProfile(
        letters,
        readings,
        shares["verb"],
        nominal,
        has_article=best.prc0 == "Al_det" or (best.pos == "noun_prop" and best.stem.letters.startswith(ARTICLE)),
        has_conjunction=best.prc2 not in NO_CLITIC,
        preposition=best.prc1 if best.prc1.endswith("prep") else "",
        has_pronoun=best.enc0 not in NO_CLITIC,
    )
    flags = "".join(
        str(int(bool(has))) for has in (word.has_article, word.has_conjunction, word.preposition, word.has_pronoun)
    )
    if not _is_nominal(best):
        shape = f"verb {best.asp}{best.vox} {flags}" if best.pos == "verb" else f"{best.stem.letters} {flags}"
        return word._replace(shape=shape, agreement=f"{best.per}{best.form_gen}{best.form_num} {best.enc0[:3]}")
    core = letters[len(best.prefix.letters) :]
    likely = [each for each in readings if _is_nominal(each) and shares[each.stem.diac] > _PLAUSIBLE * nominal]
    concords = _concords(likely or [best], best, core, is_name)
    adjective_forms = NO_FORMS if is_name else _adjective_forms(best, core, shares["adj"])
    has_alif = FATHATAN in text or (best.suffix.letters == ALEF and best.form_num == "s")
    kind = "adjective" if adjective_forms else "name" if is_name else "noun"
    kind = core if core in listed("preposition", "quantifier") else kind
    return word._replace(
        core=core,
        concords=concords,
        adjective_forms=adjective_forms,
        has_tanwin_alif=has_alif,
        is_name=is_name,
        shape=sys.intern(f"{kind} {flags}{int(has_alif)} {best.prc1[:1]} {word.verb > 0.2} {best.rat == 'r'}"),
        agreement=sys.intern(
            "".join(sorted(concords)) + f" {best.form_gen}{best.num}" + best.enc0[:3] * word.has_pronoun
        ),
    )


def _is_nominal(reading: Reading) -> bool:
    return reading.pos.startswith(("noun", "adj"))


def _concords(nominals: list[Reading], best: Reading, core: str, is_name: bool) -> Forms:
    """The lexicon's gender and number, widened and narrowed by what the corpus shows."""
    forms = {form for reading in nominals for form in _listed_concords(reading)}
    if is_name:
        forms |= {"ms", "fs"}
    if core in listed("quantifier") or any(reading.pos == "noun_num" for reading in nominals):
        return ALL_FORMS
    if best.enc0 not in NO_CLITIC:
        ending = best.morphemes[-1].start
        core = best.word[len(best.prefix.letters) : ending] if best.word == best.spelling else best.stem.letters
        core = core[:-1] + TA_MARBUTA if best.form_gen + best.form_num == "fs" else core
    seen = usage.habits(core)
    evidence = {"ms": seen.masculine, "fs": seen.feminine, "mp": seen.plural}
    total = sum(evidence.values())
    forms |= {form for form, times in evidence.items() if times > 0.15 * total and (times > 1 or form == "fs")}
    if total >= _ENOUGH_EVIDENCE and not is_name:
        unseen = {form for form in ("ms", "fs") if evidence[form] < 0.03 * total}
        # A broken plural takes the feminine singular as a group, even of people.
        forms = forms - (unseen - {"fs"} if "fp" in forms else unseen) or forms
    return frozenset({"ms", "fs", *forms} if core in listed("either gender") else forms)


def _listed_concords(reading: Reading) -> set[str]:
    genders = {reading.gen} if reading.gen in ("m", "f") else {"m", "f"}
    if reading.form_gen == "f" and reading.rat != "r":
        genders.add("f")
    if reading.num != "p":
        return {gender + ("d" if reading.num == "d" else "s") for gender in genders}
    if reading.form_num == "p":
        return {"mp"} if reading.form_gen == "m" else {"fs", "fp"}
    return {"fs", "fp", "mp"}


def _adjective_forms(best: Reading, core: str, share: float) -> Forms:
    """Nearly any adjective can be a noun, so only one that seldom is counts."""
    if best.enc0 not in NO_CLITIC or best.num != best.form_num or best.pos in ("adj_comp", "noun_num"):
        return NO_FORMS
    if core in listed("quantifier", "adverb") or best.suffix.letters in (YA, WAW) or core[-1] == ALEF_MAKSURA:
        return NO_FORMS
    stem, ending = best.stem.letters, best.suffix.letters
    masculine, feminine = usage.habits(stem), usage.habits(stem + TA_MARBUTA)
    if stem.endswith(YA) and masculine.definite + feminine.definite < _ENOUGH_EVIDENCE:
        is_adjective = share > 0.7
    else:
        is_adjective = _stands_as_adjective(masculine, feminine, usage.habits(core))
    if not is_adjective:
        return NO_FORMS
    # The dual and the masculine plural share an ending in the oblique cases.
    return frozenset({"md", "mp"} if ending[:1] == YA and best.form_num != "s" else {best.form_gen + best.form_num})


def _stands_as_adjective(masculine: usage.Habits, feminine: usage.Habits, own: usage.Habits) -> bool:
    if masculine.definite >= 3 and not masculine.after_definite:
        return False
    return (
        feminine.after_definite > 0
        and masculine.after_definite + feminine.after_definite > 0.5 * (masculine.definite + feminine.definite)
        and own.after_definite + 2 > 0.42 * own.definite
    )
