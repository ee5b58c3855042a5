"""A stem's English glosses: how well they match the other side of a segment, and their passives."""

import re
from enum import IntEnum
from functools import cache, lru_cache

from workbench.language.english_stems import family
from workbench.shipped import resource_rows

_WORD = re.compile(r"[^\W\d_]+")
_NOTE = re.compile(r"[(\[].*?[)\]]")
_BEFORE_BY = re.compile(r"\b(\w+) by\b")
_AFTER_BE = re.compile(r"\b(?:is|are|was|were|be|been|being)(?=((?: \w+){1,3}))")


class GlossMatch(IntEnum):
    NONE = 0
    FUNCTION_WORD = 1
    PART = 2
    INFLECTED = 3
    WHOLE = 4


class English:
    def __init__(self, text: str) -> None:
        self._words = frozenset(_WORD.findall(text.casefold()))
        self._stems = frozenset(map(family, self._words))
        self._after_be = frozenset(_WORD.findall(" ".join(_AFTER_BE.findall(text.casefold()))))
        # Arabic prefers the active where the agent is named.
        self._after_be -= frozenset(_BEFORE_BY.findall(text.casefold()))

    def match(self, gloss: str, *, is_passive: bool = False) -> GlossMatch:
        """A passive's gloss, "be offered", is whole only in an English passive, and not in "he offered"."""
        whole = self._after_be if is_passive else self._words
        best = GlossMatch.NONE
        for words, stems in _senses(gloss):
            if not stems:
                best = max(best, GlossMatch.FUNCTION_WORD) if words <= self._words else best
            elif not stems.isdisjoint(self._stems):
                inflected = GlossMatch.INFLECTED if stems <= self._stems else GlossMatch.PART
                best = max(best, GlossMatch.WHOLE if words <= whole else inflected)
        return best

    def fitted(self, gloss: str) -> str:
        """The gloss with the sense that the English bears out put first. A function word bears out nothing."""
        senses = gloss.split(";")
        fitting = max(senses, key=lambda sense: max(self.match(sense), GlossMatch.PART))
        return ";".join(sorted(senses, key=lambda sense: sense != fitting))


@lru_cache(4096)
def _senses(gloss: str) -> list[tuple[frozenset[str], frozenset[str]]]:
    """Each sense's telling words, and their stems. A sense of function words alone has no stems."""
    senses = [frozenset(_WORD.findall(sense)) for sense in re.split("[;/]", _NOTE.sub("", gloss).casefold())]
    telling = [(sense, sense - function_words()) for sense in senses if sense]
    return [(words or sense, frozenset(map(family, words))) for sense, words in telling]


@cache
def function_words() -> frozenset[str]:
    return frozenset(word for row in resource_rows("morphology/english-function-words.tsv") for word in row)


@lru_cache(64)
def passive_gloss(gloss: str) -> str:
    """`give_up;be_absent` as `be_given_up`. A gloss that has no passive stays as it is."""
    senses = (sense.partition("_") for sense in gloss.split(";"))
    passives = [
        f"be_{'/'.join(map(_participle, verbs.split('/')))}{joint}{rest}"
        for verbs, joint, rest in senses
        if re.fullmatch("[a-z/-]+", verbs) and verbs.partition("/")[0] not in ("be", "become")
    ]
    return ";".join(passives) or gloss


def _participle(verb: str) -> str:
    if irregular := _participles().get(verb):
        return irregular
    if re.fullmatch("(?:qu|[^aeiou])*[aeiou][^aeiouwxy]", verb):
        return f"{verb}{verb[-1]}ed"
    return re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


@cache
def _participles() -> dict[str, str]:
    pairs = (
        pair.partition(":") for (row,) in resource_rows("morphology/english-participles.tsv") for pair in row.split()
    )
    return {verb: participle for verb, _, participle in pairs}
