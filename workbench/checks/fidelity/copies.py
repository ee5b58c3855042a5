"""What must reach the target unchanged: how such copies are compared, and the rule for addresses and paths."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import regex

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, Side
from workbench.text.literals import LiteralKind
from workbench.text.script import without_marks
from workbench.text.spans import overlaps_any

_TYPED_FOR = {"%": "[%\N{ARABIC PERCENT SIGN}]", ",": "[,\N{ARABIC COMMA}]", '"': '["“”«»]', ";": "[;\u061b]"}
_LONGEST_SOUGHT = 200


class Copy(NamedTuple):
    identity: object
    """Equal for two ways to write the same thing."""
    text: str
    span: Span


def copy_in(side: Side, start: int, end: int, identity: object = None) -> Copy:
    return Copy(identity or side.text[start:end], side.text[start:end], Span(start, end))


def addresses(pair: Pair) -> list[Finding]:
    wanted, found = (
        [copy_in(side, at.start, at.end) for at in side.literals if at.kind in (LiteralKind.ADDRESS, LiteralKind.PATH)]
        for side in (pair.source, pair.target)
    )
    if not pair.source.text or not (wanted or found):
        return []
    # What is a path between Arabic words may not have looked like one in the source, and the other way round.
    known = {each.text for each in wanted} | {each.text for each in found if each.text.startswith("/")}
    marked = " ".join(pair.source.text[mark.start : mark.end] for mark in pair.source.marks)
    known |= {each.text for each in found if each.text in marked}
    found = [each for each in found if each.text not in known or each.text not in pair.source.text]
    changed = " ".join(each.text for each in found)
    wanted = [each for each in wanted if pair.target.text.count(each.text) <= changed.count(each.text)]
    return differences(surplus(wanted, over=found), surplus(found, over=wanted))


def surplus(copies: Sequence[Copy], over: Sequence[Copy]) -> list[Copy]:
    available = Counter(each.identity for each in over)
    left = []
    for each in copies:
        available[each.identity] -= 1
        if available[each.identity] < 0:
            left.append(each)
    return left


def differences(lost: Sequence[Copy], added: Sequence[Copy]) -> list[Finding]:
    """One that was added is taken for one that was lost. That is certain enough for a fix if there is one of each."""
    findings = [_replaced(was, now, len(lost) == len(added) == 1) for was, now in zip(lost, added, strict=False)]
    findings += [
        Finding("{wanted} is missing.", values={"wanted": was.text}, in_source=was.span, offers=(was.text,))
        for was in lost[len(added) :]
    ]
    extras = added[len(lost) :]
    return findings + [Finding("{found} is not in the source.", now.span, {"found": now.text}) for now in extras]


def markup_differences(
    lost: Sequence[Copy], added: Sequence[Copy], target: Side, remains: regex.Pattern[str]
) -> list[Finding]:
    """As `differences`, but first each lost one is sought with spaces, marks or the wrong case in it.

    `remains` finds what else may be left of one.
    """
    findings: list[Finding] = []
    strays = {each.span.start for each in added}
    taken = [Span(mark.start, mark.end) for mark in target.marks if mark.start not in strays]

    def free(pattern: regex.Pattern[str]) -> list[Copy]:
        found = (copy_in(target, *each.span()) for each in pattern.finditer(target.text))
        return [each for each in found if not overlaps_any(each.span, taken)]

    untraced = []
    for was in lost:
        loose = r"[\s\p{Cf}]*".join(_TYPED_FOR.get(sign, regex.escape(sign)) for sign in was.text[:_LONGEST_SOUGHT])
        damaged = (each for each in free(regex.compile(rf"(?i){loose}(?![A-Za-z])")) if each.text != was.text)
        if now := next(damaged, None):
            findings.append(_replaced(was, now, is_certain=True))
            taken.append(now.span)
        else:
            untraced.append(was)
    added = [each for each in added if not overlaps_any(each.span, taken)]
    taken += (each.span for each in added)
    return findings + differences(untraced, [*added, *free(remains)[: max(0, len(untraced) - len(added))]])


def _replaced(was: Copy, now: Copy, is_certain: bool) -> Finding:
    original = without_marks(was.text)
    fix, offers = (original, ()) if is_certain else (None, (original,))
    values = {"found": now.text, "wanted": original}
    return Finding("{found} should be {wanted}.", now.span, values, fix, was.span, offers=offers)
