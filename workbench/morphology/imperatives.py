"""Imperatives, made from imperfect stems: the tables list only two dozen, and instructions are full of them."""

import re
from functools import cache

from workbench.language.letters import letters_of
from workbench.morphology.entries import DERIVED, LexiconEntry, Values, key_of, with_values
from workbench.text.buckwalter import to_arabic, to_buckwalter

# A defective verb's masculine singular ends in the stem's own short vowel, and its plurals drop that vowel.
_SHORTENED, _CLIPPED = "CV_0", "CV_0wy"
ENDINGS = [
    ("", "2MS", [_SHORTENED]),
    (to_arabic("iy"), "2FS", [_CLIPPED]),
    (to_arabic("uwA"), "2MP", [_CLIPPED]),
    (to_arabic("A"), "2D", ["CV", "CV_intr", "CV_V", "CV_V_intr"]),
    (to_arabic("ona"), "2FP", ["CV", "CV_intr", "CV_C"]),
]
"""The endings that the tables lack: form, person, and the categories of stem that take it."""

_KIND = re.compile(r"IV(-n|_V|_C|_0hwnyn)?(_intr)?(?:_no-Pref-A)?(_yu)?")


def imperatives(stem: LexiconEntry) -> list[LexiconEntry]:
    kind = _KIND.fullmatch(stem.category)
    if not kind:
        return []
    form, lemma = to_buckwalter(stem.diac), to_buckwalter(stem.lemma_id)
    if form[0] in "&>}":
        # Only the derived forms keep a first hamza as it is.
        if form[1:2] not in ("a", "A"):
            return []
        form = ">" + form[1:]
    elif kind[3] and lemma.startswith(">"):
        form = ">a" + form
    elif form[1:2] in ("o", "~"):
        has_damma = not kind[3] and ("u" in form or (kind[1] == "_0hwnyn" and "-u" in lemma))
        form = ("{u" if has_damma else "{i") + form
    intransitive = kind[2] or ""
    if kind[1] != "_0hwnyn":
        category = {"_V": f"CV_V{intransitive}", "_C": "CV_C"}.get(kind[1], f"CV{intransitive}")
        return [_imperative(stem, form, category)]
    if form.endswith("a"):
        return [_imperative(stem, form, _SHORTENED)]
    return [_imperative(stem, form + ("u" if "-u" in lemma else "i"), _SHORTENED), _imperative(stem, form, _CLIPPED)]


def _imperative(stem: LexiconEntry, form: str, category: str) -> LexiconEntry:
    diac = to_arabic(form)
    letters = letters_of(diac)
    pattern = stem.pattern and diac[: max(0, diac.find(stem.diac))] + stem.pattern
    values = _values(stem.values)
    return LexiconEntry(
        key_of(letters), category, diac, letters, f"{diac}/CV", stem.gloss, values, *stem[-4:-1], pattern=pattern
    )


@cache
def _values(imperfect: Values) -> Values:
    return with_values(imperfect, ("asp", "c"), ("per", "2"), DERIVED)
