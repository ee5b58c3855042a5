"""Exchanging set phrases, such as "may" for "shall", which have no word of their own in a translation."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import regex

from workbench.drafting.repair.case import Case
from workbench.drafting.repair.fitting import without_preposition
from workbench.language.clitics import ARTICLE, CONJUNCTIONS
from workbench.language.splicing import Edit, edited
from workbench.morphology.analysis import Morphology
from workbench.morphology.schemes.joining import with_proclitics
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import KASHIDA, bare, has_arabic

_Wordings = dict[str, list[str]]
"""The wordings of one phrase, by language."""
_WORD = regex.compile(r" ?([\p{L}\p{M}]+)")


@dataclass(frozen=True)
class _Found:
    member: int
    wording: str
    start: int
    end: int


def with_new_set_phrases(case: Case, languages: LanguagePair, morphology: Morphology) -> Case:
    """With the source's phrases in both sides of the stored pair, where all three have as many of a family."""
    for family in _families() if languages.is_arabic_and_english else ():
        new, old = (_found(family, text, languages.source) for text in (case.source, case.stored_source))
        own = _found(family, case.stored_target, languages.target) if old else []
        if len(new) != len(old) or [each.member for each in old] != [each.member for each in own]:
            continue
        ours, theirs = [], []
        for now, was, said in zip(new, old, own, strict=True):
            if now.wording != was.wording:
                wording = said.wording if now.member == was.member else family[now.member][languages.target][0]
                source = _exchange(morphology, case.stored_source, was, now.wording)
                target = _exchange(morphology, case.stored_target, said, wording)
                if source and target:
                    ours.append(source)
                    theirs.append(target)
        case = replace(
            case, stored_source=edited(case.stored_source, ours), stored_target=edited(case.stored_target, theirs)
        )
    return case


def _exchange(morphology: Morphology, text: str, old: _Found, wording: str) -> Edit | None:
    if old.wording == wording:
        return old.start, old.start, ""
    if not (old.wording.endswith(KASHIDA) or wording.endswith(KASHIDA)):
        return old.start, old.end, wording.capitalize() if text[old.start].isupper() else wording
    is_joined = old.wording.endswith(KASHIDA)
    word = _WORD.match(text, old.end - is_joined)
    if not word or not has_arabic(word[1]):
        return None
    if not (host := without_preposition(morphology, word[1]) if is_joined else word[1]):
        return None
    if not wording.endswith(KASHIDA):
        return old.start, word.end(), f"{wording} {host}"
    stem = host.removeprefix(ARTICLE)
    return old.start, word.end(), wording[:-2] + with_proclitics([wording[-2], *[ARTICLE] * (stem != host)], stem)


def _found(family: Sequence[_Wordings], text: str, language: str) -> list[_Found]:
    members = {wording: at for at, each in enumerate(family) for wording in each[language]}
    wordings = tuple(sorted(members, key=len, reverse=True))
    return [
        _Found(members[wording], wording, *match.span())
        for match in _pattern(wordings).finditer(text)
        # With its capital, "May" is a month.
        if match[0] != "May"
        for wording in [wordings[(match.lastindex or 1) - 1]]
    ]


@cache
def _pattern(wordings: tuple[str, ...]) -> regex.Pattern[str]:
    groups = (
        r"\p{M}*".join(bare(each.removesuffix(KASHIDA))) + ("" if each.endswith(KASHIDA) else r"\p{M}*+(?!\w)")
        for each in wordings
    )
    return regex.compile(rf"(?i)(?<=(?<!\w)[{CONJUNCTIONS}]?)(?:({')|('.join(groups)}))")


@cache
def _families() -> list[list[_Wordings]]:
    families = defaultdict(list)
    for family, english, arabic in resource_rows("memory/set-phrases.tsv"):
        families[family].append({ENGLISH: english.split("|"), ARABIC: arabic.split("|")})
    return list(families.values())
