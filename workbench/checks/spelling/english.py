"""English spelling, by Hunspell. Its dictionary is American, so British spellings are tried as American ones."""

import re
from collections.abc import Iterator

from workbench.checks.finding import Finding
from workbench.checks.pair import Pair
from workbench.checks.spelling.familiar import is_familiar
from workbench.checks.spelling.names import is_transliteration
from workbench.checks.spelling.technical import is_borrowed, is_english_term
from workbench.checks.vocabulary import listed, members
from workbench.facts.names.cues import paired
from workbench.facts.scanning import Scan
from workbench.facts.unit_names import spellings_at
from workbench.language import usage
from workbench.language.english_stems import spelling
from workbench.language.english_words import is_listed
from workbench.text.english_style import in_american
from workbench.text.languages import ENGLISH
from workbench.text.script import plain_apostrophes

_WORD = re.compile(r"[A-Za-z][a-z]+(?:['\u2019][a-z]+)?")
# British doubles the l of an unstressed last syllable.
_BRITISH_L = re.compile("(?<=.[a-z][aeiou])ll(?=(?:ed|ing|ers?|ors?)$)")


def misspellings(pair: Pair) -> Iterator[Finding]:
    """A word with a capital is taken for a name, unless it opens a sentence and is one slip from a common word."""
    target = pair.target
    for at, token in enumerate(target.tokens):
        word = token.text
        if len(word) < 3 or not _WORD.fullmatch(word) or _is_word(word) or word in pair.context.word_list:
            continue
        neighbours = target.prose[max(0, token.start - 1) : token.start] + target.prose[token.end : token.end + 1]
        is_name = word[0].isupper() and at > 0 and target.letters[at - 1] not in ".?!"
        if is_name or not set(neighbours).isdisjoint("-_/@") or target.forms[at] in pair.source.forms:
            continue
        # A slip sounds like the word meant, so only a name can be accepted by its sound.
        if word[0].isupper() and is_transliteration(word, pair.source.letters):
            continue
        # The dictionary lacks the bint of a name and the fils of an amount.
        if (
            is_borrowed(word, pair.source.letters)
            or word in paired("en particle")
            or spellings_at(Scan(word, ENGLISH), 0)
        ):
            continue
        if not is_english_term(plain_apostrophes(word).removesuffix("'s").lower()) and not is_familiar(pair, word):
            yield Finding("“{word}” is not in the dictionary.", token, {"word": word}, is_misspelling=True)


def is_ordinary(word: str) -> bool:
    """Whether this is a word of the dictionary in lower case, and so no name."""
    return word.islower() and is_listed(word)


def _is_word(word: str) -> bool:
    owner = plain_apostrophes(word).removesuffix("'s")
    lower = owner.lower()
    if any(map(is_listed, (word, owner, spelling(owner), in_american(lower), _BRITISH_L.sub("l", lower)))):
        return True
    if not listed("english of law").isdisjoint((lower, lower.removesuffix("s"))):
        return True
    is_used = lower in usage.counts("english") or any(map(usage.is_rare_word, (lower, lower.removesuffix("s"))))
    return is_used and lower not in members("not english")
