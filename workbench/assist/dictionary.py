"""The lexicon as a dictionary of Arabic and English."""

from dataclasses import dataclass

from workbench.assist.synonyms import synonyms
from workbench.language.english_stems import bases, spelling
from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.morphology.lexicon import Lemma
from workbench.morphology.reading import Reading
from workbench.text.buckwalter import to_arabic
from workbench.text.script import has_arabic
from workbench.text.words import word_texts

MOST_ENTRIES = 40
_MOST_WORDS = 6
# After an alif, these are only the seats that a final hamza takes before a pronoun.
_SEATS = (to_arabic("A&"), to_arabic("A}"))


@dataclass(frozen=True, slots=True)
class Headword:
    lemma: Lemma
    plurals: tuple[str, ...]
    """A noun's broken plurals, vowelled."""
    synonyms: tuple[str, ...]


def look_up(morphology: Morphology, query: str) -> list[Headword]:
    """The lemmas of Arabic words in any form, or those whose glosses hold all of some English words."""
    words = word_texts(query)[:_MOST_WORDS]
    lemmas = _read(morphology, words) if has_arabic(query) else _glossed(morphology, words)
    distinct = list({(lemma.id, lemma.pos): lemma for lemma in lemmas}.values())
    return [
        Headword(
            lemma, _plurals(morphology, lemma), tuple(dict.fromkeys(each.lex for each in synonyms(morphology, lemma)))
        )
        for lemma in distinct[:MOST_ENTRIES]
    ]


def _read(morphology: Morphology, words: list[str]) -> list[Lemma]:
    readings = [each for word in words for each in morphology.readings(word) if each.is_arabic and not each.is_guess]
    return [Lemma(each.lemma_id, each.lex, each.pos, each.root, _own_senses(morphology, each)) for each in readings]


def _own_senses(morphology: Morphology, reading: Reading) -> tuple[str, ...]:
    """Those of the dictionary form, where a plural is glossed in the plural."""
    forms = morphology.readings(letters_of(reading.lex))
    return next(
        (form.senses for form in forms if form.lemma_id == reading.lemma_id and form.num != "p"), reading.senses
    )


def _glossed(morphology: Morphology, words: list[str]) -> list[Lemma]:
    if not words:
        return []
    longest = max(words, key=len)
    forms = dict.fromkeys([longest.lower(), spelling(longest), *sorted(bases(longest))])
    found = [lemma for form in forms for lemma in morphology.glossed(form)]
    glosses = [{spelling(word) for sense in lemma.senses for word in word_texts(sense)} for lemma in found]
    return [lemma for lemma, own in zip(found, glosses, strict=True) if all(own & bases(word) for word in words)]


def _plurals(morphology: Morphology, lemma: Lemma) -> tuple[str, ...]:
    lexicon = morphology.lexicon()
    stems = lexicon.stems(lemma.id) if lexicon and lemma.pos == "noun" else []
    plurals = [stem.diac for stem in stems if ("num", "p") in stem.values and not stem.letters.endswith(_SEATS)]
    return tuple(dict.fromkeys(plural for plural in plurals if morphology.is_known(letters_of(plural), exactly=True)))
