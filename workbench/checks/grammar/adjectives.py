"""An adjective that agrees with none of the nouns that it could plausibly describe."""

from collections.abc import Iterator

from workbench.checks import usage
from workbench.checks.finding import Finding
from workbench.checks.grammar.gender import Judgement, judgements
from workbench.checks.grammar.phrases import concords_of, heads
from workbench.checks.grammar.sites import Role
from workbench.checks.grammar.words import Word, Words, words_of
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import ALEF, listed
from workbench.text.script import FATHATAN


def disagreements(pair: Pair) -> Iterator[Finding]:
    words, judged = words_of(pair), judgements(pair)
    for at, word in enumerate(words):
        token, judgement = pair.target.tokens[at], judged.get(at)
        if judgement and judgement.is_wrong and judgement.site.role is Role.ADJECTIVE:
            form = "fs" if judgement.site.is_feminine else "ms"
            nouns = [head for head in heads(words, at - 1) if head.letters and not head.adjective_forms]
            noun = next((head for head in nouns if form not in head.concords), None)
            fix = _in_other_gender(word, token.text, judgement, noun) if noun else None
        elif word.adjective_forms and word.is_plain and word.is_noun:
            noun, fix = _noun_of_other_number(words, at), None
        else:
            continue
        if noun:
            values = {"adjective": token.text, "noun": noun.letters}
            yield Finding("The adjective “{adjective}” does not agree with “{noun}”.", token, values, fix)


def _noun_of_other_number(words: Words, at: int) -> Word | None:
    """Gender in the singular is left to `judgements`."""
    word, noun, after = words[at], words.at(at - 1), words.at(at + 1)
    singular = {"ms", "fs"}
    if not noun.is_noun or noun.is_name or noun.is_definite != word.has_article or word.has_tanwin_alif:
        return None
    if (word.adjective_forms <= singular and noun.concords & singular) or usage.together(noun.core, word.core):
        return None
    # Singular adjectives may share a dual or a plural between them, as in "the Arabic and English languages".
    is_listed = after.has_conjunction or after.letters in listed("coordinator") or after.letters in ("-", "\u060c")
    # An indefinite plural may be a predicate, or tell the state of someone named earlier.
    if (is_listed if word.adjective_forms <= singular else not word.has_article) or noun.adjective_forms:
        return None
    return noun if word.adjective_forms.isdisjoint(concords_of(heads(words, at - 1))) else None


def _in_other_gender(word: Word, written: str, judgement: Judgement, noun: Word) -> str | None:
    site = judgement.site
    if written.replace(FATHATAN, "") != word.letters or ("ms" if site.is_feminine else "fs") not in noun.concords:
        return None
    # An indefinite masculine takes an alif in the accusative, which only its noun's own alif shows.
    ending = FATHATAN + ALEF if site.is_feminine and noun.has_tanwin_alif and not word.has_article else ""
    is_irregular = not site.genders[1].startswith(site.genders[0])
    return word.letters.removesuffix(word.core) + site.genders[not site.is_feminine] + ending * (not is_irregular)
