"""The features of the stems in Buckwalter's tables. Forms here are in his transliteration."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from workbench.morphology.entries import Features
from workbench.morphology.morphemes import pieces_of, stem_place
from workbench.morphology.tags import affix_features, person_features, pos_of
from workbench.morphology.transliteration import to_arabic


class Stem(NamedTuple):
    key: str
    diac: str
    category: str
    gloss: str
    bw: str
    lemma_id: str
    root: str


@cache
def default_features(pos: str, tag: str) -> dict[str, str]:
    features = Features(pos, "0", "0", "0", enc0="0")._asdict()
    inflected = {"prc0": "0", "form_gen": "m", "form_num": "s", "gen": "-", "num": "-"}
    if pos == "verb":
        aspect, voice = tag[0].lower(), "p" if "PASS" in tag else "a"
        return features | inflected | {"per": "3", "asp": aspect, "vox": voice, "mod": "u", "rat": "n"}
    if pos.startswith(("noun", "adj", "pron")):
        rationality = "i" if pos.startswith("noun") else "n"
        return features | inflected | {"stt": "i", "cas": "u", "rat": rationality} | person_features(tag)
    return features


def described(lemma: list[Stem]) -> Iterator[tuple[Stem, dict[str, str]]]:
    """Each stem of one lemma, with its features."""
    for stem in lemma:
        bw = stem.bw or f"{stem.diac}/{_implied_tag(stem)}"
        pieces = pieces_of(bw)
        place = stem_place([(to_arabic(form), tag) for form, tag in pieces]) if len(pieces) > 1 else 0
        tag = pieces[place][1]
        features = {"diac": stem.diac, "lex": stem.lemma_id, "bw": bw, "gloss": stem.gloss}
        features |= default_features(pos_of(tag), tag)
        features |= affix_features(pieces[place + 1 :], before_stem=False)
        features |= affix_features(pieces[:place], before_stem=True)
        yield stem, features | {"root": ".".join(stem.root)}


def _implied_tag(stem: Stem) -> str:
    if stem.category.startswith(("PV", "IV", "CV")):
        return stem.category[:2] + "_PASS" * ("Pass" in stem.category)
    if stem.category.startswith("F"):
        return "PART"
    return "NOUN_PROP" if stem.gloss[:1].isupper() and not stem.diac.endswith("iy~") else "NOUN"
