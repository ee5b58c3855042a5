"""The features of the stems in Buckwalter's tables. Forms here are in his transliteration."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from workbench.morphology.entries import Features, lex_of
from workbench.morphology.morphemes import pieces_of, stem_place
from workbench.morphology.roots import pattern, radicals, shape
from workbench.morphology.tags import affix_features, person_features, pos_of
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic

TRAITS = ("plural", "feminine", "masculine", "rational")
"""What the tables do not say of a noun, and `buckwalter-traits.tsv` has weights for."""

_HAMZA = re.compile("[|>&<}{]")
_ENDING = re.compile("(ap|Ap|aY|A|ay|aw|iy~?|AF|aF)$")
_NOTE = re.compile(r"_?[(\[].*?[)\]]")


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
    features = Features(pos, "0", "0", "0", enc0="0")._asdict() | {"source": "lex"}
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
    root = radicals(lemma[0].root, lex_of(lemma[0].lemma_id))
    for stem in lemma:
        pieces = pieces_of(analysis := _analysis(stem))
        place = stem_place([(to_arabic(form), tag) for form, tag in pieces]) if len(pieces) > 1 else 0
        tag = pieces[place][1]
        features = {"diac": stem.diac, "lex": stem.lemma_id, "bw": analysis, "gloss": stem.gloss}
        features |= default_features(pos_of(tag), tag)
        if len(pieces) > 1:
            features |= affix_features(pieces[place + 1 :], before_stem=False)
            features |= affix_features(pieces[:place], before_stem=True)
        if stem.category.startswith("N"):
            features |= _functional_features(stem, lemma, features["pos"])
        if root and not stem.category.startswith("F") and tag != "NOUN_PROP":
            features |= {"root": ".".join(root), "pattern": pattern(root, stem.diac)}
        yield stem, features


def clues(stem: Stem, lemma: list[Stem]) -> list[str]:
    """What tells a noun's number, gender and rationality: its shape, its singular's, its class and its glosses."""
    lex, tag = lex_of(stem.lemma_id), _analysis(stem).rpartition("/")[2]
    is_first = _core(stem.diac) == _core(lex)
    senses = [sense.split("_") for sense in _NOTE.sub("", stem.gloss).split(";")]
    head = senses[0][-1]
    kind = f"{is_first} {lex.endswith('p')}"
    return [
        f"tag {tag} {kind}",
        f"class {stem.category.removesuffix('_L')} {kind}",
        f"shape {shape(stem.diac)} {is_first}",
        f"shapes {shape(lex)} {shape(stem.diac)}",
        f"same gloss {stem.gloss == lemma[0].gloss} {head.endswith('s')} {is_first}",
        f"ending {head[-2:]} {head[:1].isupper()}",
        f"ending {head[-3:]}",
        f"length {len(senses[0])} {len(senses) > 1} {tag}",
        *(f"sibling {category}" for category in sorted({other.category for other in lemma})),
        *(f"sibling {other}" for other in sorted({shape(other.diac) for other in lemma} - {shape(lex)})),
        *(f"word {word}" for word in sorted({words[-1].lower().removesuffix("s") for words in senses})),
        *(f"note {note.lstrip('_')}" for note in _NOTE.findall(stem.gloss)),
    ]


def _functional_features(stem: Stem, lemma: list[Stem], pos: str) -> dict[str, str]:
    weights = _trait_weights()
    totals = map(sum, zip(*[weights[clue] for clue in clues(stem, lemma) if clue in weights], strict=True))
    traits = {trait for trait, total in zip(TRAITS, totals, strict=False) if total > 0}
    features = {"rat": "r"} if "rational" in traits and pos.startswith("noun") else {}
    if "plural" in traits:
        features["num"] = "p"
    # A stem that takes both genders' endings has the gender of its ending.
    if not stem.category.startswith(("Nall", "N-ap", "N/ap")) and traits & {"feminine", "masculine"}:
        features["gen"] = "f" if "feminine" in traits else "m"
    # A plural has its singular's gender, which a ta marbuta nearly always gives.
    if "plural" in traits and "rational" not in traits and lex_of(stem.lemma_id).endswith("p"):
        features["gen"] = "f"
    return features


@cache
def _trait_weights() -> dict[str, tuple[int, ...]]:
    return {clue: tuple(map(int, weights)) for clue, *weights in resource_rows("morphology/buckwalter-traits.tsv")}


def _core(form: str) -> str:
    """A stem without what changes before a suffix: the seat of a hamza, and a weak or feminine ending."""
    return _ENDING.sub("", _HAMZA.sub("'", form)).replace("o", "")


def _analysis(stem: Stem) -> str:
    if stem.bw:
        return stem.bw
    if stem.category.startswith(("PV", "IV", "CV")):
        return f"{stem.diac}/{stem.category[:2]}{'_PASS' * ('Pass' in stem.category)}"
    if stem.category.startswith("F"):
        return f"{stem.diac}/PART"
    if stem.gloss[:1].isupper():
        return f"{stem.diac}/{'NOUN' if stem.diac.endswith('iy~') and stem.category != 'Nprop' else 'NOUN_PROP'}"
    return f"{stem.diac}/NOUN"
