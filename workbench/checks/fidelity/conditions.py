"""The "if" or "failing which" that a machine's draft has dropped, so that a consequence is stated as a fact."""

from functools import cache

import regex

from workbench.checks.finding import Span
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import either, listed
from workbench.language.clitics import CONJUNCTIONS, PREPOSITIONS
from workbench.text.script import bare


def lost_condition(pair: Pair) -> Span | None:
    source, target = pair.source, pair.target
    found = pair.is_raw_draft and pair.is_bilingual and _any_of(f"condition {source.language}").search(source.prose)
    if not found or _any_of(f"may condition {target.language}").search(bare(target.prose)):
        return None
    is_a_question = not listed("before whether en").isdisjoint(source.prose[: found.start()].lower().split()[-1:])
    return None if is_a_question else Span(*found.span())


@cache
def _any_of(kind: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?i)(?<![\w-])[{CONJUNCTIONS}]?[{PREPOSITIONS}]?{either(kind)}(?![\w-])")
