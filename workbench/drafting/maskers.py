"""Everything that is carried through an engine under stand-ins. Where two masks overlap, the earlier masker's holds."""

from collections.abc import Iterator, Sequence
from itertools import count

import regex

from workbench.drafting.masking import Mask, Masked, Masker
from workbench.drafting.names import name_masks
from workbench.drafting.numbers import lost_runs
from workbench.text.languages import LanguagePair
from workbench.text.literals import literals, lost_literals

ATTEMPTS = 3


def _copied(sentence: str, _: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """A name keeps the grammar round it; a number is copied most surely."""
    if output is None:
        return
    lost = lost_literals(sentence, output)
    spans = [(each.start, each.end) for each in literals(sentence) if sentence[each.start : each.end] in lost]
    names = (f"X{n + 1}" if attempt < 2 else str(4817 + 1109 * n) for n in count())
    unused = (name for name in names if name not in sentence)
    for (start, end), name in zip([*spans, *lost_runs(sentence, output)], unused, strict=False):
        yield Mask(start, end, name, regex.compile(rf"{name}(?![0-9])"), sentence[start:end])


MASKERS: tuple[Masker, ...] = (_copied, name_masks)


def first_masked(sentence: str, languages: LanguagePair) -> Masked:
    return Masked(sentence, _masks(sentence, languages, None, 0))


def lacking(sentence: str, languages: LanguagePair, output: str) -> list[Mask]:
    """What of the sentence an output has lost or changed."""
    return _masks(sentence, languages, output, 0)


def masked_again(earlier: Masked, languages: LanguagePair, output: str, attempt: int) -> Masked:
    """With other stand-ins for what was masked, and with stand-ins for what the output lacks."""
    wanted = [*earlier.masks, *lacking(earlier.source, languages, output)]
    every = _masks(earlier.source, languages, "", attempt)
    return Masked(earlier.source, [mask for mask in every if _overlaps(mask, wanted)])


def _masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> list[Mask]:
    masks: list[Mask] = []
    for masker in MASKERS:
        for mask in masker(sentence, languages, output, attempt):
            if not _overlaps(mask, masks):
                masks.append(mask)
    return sorted(masks, key=lambda mask: mask.start)


def _overlaps(mask: Mask, others: Sequence[Mask]) -> bool:
    return any(mask.start < other.end and other.start < mask.end for other in others)
