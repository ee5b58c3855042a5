"""A verb agrees with the subject before it in gender and number, and with the subject after it in gender alone."""

from collections.abc import Iterator

from workbench.checks.finding import Finding
from workbench.checks.grammar.evidence import odds_of_fault
from workbench.checks.grammar.gender import Judgement, judgements
from workbench.checks.grammar.phrases import likeliest_form, reinflected
from workbench.checks.grammar.sites import SiteRole
from workbench.checks.grammar.subjects import (
    comes_first_in_source,
    follows_as_subject,
    has_subject_before,
    is_forbidden,
    is_impersonal,
    is_verb_in_source,
    may_be_personal,
)
from workbench.checks.grammar.words import Forms, WordProfile, Words, words_of
from workbench.checks.pair import Pair
from workbench.checks.spelling.names import is_source_name
from workbench.checks.vocabulary import listed
from workbench.morphology.entries import NO_CLITIC

_POSSIBLE, _LIKELY = 0.3, 0.6
# The odds of a fault that make a finding: before a noun of the other gender, and elsewhere.
_BEFORE_NOUN, _ELSEWHERE = 30, 150
_BY_RULE, _CERTAIN = 0.6, 0.002
_RESUMPTION_REACH, _EXCEPTION_REACH = 12, 5


def disagreements(pair: Pair) -> Iterator[Finding]:
    words = words_of(pair)
    for at, word in enumerate(words):
        if word.verb < _POSSIBLE or word.letters in listed("seldom verb") or not (forms := _forms(word)):
            continue
        if word.verb <= _LIKELY and not _is_surely_verb(pair, words, at):
            continue
        # In "none struck the city but one storm", the subject comes after the exception.
        if any(later.letters in listed("exception") for later in words[at + 2 : at + _EXCEPTION_REACH]):
            continue
        if at == 1 and is_forbidden(pair, word):
            continue
        judgement = judgements(pair).get(at)
        is_doubted = not judgement or judgement.plausibility < _BY_RULE
        by_rule = _after_subject(pair, words, at, forms, is_doubted) or _before_subject(
            pair, words, at, forms, is_doubted
        )
        if by_rule and not may_be_personal(pair, word):
            yield from by_rule
        elif judgement and judgement.site.role is SiteRole.VERB and _is_implausible(pair, words, at, judgement):
            yield _wrong_gender(pair, at, judgement)


def _is_surely_verb(pair: Pair, words: Words, at: int) -> bool:
    """Whether a word that could be a noun follows a verb's particle, or is first or second with a verb's meaning."""
    return words.at(at - 1).letters in listed("preverb") or (at < 2 and is_verb_in_source(pair, words[at]))


def _is_implausible(pair: Pair, words: Words, at: int, judgement: Judgement) -> bool:
    """A subject may be far off or unsaid, the next noun may be the object, and a name's gender is seldom known."""
    odds, noun = odds_of_fault(pair, at, judgement), words.at(at + 1)
    if odds < _BEFORE_NOUN or noun.is_name or (not noun.readings and noun.letters.isalpha()):
        return False
    if is_source_name(noun.letters, pair.source.letters):
        return False
    is_noun = noun.is_noun and noun.is_plain and not noun.has_tanwin_alif and noun.letters not in listed("adverb")
    is_other_person = may_be_personal(pair, words[at]) and not comes_first_in_source(pair, words[at], noun)
    return odds >= _ELSEWHERE or (is_noun and noun.concords.isdisjoint(_forms(words[at])) and not is_other_person)


def _wrong_gender(pair: Pair, at: int, judgement: Judgement) -> Finding:
    token, is_feminine = pair.target.tokens[at], judgement.site.is_feminine
    other, values = _in_form(pair, words_of(pair)[at], "ms" if is_feminine else "fs"), {"verb": token.text}
    fix, offers = (other, ()) if judgement.is_under(_CERTAIN) or not other else (None, (other,))
    if is_feminine:
        return Finding("The verb “{verb}” is feminine, and its subject is not.", token, values, fix, offers=offers)
    return Finding("The verb “{verb}” is masculine, and its subject is not.", token, values, fix, offers=offers)


def _forms(verb: WordProfile) -> Forms:
    """A feminine plural is nearly always a misreading of some other word."""
    return frozenset(each.form_gen + each.form_num for each in verb.verbs if each.per == "3") - {"fp"}


def _before_subject(pair: Pair, words: Words, at: int, forms: Forms, is_doubted: bool) -> list[Finding]:
    verb, noun, token = words[at], words.at(at + 1), pair.target.tokens[at]
    if not noun.is_noun or not noun.is_plain or noun.is_name:
        return []
    values = {"verb": token.text, "noun": noun.letters}
    genders = {form[0] for form in forms & {"ms", "fs"}}
    if forms == {"mp"} and "mp" in noun.concords and noun.concords.isdisjoint(["ms"]):
        is_nominative = all(reading.cas == "n" for reading in noun.nominals if reading.form_num == "p")
        if (is_nominative and noun.concords == {"mp"}) or follows_as_subject(pair, words, at):
            fix = _in_form(pair, verb, "ms")
            return [Finding("A verb before its subject is singular: “{verb}” is not.", token, values, fix)]
    elif genders and genders.isdisjoint(form[0] for form in noun.concords):
        is_spared = (is_impersonal(verb) and "ms" in forms) or not is_doubted
        if not is_spared and not has_subject_before(words, at, forms) and follows_as_subject(pair, words, at):
            fix = _in_form(pair, verb, "fs" if "ms" in forms else "ms")
            return [Finding("The verb “{verb}” does not agree with “{noun}”.", token, values, fix)]
    return []


def _after_subject(pair: Pair, words: Words, at: int, forms: Forms, is_doubted: bool) -> list[Finding]:
    verb = words[at]
    last = at - 1 - (words.at(at - 1).letters in listed("preverb"))
    if not verb.is_plain or (not words.at(at - 1).is_plain and last < at - 1):
        return []
    subject = _subject_ending_at(words, last)
    if subject is None:
        return []
    noun, concords = subject
    if not is_doubted and not concords.isdisjoint(["ms", "fs"]):
        return []
    if not concords.isdisjoint(forms) or (is_impersonal(verb) and "ms" in forms) or _may_be_topic(words, at, forms):
        return []
    token, wanted = pair.target.tokens[at], likeliest_form(concords)
    values = {"verb": token.text, "noun": noun.letters}
    fix = _in_form(pair, verb, wanted) if wanted else None
    return [Finding("The verb “{verb}” does not agree with “{noun}”.", token, values, fix)]


def _subject_ending_at(words: Words, last: int) -> tuple[WordProfile, Forms] | None:
    """A relative pronoun, or the head of a definite phrase that opens the sentence or follows inna."""
    for form in ("ms", "fs", "mp"):
        if words.at(last).letters in listed(f"relative {form}"):
            return words[last], frozenset([form])
    at = last
    while words.at(at).adjective_forms and words.at(at).has_article and words.at(at - 1).is_definite:
        at -= 1
    if not words.at(at).is_definite or not words.at(at).is_noun:
        return None
    while words[at].is_plain and words.at(at - 1).is_noun and words.at(at - 1).may_govern:
        at -= 1
    head, opener = words[at], words.at(at - 1)
    if opener.letters in listed("demonstrative ms", "demonstrative fs", "demonstrative mp") and head.has_article:
        opener = words.at(at - 2)
    opens = opener.letters in listed("inna") or (opener.letters in ("", ".") and head.has_article)
    if not opens or head.preposition or head.letters in listed("preposition", "adverb") or head.has_tanwin_alif:
        return None
    return (head, head.concords) if all(word.is_plain for word in words[at + 1 : last + 1]) else None


def _may_be_topic(words: Words, at: int, forms: Forms) -> bool:
    """In "the company, Ali runs it", the verb has a subject of its own and a pronoun points back."""
    if any(reading.enc0 not in NO_CLITIC for reading in words[at].verbs):
        return True
    for word in words[at + 1 : at + _RESUMPTION_REACH]:
        if word.letters == ".":
            break
        if word.has_pronoun or word.letters in listed("pronoun") or word.letters.endswith(tuple(listed("resumptive"))):
            return True
    # The pronoun may be left out when it is the object.
    after = words.at(at + 1)
    return after.is_plain and after.is_noun and after.is_definite and "ms" in forms and "mp" in after.concords


def _in_form(pair: Pair, verb: WordProfile, form: str) -> str | None:
    reading = next(reading for reading in verb.verbs if reading.per == "3")
    return reinflected(pair.context, reading, gen=form[0], num=form[1])
