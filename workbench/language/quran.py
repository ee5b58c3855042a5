"""Quotations of the Qur'an, told by their brackets or by the formulas that introduce and close them."""

from bisect import bisect_left
from functools import cache

import regex

from workbench.shipped import resource_rows
from workbench.text.script import fold, fold_with_offsets
from workbench.text.spans import overlaps_any

_OPEN, _CLOSE = "\N{ORNATE RIGHT PARENTHESIS}", "\N{ORNATE LEFT PARENTHESIS}"
_EITHER = _OPEN + _CLOSE
# Typists reverse the two, and a quotation of several sentences leaves one of them in another segment.
_ORNATE = regex.compile(rf"[{_EITHER}][^{_EITHER}]+[{_EITHER}]|{_OPEN}[^{_EITHER}]+$|^[^{_EITHER}]+{_CLOSE}")
_QUOTED = r"""(?:"[^"]+"|“[^”]+”|«[^»]+»|\{[^}]+\}|\(\([^)]+\)\)|\([^)]+\))"""


def quotations(text: str) -> list[tuple[int, int]]:
    """Their spans, in order, each with its brackets or quotation marks."""
    spans = [found.span() for found in _ORNATE.finditer(text)] if _OPEN in text or _CLOSE in text else []
    cue, citation, patterns = _patterns()
    if not cue.search(fold(text)):
        return spans
    folded, offsets = fold_with_offsets(text)
    for found in (found for pattern in patterns for found in pattern.finditer(folded)):
        start, end = offsets[found.start("verse")], offsets[found.end("verse")]
        if not overlaps_any((start, end), spans):
            spans.append((start, end))
    # An engine garbles the citation, which goes with the verse.
    cited = ((start, end, citation.match(folded, bisect_left(offsets, end))) for start, end in sorted(spans))
    return [(start, offsets[found.end()] if found else end) for start, end, found in cited]


@cache
def _patterns() -> tuple[regex.Pattern[str], regex.Pattern[str], list[regex.Pattern[str]]]:
    rows = resource_rows("checks/quran.tsv")
    before, after, source, cue = (
        "|".join(fold(wording) for own, wordings in rows if own == kind for wording in wordings.split("|"))
        for kind in ("before", "after", "source", "cue")
    )
    pause = r"[\s,.\N{ARABIC COMMA}]*"
    citation = rf"[(\[]\s*(?:{source})\b[^)\]]*\d[)\]]"
    patterns = [
        rf"(?:{before})\b[\s:,\N{{ARABIC COMMA}}]*(?P<verse>{_QUOTED})",
        rf"(?P<verse>{_QUOTED}){pause}(?:{after}|{citation})",
        rf"(?:{before})\s*:\s*(?P<verse>[^\s:].*?)(?:{pause}(?:{after})|\s*$)",
        rf"^(?P<verse>\w[^:]*?\w){pause}(?:{after})",
    ]
    return regex.compile(cue), regex.compile(rf"\s*{citation}"), list(map(regex.compile, patterns))
