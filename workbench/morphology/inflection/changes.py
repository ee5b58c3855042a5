"""The changes that a translator can ask for by name or by key, and what each would do to a word in its sentence."""

from collections.abc import Mapping, Sequence
from functools import cache

from workbench.errors import UserError
from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import Features
from workbench.morphology.inflection.agreement import carried, in_its_state
from workbench.morphology.inflection.choices import Change, Edit, Offer
from workbench.morphology.inflection.reinflection import reinflections
from workbench.morphology.inflection.sources import ABSENT
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_buckwalter

_MOST_SPELLINGS = 3


@cache
def changes() -> list[Change]:
    rows = resource_rows("morphology/changes.tsv")
    return [Change(name, group, key, dict(pair.split("=") for pair in pairs)) for name, group, key, *pairs in rows]


def values_of(name: str) -> Mapping[str, str]:
    """The features that a change's name asks for: `plural`, `l+`, `+hA` in either script, or `feature=value`."""
    feature, _, value = name.partition("=")
    if value and feature in Features._fields:
        return {feature: value}
    for change in changes():
        if change.name in (to_buckwalter(name), name.lower()):
            return change.values
    names = ", ".join(change.name for change in changes())
    raise UserError("{name} is not a change. Give feature=value, or one of: {names}.", name=name, names=names)


def offers(morphology: Morphology, words: Sequence[AnalysedWord], index: int) -> list[Offer]:
    """Every change that has a key, suits the word at `index`, and would alter its letters or another word's."""
    word, found = words[index], []
    for change in changes():
        name, _ = change.feature
        if not change.key or getattr(word.best, name) == "na" or not _suits(change, word.best):
            continue
        values = {name: "0"} if change.removes_from(word.best) else change.values
        if all(getattr(word.best, each) == value for each, value in values.items()):
            continue
        forms = reinflections(morphology, in_its_state(words, index), **values)
        for place, form in enumerate(forms[: _MOST_SPELLINGS if name == "num" else 1]):
            agreeing = carried(morphology, words, index, form)
            if agreeing or form.spelling != word.best.spelling:
                found.append(Offer(change, Edit(word, form), agreeing, place > 0))
    return found


def _suits(change: Change, reading: Reading) -> bool:
    if reading.pos == "verb":
        return change.name not in ("b+", "k+", "definite") and (change.group != "mood" or reading.asp == "i")
    return change.group not in ("tense", "mood") and (change.group != "person" or reading.per not in ABSENT)
