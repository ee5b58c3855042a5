"""Sentence pairs as training examples, and an epoch of them in batches of like length."""

from collections.abc import Iterable, Sequence
from random import Random

from training.starter.texts import Pair
from workbench.learning.tuning.examples import Example, Examples
from workbench.models.model import Model, vocabulary
from workbench.text.languages import LanguagePair

_LONGEST = 136


def examples(model: Model, pairs: Iterable[Pair]) -> list[Example]:
    """Both directions of each pair, less those that are too long, lopsided, or have an unknown piece to write."""
    into_arabic, into_english = (Examples(model, pair) for pair in (LanguagePair(), LanguagePair().reversed()))
    unknown = vocabulary(model.folder, "target").index("<unk>")
    found = []
    for pair in pairs:
        sides = pair.english, pair.arabic
        for each in (into_arabic(sides, pair.into_arabic), into_english(sides[::-1], pair.into_english)):
            short, long = sorted((len(each.source), len(each.target)))
            if each.weight and short > 2 and long <= min(_LONGEST, 2.2 * short + 1) and unknown not in each.target:
                found.append(each)
    return found


def batches(among: Sequence[Example], most_pieces: int, chance: Random) -> list[list[Example]]:
    """Each example is drawn as often as its weight says, and a fraction of a weight is a chance."""
    drawn = [each for each in among for _ in range(int(each.weight + chance.random()))]
    chance.shuffle(drawn)
    found: list[list[Example]] = []
    for each in sorted(drawn, key=_width):
        if not found or (len(found[-1]) + 1) * _width(each) > most_pieces:
            found.append([])
        found[-1].append(each)
    chance.shuffle(found)
    return found


def _width(example: Example) -> int:
    return max(len(example.source), len(example.target))
