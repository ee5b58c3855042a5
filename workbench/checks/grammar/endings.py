"""Case and mood, where they show in letters."""

import re
from collections.abc import Iterator
from itertools import pairwise

from workbench.checks.finding import Finding
from workbench.checks.grammar.numeral_case import nominatives_after_prepositions
from workbench.checks.grammar.phrases import reinflected
from workbench.checks.grammar.subjects import follows_as_subject
from workbench.checks.grammar.words import WordProfile, Words, words_of
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import either, listed
from workbench.language.letters import ALEF, NUN, SHADDA, WAW, YA
from workbench.text.buckwalter import to_arabic

_NOMINATIVE_SEAT, _ACCUSATIVE_SEAT, _GENITIVE_SEAT = map(to_arabic, "&'}")
_SENTENCE_ENDS = frozenset(".!?\N{ARABIC QUESTION MARK}")
_WHY = to_arabic("ma")
_SEATED = re.compile(
    f"(?<={ALEF})[{_ACCUSATIVE_SEAT}{_NOMINATIVE_SEAT}{_GENITIVE_SEAT}](?={either('attached pronoun')}$)"
)


def case(pair: Pair) -> Iterator[Finding]:
    words, numerals = words_of(pair), dict(nominatives_after_prepositions(pair))
    yield from numerals.values()
    for at, word in enumerate(words):
        if _follows_who(pair, words, at):
            continue
        yield from _hamza_seat(pair, words, at)
        if at in numerals or not word.letters.endswith(NUN) or not (cases := _cases(word)):
            continue
        token, before = pair.target.tokens[at], words.at(at - 1)
        values = {"word": token.text}
        oblique = word.letters[:-2] + YA + NUN
        if cases == {"n"} and _is_governed(words, at):
            yield Finding("“{word}” is nominative, but needs the genitive here.", token, values, oblique)
        elif cases == {"n"} and word.is_plain and word.has_article and before.letters in listed("inna"):
            yield Finding("“{word}” is nominative, but needs the accusative here.", token, values, oblique)
        elif word.adjective_forms and word.is_plain and _describes_other_case(words, at, cases):
            yield Finding("“{word}” is not in the case of its noun.", token, values)
        elif "n" not in cases and at == 1 and before.verb > 0.9 and _is_subject(pair, words, at):
            yield Finding("“{word}” is the subject, and needs the nominative.", token, values)


def _follows_who(pair: Pair, words: Words, at: int) -> bool:
    """The preposition "from" is spelled as "who" is, which a nominative follows."""
    if words.at(at - 1).letters not in listed("who") or words[at].preposition:
        return False
    source = pair.source.forms
    if pair.is_bilingual and "who" not in source:
        return False
    ending = next((word.letters for word in words[at:] if word.letters in _SENTENCE_ENDS), "")
    is_question = ending in ("?", "\N{ARABIC QUESTION MARK}")
    opens = all(word.letters in listed("opener") for word in words[words.clause_start(at - 1) : at - 1])
    is_reported = words.at(at - 2).verb > 0.5 and any(
        first == "who" and second in listed("english after who") for first, second in pairwise(source)
    )
    return (opens and (is_question or source[:1] == ["who"])) or is_reported


def _hamza_seat(pair: Pair, words: Words, at: int) -> Iterator[Finding]:
    """Between a noun's final alif and its pronoun, the hamza's seat shows the case."""
    word, before, token = words[at], words.at(at - 1).letters, pair.target.tokens[at]
    found = _SEATED.search(token.text)
    if not found or word.nominal < 0.95 or not word.has_pronoun or word.has_conjunction:
        return
    values = {"word": token.text}
    if word.preposition or (before in listed("sure preposition") and before not in listed("ambiguous preposition")):
        if found[0] != _GENITIVE_SEAT:
            yield Finding("“{word}” needs the genitive here.", token, values, _SEATED.sub(_GENITIVE_SEAT, token.text))
    elif before in listed("takes place") and found[0] != _NOMINATIVE_SEAT:
        fix = _SEATED.sub(_NOMINATIVE_SEAT, token.text)
        yield Finding("“{word}” is the subject, and needs the nominative.", token, values, fix)


def _cases(word: WordProfile) -> set[str]:
    """The cases of a word that is surely a dual or a sound masculine plural."""
    readings = word.nominals
    shows = all(reading.suffix.letters[-2:] in (WAW + NUN, ALEF + NUN, YA + NUN) for reading in readings)
    return {reading.cas for reading in readings} if shows and word.nominal > 0.95 and not word.is_name else set()


def _is_governed(words: Words, at: int) -> bool:
    word, before = words[at], words.at(at - 1)
    if word.preposition:
        return word.has_article or word.preposition.startswith("bi")
    if word.has_conjunction:
        return False
    if before.letters in listed("sure preposition"):
        return word.has_article or before.letters not in listed("ambiguous preposition")
    # The second noun of a construct phrase, whose first is itself governed and so cannot be a verb or an adverb.
    is_noun = before.preposition or words.at(at - 2).letters in listed("sure preposition")
    is_first = before.letters in listed("governing quantifier") or (is_noun and before.nominal > 0.95)
    return bool(word.has_article and is_first and before.may_govern and not before.is_name)


def _describes_other_case(words: Words, at: int, cases: set[str]) -> bool:
    word, noun, before = words[at], words.at(at - 1), words.at(at - 2)
    theirs = _cases(noun) if noun.has_article and word.has_article and not noun.has_conjunction else set()
    is_alone = noun.preposition or not before.may_govern or before.letters in listed("preposition")
    return bool(theirs and is_alone and theirs.isdisjoint(cases) and not noun.adjective_forms)


def _is_subject(pair: Pair, words: Words, at: int) -> bool:
    is_singular = all(verb.per == "3" and verb.form_num == "s" for verb in words[at - 1].verbs)
    return is_singular and words[at].has_article and follows_as_subject(pair, words, at - 1)


def mood(pair: Pair) -> Iterator[Finding]:
    words = words_of(pair)
    jussive, subjunctive = listed("jussive"), listed("subjunctive")
    for at, word in enumerate(words):
        particle = words.at(at - 1).letters
        if word.verb < 0.8 or not word.is_plain or (particle not in jussive and particle not in subjunctive):
            continue
        # No particle governs a future: this is "that" or "why". So is lam with a fatha.
        if any(verb.prc1 == "sa_fut" for verb in word.verbs) or pair.target.tokens[at - 1].text.endswith(_WHY):
            continue
        wanted = "j" if particle in jussive else "s"
        # A doubled verb may keep its last two letters as one in the jussive.
        if any(verb.lex.endswith(SHADDA) for verb in word.verbs):
            continue
        # The rarest reading counts here, since the particle makes its own mood likely.
        token = pair.target.tokens[at]
        readings = [each for each in pair.context.morphology.readings(token.text) if each.asp == "i" and each.is_exact]
        lemmas = {verb.lemma_id for verb in word.verbs}
        readings = [each for each in readings if each.lemma_id in lemmas and (each.per, each.gen) != ("2", "f")]
        if readings and all(reading.mod not in (wanted, "u") for reading in readings):
            values = {"verb": token.text, "particle": particle}
            fix = reinflected(pair.context, readings[0], mod=wanted) if token.text == word.letters else None
            if wanted == "j":
                yield Finding("After “{particle}” the verb “{verb}” must be jussive.", token, values, fix)
            else:
                yield Finding("After “{particle}” the verb “{verb}” must be subjunctive.", token, values, fix)
