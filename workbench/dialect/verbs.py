"""Dialect verbs: their clitics and endings, round a listed or a Standard stem, and the Standard verb for each."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from workbench.dialect.glossary import Glossary, Kind
from workbench.dialect.grammar import NO_CUT, Affix, Cut, affixes, pronoun_morph, role, with_pronoun
from workbench.dialect.identification import Dialect
from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import WITHOUT_CLITICS
from workbench.morphology.reading import Reading
from workbench.text.script import bare, fold

PAST, PRESENT, IMPERATIVE, PARTICIPLE = "past", "present", "imperative", "participle"
ASPECTS = {PAST: "p", PRESENT: "i", IMPERATIVE: "c"}
_NONE = Affix("")


@dataclass(frozen=True, slots=True)
class Verb:
    standard: str
    """A Standard form of it, and any preposition that it takes."""
    tense: str
    person: str
    is_negated: bool = False
    is_future: bool = False
    pronoun: str = ""
    dative: str = ""
    is_listed: bool = False
    is_marked: bool = False
    """Whether it has an affix that Standard Arabic has not."""
    has_aspect: bool = False
    dialects: tuple[Dialect, ...] = ()
    cut: Cut = NO_CUT


class _Head(NamedTuple):
    """What stands before a stem, as written."""

    negation: str
    aspect: str
    prefix: str
    has_lost_alif: bool = False
    """The first person's alif is lost after an aspect."""


class _Tail(NamedTuple):
    """What follows a stem, as written. `dative` is the pronoun after `preposition`."""

    ending: str
    pronoun: str
    preposition: str
    dative: str
    negation: str


@cache
def _heads() -> dict[str, list[_Head]]:
    heads: dict[str, list[_Head]] = {}
    for negation, (letters, aspect) in product(("", "م", "ما"), [("", _NONE), *affixes("aspect").items()]):
        if letters == "م":  # It is the Levant's ب before the ن of "we".
            heads.setdefault(negation + "من", []).append(_Head(negation, letters, "ن"))
            continue
        for prefix in ("ي", "ت", "ن", "ا", *[""] * (not letters)):
            heads.setdefault(negation + letters + prefix, []).append(_Head(negation, letters, prefix))
        if letters and Dialect.MAGHREBI not in aspect.dialects:
            heads.setdefault(negation + letters, []).append(_Head(negation, letters, "", True))
    return heads


@cache
def _tails() -> dict[str, list[_Tail]]:
    endings = sorted({shape.partition("_")[2] for tense in ASPECTS for shape in affixes(tense)})
    objects = ["", *(letters for letters in affixes("pronoun") if letters != "ي")]
    datives = [("", ""), *((to, letters) for letters in affixes("pronoun") for to in ("ل", "لي") if letters != "ني")]
    tails: dict[str, list[_Tail]] = {}
    for ending, pronoun, dative, negation in product(endings, objects, datives, ("", "ش", "يش")):
        tail = _Tail(ending, pronoun, *dative, negation)
        tails.setdefault("".join(tail), []).append(tail)
    return tails


class Verbs:
    def __init__(self, glossary: Glossary, morphology: Morphology) -> None:
        self._glossary, self._morphology = glossary, morphology
        self._has_stem = lru_cache(1 << 13)(self._lexicon_has)
        self._forms = lru_cache(1 << 8)(self._standard_forms)

    def parse(self, key: str, dialects: Collection[Dialect], *, wants_present: bool = False) -> Verb | None:
        """The simplest reading of a word as a verb, favouring listed stems and these dialects."""
        parses = self._parses(key, dialects)
        return min(parses, key=lambda each: each[0] - wants_present * (each[1].tense == PRESENT), default=(0, None))[1]

    def conjugated(self, verb: Verb, *, is_subjunctive: bool = False) -> str | None:
        """With its particles and pronouns. None if the lexicon lacks the form."""
        citation, *prepositions = verb.standard.split()
        particle, aspect, mood = "", ASPECTS[verb.tense], "s" if is_subjunctive else "i"
        if verb.is_negated:
            particle, mood = ("لن ", "s") if verb.is_future else ("لا ", "i") if verb.tense == PRESENT else ("لم ", "j")
            aspect = "i"
        elif verb.is_future:
            particle = "س"
        forms = self._forms(citation)
        word = forms.get((aspect, verb.person, mood)) or forms.get((aspect, verb.person, ""))
        if word is None and verb.person == "1ms" and (plural := forms.get(("i", "1mp", mood))) and aspect == "i":
            word = ("أ" + plural[1:]).replace("أأ", "آ")
        if word is None:
            return None
        pronoun, dative = verb.pronoun, verb.dative
        if bool(pronoun) != bool(dative) and bare(citation) in role("object-after"):
            prepositions, pronoun, dative = [role("object-after")[bare(citation)]], pronoun or dative, ""
        if pronoun and prepositions:
            prepositions[-1] += "ي" if pronoun == "ني" else pronoun
        elif pronoun:
            word = with_pronoun(word.removesuffix("ا") if word.endswith("وا") else word, pronoun)
        return " ".join([particle + word, *prepositions, *(["ل" + dative] if dative else [])])

    def cited(self, citation: str) -> Reading | None:
        """A Standard verb's likeliest reading in the active voice, without clitics."""
        readings = (each for each in self._morphology.readings(citation) if each.pos == "verb" and not each.is_guess)
        return next((each for each in readings if each.vox == "a" and each.enc0 == "0" and each.prc2 == "0"), None)

    def _parses(self, key: str, dialects: Collection[Dialect]) -> Iterator[tuple[float, Verb]]:
        heads, tails = _heads(), _tails()
        starts = [start for start in range(min(6, len(key))) if key[:start] in heads]
        for start, end in product(starts, [end for end in range(1, len(key) + 1) if key[end:] in tails]):
            for head, tail in product(heads[key[:start]], tails[key[end:]]):
                if start < end and (not head.negation or tail.negation or key.startswith("ما")):
                    tenses = (PRESENT,) if head.aspect else ASPECTS
                    yield from filter(
                        None, (self._parse(head, key[start:end], tail, each, dialects) for each in tenses)
                    )

    def _parse(
        self, head: _Head, stem: str, tail: _Tail, tense: str, dialects: Collection[Dialect]
    ) -> tuple[float, Verb] | None:
        """The verb, after how far-fetched it is."""
        subject = affixes(tense).get(f"{'ا' if head.has_lost_alif else head.prefix}_{tail.ending}")
        found = subject and self._stem(stem, tense, tail.ending, dialects)
        if not subject or not found:
            return None
        standard, is_listed, home = found
        is_negated = bool(head.negation or tail.negation)
        if tense == IMPERATIVE and (is_negated or not is_listed):
            return None
        aspect, pronouns = affixes("aspect").get(head.aspect, _NONE), affixes("pronoun")
        homes = [each for each in (aspect, subject, Affix("", home)) if each.dialects]
        person = _person(subject.value, tense, stem, tail, dialects)
        has_own_ending = tail.ending in ("و", "توا") or bool(subject.dialects) or standard + "ي" == stem
        verb = Verb(
            standard,
            tense,
            person,
            is_negated,
            # The Gulf's ب is the future.
            aspect.value == "future" or (head.aspect == "ب" and set(dialects) == {Dialect.GULF}),
            pronouns.get(tail.pronoun, _NONE).value,
            pronouns.get(tail.dative, _NONE).value,
            is_listed,
            bool(head.aspect or is_negated or tail.dative or has_own_ending or tail.pronoun == "و"),
            bool(head.aspect),
            min((each.dialects for each in homes), key=len, default=()),
            _cut(head, tail, tense, person.upper(), aspect),
        )
        strangers = sum(not each.suits(dialects) for each in homes)
        return 2 * strangers - 2.2 * is_listed + _oddness(head, stem, tail, tense), verb

    def _stem(
        self, stem: str, tense: str, ending: str, dialects: Collection[Dialect]
    ) -> tuple[str, bool, tuple[Dialect, ...]] | None:
        """A Standard form of the verb, whether it was listed, and for which dialect."""
        stems = _stems(stem, tense, ending)
        for each in stems:
            entry = self._glossary.find(Kind.PAST if tense == PAST else Kind.PRESENT, each, dialects)
            if entry and (len(stem) > 1 or ending) and (entry.suits(dialects) or not self._has_stem(each, tense)):
                return entry.standard, True, entry.dialects
        found = next((each for each in stems if len(stem) > 1 + (each != stem) and self._has_stem(each, tense)), None)
        return (found if tense == PAST else "ي" + found, False, ()) if found else None

    def _lexicon_has(self, stem: str, tense: str) -> bool:
        lexicon, aspect = self._morphology.lexicon(), ("asp", "p" if tense == PAST else "i")
        matches = lexicon.matches(stem if tense == PAST else "ي" + stem) if lexicon else []
        return any(
            aspect in entry.values and ("vox", "p") not in entry.values and fold(entry.key) == stem
            for entry, _ in matches
        )

    def _standard_forms(self, citation: str) -> dict[tuple[str, str, str], str]:
        forms: dict[tuple[str, str, str], str] = {}
        if reading := self.cited(citation):
            for form in self._morphology.forms(reading.lemma_id, vox="a", **WITHOUT_CLITICS):
                for mood in (form.mod, ""):
                    forms.setdefault((form.asp, form.per + form.gen + form.num, mood), bare(form.word))
        return forms


def _stems(stem: str, tense: str, ending: str) -> list[str]:
    """The forms under which a stem may be listed, as it changes before an ending."""
    # A final vowel gives way to the ending's, and Standard ى is often written as it sounds.
    if ending[:1] in ("و", "ي"):
        return [stem, stem + "ي"]
    if stem[-1] == "ا":
        return [stem, stem[:-1] + "ي"]
    if tense != PAST or not ending:
        return [stem]
    # A hollow verb loses its alif (شفت, روحت), a doubled one gains a vowel (رديت), and a weak one loses it (حكت).
    hollow = [stem[0] + "ا" + stem[-1]] if len(stem) == 2 or (len(stem) == 3 and stem[1] in "وي") else []
    return [stem, *hollow, *([stem[:-1], stem[:-1] + "ا"] if stem[-1] == "ي" else [stem + "ي"])]


def _oddness(head: _Head, stem: str, tail: _Tail, tense: str) -> float:
    """A stem of three letters with few affixes is the plainest."""
    return (
        {1: 1.3, 2: -1.4}.get(len(stem), 0.3 * len(stem) - 3)
        + 0.6 * bool(tail.pronoun)
        + 0.5 * bool(tail.dative)
        + 0.3 * (tense != PRESENT)
        + 0.9 * (tense == IMPERATIVE and bool(tail.ending))
        + (bool(head.negation) != bool(tail.negation))
        # تركتو is more often "I left it" than "you left".
        + 0.8 * (tail.ending == "تو" and not tail.pronoun)
        # Nobody says "I tell me".
        + 3 * (tense == PRESENT and (head.prefix == "ا" or head.has_lost_alif) and _acts_on_me(tail))
        # The alif of ماوصلش is more often the negation's than the first person's.
        + 0.4 * (head == _Head("م", "", "ا"))
    )


def _cut(head: _Head, tail: _Tail, tense: str, person: str, aspect: Affix) -> Cut:
    kind = f"{ASPECTS[tense].upper()}V"
    subject = person.replace("1M", "1")
    before = (head.negation, "NEG_PART"), (head.aspect, "FUT_PART" if aspect.value == "future" else "PROG_PART")
    ending = f"{kind}SUFF_SUBJ:{subject.lstrip('123') if tense == PRESENT and person.endswith('P') else subject}"
    return Cut(
        (*before, (head.prefix * (tense == PRESENT), f"IV{subject}")),
        (
            (tail.ending, ending),
            pronoun_morph(tail.pronoun, f"{kind}SUFF_DO:"),
            (tail.preposition, "PREP"),
            pronoun_morph(tail.dative, "PRON_"),
            (tail.negation, "NEG_PART"),
        ),
    )


def _acts_on_me(tail: _Tail) -> bool:
    return tail.pronoun == "ني" or tail.dative == "ي"


def _person(person: str, tense: str, stem: str, tail: _Tail, dialects: Collection[Dialect]) -> str:
    ending = tail.ending
    if tense == PAST and ending == "ت" and "ا" in stem[-2:]:
        return "3fs"  # The long vowel of شافت, which شفت has lost.
    if tense == PAST and ending == "ت" and _acts_on_me(tail):
        return "2ms"
    if tense == PRESENT and person == "1mp" and not ending and set(dialects) == {Dialect.MAGHREBI}:
        return "1ms"  # In the Maghreb نكتب is "I write", and نكتبو "we write".
    return person
