"""Build the lexicon's supplement from Camel Morph, Arramooz, Arabic WordNet and Wiktionary. It takes about a minute.

usage: python -m training.lexicon DATA [words lemmas passives synonyms]
"""

import lzma
import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from training import lexicon_sources as sources
from training.corpora import read_text
from training.lexicon_roots import Roots
from training.lexicon_words import NewWords
from workbench.language import usage
from workbench.language.letters import SHADDA, letters_of
from workbench.morphology import builtin
from workbench.morphology.database import read_database
from workbench.morphology.english import function_words
from workbench.morphology.enrichment import enriched
from workbench.morphology.entries import LexiconEntry, lex_of, pos_in
from workbench.morphology.lexicon import Lexicon
from workbench.morphology.supplement import SUPPLEMENT
from workbench.morphology.typed import contradicted

Rows = Iterator[Sequence[str]]

_CORPORA = ("text/wikipedia-ar.txt.xz", "bitext/open-bitext.tsv.xz")
_WITH_DAMMA = re.compile("(?<![\u0621-\u0652])[\u0621-\u064a]{1,3}\u064f[\u0621-\u0652]+")
_PRIOR_MARKS = 1.0
_CLASSES = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "adj": "adj"}
_roots = cache(Roots)


@cache
def _lexicon() -> Lexicon:
    return Lexicon(enriched(read_database(builtin.database())))


def words(data: Path) -> Rows:
    """The words that the lexicon lacks without this table. The data is read first, so a wrong path empties nothing."""
    roots = _roots(data)
    _write("words", [])
    return NewWords(data, _lexicon.__wrapped__(), roots).rows()


def lemmas(data: Path) -> Rows:
    texts = builtin.database(chain(builtin.lemmas(), builtin.extra_lemmas())), sources.calima(data)
    stems = [stem for text in texts for stem in Lexicon(read_database(text)).all_stems()]
    roots = dict(_roots(data).of_lemmas(stems))
    kinds: dict[str, str] = {}
    for row in sources.camel(data, "Verb-LEX-PV"):
        lex = sources.said(lex_of(row["LEMMA"]))
        kinds[lex] = max(kinds.get(lex, ""), "i" if "intrans" in row["COND-S"] else "t")
    verbs = {stem.lemma_id for stem in stems if pos_in(stem) == "verb"}
    for lemma_id in {*roots, *verbs}:
        yield lemma_id, roots.get(lemma_id, ""), kinds.get(sources.said(lex_of(lemma_id)), "") * (lemma_id in verbs)


def passives(data: Path) -> Rows:
    """Writers mark a passive with a damma where they mark nothing else, which tells the verbs that often are one."""
    lexicon, marked, seen = _lexicon(), Counter[str](), Counter[str]()
    typed = Counter(word for name in _CORPORA for word in _WITH_DAMMA.findall(read_text(data / name)))
    for word, times in typed.items():
        readings = [each for each in lexicon.readings(word) if each.is_exact and each.typed_disagreement < 1]
        if readings and all(each.vox == "p" or each.per in "12" for each in readings):
            for lex in (verbs := {each.lex for each in readings if each.vox == "p"}):
                marked[lex] += times / len(verbs)
    for word, times in usage.counts("arabic").items():
        found = {stem.lex: stem for stem, _ in lexicon.matches(word)}
        seen.update({lex: times / len(found) for lex, stem in found.items() if stem.category[:2] in ("PV", "IV")})
    usual = marked.total() / seen.total()
    for lex in seen:
        odds = math.log((marked[lex] + _PRIOR_MARKS) / (usual * seen[lex] + _PRIOR_MARKS))
        if abs(odds) >= 0.25:
            yield lex, f"{odds:.1f}"


def synonyms(data: Path) -> Rows:
    """A class, and lemmas that share a sense. Each has a word of its glosses in common with another of them."""
    by_letters: dict[tuple[str, str], dict[str, LexiconEntry]] = defaultdict(dict)
    for stem in _lexicon().all_stems():
        if stem.category[:2] not in ("IV", "CV") and "Pass" not in stem.category and ("num", "p") not in stem.values:
            by_letters[letters_of(stem.lex), pos_in(stem)].setdefault(stem.lemma_id, stem)
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for synset, lemma, _ in sources.wordnet(data):
        groups[synset, _CLASSES.get(synset[-1], "")].append(lemma)
    for number, (_, kind, translations) in enumerate(sources.wiktionary(data)):
        groups[str(number), _CLASSES.get(kind, "")] = translations
    for (_, pos), members in groups.items():
        stems = [
            stem
            for member in members
            for stem in by_letters.get((letters_of(member), pos), {}).values()
            # WordNet vowels its words only in part, but always doubles a verb of the second form.
            if not contradicted(member, stem.lex) and (pos != "verb" or (SHADDA in stem.lex[:-1]) <= (SHADDA in member))
        ]
        glosses = {stem: set(re.findall("[a-z]+", stem.gloss)) - function_words() for stem in stems}
        kept = {
            stem.lemma_id
            for stem, own in glosses.items()
            if any(own & theirs and letters_of(other.lex) != letters_of(stem.lex) for other, theirs in glosses.items())
        }
        if kept:
            yield pos, *sorted(kept)


def _write(name: str, rows: Iterable[Sequence[str]]) -> None:
    lines = sorted({"\t".join(row) + "\n" for row in rows})
    (SUPPLEMENT / f"{name}.tsv.xz").write_bytes(lzma.compress("".join(lines).encode()))
    print(f"{name}: {len(lines)} rows", flush=True)


def main(data: Path, names: Sequence[str]) -> None:
    for table in (words, lemmas, passives, synonyms):
        if not names or table.__name__ in names:
            _write(table.__name__, table(data))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
