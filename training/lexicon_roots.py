"""Each lemma's root, by the word of the lexicons that list it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from training import lexicon_sources as sources
from workbench.morphology.entries import LexiconEntry, lex_of, pos_in
from workbench.text.buckwalter import to_buckwalter

_WEAK = "wy'#"
_NO_ROOT = "NTWS"
_ENDING = re.compile("(iy~ap|iy~At|Aniy~|iy~|ap|At|AF|uwn)$")


class Roots:
    def __init__(self, data: Path) -> None:
        self._votes: dict[str, Counter[str]] = defaultdict(Counter)
        self._loans: set[str] = set()
        for table in ("Verb-LEX-PV", "Adj-LEX", "Adj-Num-LEX", "Noun-Num-LEX"):
            for row in sources.camel(data, table):
                self._vote(lex_of(row["LEMMA"]), sources.radicals_of(row["ROOT"]), 4)
                if row["ROOT"] == _NO_ROOT:
                    self._loans.add(sources.said(row["LEMMA"]))
        for noun in sources.arramooz_nouns(data):
            self._vote(noun.lex, noun.root, 3)
        for verb, root in sources.arramooz_verbs(data):
            self._vote(verb, root, 3)
        self._known = Counter(root for votes in self._votes.values() for root in votes)
        for _, lemma, root in sources.wordnet(data):
            self._vote(lemma, root * (root in self._known), 1)

    def of_lemmas(self, stems: Iterable[LexiconEntry]) -> Iterator[tuple[str, str]]:
        """The `lemma_id` and root of each content word among the stems of Buckwalter's tables and their heirs."""
        hints: dict[str, set[str]] = defaultdict(set)
        for stem in stems:
            if (pos := pos_in(stem)).startswith(("noun", "adj", "verb", "adv")) and pos != "noun_prop":
                hints[stem.lemma_id].add(sources.radicals_of(stem.root))
        for lemma_id, own in hints.items():
            if root := self.of(to_buckwalter(lex_of(lemma_id)), own - {""}):
                yield lemma_id, root

    def of(self, lex: str, hints: set[str]) -> str:
        """`hints` are the roots under which it is filed, perhaps with `#` for a weak radical."""
        votes = self._votes.get(sources.said(lex), Counter()).copy()
        if not votes and sources.said(lex) in self._loans:
            return ""
        for hint in hints:
            # The filing tells homonyms apart, so it counts for more than any one list.
            fitting = [root for root in votes if _fits(hint, root)] or self._resolved(hint, lex)
            votes.update(dict.fromkeys(fitting, 2.5))
        if not votes and (base := _ENDING.sub("", lex)) != lex:
            votes = sum((self._votes.get(sources.said(base + end), Counter()) for end in ("", "ap")), Counter())
        return max(sorted(votes), key=votes.__getitem__, default="")

    def _resolved(self, hint: str, lex: str) -> list[str]:
        """A hint with its weak radicals made out: a real root, whose letters the word shows if there is one."""
        weak = _WEAK[:3]
        options = {hint.replace("#", one, 1).replace("#", other) for one in weak for other in weak}
        shown = re.sub("[|>&<}]", "'", lex)
        real = sorted(root for root in options if root in self._known) or [hint] * (
            "#" not in hint and _holds(lex, hint)
        )
        return sorted(real, key=lambda root: (sum(each in shown for each in root), self._known[root]))[-1:]

    def _vote(self, lex: str, root: str, weight: int) -> None:
        if root and _holds(sources.as_in_tables(lex), root):
            self._votes[sources.said(lex)][root] += weight


def _fits(hint: str, root: str) -> bool:
    return len(hint) == len(root) and all(a == b or (a == "#" and b in _WEAK) for a, b in zip(hint, root, strict=True))


def _holds(lex: str, root: str) -> bool:
    """Whether a word has a root's strong radicals, in their order."""
    strong = re.sub(r"(.)\1", r"\1", "".join(letter for letter in root if letter not in _WEAK))
    return bool(re.search(".*".join(map(re.escape, strong)), lex))
