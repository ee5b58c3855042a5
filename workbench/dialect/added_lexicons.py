"""Words that only a dialect lexicon which the user has added can read."""

from collections.abc import Collection

from workbench.dialect.glossary import Glossary, Kind, key_of
from workbench.dialect.grammar import role
from workbench.dialect.identification import Dialect
from workbench.dialect.verbs import ASPECTS, Verb
from workbench.morphology.analysis import Morphology
from workbench.morphology.lexicons import Variety
from workbench.morphology.reading import Reading
from workbench.text.script import bare

_TENSES = {aspect: tense for tense, aspect in ASPECTS.items()}


def standard_for(
    word: str, dialects: Collection[Dialect], morphology: Morphology, glossary: Glossary
) -> str | Verb | None:
    """The Standard lemma, with the features that the dialect's lexicon finds in the word."""
    for dialect in dialects:
        lexicon = morphology.lexicon(Variety(dialect.value))
        for reading in lexicon.readings(word) if lexicon else ():
            listed = glossary.find(Kind.PAST if reading.pos == "verb" else Kind.NOUN, key_of(reading.lex), dialects)
            lemma = listed.standard if listed else _same_meaning(reading, morphology)
            if lemma and reading.asp in _TENSES:
                return _verb(lemma, reading)
            if lemma and not reading.suffix.letters:
                return reading.prefix.letters + bare(lemma)
    return None


def _same_meaning(reading: Reading, morphology: Morphology) -> str | None:
    """A lemma with the same English gloss or, since not every lexicon has glosses, the same letters."""
    glossed = (lemma for sense in reading.senses for lemma in morphology.glossed(sense))
    cognate = reading.lex if morphology.is_known(reading.lex) else None
    return next((lemma.lex for lemma in glossed if lemma.pos == reading.pos), cognate)


def _verb(lemma: str, reading: Reading) -> Verb:
    gender = "f" if reading.gen == "f" and reading.num == "s" and reading.per != "1" else "m"
    return Verb(
        lemma,
        _TENSES[reading.asp],
        reading.per + gender + reading.num,
        is_negated=reading.prc0.endswith("_neg"),
        is_future=reading.prc1.endswith("_fut"),
        pronoun=role("object").get(reading.enc0.partition("_")[0], ""),
    )
