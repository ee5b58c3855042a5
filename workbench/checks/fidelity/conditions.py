"""The "if" or "except" that a machine's draft has dropped, so that what holds in some cases is said of all."""

from functools import cache

import regex

from workbench.checks.finding import Span
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import either, listed
from workbench.language.clitics import CONJUNCTIONS
from workbench.text.script import bare


def lost_condition(pair: Pair) -> Span | None:
    where = _lost(pair, "condition", "may condition")
    before = pair.source.prose[: where.start].lower().split()[-1:] if where else []
    return where if listed("before whether en").isdisjoint(before) else None


def lost_exception(pair: Pair) -> Span | None:
    return _lost(pair, "proviso", "may except")


def _lost(pair: Pair, kind: str, renderings: str) -> Span | None:
    source, target = pair.source, pair.target
    found = pair.is_raw_draft and pair.is_bilingual and _any_of(f"{kind} {source.language}").search(source.prose)
    if not found or _any_of(f"{renderings} {target.language}").search(bare(target.prose)):
        return None
    return Span(*found.span())


@cache
def _any_of(kind: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?i)(?<![\w-])[{CONJUNCTIONS}]?{either(kind)}(?![\w-])")
