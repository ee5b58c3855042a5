"""The words that a translation leaves in its source's script, rightly or not: the client will see them all."""

import regex

from workbench.jobs.passages import is_translated
from workbench.jobs.segment import Segment
from workbench.text.languages import ARABIC, LanguagePair, is_right_to_left
from workbench.text.literals import literals

_LATIN = regex.compile(r"\p{Latin}{2,}(?:[-'\u2019 ]\p{Latin}+)*")
_ARABIC = regex.compile(r"(?V1)(?:[\p{Arabic}&&\p{L}]\p{M}*){2,}(?: (?:[\p{Arabic}&&\p{L}]\p{M}*)+)*")
_REFERENCE = regex.compile(r"(?<![\p{Latin}\d])(?=[A-Z/-]{0,40}\d)[A-Z\d]++(?:[-/][A-Z\d]++)*+(?!\p{Latin})")
"""Capitals and digits, as in `MFF/LOG/2026` or `BP-720`."""


def words_left(segment: Segment, languages: LanguagePair) -> list[str]:
    """Each run of them once, without addresses, references and placeholders. The checks flag only likely slips."""
    if segment.locked or is_right_to_left(languages.source) == is_right_to_left(languages.target):
        return []
    text, run = segment.target.text, _ARABIC if languages.source == ARABIC else _LATIN
    if not run.search(text) or not is_translated(segment):
        return []
    for literal in literals(text):
        text = text[: literal.start] + "\n" * (literal.end - literal.start) + text[literal.end :]
    return list(dict.fromkeys(run.findall(_REFERENCE.sub("\n", text))))
