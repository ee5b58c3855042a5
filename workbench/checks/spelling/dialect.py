"""Dialect that has slipped into a Standard Arabic target."""

import math
from collections.abc import Iterator
from functools import cache

from workbench.checks.context import CheckContext
from workbench.checks.finding import Finding
from workbench.checks.grammar.subjects import is_in_source
from workbench.checks.grammar.words import WordProfile, word_of
from workbench.checks.pair import Pair
from workbench.checks.spelling import by_ear
from workbench.checks.spelling.names import spells_source_name
from workbench.dialect.glossary import Glossary
from workbench.dialect.identification import dialect_odds, likely_dialects
from workbench.dialect.transfer import Transfer
from workbench.language import usage

_LEAST_ODDS = 2.0


def dialect_words(pair: Pair) -> Iterator[Finding]:
    misspelt = {finding.start for finding in by_ear.misspellings(pair)}
    for token, letters in zip(pair.target.tokens, pair.target.letters, strict=True):
        is_dialect = dialect_odds(letters) > _LEAST_ODDS and token.start not in misspelt
        if is_dialect and letters not in pair.source.letters and letters not in pair.context.word_list:
            # A Standard noun with a pronoun may be spelled like a dialect's word, and the source then has the noun.
            word = pair.context.ask(word_of, token.text)
            if word.is_noun and word.has_pronoun and is_in_source(pair, word):
                continue
            if _is_inflected(word) and dialect_odds(pair.target.prose.replace(token.text, "")) < 0:
                continue
            if spells_source_name(letters, by_ear.source_names(pair)):
                continue
            # No fix is certain: most of these words have more than one Standard equivalent.
            if standard := pair.context.ask(_standard, letters):
                values = {"word": token.text, "standard": standard}
                yield Finding(
                    "“{word}” is dialect. Standard Arabic has “{standard}”.", token, values, offers=(standard,)
                )


def _is_inflected(word: WordProfile) -> bool:
    """Whether a full Standard stem and its affixes spell it: "and his returning" has the letters of Egypt's "too"."""
    return any(len(each.stem.letters) > 2 and each.prefix.letters for each in word.readings[:1])


def _standard(context: CheckContext, word: str) -> str:
    """Empty for a word that only looks like dialect, as a foreign name may."""
    # The more Standard Arabic has of a word, the surer the classifier must be.
    if dialect_odds(word) < _LEAST_ODDS * (1 + context.morphology.is_known(word)) + math.log1p(usage.count(word)):
        return ""
    changes = Transfer(_glossary(), context.morphology).changes(word, likely_dialects(word))
    return "".join(change.new for change in changes if change.is_dialect)


@cache
def _glossary() -> Glossary:
    return Glossary()
