"""The word classes that the lemma schemes print."""

from functools import cache

from workbench.morphology.reading import Reading
from workbench.shipped import resource_rows

_VERBS = {"p": "VBD", "i": "VBP", "c": "VB"}


def arabic_tag(reading: Reading) -> str:
    return _tags_of(reading.pos)[0]


def english_tag(reading: Reading) -> str:
    """The Penn Treebank's tag, as Bies reduced the Arabic Treebank's to it."""
    if reading.pos == "verb":
        return "VBN" if reading.vox == "p" else _VERBS.get(reading.asp, "VBP")
    tag = _tags_of(reading.pos)[1]
    return tag + "S" if tag in ("NN", "NNP") and reading.num in ("d", "p") else tag


def subject_tag(reading: Reading) -> str:
    """Person, gender and number, such as `3MS`. The first person has no gender."""
    gender = "" if reading.per == "1" else reading.gen
    return "".join(value for value in (reading.per, gender, reading.num) if value not in ("na", "u")).upper()


@cache
def _tags_of(pos: str) -> tuple[str, str]:
    rows = {name: (arabic, english) for name, arabic, english in resource_rows("morphology/scheme-tags.tsv")}
    return rows.get(pos) or rows.get(pos.partition("_")[0], ("X", "FW"))
