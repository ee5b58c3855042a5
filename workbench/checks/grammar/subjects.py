"""What the English source tells and Arabic's letters seldom do: a subject from an object, and an adjective's noun."""

from workbench.aligner.word_evidence import is_function_word
from workbench.checks.grammar.words import WordProfile, Words
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import listed
from workbench.morphology.english import English, GlossMatch
from workbench.morphology.reading import Reading
from workbench.text.languages import ENGLISH

_NEAR = 5


def follows_as_subject(pair: Pair, words: Words, at: int) -> bool:
    """Whether the noun after the verb at `at` is its subject, and not the object of a subject left unsaid."""
    verb, noun = words[at], words.at(at + 1)
    if not noun.is_noun or not noun.is_plain or noun.has_tanwin_alif or noun.letters in listed("preposition", "adverb"):
        return False
    if noun.adjective_forms or (not noun.is_definite and not words.at(at + 2).has_article):
        return False
    if not pair.is_bilingual:
        return False
    source = pair.source.forms
    verb_places, noun_places = _places(source, verb.verbs), _places(source, noun.nominals)
    opens = all(word.letters in listed("opener") for word in words[:at])
    if verb_places and noun_places:
        place = verb_places[0]
        between = source[noun_places[0] : place]
        is_unbroken = listed("english pronoun", "english link").isdisjoint(between)
        return noun_places[-1] < place and is_unbroken and (opens or len(between) <= _NEAR) and len(verb_places) == 1
    # A sentence that opens with a noun phrase has a subject of its own, which stands after an opening Arabic verb.
    has_pronoun = not listed("english pronoun").isdisjoint(source)
    is_first = not noun_places or noun_places[0] <= _NEAR
    return opens and is_first and source[0] in listed("english article") and not has_pronoun


def comes_first_in_source(pair: Pair, verb: WordProfile, noun: WordProfile) -> bool | None:
    """Whether the English has the noun before the verb, where its subjects stand. None if the glosses cannot tell."""
    source = pair.source.forms if pair.is_bilingual else []
    verb_places, noun_places = _places(source, verb.verbs), _places(source, noun.nominals)
    gaps = [place - other for place in verb_places for other in noun_places if place != other]
    return min(gaps, key=abs) > 0 if gaps else None


def describes_in_source(pair: Pair, adjective: WordProfile, noun: WordProfile) -> bool:
    """Whether the English has the adjective just before this noun, and no other noun after it, as in "new school"."""
    source = pair.source.forms if pair.is_bilingual else []
    is_content = [form == "-" or (form.isalpha() and not is_function_word(form, ENGLISH)) for form in source] + [False]
    return any(
        0 < last - first <= 2 and all(is_content[first:last]) and not is_content[last + 1]
        for first in _places(source, adjective.nominals)
        for last in _places(source, noun.nominals)
    )


def is_verb_in_source(pair: Pair, word: WordProfile) -> bool:
    source = pair.source.forms if pair.is_bilingual else []
    return bool(_places(source, word.verbs)) and not _places(source, word.nominals)


def may_be_personal(pair: Pair, verb: WordProfile) -> bool:
    """Whether a verb could be in the first or second person here. Many such forms look like the third's."""
    source = pair.source.forms
    speaks = not pair.is_bilingual or not listed("english speaker").isdisjoint(source)
    return speaks and any(reading.per != "3" for reading in verb.verbs)


def _places(source: list[str], readings: list[Reading]) -> list[int]:
    glosses = {reading.stem.gloss for reading in readings}
    words = [English(form) for form in source]
    return [at for at, word in enumerate(words) if any(word.match(gloss) >= GlossMatch.PART for gloss in glosses)]
