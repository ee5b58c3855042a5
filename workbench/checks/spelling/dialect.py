"""Dialect that has slipped into a Standard Arabic target."""

from collections.abc import Iterator
from functools import cache

from workbench.checks.context import CheckContext
from workbench.checks.finding import Finding
from workbench.checks.grammar.subjects import is_in_source
from workbench.checks.grammar.words import word_of
from workbench.checks.pair import Pair
from workbench.checks.spelling import by_ear
from workbench.dialect.cues import dialect_cues
from workbench.dialect.glossary import Glossary
from workbench.dialect.transfer import Transfer


def dialect_words(pair: Pair) -> Iterator[Finding]:
    cues, misspelt = dialect_cues(), {finding.start for finding in by_ear.misspellings(pair)}
    for token, letters in zip(pair.target.tokens, pair.target.letters, strict=True):
        is_dialect = letters in cues and cues[letters].is_sure and token.start not in misspelt
        if is_dialect and letters not in pair.source.letters and letters not in pair.context.word_list:
            # A Standard noun with a pronoun may be spelled like a dialect's word, and the source then has the noun.
            word = pair.context.ask(word_of, token.text)
            if word.is_noun and word.has_pronoun and is_in_source(pair, word):
                continue
            # No fix is certain: most of these words have more than one Standard equivalent.
            if standard := pair.context.ask(_standard, letters):
                values = {"word": token.text, "standard": standard}
                yield Finding(
                    "“{word}” is dialect. Standard Arabic has “{standard}”.", token, values, offers=(standard,)
                )
            else:
                yield Finding("“{word}” is dialect.", token, {"word": token.text})


def _standard(context: CheckContext, word: str) -> str:
    transfer = Transfer(_glossary(), context.morphology)
    return "".join(change.new for change in transfer.changes(word, dialect_cues()[word].dialects))


@cache
def _glossary() -> Glossary:
    return Glossary()
