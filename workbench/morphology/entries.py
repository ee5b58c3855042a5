"""What a lexicon is made of: prefixes, stems and suffixes, and the features that they combine into."""

import re
from functools import cache
from typing import NamedTuple

from workbench.text.buckwalter import to_arabic

Values = tuple[tuple[str, str], ...]
"""The features that one entry sets, as (name, value)."""

_KEY = str.maketrans(to_arabic("<>|Yp"), to_arabic("AAAyh"))
_SENSE = re.compile("[_-]")


class Features(NamedTuple):
    """A reading's closed-class features, in CAMeL's names and values. `na` does not apply, `u` is undecided."""

    pos: str
    prc3: str = "na"
    prc2: str = "na"
    prc1: str = "na"
    prc0: str = "na"
    per: str = "na"
    asp: str = "na"
    vox: str = "na"
    mod: str = "na"
    gen: str = "na"
    num: str = "na"
    form_gen: str = "na"
    form_num: str = "na"
    stt: str = "na"
    cas: str = "na"
    enc0: str = "na"
    rat: str = "na"


class LexiconEntry(NamedTuple):
    """A prefix, stem or suffix. `key` is what it is looked up by, and `letters` is its right spelling."""

    key: str
    category: str
    diac: str
    letters: str
    bw: str
    gloss: str
    values: Values
    lemma_id: str = ""
    lex: str = ""
    root: str = ""
    pattern: str = ""


CLITICS = ("prc3", "prc2", "prc1", "prc0", "enc0")
"""The features that name a word's clitics, in written order."""
NO_CLITIC = ("0", "na")
"""The values of a clitic that a word lacks, and of one that it could not have."""
WITHOUT_CLITICS = dict.fromkeys(CLITICS, "0")

DERIVED = ("source", "derived")
"""Among the values of a stem that the workbench has added to a lexicon."""

OWN = ("owner", "user")
"""Among the values of a stem that the user has added."""
LISTED_GLOSS = "listed gloss"
"""The name of the value that keeps a stem's own gloss, once the user has changed it."""

ENERGETIC = ("mod", "e")
"""Among the values of the energetic mood's affixes, which make forms only when that mood is asked for."""

IMPERSONAL = "-it"
"""Ends the category of a passive that has only the third person masculine singular, as in `Euvira EalaY`."""

NO_AFFIX = LexiconEntry("", "", "", "", "", "", ())


def key_of(letters: str) -> str:
    """Letters as CAMeL's databases file them: one alif, one ya, and ha for ta marbuta."""
    return letters.translate(_KEY)


def lex_of(lemma_id: str) -> str:
    """A lemma without its imperfect vowel and sense number."""
    return _SENSE.split(lemma_id, maxsplit=1)[0]


def with_values(values: Values, *changes: tuple[str, str]) -> Values:
    """The values with these set, in the one order that makes equal features equal tuples."""
    return tuple(sorted(dict([*values, *changes]).items()))


def pos_in(stem: LexiconEntry) -> str:
    return next(value for name, value in stem.values if name == "pos")


@cache
def merged(prefix: Values, stem: Values, suffix: Values) -> Features:
    """A suffix overrides the stem and a prefix overrides both. An open gender or number is the form's."""
    values = dict(stem)
    values.update((name, value) for name, value in suffix + prefix if name in values and value != "-")
    for name in ("gen", "num"):
        if values.get(name) == "-":
            values[name] = values.get(f"form_{name}", "-")
    return Features._make("u" if (value := values.get(name, "na")) == "-" else value for name in Features._fields)
