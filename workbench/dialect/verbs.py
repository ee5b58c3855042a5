"""Dialect verbs: their clitics and endings, round a listed or a Standard stem, and the Standard verb for each."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

from workbench.dialect.cues import Dialect
from workbench.dialect.glossary import Glossary, Kind
from workbench.dialect.grammar import Affix, affixes, with_pronoun
from workbench.morphology.analysis import Morphology
from workbench.text.script import bare, fold

PAST, PRESENT, IMPERATIVE = "past", "present", "imperative"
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


@cache
def _heads() -> dict[str, list[tuple[bool, Affix, str]]]:
    """What may stand before a stem: whether it negates, its aspect, and the person's prefix."""
    heads: dict[str, list[tuple[bool, Affix, str]]] = {}
    for negation, (letters, aspect) in product(("", "م", "ما"), [("", _NONE), *affixes("aspect").items()]):
        for prefix in ("ي", "ت", "ن", "ا", "")[: None if not letters else 4]:
            heads.setdefault(negation + letters + prefix, []).append((bool(negation), aspect, prefix))
        # The first person's alif is lost after an aspect or a negation.
        if letters and Dialect.MAGHREBI not in aspect.dialects:
            heads.setdefault(negation + letters, []).append((bool(negation), aspect, "ا"))
    return heads


@cache
def _tails() -> dict[str, list[tuple[str, str, str, bool]]]:
    """What may follow a stem: its ending, a pronoun as written, the pronoun after ل, and whether ش negates."""
    endings = {shape.partition("_")[2] for tense in ASPECTS for shape in affixes(tense)}
    objects = [letters for letters in affixes("pronoun") if letters != "ي"]
    datives = {f"ل{link}{letters}": letters for letters in affixes("pronoun") for link in ("", "ي") if letters != "ني"}
    tails: dict[str, list[tuple[str, str, str, bool]]] = {}
    for ending, pronoun, dative, negation in product(sorted(endings), ["", *objects], ["", *datives], ("", "ش", "يش")):
        tail = ending, pronoun, datives.get(dative, ""), bool(negation)
        tails.setdefault(ending + pronoun + dative + negation, []).append(tail)
    return tails


class Verbs:
    def __init__(self, glossary: Glossary, morphology: Morphology) -> None:
        self._glossary, self._morphology = glossary, morphology
        self._has_stem = lru_cache(1 << 15)(self._lexicon_has)
        self._forms = lru_cache(1 << 11)(self._standard_forms)

    def parse(self, key: str, dialects: Collection[Dialect]) -> Verb | None:
        """The simplest reading of a word as a verb, favouring listed stems and these dialects."""
        return min(self._parses(key, dialects), key=lambda parse: parse[0], default=(0, None))[1]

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
        if verb.pronoun and prepositions:
            prepositions[-1] += verb.pronoun.removeprefix("ن") if verb.pronoun == "ني" else verb.pronoun
        elif verb.pronoun:
            word = with_pronoun(word.removesuffix("ا") if word.endswith("وا") else word, verb.pronoun)
        return " ".join([particle + word, *prepositions, *(["ل" + verb.dative] if verb.dative else [])])

    def _parses(self, key: str, dialects: Collection[Dialect]) -> Iterator[tuple[float, Verb]]:
        heads, tails, pronouns = _heads(), _tails(), affixes("pronoun")
        starts = [start for start in range(min(6, len(key))) if key[:start] in heads]
        for start, end in product(starts, [end for end in range(1, len(key) + 1) if key[end:] in tails]):
            stem = key[start:end]
            for (ma, aspect, prefix), (ending, pronoun, dative, sh) in product(heads[key[:start]], tails[key[end:]]):
                if not stem or (ma and not sh and not key.startswith("ما")):
                    continue
                for tense in (PRESENT,) if aspect.value else ASPECTS:
                    person = affixes(tense).get(f"{prefix}_{ending}")
                    found = person and self._stem(stem, tense, ending, dialects)
                    if not person or not found or (tense == IMPERATIVE and (ma or sh or not found[1])):
                        continue
                    standard, is_listed, home = found
                    is_marked = bool(aspect.value or ma or sh or dative or person.dialects) or "و" in (ending, pronoun)
                    homes = [each for each in (aspect, person, Affix("", home)) if each.dialects]
                    cost = sum(not each.suits(dialects) for each in homes) * 2 - is_listed * 2.2 - len(stem) * 0.7
                    cost += (
                        0.6 * bool(pronoun)
                        + 0.5 * bool(dative)
                        + 0.3 * (tense != PRESENT)
                        + (ma != sh)
                        + 0.8 * (ending == "تو" and sh)
                        - (len(stem) > 3) * (3 - len(stem))
                    )
                    yield (
                        cost + 2 * (len(stem) == 1),
                        Verb(
                            standard,
                            tense,
                            _person(person.value, tense, stem, ending, dialects, "ني" in pronoun or dative == "ي"),
                            ma or sh,
                            aspect.value == "future",
                            pronouns.get(pronoun, _NONE).value,
                            pronouns.get(dative, _NONE).value,
                            is_listed,
                            is_marked,
                            bool(aspect.value),
                            min((each.dialects for each in homes), key=len, default=()),
                        ),
                    )

    def _stem(
        self, stem: str, tense: str, ending: str, dialects: Collection[Dialect]
    ) -> tuple[str, bool, tuple[Dialect, ...]] | None:
        """A Standard form of the verb, whether it was listed, and for which dialect."""
        # A final vowel gives way to the ending's, and Standard ى is often written as it sounds.
        stems = (
            [stem, stem + "ي"] if ending[:1] in ("و", "ي") else [stem, stem[:-1] + "ي"] if stem[-1] == "ا" else [stem]
        )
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
        readings = [each for each in self._morphology.readings(citation) if each.pos == "verb" and not each.is_guess]
        plain = (each for each in readings if each.vox == "a" and each.enc0 == "0" and each.prc2 == "0")
        forms: dict[tuple[str, str, str], str] = {}
        if reading := next(plain, None):
            clitics = dict.fromkeys(("prc0", "prc1", "prc2", "prc3", "enc0"), "0")
            for form in self._morphology.forms(reading.lemma_id, vox="a", **clitics):
                for mood in (form.mod, ""):
                    forms.setdefault((form.asp, form.per + form.gen + form.num, mood), bare(form.word))
        return forms


def _person(person: str, tense: str, stem: str, ending: str, dialects: Collection[Dialect], acts_on_me: bool) -> str:
    if tense == PAST and ending == "ت" and "ا" in stem[-2:]:
        return "3fs"  # The long vowel of شافت, which شفت has lost.
    if tense == PAST and ending == "ت" and acts_on_me:
        return "2ms"
    if tense == PRESENT and person == "1mp" and not ending and set(dialects) == {Dialect.MAGHREBI}:
        return "1ms"  # In the Maghreb نكتب is "I write", and نكتبو "we write".
    return person
