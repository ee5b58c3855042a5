"""Out-of-vocabulary handling: four techniques for a word that an engine does not know.

They are Habash's REMOOV (2008). Two relate it to a word that the engine does know, another inflection or a near
spelling, and reuse that word's translations. Two make new ones: the lexicon's glosses, and transliteration.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import chain, islice
from string import ascii_lowercase

from workbench.drafting.term_forms import english_plural, is_english_plural
from workbench.facts.names.writing import usual_spellings
from workbench.language.clitics import without_proclitics
from workbench.language.english_stems import bases, spelling
from workbench.language.english_words import is_listed
from workbench.language.letters import letters_of
from workbench.language.names import LONGEST_WORD, seen_translations, transliterations
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.inflection.sources import ABSENT
from workbench.morphology.lexicon import Lemma
from workbench.morphology.reading import Reading
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic
from workbench.text.script import has_arabic

_ARABIC_LETTERS = to_arabic("AlymwnrtbpEdshfkqHj$STxzgvD*Z><}&'Y|")
_EACH = 4


class OovTechnique(StrEnum):
    """The techniques, in the order in which they are offered."""

    KNOWN_NAME = "known name"
    INFLECTION = "inflection"
    SPELLING = "spelling"
    GLOSS = "gloss"
    TRANSLITERATION = "transliteration"


@dataclass(frozen=True, slots=True)
class Suggestion:
    text: str
    technique: OovTechnique
    through: str = ""
    """The known word whose translation this is."""


@dataclass(frozen=True)
class OutOfVocabulary:
    """Suggestions between Arabic and English, in whichever direction the word's script implies."""

    morphology: Morphology
    translations: Callable[[Sequence[str]], Sequence[Sequence[str]]]
    """The engine's translations of each of some words that it knows, best first."""
    knows: Callable[[str], bool] | None = None
    """The engine's vocabulary. That of a model which cuts words into pieces is taken to be the lexicon's."""
    own_names: Callable[[str], Iterable[str]] = lambda word: ()
    """How the user has translated a name before."""

    def suggestions(self, word: str) -> list[Suggestion]:
        word = letters_of(word) if has_arabic(word) else word
        if not 0 < len(word) <= LONGEST_WORD:
            return []
        names = self.known_names(word)
        related = dict.fromkeys(() if names else self.near_spellings(word), OovTechnique.SPELLING)
        related = dict.fromkeys(self.inflections(word), OovTechnique.INFLECTION) | related
        recycled = zip(related, self.translations(list(related)) if related else (), strict=True)
        found = [
            *(Suggestion(text, OovTechnique.KNOWN_NAME) for text in names),
            *(Suggestion(text, related[known], known) for known, texts in recycled for text in texts[:2]),
            *(Suggestion(text, OovTechnique.GLOSS) for text in self.glosses(word)),
            *(Suggestion(text, OovTechnique.TRANSLITERATION) for text in self.transliterations(word)),
        ]
        distinct: dict[str, Suggestion] = {}
        for suggestion in found:
            distinct.setdefault(suggestion.text.casefold(), suggestion)
        return list(distinct.values())

    def inflections(self, word: str) -> list[str]:
        """Known forms of the same lemma, those that differ least in meaning first."""
        if not has_arabic(word):
            return _first(filter(self._is_known, sorted(bases(word) - {spelling(word)})), 2)
        forms = (
            form
            for reading in self._readings(word)[:1]
            if reading.pos != "noun_prop"
            for form in sorted(
                self.morphology.forms(reading.lemma_id, pos=reading.pos, prc2="0", prc1="0", enc0="0"),
                key=lambda form: _difference(reading, form),
            )
        )
        return _first((form.word for form in forms if form.word != word and self._is_known(form.word)), 2)

    def near_spellings(self, word: str) -> list[str]:
        """Known words one slip away from a word that the lexicon lacks too."""
        if len(word) < 3 or self._is_in_lexicon(word):
            return []
        near = [slip for slip in dict.fromkeys(_slips(word.lower())) if self._is_known(slip)]
        # A slip that only makes another clitic or ending is the least likely.
        return sorted(near, key=lambda slip: has_arabic(slip) and _affixes(self.morphology.readings(slip)[0]))[:_EACH]

    def glosses(self, word: str) -> list[str]:
        """In the plural if the word is."""
        if has_arabic(word):
            readings = [reading for reading in self._readings(word) if reading.pos != "noun_prop"]
            return _first(_in_number(sense, reading) for reading in readings for sense in reading.senses)
        wanted = sorted(bases(word), key=lambda base: base != spelling(word))
        lemmas = (
            lemma for base in wanted for lemma in self.morphology.glossed(base) if base in map(spelling, lemma.senses)
        )
        return _first(self._spelled(lemma.id, lemma.lex, word) for lemma in lemmas if lemma.pos != "noun_prop")

    def known_names(self, word: str, *, is_a_name: bool = False) -> list[str]:
        """From the user, then the lexicon, then the open bitext."""
        if has_arabic(word):
            readings = [each for each in self._readings(word) if each.pos == "noun_prop"]
            listed = [name for each in readings if not is_a_name or each.stem.letters == word for name in each.senses]
            spellings = [word] if is_a_name or self._is_in_lexicon(word) else list(without_proclitics(word))
        else:
            names = (lemma for lemma in self.morphology.glossed(word.partition(" ")[0]) if lemma.pos == "noun_prop")
            # "new" is not the New of New York.
            is_ordinary = word.islower() and not is_a_name and is_listed(word)
            meant = [name for name in names if word.casefold() in map(str.casefold, name.senses) and not is_ordinary]
            listed = [written for name in meant for written in self._name_spellings(name)]
            spellings = [word]
        seen = chain.from_iterable(map(seen_translations, spellings)) if is_a_name or self._may_be_a_name(word) else ()
        return _first(chain(self.own_names(word), listed, seen))

    def transliterations(self, word: str) -> list[str]:
        if not self._may_be_a_name(word):
            return []
        whole, *rests = without_proclitics(word)
        # An opening letter may be a clitic, or the name's own.
        return _first(
            [*transliterations(whole, _EACH), *(name for rest in rests for name in transliterations(rest, 2))], 8
        )

    def _name_spellings(self, name: Lemma) -> list[str]:
        """The shortest first: the lexicon files a name under its fullest spelling, and print uses the fewest vowels."""
        lexicon, lex = self.morphology.lexicon(), letters_of(name.lex)
        stems = [stem.letters for stem in lexicon.stems(name.id)] if lexicon else []
        return sorted((stem for stem in stems if stem[-1] == lex[-1]), key=lambda stem: len(lex) <= len(stem)) or [lex]

    def _may_be_a_name(self, word: str) -> bool:
        is_marked = any(each.pos == "noun_prop" for each in self._readings(word)) or word[0].isupper()
        return is_marked or not self._is_in_lexicon(word)

    def _readings(self, word: str) -> list[Reading]:
        return [each for each in self.morphology.readings(word) if each.is_arabic and not each.is_guess]

    def _is_known(self, word: str) -> bool:
        if self.knows:
            return self.knows(word)
        return self.morphology.is_known(word, exactly=True) if has_arabic(word) else self._is_a_gloss(word)

    def _is_in_lexicon(self, word: str) -> bool:
        return (
            self.morphology.is_known(word, exactly=True)
            if has_arabic(word)
            else any(map(self._is_a_gloss, bases(word)))
        )

    def _is_a_gloss(self, word: str) -> bool:
        return bool(self.morphology.glossed(word))

    def _spelled(self, lemma_id: str, lex: str, english: str) -> str:
        nouns = (each for each in self._readings(letters_of(lex)) if each.lemma_id == lemma_id and each.pos == "noun")
        noun = next(nouns, None) if is_english_plural(english) else None
        plural = noun and reinflect(self.morphology, noun, num="p")
        return plural.spelling if plural else letters_of(lex)


def name_spellings(morphology: Morphology, name: str, count: int = 5) -> list[str]:
    """A name in the other script: its usual spelling and its known translations first, and then by its sound."""
    usual = usual_spellings(name) if name.strip() else []
    known = OutOfVocabulary(morphology, lambda words: ()).known_names(name, is_a_name=True) if name else []
    # The lexicon has the Bible's John for Yahya.
    return _first([*usual[:3], *known[: 0 if usual else 2], *transliterations(name, count)], count)


def _first(texts: Iterable[str], count: int = _EACH) -> list[str]:
    seen: dict[str, None] = {}
    return list(islice((seen.setdefault(text) or text for text in texts if text not in seen), count))


def _in_number(sense: str, reading: Reading) -> str:
    if reading.pos != "noun" or reading.num not in ("d", "p"):
        return sense
    return english_plural(sense)


def _difference(reading: Reading, form: Reading) -> int:
    """English shows number, tense, voice and person, and seldom the rest. It has a plural for the dual."""
    telling = sum(
        getattr(reading, name).replace("d", "p") != getattr(form, name).replace("d", "p")
        for name in ("num", "asp", "vox", "per")
    )
    return 4 * telling + 3 * (form.num == "d") + (reading.gen != form.gen) + (reading.prc0 != form.prc0)


def _affixes(reading: Reading) -> int:
    return sum(getattr(reading, clitic) not in ABSENT for clitic in ("prc2", "prc1", "enc0"))


def _slips(word: str) -> Iterator[str]:
    """A letter mistaken, two letters swapped, one too many, or one left out."""
    letters = _ARABIC_LETTERS if has_arabic(word) else ascii_lowercase
    cuts = [(word[:at], word[at:]) for at in range(len(word))]
    yield from (head + new + tail[1:] for head, tail in cuts for new in _confused_with(tail[0]))
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-1])
    yield from (head + tail[1:] for head, tail in cuts)
    yield from (head + new + tail for head, tail in [*cuts, (word, "")] for new in letters)


@cache
def _confused_with(letter: str) -> str:
    groups = [group for _, row in resource_rows("engines/confusions.tsv") for group in row.split() if letter in group]
    return ("".join(groups) if has_arabic(letter) else ascii_lowercase).replace(letter, "")
