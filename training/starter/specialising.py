"""What `specialise` learns from: the model-written sentences in `documents/`, and what it must not forget.

The shipped weights have seen none of them.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from training.starter import texts
from training.starter.texts import Pair
from workbench.drafting.plain import as_given
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair

FOLDER = Path(__file__).with_name("documents")
"""A file's name ends in the language in which its kind of document is written."""
_AGAINST_THE_GRAIN = 0.5
"""The weight of a pair in the other direction."""
_PROSE = "wikipedia_geneval", "xquad", "tico19_dev"
_SAMPLE = 2_500


def learned() -> Iterator[Pair]:
    """Each pair in both directions, with its source as drafting gives it to the model."""
    yield from texts.news()
    for language, weights in ((ENGLISH, (1, _AGAINST_THE_GRAIN)), (ARABIC, (_AGAINST_THE_GRAIN, 1))):
        for english, arabic in (row for path in sorted(FOLDER.glob(f"*.{language}.tsv")) for row in _rows(path)):
            yield Pair(as_given(english, LanguagePair()), arabic, weights[0], 0)
            yield Pair(english, as_given(arabic, LanguagePair().reversed()), 0, weights[1])


def rehearsed(model: Path, wikipedia: Sequence[str], chance: Random) -> Iterator[Pair]:
    """Mostly general prose, in both directions. Its translations need only be plausible."""
    bitext = list(texts.bitext())
    pairs = [
        *texts.back_translated(model, chance.sample(wikipedia, _SAMPLE), ARABIC),
        *chance.sample(list(texts.bitext(*_PROSE)), _SAMPLE),
        *chance.choices(bitext, [each.into_arabic for each in bitext], k=_SAMPLE),
    ]
    yield from (Pair(each.english, each.arabic) for each in pairs)
    yield from (Pair(english, arabic, 2) for english, arabic in _rows(FOLDER / "general-prose.tsv"))


def _rows(path: Path) -> Iterator[list[str]]:
    return (line.split("\t") for line in path.read_text("utf-8").splitlines())
