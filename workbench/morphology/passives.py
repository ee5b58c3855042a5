"""Passives, made from a verb's active stems: the tables list the past passive of one verb in sixty.

Forms here are in Buckwalter's transliteration, and while their vowels change every hamza is written `'`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from workbench.language.letters import letters_of
from workbench.morphology.database import Tables
from workbench.morphology.english import passive_gloss
from workbench.morphology.entries import DERIVED, IMPERSONAL, LexiconEntry, Values, key_of, with_values
from workbench.text.buckwalter import to_arabic, to_buckwalter

_HAMZAS = str.maketrans(dict.fromkeys(">&<}", "'") | {"|": "'A"})
_PERFECT = re.compile("PV(->|-n|-t|_V|_C|_Cn|_Ct|_Atn|_no-w)?(_intr)?")
_HAMZA = re.compile("(u?w|i?y|[aiuoA]?)'(~?)(A|[aiuo]?)")
# The categories that the tables lack, each with the one whose endings it takes.
_NEW_CATEGORIES = {
    "PV-t_Pass": "PV-t_intr",
    "PV_Cn_Pass": "PV_Cn_intr",
    "PV_Ct_Pass": "PV_Ct_intr",
    "IV_0hwnyn_Pass_yu": "IV_0hwnyn",
}
_WITH_HE: tuple[str, ...] = ("PV_Pass", "PV_V_Pass", "PV-n_Pass", "PV-t_Pass", "PV_no-w_Pass")
_WITH_HE += tuple(f"IV{kind}_Pass_yu" for kind in ("", "-n", "_V", "_C", "_0", "_0hwnyn"))


def add_passive_categories(tables: Tables) -> None:
    suffixes = tables.stem_suffix
    for category, model in _NEW_CATEGORIES.items():
        suffixes[category] = {each for each in suffixes[model] if category[0] == "P" or each.startswith("Suff-0")}
    for category in _WITH_HE:
        suffixes[category + IMPERSONAL] = {
            each for each in suffixes[category] if each == "PVSuff-a" or each.startswith("Suff-0")
        }
    for prefix, stems in tables.prefix_stem.items():
        if "PV_Pass" in stems:
            stems.update(each for each in suffixes if each.startswith("PV") and "_Pass" in each)
        elif "IV_Pass_yu" in stems:
            stems.update(["IV_C_Pass_yu", "IV_0hwnyn_Pass_yu"])
            stems.update(each + IMPERSONAL for each in _WITH_HE if each[0] == "I" and prefix.startswith("IVPref-hw"))


def passives(verb: Sequence[LexiconEntry], is_transitive: bool | None = None) -> Iterator[LexiconEntry]:
    """The passive stems that one verb lacks. `is_transitive` is what a fuller lexicon says of it, if anything."""
    perfects = [(stem, found[1] or "") for stem in verb if (found := _PERFECT.fullmatch(stem.category))]
    perfects = [(stem, kind) for stem, kind in perfects if ("vox", "a") in stem.values]
    listed = {(stem.letters, stem.category) for stem in verb if "Pass" in stem.category}
    takes_objects = not any("_intr" in stem.category for stem in verb)
    if not perfects or not (takes_objects or is_transitive):
        return
    is_impersonal = is_transitive is False and not listed
    if is_impersonal and re.match("{in[o~].[aA]|kAn", to_buckwalter(perfects[0][0].lex)):
        return  # the seventh form is passive already
    imperfects = [to_buckwalter(stem.diac) for stem in verb if stem.category.startswith("IV") and "yu" in stem.category]
    # Only the fourth form drops its hamza in the imperfect.
    is_fourth = any("Pass" not in each.category and "yu" in each.category for each in verb) and not any(
        re.match("[&>][aA]", each) for each in imperfects
    )
    for stem, kind in perfects:
        form = to_buckwalter(stem.diac).translate(_HAMZAS)
        for passive, category in (*_perfects(form, kind), *_imperfects(form, kind, is_fourth)):
            diac = to_arabic(_seated(passive, category))
            if (letters := letters_of(diac), category) in listed or (is_impersonal and category not in _WITH_HE):
                continue
            listed.add((letters, category))
            yield stem._replace(
                key=key_of(letters),
                category=category + IMPERSONAL * is_impersonal,
                diac=diac,
                letters=letters,
                bw=f"{diac}/{category[:2]}_PASS",
                gloss=passive_gloss(stem.gloss),
                values=_values(stem.values, category[0].lower()),
                pattern="",
            )


def _perfects(form: str, kind: str) -> list[tuple[str, str]]:
    """Every vowel becomes u but the last, which becomes i."""
    if kind in ("_Atn", "_no-w"):
        start = _with_damma(form[:-2])
        return [(f"{start}iy", "PV_no-w_Pass"), (start, "PV_w_Pass")]
    if not (found := re.fullmatch("(.*)([aiuA])([^aiuA]~?)o?", form)):
        return []
    start, vowel, end = found.groups()
    if end.endswith("~"):
        # A doubled verb's last vowel is i only if it has moved back from between the twins.
        vowel = "uw" if vowel == "A" else "i" if re.fullmatch("'a.|{isota.|.*o.a.", start) else "u"
    else:
        vowel = "iy" if vowel == "A" else "i"
    return [(_with_damma(start) + vowel + end, f"PV{kind.replace('->', '')}_Pass")]


def _with_damma(form: str) -> str:
    return re.sub("A|uwo|(?:(?<=^')|(?<=^{usot))uyo", "uw", re.sub("[ai]", "u", form))


def _imperfects(form: str, kind: str, is_fourth: bool) -> list[tuple[str, str]]:
    """The perfect without its prefix, and with a for every vowel."""
    if is_fourth and form.startswith("'"):
        form = "'o" + form[2:] if form.startswith("'A") else form[2:]
    elif form.startswith("{"):
        form = re.sub("^y", "'", form[2:])
    else:
        form = re.sub("^(.)a(.[aiu].)$", r"\1o\2", form)
    form = re.sub("^[wy]o", "w", re.sub("[iu]", "a", form))
    if kind in ("_Atn", "_no-w"):
        start = "ra" if form.startswith("ro'") else form[:-1]  # "to see" loses its hamza
        kinds = {"Y": "0", "y": "Ann", "": "awn"}
        return [*((start + end, f"IV_{each}_Pass_yu") for end, each in kinds.items()), (start, "IV_0hwnyn_Pass_yu")]
    return [(form, f"IV{ {'_V': '_V', '_C': '_C', '_Ct': '_C', '_Cn': '-n', '-n': '-n'}.get(kind, '') }_Pass_yu")]


def _seated(form: str, category: str) -> str:
    """Each hamza on the letter of the strongest vowel beside it: i, then u, then a."""
    if "'" not in form:
        return form
    before = "u" * category.startswith("IV")

    def seat(found: re.Match[str]) -> str:
        lead, shadda, vowel = found.groups()
        is_last, around = found.end() == len(before + form) and not vowel, lead + vowel
        if found.start() == 0 and not lead:
            return f">{shadda}{vowel}"
        if lead in ("A", "uw", "iy") and (is_last or vowel == "a") and lead != "iy":
            return found[0]
        letter = "}" if "i" in around or "y" in lead else "&" if "u" in around else ">"
        return lead + (letter + shadda + vowel).replace(">A", "|")

    return _HAMZA.sub(seat, before + form)[len(before) :]


@cache
def _values(active: Values, aspect: str) -> Values:
    return with_values(active, ("asp", aspect), ("vox", "p"), DERIVED)
