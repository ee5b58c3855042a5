"""What the English source tells and Arabic's letters seldom do: a subject from an object, and an adjective's noun."""

from functools import lru_cache

from workbench.aligner.word_evidence import is_function_word
from workbench.checks.grammar.words import Forms, WordProfile, Words
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import listed
from workbench.language.letters import letters_of
from workbench.morphology.english import English, GlossMatch
from workbench.morphology.reading import Reading
from workbench.text.languages import ENGLISH

_NEAR = 5
_english = lru_cache(1024)(English)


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
    is_content = [*map(_is_content, source), False]
    return any(
        0 < last - first <= 2 and all(is_content[first:last]) and not is_content[last + 1]
        for first in _places(source, adjective.nominals)
        for last in _places(source, noun.nominals)
    )


def follows_in_source(pair: Pair, participle: WordProfile, noun: WordProfile) -> bool:
    """Whether the English has a participle straight after this noun, as in "the law issued by"."""
    source = pair.source.forms if pair.is_bilingual else []
    after = {at + 1 for at in _places(source, noun.nominals)}
    return any(at in after and source[at].endswith(("ed", "ing")) for at in _places(source, list(participle.readings)))


def is_in_source(pair: Pair, word: WordProfile) -> bool:
    return pair.is_bilingual and bool(_places(pair.source.forms, list(word.readings)))


def is_verb_in_source(pair: Pair, word: WordProfile) -> bool:
    source = pair.source.forms if pair.is_bilingual else []
    return bool(_places(source, word.verbs)) and not _places(source, word.nominals)


def may_be_personal(pair: Pair, verb: WordProfile) -> bool:
    """Whether a verb could be in the first or second person here. Many such forms look like the third's."""
    source = pair.source.forms
    speaks = not pair.is_bilingual or not listed("english speaker").isdisjoint(source)
    return any(reading.per != "3" for reading in verb.verbs) and (speaks or _gives_an_order(source, verb))


def is_forbidden(pair: Pair, verb: WordProfile) -> bool:
    """Whether the English is a prohibition, and the verb can be said to its reader."""
    forbids = pair.source.forms[:2] == ["do", "not"] or pair.source.forms[:1] in (["don't"], ["never"])
    return forbids and any(reading.per == "2" for reading in verb.verbs)


def _gives_an_order(source: list[str], verb: WordProfile) -> bool:
    """Whether the verb's English opens a sentence, with no subject before it."""
    return any(at == 0 or source[at - 1] in ".:;" for at in _places(source, verb.verbs))


def has_subject_before(words: Words, at: int, forms: Forms) -> bool:
    """After a conjunction or a particle such as "when", the source decides. Elsewhere any noun of the clause may be."""
    if words[at].has_conjunction or words.at(at - 1).letters in listed("opener") - listed("preverb"):
        return False
    earlier = words[words.clause_start(at) : at]
    return any(
        word.has_pronoun or (word.nominal > 0.15 and word.concords & forms) or not word.readings for word in earlier
    )


def is_impersonal(verb: WordProfile) -> bool:
    return any(letters_of(reading.lex) in listed("impersonal") for reading in verb.verbs)


def place_in_source(pair: Pair, noun: WordProfile) -> str:
    """Where the noun's phrase stands in the English, as far as the small words round it tell."""
    source = pair.source.forms if pair.is_bilingual else []
    places = {_place(source, at) for at in _places(source, noun.nominals)}
    return places.pop() if len(places) == 1 else "stands twice" if places else "is not found"


def _place(source: list[str], at: int) -> str:
    start = at
    while start > max(0, at - 2) and _is_content(source[start - 1]):
        start -= 1
    is_determined = start > 0 and source[start - 1] in listed("english determiner")
    before = source[start - is_determined - 1] if start > is_determined else "."
    after = next((form for form in source[at + 1 : at + 4] if not _is_content(form)), "")
    if before in listed("english preposition"):
        return f"follows a preposition, {before == 'of'} {before == 'by'}"
    if after in listed("english auxiliary"):
        return "comes before an auxiliary"
    if not before.isalnum() or before in listed("english opener"):
        return "opens a clause" if is_determined or start == at or start == 0 else "is early in a clause"
    return "follows a verb" if is_determined else "stands elsewhere"


def _is_content(form: str) -> bool:
    return form == "-" or (form.isalpha() and not is_function_word(form, ENGLISH))


def _places(source: list[str], readings: list[Reading]) -> list[int]:
    glosses = {reading.stem.gloss for reading in readings}
    words = map(_english, source)
    return [at for at, word in enumerate(words) if any(word.match(gloss) >= GlossMatch.PART for gloss in glosses)]
