"""The words of other lexicons that Buckwalter's tables lack and a corpus has, as rows of `buckwalter-extra.tsv`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from training import lexicon_sources as sources
from training.lexicon_roots import Roots
from workbench.language import usage
from workbench.language.letters import letters_of
from workbench.morphology import builtin
from workbench.morphology.analogy import stems_like
from workbench.morphology.candidates import stem_bias
from workbench.morphology.entries import DERIVED, LexiconEntry, lex_of, pos_in
from workbench.morphology.lexicon import Lexicon
from workbench.morphology.network import ContextNetwork
from workbench.morphology.reading import Source
from workbench.shipped import MODELS
from workbench.text.buckwalter import to_arabic, to_buckwalter

Row = tuple[str, str, str, str, str]

_SENSE = "_8"
_DERIVED_SEEN = 4
_SOUND = "[btvjHxd*rzs$SDTZEgfqklmnh]"
_PLAIN = re.compile(f".*({_SOUND}~?|iy~)")
_DIPTOTE = re.compile(".a.Ai?.i(y?.|~)|.a.A.~|.*A'")


class NewWords:
    def __init__(self, data: Path, lexicon: Lexicon, roots: Roots) -> None:
        self._data, self._lexicon, self._roots = data, lexicon, roots
        self._network = ContextNetwork(MODELS / "disambiguator" / "weights.npz")
        self._listed = {(sources.said(stem.lex), pos_in(stem)[:4]) for stem in lexicon.all_stems()}
        self._glosses: dict[str, list[str]] = defaultdict(list)
        for english, kind, translations in sources.wiktionary(data):
            for word in translations * (kind in ("n", "adj")):
                self._glosses[sources.said(word)].append(english.replace(" ", "_"))

    def rows(self) -> Iterator[Row]:
        taken = set()
        for row in (*self._verbs(), *self._adjectives(), *self._nouns(), *self._names()):
            if (kind := (sources.said(lex_of(row[0])), row[2] == "NOUN_PROP", row[2] == "")) not in taken:
                taken.add(kind)
                yield row
        yield from self._derived()

    def _is_missing(self, form: str, least: int = 1) -> bool:
        """Whether the corpus has this word, and the lexicon cannot read it as it is spelled."""
        word = letters_of(to_arabic(form))
        return usage.count(word) >= least and not any(reading.is_exact for reading in self._lexicon.readings(word))

    def _verbs(self) -> Iterator[Row]:
        """Each takes the stems of a listed verb of its pattern and, in the first form, of its imperfect's vowel."""
        models: dict[str, tuple[str, list[tuple[str, str]]]] = {}
        for stems in builtin.lemmas():
            pairs = list(dict.fromkeys((to_arabic(each.diac), each.category) for each in stems))
            if all(re.fullmatch("[PI]V(?!.*(Pass|intr)).*", each) for _, each in pairs) and len(pairs) > 1:
                models.setdefault(_verb_shape(stems[0].lemma_id), (lex_of(stems[0].lemma_id), pairs))
        categories = {stem.category for stem in self._lexicon.all_stems()}
        for row in sources.camel(self._data, "Verb-LEX-PV"):
            lemma = sources.as_in_tables(lex_of(row["LEMMA"])) + row["LEMMA"].removeprefix(lex_of(row["LEMMA"]))
            lex = lex_of(lemma)
            if (sources.said(lex), "verb") in self._listed or not (model := models.get(_verb_shape(lemma))):
                continue
            stems = [(to_buckwalter(a), b) for a, b in filter(None, stems_like(lex, *model, categories))]
            forms = [prefix + diac for diac, kind in stems for prefix in (("y", "t") if kind[0] == "I" else ("",))]
            if len(stems) == len(model[1]) and any(map(self._is_missing, [*forms, lex + "t"])):
                root = sources.radicals_of(row["ROOT"])
                yield lemma.partition("_")[0] + _SENSE, root, "", row["GLOSS"], _written(stems)

    def _adjectives(self) -> Iterator[Row]:
        for row in sources.camel(self._data, "Adj-LEX"):
            lex = sources.as_in_tables(row["LEMMA"])
            is_regular = row["FORM"] == row["LEMMA"] and "FS" in row["COND-T"] and _PLAIN.fullmatch(lex)
            if is_regular and any(self._is_missing(f"Al{lex}{ending}") for ending in ("", "p")):
                yield lex + _SENSE, self._roots.of(lex, set()), "ADJ", row["GLOSS"], _written([(lex, "Nall")])

    def _nouns(self) -> Iterator[Row]:
        """Only those seen with the article, since a rare noun is often spelled like a foreign name."""
        for noun in sources.arramooz_nouns(self._data):
            lex, stem = noun.lex, noun.lex.removesuffix("ap")
            is_plain = re.fullmatch("[^ ,;()]{4,}", lex) and _PLAIN.fullmatch(stem)
            if not is_plain or {(sources.said(lex), "noun"), (sources.said(lex), "adj")} & self._listed:
                continue
            is_quality = noun.table not in ("jamid", "masdar", "tafdil") and stem == lex
            endings = ("", "p", "At", "yn") if is_quality else ("", "At") if stem == lex else ("p", "At")
            if any(self._is_missing(f"Al{stem}{ending}") for ending in endings):
                stems = [(stem, "Nall" if is_quality else "NduAt" if stem == lex else "NapAt")]
                plurals = [each for each in noun.plurals if _PLAIN.fullmatch(each) and self._is_missing(f"Al{each}")]
                stems += [(each, "Ndip" if _DIPTOTE.fullmatch(each) else "N") for each in plurals if " " not in each]
                # A word that is listed without vowels could be any noun of its letters, but seldom a participle.
                spellings = [sources.said(lex), *[re.sub("[aiuo~]", "", lex)] * (not is_quality or "iy~" in lex)]
                gloss = ";".join(list(dict.fromkeys(each for key in spellings for each in self._glosses[key]))[:3])
                tag = "ADJ" if noun.table == "mansoub" and is_quality else "NOUN"
                yield lex + _SENSE, self._roots.of(lex, set()), tag, gloss, _written(stems)

    def _derived(self) -> Iterator[Row]:
        """The plurals and relative adjectives of listed nouns, which go with the first sense of each."""
        plurals: dict[str, set[str]] = defaultdict(set)
        for noun in sources.arramooz_nouns(self._data):
            plurals[sources.said(noun.lex)].update(each for each in noun.plurals if re.fullmatch(r"[^\s,;()]+", each))
        singulars: dict[str, LexiconEntry] = {}
        for entry in self._lexicon.all_stems():
            is_listed = entry.category[0] == "N" and pos_in(entry) == "noun" and DERIVED not in entry.values
            if is_listed and entry.lex in (entry.diac, entry.diac + to_arabic("ap")):
                rival = singulars.setdefault(letters_of(entry.lex), entry)
                singulars[letters_of(entry.lex)] = max(rival, entry, key=self._commonness)
        for entry in singulars.values():
            lex, stem, lemma_id = map(to_buckwalter, (entry.lex, entry.diac, entry.lemma_id))
            forms = [each for each in plurals[sources.said(lex)] if _PLAIN.fullmatch(each) and each[-2:] != "At"]
            stems = [(each, "Ndip" if _DIPTOTE.fullmatch(each) else "N") for each in sorted(forms)]
            stems = [pair for pair in stems if self._is_missing(f"Al{pair[0]}")]
            if len(entry.letters) > 2 and self._is_missing(f"Al{stem}At", _DERIVED_SEEN):
                stems.append((stem, "NAt"))
            if stems:
                yield lemma_id, "", "NOUN", entry.gloss, _written(stems)
            nisba = re.sub("'$", "}", stem) + "iy~"
            if len(entry.letters) > 2 and stem[-1] not in "AYy~" and self._is_missing(f"Al{nisba}ap", _DERIVED_SEEN):
                gloss = ";".join(f"{sense}_(adj.)" for sense in entry.gloss.split(";")[:2])
                yield nisba + _SENSE, sources.radicals_of(entry.root), "ADJ", gloss, _written([(nisba, "Nall")])

    def _commonness(self, stem: LexiconEntry) -> float:
        return stem_bias(self._network, stem, Source.LEXICON)

    def _names(self) -> Iterator[Row]:
        for row in sources.camel(self._data, "Noun-Prop-LEX"):
            lex = row["LEMMA"].replace("aA", "A")
            word = letters_of(to_arabic(lex))
            is_name = any(each.pos == "noun_prop" and each.is_exact for each in self._lexicon.readings(word))
            if len(word) > 2 and usage.count(word) and not is_name and re.fullmatch(r"[^\s_#+/:-]+", lex):
                yield lex + _SENSE, "", "NOUN_PROP", row["GLOSS"], _written([(lex, "Nprop")])


def _verb_shape(lemma_id: str) -> str:
    """The lemma with C for its sound radicals. The letters of its form stay, and so does its imperfect's vowel."""
    found = re.fullmatch(r"(\{isota|\{ino(?=.a.a|.A)|ta(?=.{5})|)(.*?)(-\w+?)?(_\d+)?", lemma_id)
    assert found
    rest = re.sub(_SOUND, "C", found[2])
    return found[1] + (rest[:4] + found[2][4] + rest[5:] if rest.startswith("{iCoC") else rest) + (found[3] or "")


def _written(stems: list[tuple[str, str]]) -> str:
    return " ".join(
        f"{diac}:{kind}{'_L' * (kind[0] == 'N' and kind != 'Nprop' and diac[0] == 'l')}" for diac, kind in stems
    )
