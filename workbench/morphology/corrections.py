"""Genders, numbers and lemmas that Buckwalter's tables and their heirs leave out or have wrong."""

import re
from functools import cache

from workbench.morphology.entries import LexiconEntry, lex_of, pos_in, with_values
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic, to_buckwalter

# The tables file the imperfect of "to see" under the next entry, rhubarb.
_MISFILED_VERBS = {to_arabic("rAwanod"): to_arabic("ra>aY-a") + "_1"}
# Some passives, such as "be appointed", are listed as verbs of their own.
_PASSIVE_AS_ACTIVE = re.compile(r"PV(?!\S*Pass)\S* .u\S+i\S+ be_.*")
# fuElaY and fuEyA are the feminine of an elative.
_FEMININE_ELATIVE = re.compile(".u(.o.|w.|.~)(aY|ay|A)")
# "Primary" is filed under "first", whose frequency would make it beat that word's own feminine.
_PRIMARY = to_arabic(">aw~aliy~")
_ENDINGS = {"Nap": to_arabic("ap"), "NAt": to_arabic("At")}


def corrected(stem: LexiconEntry) -> LexiconEntry:
    if stem.category.startswith(("PV", "IV", "CV")):
        if _PASSIVE_AS_ACTIVE.fullmatch(f"{stem.category} {to_buckwalter(stem.diac)} {stem.gloss}"):
            return stem._replace(bw=f"{stem.diac}/PV_PASS", values=with_values(stem.values, ("vox", "p")))
        lemma_id = _MISFILED_VERBS.get(stem.lex)
        return stem._replace(lemma_id=lemma_id, lex=lex_of(lemma_id)) if lemma_id else stem
    listed = _corrections().get(stem.diac + _ENDINGS.get(stem.category[:3], ""), ())
    values = [pair for pos, pairs in listed if pos_in(stem).startswith(pos) for pair in pairs]
    if _is_feminine_elative(stem):
        values.append(("gen", "f"))
    if stem.category.startswith("Nel") and ("num", "p") in stem.values:  # "red" is listed as a plural
        values.append(("num", "-"))
    if stem.diac == _PRIMARY:
        stem = stem._replace(lemma_id=f"{stem.diac}_1", lex=stem.diac)
    return stem._replace(values=with_values(stem.values, *values)) if values else stem


def _is_feminine_elative(stem: LexiconEntry) -> bool:
    is_singular = stem.category.startswith(("N0", "Nh", "NAn")) and ("num", "p") not in stem.values
    is_elative = _FEMININE_ELATIVE.fullmatch(to_buckwalter(stem.diac)) and stem.lex[-1] in to_arabic("YA")
    return is_singular and bool(is_elative) and pos_in(stem) != "noun_prop"


@cache
def _corrections() -> dict[str, list[tuple[str, list[tuple[str, str]]]]]:
    table: dict[str, list[tuple[str, list[tuple[str, str]]]]] = {}
    for pos, values, stems in resource_rows("morphology/stem-corrections.tsv"):
        for stem in stems.split():
            table.setdefault(to_arabic(stem), []).append((pos, re.findall(r"(\w+):(\w+)", values)))
    return table
