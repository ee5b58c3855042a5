"""The word classes that a stem can have in a sentence, which Buckwalter's tables and their heirs give only in part.

The tables call nearly every adjective but a nisba a noun, and adverbial nouns prepositions or adverbs.
"""

import re
from collections.abc import Iterator
from functools import cache

from workbench.morphology.corrections import corrected
from workbench.morphology.entries import DERIVED, LexiconEntry, Values, lex_of, pos_in
from workbench.morphology.morphemes import pieces_of, stem_place
from workbench.morphology.roots import shape
from workbench.morphology.stems import default_features
from workbench.morphology.tags import affix_features, pos_of
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic, to_buckwalter

_TWO_GENDERS = ("Nall", "N-ap", "N/ap", "Nel")
# Participles, the qualities faEiyl, faEuwl, faEil, fayEil and faEolAn, elatives and nisbas.
_ADJECTIVAL = re.compile(r"Cu.[aoA~].*[aiA~].?.|.A.i.|.A.~|Ca.o.uw.|.a.(iy|uw|i).|.ay~i.|.a.o.AC|'a.o.a.|'a.a.~|.*iy~")
_COMPARATIVE = re.compile(r"\b(more|most|less|least|better|best|worse|worst)|[a-z]{3}(er|est)\b")
_TRUE_ADVERBS = frozenset(to_arabic(">ayoDAF <i*AF").split())
_ACCUSATIVE = re.compile(to_arabic("A?F$"))


def reclassed(lemma: list[LexiconEntry]) -> Iterator[LexiconEntry]:
    """The stems of one `lex`, each in every class that it can have."""
    stems = [changed for stem in lemma for changed in _classed(stem)]
    yield from stems
    nominal = [(stem, pos) for stem in stems if stem.category[0] == "N" and (pos := pos_in(stem))]
    listed = {(stem.diac, pos.partition("_")[0]) for stem, pos in nominal if pos != "noun_prop"}
    lex = to_buckwalter(lemma[0].lex)
    inflecting = {stem.lemma_id for stem, _ in nominal if stem.category.startswith(_TWO_GENDERS)}
    for stem, pos in nominal:
        if pos in ("adj", "adj_comp") and (stem.diac, "noun") not in listed:
            yield _tagged(stem, "NOUN", DERIVED, ("rat", "u"))
        elif (stem.diac, "adj") not in listed and not lex.endswith("p"):
            inflects = stem.lemma_id in inflecting
            if (pos == "noun" and (inflects or _ADJECTIVAL.fullmatch(shape(lex)))) or (pos == "noun_prop" and inflects):
                yield _tagged(stem, "ADJ_COMP" if _is_elative(stem) else "ADJ", DERIVED, ("rat", "n"))


def _classed(stem: LexiconEntry) -> list[LexiconEntry]:
    pos = pos_in(stem)
    if pos == "verb":
        return [stem]
    if stem.category.startswith("F"):
        for pattern, classes, lemma_id, bw in _fused_words():
            if (found := pattern.fullmatch(to_buckwalter(stem.diac))) and re.fullmatch(classes, pos):
                return [corrected(_unfused(stem, found.expand(lemma_id), found.expand(bw)))]
    if tags := _word_classes().get((to_buckwalter(stem.lex).removesuffix("o"), pos)):
        return [_tagged(stem, tag) for tag in tags]
    if pos == "adj" and _is_elative(stem):
        return [_tagged(stem, "ADJ_COMP")]
    is_accusative = stem.category.startswith("N") or _ACCUSATIVE.search(stem.diac)
    if pos == "adv" and is_accusative and stem.lex not in _TRUE_ADVERBS:
        lex = _ACCUSATIVE.sub("", stem.lex)
        noun = stem._replace(lex=lex, lemma_id=stem.lemma_id.replace(stem.lex, lex))
        return [_tagged(noun, "ADJ" if lex.endswith(to_arabic("iy~")) else "NOUN", ("cas", "a"))]
    return [stem]


def _is_elative(stem: LexiconEntry) -> bool:
    return stem.category.startswith("Nel") and bool(_COMPARATIVE.search(stem.gloss.replace("_", " ")))


def _tagged(stem: LexiconEntry, tag: str, *values: tuple[str, str]) -> LexiconEntry:
    pieces = pieces_of(stem.bw)
    place = stem_place(pieces)
    bw = "+".join(f"{form}/{tag if number == place else old}" for number, (form, old) in enumerate(pieces))
    return stem._replace(bw=bw, values=_values(stem.values, tag, values))


@cache
def _values(old: Values, tag: str, given: Values) -> Values:
    """The new class's defaults, with whatever the stem had that the class has too."""
    values = default_features(pos_of(tag), tag)
    kept = {name: value for name, value in old if value not in ("na", "u") and values.get(name, "na") != "na"}
    return tuple(sorted((values | kept | {"pos": pos_of(tag)} | dict(given)).items()))


def _unfused(stem: LexiconEntry, lemma_id: str, bw: str) -> LexiconEntry:
    pieces = pieces_of(bw)
    arabic = [(to_arabic(form), tag) for form, tag in pieces]
    place = stem_place(arabic)
    values = default_features(pos_of(pieces[place][1]), pieces[place][1])
    values = values | affix_features(pieces[:place], before_stem=True)
    values |= affix_features(pieces[place + 1 :], before_stem=False)
    lex = to_arabic(lex_of(lemma_id))
    return stem._replace(
        bw="+".join(map("/".join, arabic)),
        values=tuple(sorted(values.items())),
        lemma_id=lex + lemma_id.removeprefix(lex_of(lemma_id)),
        lex=lex,
    )


@cache
def _word_classes() -> dict[tuple[str, str], list[str]]:
    rows = resource_rows("morphology/word-classes.tsv")
    return {(lemma, pos): tags.split() for pos, tags, lemmas in rows for lemma in lemmas.split()}


@cache
def _fused_words() -> list[tuple[re.Pattern[str], str, str, str]]:
    rows = resource_rows("morphology/fused-words.tsv")
    return [(re.compile(pattern), classes, lemma_id, bw) for pattern, classes, lemma_id, bw in rows]
