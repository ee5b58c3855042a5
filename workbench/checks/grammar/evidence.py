"""The odds that an adjective or a verb is in the wrong gender, and not merely in a surprising one.

The network of `gender` sees the Arabic round a word, and never the word's own gender. What is weighed here depends on
that gender or on the source: whether the word could be something else, and which noun the English gives it. The
few words that still look wrong are then put to the disambiguator and the parser, which are slower. Each step's
weights are a logistic regression's, and training and checking share this code.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from workbench.checks.context import CheckContext
from workbench.checks.grammar import dependencies, subjects
from workbench.checks.grammar.gender import Judgement
from workbench.checks.grammar.phrases import concords_of, heads, reinflected
from workbench.checks.grammar.sites import Site, SiteRole
from workbench.checks.grammar.words import WordProfile, Words, words_of
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import listed
from workbench.language import usage

WEIGHTS = usage.STATISTICS / "evidence.tsv"
PLAUSIBLE = 0.8
"""A word that the network finds as plausible as this is not weighed."""
SUSPECT = 3
"""The odds from which the disambiguator and the parser are asked."""
_SUREST, _CLEAREST = 1e-4, 7
_WINDOW, _PARSED = 10, 30
_PARTICIPLE_PREFIX = "\N{ARABIC LETTER MEEM}"


def odds_of_fault(pair: Pair, at: int, judgement: Judgement) -> float:
    """How many times likelier a fault is here than at any word."""
    if not judgement.is_under(PLAUSIBLE):
        return 0
    odds = weighed(evidence(pair, at, judgement), _weights())
    return weighed(second_opinion(pair, at, judgement, odds), _weights()) if odds >= SUSPECT else odds


def weighed(values: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return math.exp(sum(weights.get(name, 0) * value for name, value in values.items()))


def second_opinion(pair: Pair, at: int, judgement: Judgement, odds: float) -> dict[str, float]:
    """How much better the other gender would fit the sentence, and how the word and the next are read in it."""
    site, morphology, words = judgement.site, pair.context.morphology, words_of(pair)
    start, form = max(0, at - _WINDOW), "fs" if site.is_feminine else "ms"
    texts, place = [token.text for token in pair.target.tokens[start : at + _WINDOW]], at - start
    values = {"odds": min(math.log(odds), _CLEAREST), "bias": 1}
    if other := in_other_gender(pair.context, words[at], site):
        ours, theirs = morphology.fits(texts, [(place, texts[place]), (place, other)])
        values["fit"] = max(-_CLEAREST, min(theirs - ours, _CLEAREST))
    own, *later = next(morphology.best_readings([texts]))[place:]
    if site.role is SiteRole.VERB:
        standing = _standing(words.at(at + 1), form)
        facts = [f"read in the third person {own.per == '3'}", f"next {standing}"]
        facts += [f"next {standing}, nominative {later[0].cas == 'n'}"] if later and words[at + 1].is_plain else []
    else:
        facts = [f"read as an adjective {own.pos.startswith('adj')}"]
        facts += [f"some head agrees {form in concords_of(heads(words, at - 1))}"]
    values |= dict.fromkeys(facts, 1) | _of_parser(pair, at, form, other)
    return {f"{site.role}, again: {name}": value for name, value in values.items()}


def _of_parser(pair: Pair, at: int, form: str, other: str | None) -> dict[str, float]:
    """How wrong the word looks in either gender, and whether it agrees with its subject or noun in either tree."""
    start, words = max(0, at - _PARSED), words_of(pair)
    texts, place = [token.text for token in pair.target.tokens[start : at + _PARSED]], at - start
    versions = {"written": texts} | ({"other": [*texts[:place], other, *texts[place + 1 :]]} if other else {})
    values: defaultdict[str, float] = defaultdict(float)
    for name, readings in zip(versions, pair.context.morphology.best_readings(versions.values()), strict=True):
        values[f"parser, {name}"] = dependencies.odds_by_parser(readings, place)
        values[f"parser, {name}, read as a verb {readings[place].pos == 'verb'}"] = 1
        for token, share in dependencies.controllers(readings, place):
            noun, side = words[start + token], "before" if token < place else "after"
            standing = "is a name" if noun.is_name or not noun.readings else f"agrees {form in noun.concords}"
            values[f"parser, {name}, its noun {side} {standing}"] += share
    return values


def in_other_gender(context: CheckContext, word: WordProfile, site: Site) -> str | None:
    if site.role is SiteRole.VERB:
        reading = next(verb for verb in word.verbs if verb.per == "3" and verb.form_num == "s")
        return reinflected(context, reading, gen="m" if site.is_feminine else "f")
    return word.letters.removesuffix(word.core) + site.genders[not site.is_feminine]


def evidence(pair: Pair, at: int, judgement: Judgement) -> dict[str, float]:
    site, share = judgement.site, max(judgement.plausibility, _SUREST)
    facts = _of_verb(pair, at, judgement) if site.role is SiteRole.VERB else _of_adjective(pair, at, judgement)
    values = {"network": math.log((1 - share) / share), f"feminine {site.is_feminine}": 1} | dict.fromkeys(facts, 1)
    return {f"{site.role}: {name}": value for name, value in values.items()}


def _of_adjective(pair: Pair, at: int, judgement: Judgement) -> Iterator[str]:
    words, site = words_of(pair), judgement.site
    word, before, after, form = words[at], words[at - 1], words.at(at + 1), "fs" if site.is_feminine else "ms"
    phrase = heads(words, at - 1)
    nouns = [head for head in phrase if head.letters and not head.adjective_forms]
    is_beside = before.is_definite == word.has_article and not word.has_conjunction
    yield f"before {_standing(before, form)}, beside {is_beside}"
    yield f"some head agrees {form in concords_of(phrase)}, beside {is_beside}"
    yield f"some noun disagrees {any(form not in noun.concords for noun in nouns)}"
    yield f"adjective by use {bool(word.adjective_forms)}, by lexicon {word.readings[0].pos == 'adj'}"
    yield f"conjunction {word.has_conjunction}, pronoun {word.has_pronoun}"
    if word.is_name or word.verb > 0.2:
        yield f"could be a name {word.is_name}"
    if word.core in listed("quantifier", "adverb") or site.lemma in listed("quantifier", "adverb"):
        yield f"is {site.lemma} {form}"
    # A masculine accusative is also how Arabic makes an adverb.
    if word.has_tanwin_alif and not site.is_feminine:
        yield f"adverb, beside {is_beside}"
    is_before_noun = after.is_plain and after.is_noun and after.letters not in listed("preposition")
    if is_before_noun and not word.has_article and not after.adjective_forms:
        yield f"could govern, definite {after.is_definite}"
    # A participle may have a subject of its own, and a pronoun then points back: "the cases reported on".
    if word.core.startswith(_PARTICIPLE_PREFIX) and after.has_pronoun and not after.has_conjunction:
        is_preposition = after.preposition or not after.is_noun
        yield f"participle {form} before a pronoun, on a preposition {bool(is_preposition)}"
    own, other = site.genders[site.is_feminine], site.genders[not site.is_feminine]
    yield f"seen otherwise {min(usage.together(before.core, other).bit_length() // 2, 3)}"
    yield f"seen so {any(usage.together(head.core, own) for head in phrase)}"
    described = (noun for noun in phrase if noun.letters and subjects.describes_in_source(pair, word, noun))
    yield f"in the source its noun {sorted({form in noun.concords for noun in described})}"


def _of_verb(pair: Pair, at: int, judgement: Judgement) -> Iterator[str]:
    words, form = words_of(pair), "fs" if judgement.site.is_feminine else "ms"
    verb, noun = words[at], words.at(at + 1)
    standing = _standing(noun, form) if noun.is_plain and not noun.has_tanwin_alif else "is no noun"
    has_subject = subjects.has_subject_before(words, at, frozenset([form]))
    yield f"next {standing}, subject before {has_subject}"
    yield f"next {standing}, {_opening(words, at)}"
    yield f"surely a verb {verb.verb > 0.9}"
    yield f"object {verb.has_pronoun}, next disagrees {standing == 'disagrees'}"
    yield f"personal {subjects.may_be_personal(pair, verb)}"
    yield f"impersonal {subjects.is_impersonal(verb)} {form}"
    if standing == "disagrees":
        yield f"first in the source {subjects.comes_first_in_source(pair, verb, noun)}"
        yield f"in the source it {subjects.place_in_source(pair, noun)}"
        yield f"next is definite {noun.is_definite or words.at(at + 2).has_article}"
        yield f"next is a person {noun.nominals[0].rat == 'r'} {form}"
    elif standing == "agrees":
        yield f"agreeing noun first in the source {subjects.comes_first_in_source(pair, verb, noun)}"
    if pair.is_bilingual:
        pronouns = listed(f"english {form}").intersection(pair.source.forms)
        yield f"the source has its pronoun {bool(pronouns)}"
    if words.at(at - 1).letters in listed(f"relative {form}"):
        yield "after its relative pronoun"


def _standing(noun: WordProfile, form: str) -> str:
    if noun.is_name or (not noun.readings and noun.letters.isalpha()):
        return "is a name"
    if not noun.is_noun or noun.letters in listed("preposition", "adverb"):
        return "is no noun"
    if noun.letters in listed("quantifier", joined=True):
        return "is a quantifier"
    return "agrees" if form in noun.concords else "disagrees"


def _opening(words: Words, at: int) -> str:
    before = words[words.clause_start(at) : at]
    if not all(word.letters in listed("opener") for word in before):
        return "inside a clause"
    return "opens the segment" if len(before) == at else "opens a clause"


@cache
def _weights() -> dict[str, float]:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {name: float(weight) for name, weight in rows}
