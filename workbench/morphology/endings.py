"""Case and mood endings, which Buckwalter's tables leave out. Forms here are in his transliteration."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Affix(NamedTuple):
    category: str
    diac: str
    bw: str
    gloss: str


_DEFINITE = [("u", "DEF_NOM"), ("a", "DEF_ACC"), ("i", "DEF_GEN")]
_INDEFINITE = [("N", "INDEF_NOM"), ("F", "INDEF_ACC"), ("K", "INDEF_GEN")]
_DIPTOTE = [("u", "INDEF_NOM"), ("a", "INDEF_ACC"), ("a", "INDEF_GEN")]
# The sound feminine plural has one vowel for the accusative and the genitive.
_PLURAL_VOWELS = str.maketrans("aF", "iK")
_MOODS = [("u", "I"), ("a", "S"), ("o", "J"), ("", "I"), ("", "J"), ("", "S")]
_POSSESSED = re.compile(r"(?:(ap|At|\|t)/\w+\+)?\w+~?a?/POSS_PRON_(?!1S)\w+")
_OBJECT_SUFFIXES = ("IVSuff-h", "IVSuff-k", "IVSuff-ny-nA")
# The mood endings of each kind of imperfect stem: weak ones show no vowel, and short ones are the jussive's.
_STEM_MOODS = [
    (re.compile(pattern), moods.split())
    for pattern, moods in [
        ("IV_0hAnn", "I aS"),
        ("IV_0hwnyn|IV_hwn", "J"),
        ("IV_0|IV_h", "I S"),
        ("IV_V", "uI aS"),
        ("IV_C", "oJ"),
        ("IV", "uI aS oJ"),
    ]
]


def with_endings(suffix: Affix) -> Iterator[Affix]:
    """A suffix of the tables in each case or mood. A category gains `:` and what the two checks below read."""
    category, diac, bw, _ = suffix
    if "ACCGEN" in bw:
        for case in ("ACC", "GEN"):
            yield suffix._replace(category=f"{category}:{case}", bw=bw.replace("ACCGEN", case))
    elif "MOOD:SJ" in bw:
        for mood in "SJ":
            yield suffix._replace(category=f"{category}:{mood}", bw=bw.replace("MOOD:SJ", f"MOOD:{mood}"))
    elif category in _OBJECT_SUFFIXES:
        yield from _in_each_mood(suffix)
    elif category == "Suff-0":
        yield suffix
        yield from _in_each_mood(suffix)
        yield from (Affix(f"NSuff-{vowel}", vowel, f"{vowel}/CASE_{tag}", "") for vowel, tag in _DEFINITE + _INDEFINITE)
        yield from (Affix(f"Suff-0:{tag}", vowel, f"{vowel}/CASE_{tag}", "") for vowel, tag in _DIPTOTE)
    elif category in ("NSuff-ap", "NSuff-At", "NSuff-|t"):
        yield suffix
        for vowel, tag in _DEFINITE + _INDEFINITE:
            said = vowel if diac == "ap" else vowel.translate(_PLURAL_VOWELS)
            yield suffix._replace(category=f"{category}{said}:{tag}", diac=diac + said, bw=f"{bw}+{said}/CASE_{tag}")
    elif possessed := _POSSESSED.fullmatch(bw):
        inflection, _, pronoun = bw.rpartition("+")
        base = (possessed[1] or "").replace("p", "t")
        yield suffix._replace(diac=base + _form(pronoun, ""))
        for vowel, tag in _DEFINITE:
            said = vowel.translate(_PLURAL_VOWELS) if base in ("At", "|t") else vowel
            cased = f"{inflection}+{said}/CASE_{tag}+{pronoun}".lstrip("+")
            yield Affix(f"{category}:{tag}", base + said + _form(pronoun, said), cased, suffix.gloss)
    else:
        yield suffix


def _in_each_mood(suffix: Affix) -> Iterator[Affix]:
    for vowel, mood in _MOODS:
        bw = f"{vowel or '(null)'}/IVSUFF_MOOD:{mood}+{suffix.bw}".rstrip("+")
        yield Affix(f"{suffix.category}:{vowel}{mood}", vowel + _form(suffix.bw, vowel), bw, suffix.gloss)


def _form(pronoun: str, after: str) -> str:
    form = pronoun.partition("/")[0]
    return form.replace("hu", "hi") if after == "i" else form


def follows_stem(stem_category: str, suffix: Affix) -> bool:
    """Whether an ending suits a stem that the tables allow its suffix."""
    moods = next((moods for pattern, moods in _STEM_MOODS if pattern.match(stem_category)), [])
    ending = suffix.category.partition(":")[2]
    if "IVSUFF_MOOD" in suffix.bw:
        return ending in moods
    if suffix.category == "Suff-0":
        return not moods
    if suffix.category.startswith("Suff-0:"):
        return stem_category.startswith(("Ndip", "Nel", "N0_Nh"))
    return True


def follows_prefix(prefix: Affix, suffix: Affix) -> bool:
    """Whether an ending suits a prefix that the tables allow its suffix."""
    if "DET" in prefix.bw and "INDEF" in suffix.bw:
        return False
    if "FUT_PART" in prefix.bw:
        return not re.search("MOOD:[SJ]", suffix.bw)
    if "JUS_PART" in prefix.bw:
        return not re.search("MOOD:[IS]", suffix.bw)
    return "PREP" not in prefix.bw or not re.search("_NOM|_ACC|MOOD:[IJ]", suffix.bw)
