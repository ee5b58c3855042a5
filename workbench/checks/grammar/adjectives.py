"""An adjective that agrees with none of the nouns that it could plausibly describe."""

from collections.abc import Iterator

from workbench.checks.finding import Finding
from workbench.checks.grammar.evidence import odds_of_fault
from workbench.checks.grammar.gender import Judgement, judgements
from workbench.checks.grammar.phrases import concords_of, heads
from workbench.checks.grammar.sites import SiteRole
from workbench.checks.grammar.subjects import describes_in_source, follows_in_source
from workbench.checks.grammar.words import WordProfile, Words, words_of
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import listed
from workbench.facts.number_words import cardinal_value
from workbench.language import usage
from workbench.language.letters import ALEF, TA_MARBUTA
from workbench.language.stems import searchable
from workbench.text.script import FATHATAN

# The odds that make a finding: when the source names its noun, when none agrees, and when one further back does.
_WITH_SOURCE, _WITHOUT_NOUN, _WITH_FAR_NOUN = 25, 50, 80
_CERTAIN = 0.02
_PARTICIPLE_PREFIX = "\N{ARABIC LETTER MEEM}"


def disagreements(pair: Pair) -> Iterator[Finding]:
    words, judged = words_of(pair), judgements(pair)
    for at, word in enumerate(words):
        token, judgement = pair.target.tokens[at], judged.get(at)
        other, is_certain = None, False
        if _agrees_with_what_follows(word, words.at(at + 1)):
            continue
        if judgement and (noun := _noun_of_other_gender(pair, at, judgement)):
            is_only_noun = ("fs" if judgement.site.is_feminine else "ms") not in concords_of(heads(words, at - 1))
            other = _in_other_gender(word, token.text, judgement, noun)
            is_certain = is_only_noun and judgement.plausibility <= _CERTAIN
        elif not (noun := _noun_of_other_number(words, at) or _subject_of_other_number(words, at)):
            continue
        values = {"adjective": token.text, "noun": noun.letters}
        fix, offers = (other, ()) if is_certain or not other else (None, (other,))
        yield Finding("The adjective “{adjective}” does not agree with “{noun}”.", token, values, fix, offers=offers)


def _agrees_with_what_follows(word: WordProfile, after: WordProfile) -> bool:
    """A participle may have a subject of its own, or none, and a pronoun then points back: "the cases reported on"."""
    if not after.has_pronoun or after.has_conjunction or not word.core.startswith(_PARTICIPLE_PREFIX):
        return False
    return not word.core.endswith(TA_MARBUTA) or (after.is_noun and not after.preposition)


def _noun_of_other_gender(pair: Pair, at: int, judgement: Judgement) -> WordProfile | None:
    if judgement.site.role is not SiteRole.ADJECTIVE:
        return None
    words = words_of(pair)
    word, before, form = words[at], words[at - 1], "fs" if judgement.site.is_feminine else "ms"
    if _is_first_predicate(words, at) and before.concords.isdisjoint([form, "mp"]):
        return before
    odds = odds_of_fault(pair, at, judgement)
    if (
        odds < _WITH_SOURCE
        or _is_numeral(word)
        or word.core in listed("invariable")
        or _is_adverb(words, at, judgement)
    ):
        return None
    phrase = [head for head in heads(words, at - 1) if head.letters]
    # Its noun may itself be spelled like an adjective.
    nouns = [head for head in phrase if not head.adjective_forms] or phrase[-1:]
    noun = next((noun for noun in nouns if form not in noun.concords), None)
    if any(form in each.concords and describes_in_source(pair, word, each) for each in nouns):
        return None
    # A participle with a phrase of its own comes after the whole of a long construct.
    earlier = words[words.clause_start(at) : at]
    if any(each.is_noun and form in each.concords and follows_in_source(pair, word, each) for each in earlier):
        return None
    if not noun or odds >= (_WITH_FAR_NOUN if form in concords_of(heads(words, at - 1)) else _WITHOUT_NOUN):
        return noun
    is_beside = noun is nouns[0] and before.is_definite == word.has_article and not word.has_conjunction
    return noun if is_beside and describes_in_source(pair, word, noun) else None


def _is_adverb(words: Words, at: int, judgement: Judgement) -> bool:
    """Arabic makes adverbs of masculine accusatives, and of the points of the compass."""
    word, site = words[at], judgement.site
    if word.letters in listed("compass point"):
        return words.at(at + 1).is_noun
    return word.has_tanwin_alif and not site.is_feminine and not usage.together(words[at - 1].core, site.genders[1])


def _is_first_predicate(words: Words, at: int) -> bool:
    """In a sentence that opens like "the school (is) big", there is no other noun."""
    word, noun, after = words[at], words[at - 1], words.at(at + 1)
    opens = all(each.letters in listed("inna", "demonstrative ms", "demonstrative fs") for each in words[: at - 1])
    is_bare = word.adjective_forms and word.is_plain and not word.has_article and not word.has_tanwin_alif
    is_whole = after.is_boundary or after.has_conjunction or after.has_tanwin_alif
    return bool(opens and is_bare and is_whole and word.verb < 0.05 and noun.has_article and not noun.preposition)


def _is_numeral(word: WordProfile) -> bool:
    return (cardinal_value(searchable(word.core)) or 0) > 1


def _noun_of_other_number(words: Words, at: int) -> WordProfile | None:
    """Gender in the singular is left to `judgements`."""
    word, noun, after = words[at], words.at(at - 1), words.at(at + 1)
    if not word.adjective_forms or not word.is_plain or not word.is_noun:
        return None
    singular = {"ms", "fs"}
    may_be_its_noun = noun.is_noun and not noun.is_name and noun.is_definite == word.has_article
    if not may_be_its_noun or word.has_tanwin_alif or _is_numeral(word):
        return None
    if (word.adjective_forms <= singular and noun.concords & singular) or usage.together(noun.core, word.core):
        return None
    # Singular adjectives may share a dual or a plural between them, as in "the Arabic and English languages".
    is_listed = after.has_conjunction or after.letters in listed("coordinator") or after.letters in ("-", "\u060c")
    # An indefinite plural may be a predicate, or tell the state of someone named earlier.
    if (is_listed if word.adjective_forms <= singular else not word.has_article) or noun.adjective_forms:
        return None
    # A phrase may stand between people and their adjective, as in "the people in the hospital, the infected".
    earlier = [
        each
        for each in words[words.clause_start(at) : at]
        if "mp" in each.concords and each.has_article and _is_people(each)
    ]
    return noun if word.adjective_forms.isdisjoint(concords_of([*heads(words, at - 1), *earlier])) else None


def _subject_of_other_number(words: Words, at: int) -> WordProfile | None:
    """The predicate of "to be" is no dual or masculine plural after a subject that is a plural of things."""
    word, noun, verb = words[at], words.at(at - 1), words.at(at - 2)
    if verb.letters not in listed("copula") or not noun.has_article or not noun.is_plain or not noun.is_noun:
        return None
    readings = word.nominals if word.is_plain and not word.is_definite and word.is_noun else []
    is_several = bool(readings) and all(
        each.form_num == "d" or each.form_gen + each.form_num == "mp" for each in readings
    )
    return noun if is_several and noun.concords == {"fs", "fp"} else None


def _is_people(word: WordProfile) -> bool:
    return word.concords == {"mp"} or any(reading.rat == "r" for reading in word.nominals[:1])


def _in_other_gender(word: WordProfile, written: str, judgement: Judgement, noun: WordProfile) -> str | None:
    site = judgement.site
    if written.replace(FATHATAN, "") != word.letters or ("ms" if site.is_feminine else "fs") not in noun.concords:
        return None
    # An indefinite masculine takes an alif in the accusative, which only its noun's own alif shows.
    ending = FATHATAN + ALEF if site.is_feminine and noun.has_tanwin_alif and not word.has_article else ""
    is_irregular = not site.genders[1].startswith(site.genders[0])
    return word.letters.removesuffix(word.core) + site.genders[not site.is_feminine] + ending * (not is_irregular)
