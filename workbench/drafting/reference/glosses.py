"""A word alone, which gives an engine no context: where the lexicon knows nothing of its guess, the lexicon's word."""

from workbench.language import english_words, usage
from workbench.language.english_stems import bases, spelling
from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.text.script import has_arabic
from workbench.text.words import word_texts

_LIKELY = 0.02
_RARE = 20
"""An engine knows an Arabic word that edited text has more often than this, and its guess may be a better synonym."""


def gloss(morphology: Morphology, word: str, guess: str) -> str | None:
    """None if the guess is to stand."""
    return _english(morphology, word, guess) if has_arabic(word) else _arabic(morphology, word, guess)


def _is_glossed(morphology: Morphology, arabic: str, english: str) -> bool:
    """Whether any reading of any of the Arabic words has one of the English ones among its senses."""
    readings = (reading for word in word_texts(arabic) for reading in morphology.readings(word))
    senses = {base for each in readings for sense in each.senses for word in word_texts(sense) for base in bases(word)}
    return any(senses & bases(word) for word in word_texts(english))


def _english(morphology: Morphology, word: str, guess: str) -> str | None:
    is_invented = not all(map(english_words.is_listed, word_texts(guess.lower())))
    if usage.count(letters_of(word)) > _RARE and not is_invented:
        return None
    if not morphology.is_known(word, exactly=True) or _is_glossed(morphology, word, guess):
        return None
    best = next((reading for reading, _ in morphology.likely_readings(word, _LIKELY)), None)
    if not best or best.pos not in ("noun", "adj") or letters_of(best.lex) not in letters_of(word) or not best.senses:
        return None
    sense = best.senses[0]
    is_plain = sense.islower() and all(map(english_words.is_listed, sense.split()))
    return sense.capitalize() if is_plain else None


def _arabic(morphology: Morphology, word: str, guess: str) -> str | None:
    """The lexicon's Arabic is often bookish, so it replaces only a guess that is no word."""
    if all(usage.count(each) or morphology.is_known(each) for each in map(letters_of, word_texts(guess))):
        return None
    lemmas = [each for each in morphology.glossed(word.lower()) if each.pos in ("noun", "adj")]
    own = [each for each in lemmas if each.senses and spelling(each.senses[0]) == spelling(word)]
    return max((letters_of(each.lex) for each in own), key=usage.count, default=None)
