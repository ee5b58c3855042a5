"""Codes, and the tags that stand in the text itself: all there, unchanged and well nested."""

from collections.abc import Iterator

import regex

from workbench.checks.fidelity.copies import Copy, copy_in, markup_differences, surplus
from workbench.checks.finding import Finding, Span
from workbench.checks.markup.escapes import lost_or_damaged
from workbench.checks.pair import Pair, Side
from workbench.text.codes import code_faults
from workbench.text.markup.mark import Mark, MarkKind
from workbench.text.markup.scanning import marks

# A title or an `alt` is translated, and a style or a direction may be turned round.
_FREE_ATTRIBUTE = regex.compile(
    r"""\s(?:title|alt|placeholder|aria-label|value|style|align|dir|lang)\s*=\s*("[^"]*"|'[^']*')|\s"[^"]*"(?=\))"""
)
_IMMATERIAL = regex.compile(r"""[ \n"']|/(?=>)""")
_ISOLATES = regex.compile(r"<(?:bd[io]\b|span dir=[^ ]*>)")
_REMAINS = regex.compile(r"</?\s*\w*\s*>|</[^\s<>]*|\[/\w*\]|\{\{\s*/[^{}]*\}\}|`[^`]+`")
_EMPHASIS = "*_~"


def codes(pair: Pair) -> Iterator[Finding]:
    source, target = pair.source, pair.target
    faults = code_faults(source.tagged, target.tagged)
    offsets = {code.key: offset for offset, code in target.tagged.codes}
    for code in faults.missing:
        yield Finding("The tag {code} is missing.", values={"code": code})
    for code in faults.extra:
        yield Finding("The tag {code} is one too many.", Span(offsets[code.key], offsets[code.key]), {"code": code})
    for code in faults.crossed:
        yield Finding("The tag {code} is out of order.", Span(offsets[code.key], offsets[code.key]), {"code": code})
    if source.text and (source.marks or target.marks) and not pair.has_branches:
        yield from _changed(pair) or _crossed(pair)
    yield from lost_or_damaged(pair)


def _changed(pair: Pair) -> list[Finding]:
    wanted, found = _tags(pair.source), _tags(pair.target)
    lost, added = surplus(wanted, over=found), surplus(found, over=wanted)
    if pair.stated.plural:
        added = surplus(added, over=_tags(pair.plural))
    # The signs of Markdown are told by what stands round them, which may differ from the source's.
    added = [each for each in added if each.text[0] not in _EMPHASIS + "`" or each.text not in pair.source.text]
    added = [each for each in added if each.text[0] not in _EMPHASIS or wanted]
    lost = [each for each in lost if not _is_there(each.text, pair)]
    if pair.may_say_the_count:
        lost = [each for each in lost if each.span not in _round_a_placeholder(pair.source)]
    for sign in {each.text for each in lost if each.text[0] in _EMPHASIS}:
        spaced = regex.search(rf"{regex.escape(sign)}([^*_~]+){regex.escape(sign)}", pair.target.text)
        if spaced and spaced[1] != spaced[1].strip():
            fix, values = sign + spaced[1].strip() + sign, {"sign": sign}
            return [Finding("A space inside {sign} keeps it from working.", Span(*spaced.span()), values, fix)]
    # The `[` of a link is lost with its address, and saying so once is enough.
    lost = [each for each in lost if each.text not in ("[", "![", "`")] or lost
    return markup_differences(lost, added, pair.target, _REMAINS) if lost or added else []


def _is_there(tag: str, pair: Pair) -> bool:
    """A `[b]` whose partner is lost, or a code span against a word, is no longer told from prose."""
    return len(tag) > 2 and tag[0] in "`[{<" and pair.target.text.count(tag) >= pair.source.text.count(tag)


def _tags(side: Side) -> list[Copy]:
    """A translator may add a pair that only sets a direction."""
    isolates = {at for mark in side.marks if _ISOLATES.match(side.text, mark.start) for at in (mark.start, mark.mate)}
    return [
        copy_in(side, mark.start, mark.end, _identity(side.text[mark.start : mark.end]))
        for mark in side.marks
        if (mark.kind.is_tag or mark.kind is MarkKind.VERBATIM) and mark.start not in isolates
    ]


def _identity(tag: str) -> str:
    if tag[0] not in "<]{":
        return tag
    kept = _FREE_ATTRIBUTE.sub(lambda free: "".join(free[0][m.start : m.end] for m in marks(free[0])), tag)
    # Which argument goes where is for the rule of placeholders.
    return regex.sub(r"(?<=%)[0-9]+\$|(?<=\{)[0-9]+(?=\})", "", _IMMATERIAL.sub("", kept)).lower()


def _round_a_placeholder(side: Side) -> list[Span]:
    """The tags that enclose only a placeholder, and go when it does."""
    found = side.marks
    return [
        Span(tag.start, tag.end)
        for first, inner, last in zip(found, found[1:], found[2:], strict=False)
        if first.mate == last.start and (inner.start, inner.end) == (first.end, last.start)
        for tag in (first, last)
    ]


def _crossed(pair: Pair) -> list[Finding]:
    def unpaired(side: Side) -> list[Mark]:
        return [mark for mark in side.marks if mark.kind is MarkKind.EMPTY]

    strays = surplus(*([copy_in(s, m.start, m.end, m.name) for m in unpaired(s)] for s in (pair.target, pair.source)))
    return [Finding("The tag {code} is out of order.", each.span, {"code": each.text}) for each in strays[-1:]]
