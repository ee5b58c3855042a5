"""The endings that a lexicon leaves open: those of names, of weak nouns, and of adverbs that govern a noun.

Forms here are in Buckwalter's transliteration.
"""

import re
from dataclasses import replace

from workbench.morphology.reading import Place, Reading
from workbench.morphology.vowels import fully_vowelled
from workbench.text.buckwalter import to_arabic, to_buckwalter

_VOWELS = {"n": "u", "a": "a", "g": "i"}
_NUNATED = {"n": "N", "a": "F", "g": "K"}
_DIPTOTE = {"n": "u", "a": "a", "g": "a"}
_SON = "bin"
_SERVANT = re.compile("Eabod[aiu]?(Al.+?)[aiu]?")
_ADDED_HAMZA = re.compile(r"(?:.u.a.|>a.o.i.|>a.i.~|[^>]a.o.|>a\$oy|.{4,}iy)A'")
"""The plurals and feminines whose final hamza is no radical, and which therefore take no nunation."""
_FULLY_DECLINED = re.compile(
    r".A.i.|.a.iy.|mu.a.~[ai].|ma.o.uw.|m[iu].o.[ai].|.u.ayo.|.a.~A.|.[au].A[^']|.a.[ao].|.u.uw."
)
"""The shapes of the Arabic names of men that are participles, adjectives or plain nouns."""
_INDECLINABLE = {("|n", True): "a", (">amos", False): "i"}
"""The words for "now" and "yesterday", by stem and article."""
_FIXED = ("maEa", "vam~a", ">ayona", "kayofa", "rub~a")


def declined(reading: Reading, place: Place) -> Reading:
    """The reading as it is printed in that place. It is only for its vowels."""
    stem, suffix = to_buckwalter(reading.stem.diac), to_buckwalter(reading.suffix.diac)
    if reading.pos == "prep":
        stem = _adverb(reading, stem, place)
    elif stem == _SON:
        stem = "bon" + _VOWELS[place.case] if place.is_between_names else stem
    elif (servant := _SERVANT.fullmatch(stem)) and not suffix:
        stem = f"Eabod{_VOWELS[place.case]}{to_buckwalter(fully_vowelled(to_arabic(servant[1]), 2))}i"
    elif reading.pos.startswith(("noun", "adj")) or stem in (">ay~", ">ay~ap"):
        stem, suffix = _noun(reading, stem, suffix, place)
    return replace(
        reading,
        stem=reading.stem._replace(diac=to_arabic(stem)),
        suffix=reading.suffix._replace(diac=to_arabic(suffix)),
    )


def _adverb(reading: Reading, stem: str, place: Place) -> str:
    """A word such as "between" is a noun in the accusative, and after a preposition in the genitive."""
    lemma = to_buckwalter(reading.lex)
    if not lemma.endswith("a") or lemma in _FIXED or stem.rstrip("ai") != lemma[:-1] or reading.enc0.startswith("1s"):
        return stem
    return lemma[:-1] + ("i" if place.is_after_preposition or reading.prc1.endswith("prep") else "a")


def _noun(reading: Reading, stem: str, suffix: str, place: Place) -> tuple[str, str]:
    is_name, is_open = reading.pos == "noun_prop", suffix in ("", "ap", "At")
    case = place.case if is_open else reading.cas
    is_definite = reading.prc0 == "Al_det" or stem.startswith("Al") or (place.state if is_open else reading.stt) == "c"
    if len(suffix) < 2 and (fixed := _INDECLINABLE.get((stem, reading.prc0 == "Al_det"))):
        return stem, fixed
    if is_name and suffix in ("N", "K") and stem.endswith("An") and not _FULLY_DECLINED.fullmatch(stem):
        return stem, _DIPTOTE[reading.cas]
    if stem.endswith("Y") and not suffix:
        is_radical = reading.stem.pattern and "3" not in reading.stem.pattern and not re.match(">|...~", stem)
        return stem, "F" if is_radical and not is_definite and not is_name else ""
    if stem.endswith("iy") and not suffix:
        return stem, "a" if case == "a" and is_definite and not is_name and not stem.startswith((">ab", ">ax")) else ""
    if case not in _VOWELS or not (is_open or (stem.endswith("A'") and suffix in "uai")):
        return stem, suffix
    kept = suffix if is_open else ""
    if re.search("[AYaiuoFNK]$|uw$|iy$", stem + kept):
        return stem, suffix
    if is_name and not (reading.prc0 == "Al_det" or stem.startswith("Al")):
        return stem, kept + _of_name(stem + kept, case, place)
    vowels = _VOWELS if is_definite else _DIPTOTE if _ADDED_HAMZA.fullmatch(stem) else _NUNATED
    vowel = vowels[case].replace("a", "i").replace("F", "K") if kept == "At" else vowels[case]
    # The accusative's nunation needs an alif, which cannot be added here.
    return stem, kept + ("a" if vowel == "F" and not (stem + kept).endswith(("p", "A'")) else vowel)


def _of_name(name: str, case: str, place: Place) -> str:
    """Most foreign names are printed without an ending."""
    if _FULLY_DECLINED.fullmatch(name):
        return _VOWELS[case] if place.state == "c" or case == "a" else _NUNATED[case]
    return _DIPTOTE[case] if re.search("(?:p|An|A'|At)$|^>a.o.a.$", name) else ""
