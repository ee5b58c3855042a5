"""What in a memory deserves a second look: duplicates, conflicting translations and suspect pairs."""

from array import array
from collections.abc import Iterable

import numpy as np
import regex

from workbench.language.stems import searchable
from workbench.memory.blocks import Array
from workbench.memory.doubts import Doubt, Review, is_unreviewed
from workbench.memory.units import Unit
from workbench.progress import Progress
from workbench.text.codes import code_faults
from workbench.text.garbling import is_garbled
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import has_arabic, western_digits

_LEAST_LENGTH = 40
_MOST_LENGTH_RATIO = 3
_LEAST_WORDS = 3
_DIGITS = regex.compile(r"\d+(?:[.,\u060c\u066b\u066c]\d{3}(?!\d))*")
_WORD = regex.compile(r"(?<!\S)\p{L}{2,}(?=[.,:;!?]?(?!\S))")


def review(units: Iterable[Unit], total: int, progress: Progress) -> Review:
    ids, sources, targets, dates = array("q"), array("q"), array("q"), array("d")
    suspects = {}
    for done, unit in enumerate(units):
        if not done % 1000:
            progress(done, total)
        ids.append(unit.id)
        dates.append(unit.date.timestamp() if unit.date else 0)
        sources.append(hash((unit.languages.source, *searchable(unit.source.text).split())))
        targets.append(hash((unit.languages.target, *searchable(unit.target.text).split())))
        if found := doubt(unit):
            suspects[unit.id] = found
    numbers, source, target = np.asarray(ids), np.asarray(sources), np.asarray(targets)
    newest_first = np.lexsort((numbers, np.asarray(dates)))[::-1]
    return Review(
        [numbers[group].tolist() for group in _groups(source + target, newest_first)],
        [numbers[group].tolist() for group in _groups(source, newest_first) if len(set(target[group])) > 1],
        suspects,
    )


def doubt(unit: Unit) -> Doubt | None:
    source, target = unit.source.text, unit.target.text
    if is_unreviewed(unit):
        return Doubt.ALIGNED
    if is_garbled(source) or is_garbled(target):
        return Doubt.GARBLED
    if source == target:
        return Doubt.UNTRANSLATED if _is_prose(source) else None
    if _is_foreign(source, unit.languages.source) or _is_foreign(target, unit.languages.target):
        return Doubt.LANGUAGE
    shorter, longer = sorted((len(source), len(target)))
    if longer >= _LEAST_LENGTH and longer > _MOST_LENGTH_RATIO * shorter:
        return Doubt.LENGTH
    # Either side may spell a number out, so only a number on each side that the other lacks counts.
    ours = _numbers(source)
    if ours and (theirs := _numbers(target)) - ours and ours - theirs:
        return Doubt.NUMBERS
    if (unit.source.codes or unit.target.codes) and code_faults(unit.source, unit.target):
        return Doubt.CODES
    return None


def _is_prose(text: str) -> bool:
    """Whether it is more than a name or a code, which may rightly stay as it is."""
    return len(_WORD.findall(text)) >= _LEAST_WORDS and not text.istitle()


def _is_foreign(text: str, language: str) -> bool:
    if language == ARABIC:
        return not has_arabic(text) and _is_prose(text)
    return language == ENGLISH and not text.isascii() and sum(map(has_arabic, text.split())) * 2 > len(text.split())


def _numbers(text: str) -> set[str]:
    return {"".join(filter(str.isdecimal, western_digits(found))).lstrip("0") for found in _DIGITS.findall(text)}


def _groups(keys: Array, order: Array) -> list[Array]:
    """The places of each key that occurs more than once, in this order."""
    order = order[np.argsort(keys[order], kind="stable")]
    _, starts, sizes = np.unique(keys[order], return_index=True, return_counts=True)
    groups = [order[start : start + size] for start, size in zip(starts[sizes > 1], sizes[sizes > 1], strict=True)]
    return sorted(groups, key=lambda group: -group[0])
