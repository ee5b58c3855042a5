"""The case that each word's place asks for, which follows the arcs that the user has corrected."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from workbench.morphology.entries import NO_CLITIC
from workbench.morphology.reading import AnalysedWord, Place, Reading
from workbench.syntax import governors
from workbench.syntax.tags import TAG_COLUMNS, TAGS
from workbench.syntax.tree import Tree
from workbench.text.buckwalter import to_arabic

_AGREEING = ("amod", "conj", "appos")
_ACCUSATIVES = ("obj", "iobj", "xcomp", "obl:tmod", "advmod")
_SON = to_arabic("bn")
_FROM_AND_TO = to_arabic("mn <lY En").split()


def placed(words: Sequence[AnalysedWord], tags: Sequence[Sequence[float]]) -> Iterator[AnalysedWord]:
    """Each word with its `place`. "Son of" has the case of the name before it, and governs the next."""
    readings, before = [word.best for word in words], Place("", "")
    sons = {at for at in range(1, len(words) - 1) if readings[at].spelling == _SON and readings[at - 1].is_arabic}
    for at, word in enumerate(words):
        shown = _shown_case(readings[at]) or _likeliest(tags[at], "cas")
        case = before.case if at in sons else "g" if at - 1 in sons else shown
        is_governed = at > 0 and readings[at - 1].pos == "prep" and readings[at - 1].stem.letters in _FROM_AND_TO
        is_governed = is_governed and readings[at - 1].enc0 in NO_CLITIC
        before = Place(case, "c" if at + 1 in sons else _likeliest(tags[at], "stt"), is_governed, at in sons)
        yield replace(word, place=before)


def _shown_case(reading: Reading) -> str:
    return reading.cas if reading.cas in tuple(TAGS["cas"]) else ""


def _likeliest(tags: Sequence[float], name: str) -> str:
    return max(zip(tags[TAG_COLUMNS[name]], TAGS[name], strict=True))[1]


def corrected_cases(tree: Tree) -> dict[int, str]:
    """The cases of the corrected words, and of those that agree with them."""
    cases: dict[int, str] = {}
    waiting = sorted(tree.corrected)
    for at in waiting:
        if at not in cases and (case := _case(tree, at, cases)):
            cases[at] = case
            waiting += tree.dependants(at, *_AGREEING)
    return cases


def _case(tree: Tree, at: int, known: dict[int, str]) -> str:
    head, relation = tree.arcs[at]
    if governors.preposition_of(tree, at) is not None or governors.is_annexed(tree, at):
        return "g"
    if governors.quantifier_of(tree, at) is not None:
        return ""
    if relation in _AGREEING:
        return known.get(head) or _shown_case(tree.words[head].reading)
    if relation in ("nsubj", "nsubj:pass"):
        inna = governors.inna_of(tree, head)
        return (
            "a" if inna is not None and inna < at and not (governors.is_verb(tree.words[head]) and head < at) else "n"
        )
    return "a" if relation in _ACCUSATIVES else ""
