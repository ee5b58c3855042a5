"""What must reach the target unchanged: codes, tags, placeholders, addresses and paths."""

import re
from collections import Counter
from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import MARKUP, Pair, Side
from workbench.text.codes import code_faults
from workbench.text.literals import LiteralKind
from workbench.text.script import without_marks

# What an engine or a keyboard makes of a placeholder: an Arabic percent sign or letter, or a space inside it.
_DAMAGED = re.compile(r"(?<!\d)(?<!\d )[%\u066a] ?(?:\d\$ ?)?[a-zA-Z](?![A-Za-z])|\{[^{}]{1,30}\}|\b[sd] ?[%\u066a]")

_Copies = list[tuple[str, Span]]


def codes(pair: Pair) -> Iterator[Finding]:
    source, target = pair.source, pair.target
    faults = code_faults(source.tagged, target.tagged)
    offsets = {code.key: offset for offset, code in target.tagged.codes}
    for code in faults.missing:
        yield Finding("The code {code} is missing.", values={"code": code})
    for code in faults.extra:
        yield Finding("The code {code} is one too many.", Span(offsets[code.key], offsets[code.key]), {"code": code})
    for code in faults.crossed:
        yield Finding("The code {code} is out of order.", Span(offsets[code.key], offsets[code.key]), {"code": code})
    if source.text and ("<" in source.text or "<" in target.text):
        wanted, found = (_tags(side) for side in (source, target))
        yield from _compared(wanted, found, pair) or _crossed_tags(wanted, found)


def placeholders(pair: Pair) -> list[Finding]:
    wanted, found = (_literals(side, LiteralKind.PLACEHOLDER) for side in (pair.source, pair.target))
    if not pair.source.text or not (wanted or found):
        return []
    if _surplus(wanted, over=found):
        damaged = (each for each in _DAMAGED.finditer(pair.target.prose) if each[0] not in pair.source.text)
        found += [(each[0], Span(*each.span())) for each in damaged]
    return _compared(wanted, found, pair)


def addresses(pair: Pair) -> list[Finding]:
    wanted, found = (_literals(side, LiteralKind.ADDRESS, LiteralKind.PATH) for side in (pair.source, pair.target))
    if not pair.source.text or not (wanted or found):
        return []
    # What is a path between Arabic words may not have looked like one in the source, and the other way round.
    known = {text for text, _ in wanted} | {text for text, _ in found if text.startswith("/")}
    found = [(text, span) for text, span in found if text not in known or text not in pair.source.text]
    changed = " ".join(text for text, _ in found)
    wanted = [(text, span) for text, span in wanted if pair.target.text.count(text) <= changed.count(text)]
    return _compared(wanted, found, pair)


def _literals(side: Side, *kinds: LiteralKind) -> _Copies:
    return [(side.text[at.start : at.end], Span(at.start, at.end)) for at in side.literals if at.kind in kinds]


def _tags(side: Side) -> _Copies:
    """A side's tags without their attributes, whose values may be translated."""
    return [(re.sub(r"\s[^>]*?(?=/?>)", "", tag[0]), Span(*tag.span())) for tag in MARKUP.finditer(side.text)]


def _surplus(copies: _Copies, over: _Copies) -> _Copies:
    available = Counter(text for text, _ in over)
    surplus = []
    for text, span in copies:
        available[text] -= 1
        if available[text] < 0:
            surplus.append((text, span))
    return surplus


def _compared(wanted: _Copies, found: _Copies, pair: Pair) -> list[Finding]:
    lost, added = _surplus(wanted, over=found), _surplus(found, over=wanted)
    findings = []
    for (_, was), (text, now) in zip(lost, added, strict=False):
        original = without_marks(pair.source.text[was.start : was.end])
        fix = original if len(lost) == len(added) == 1 else None
        findings.append(Finding("{found} should be {wanted}.", now, {"found": text, "wanted": original}, fix, was))
    findings += [
        Finding("{wanted} is missing.", values={"wanted": text}, in_source=at, offers=(text,))
        for text, at in lost[len(added) :]
    ]
    return findings + [Finding("{found} is not in the source.", at, {"found": t}) for t, at in added[len(lost) :]]


def _crossed_tags(wanted: _Copies, found: _Copies) -> list[Finding]:
    crossed = [] if _first_crossed(wanted) else _first_crossed(found)
    return [Finding("The code {code} is out of order.", span, {"code": text}) for text, span in crossed]


def _first_crossed(tags: _Copies) -> _Copies:
    closed = {text.replace("/", "", 1) for text, _ in tags if text.startswith("</")}
    open_now = []
    for text, span in tags:
        if text in closed:
            open_now.append(text)
        elif text.startswith("</") and (not open_now or open_now.pop() != text.replace("/", "", 1)):
            return [(text, span)]
    return []
