"""Two people, or two places, that have changed places in the translation."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from workbench.aligner.word_evidence import glossed, is_function_word
from workbench.checks.fidelity.parties import actors_are_swapped
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.facts.names.comparing import renderings
from workbench.facts.names.cues import paired
from workbench.facts.names.name import Name
from workbench.language.letters import letters_of
from workbench.text.languages import ENGLISH
from workbench.text.words import word_texts

_MOST_NAMES = 6
_LONGEST_LABEL = 40


class _Placed(NamedTuple):
    name: Name
    source: Span
    target: Span


def swapped(pair: Pair) -> Iterator[Finding]:
    """A translator may reorder names, so the words round them must show that each has the other's part."""
    found = renderings(pair.source.text, pair.target.text, pair.languages)
    if not 2 <= len(found) <= _MOST_NAMES:
        return
    texts = [each.name.text for each in found]
    placed = [
        _Placed(each.name, Span(each.name.start, each.name.end), Span(*each.span))
        for each in found
        if each.is_right and each.span and texts.count(each.name.text) == 1
    ]
    for one, other in combinations(placed, 2):
        is_turned = one.name.bearer is other.name.bearer and other.target.end <= one.target.start
        if is_turned and (_have_each_others_labels(pair, one, other) or _have_each_others_parts(pair, one, other)):
            values = {"one": one.name.text, "other": other.name.text}
            yield Finding("“{one}” and “{other}” have changed places.", other.target, values, in_source=one.source)
            return


def _have_each_others_parts(pair: Pair, one: _Placed, other: _Placed) -> bool:
    in_source = {each.source: each.name.text for each in (one, other)}
    in_target = {each.target: each.name.text for each in (one, other)}
    return bool(one.name.parts) and actors_are_swapped(pair, in_source, in_target)


def _have_each_others_labels(pair: Pair, one: _Placed, other: _Placed) -> bool:
    """As with "Buyer:" and "Seller:", or "from" and "to"."""
    given = [_label(pair.source.text, each.source) for each in (one, other)]
    written = [_label(pair.target.text, each.target) for each in (one, other)]
    english, arabic = (given, written) if pair.source.language == ENGLISH else (written, given)
    straight, crossed = (
        [_mean_alike(pair, *labels) for labels in zip(english, arabic[::step], strict=True)] for step in (1, -1)
    )
    is_form = all(pair.source.text[: each.source.start].rstrip().endswith(":") for each in (one, other))
    return (any if is_form else all)(crossed) and not any(straight)


def _label(text: str, name: Span) -> str:
    """The word before a name, or the clitic that is written onto it."""
    return "".join(word_texts(text[max(0, name.start - _LONGEST_LABEL) : name.start])[-1:]).lower()


def _mean_alike(pair: Pair, english: str, arabic: str) -> bool:
    if not (english and arabic) or is_function_word(english, ENGLISH) or english in paired("direction"):
        return letters_of(arabic) in paired("direction").get(english, ())
    return bool((glossed(pair.context.morphology, [arabic], [english]) == 1).any())
