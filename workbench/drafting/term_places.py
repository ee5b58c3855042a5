"""Which words of a draft stand for a term of its source."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from workbench.aligner.word_evidence import Matrix, is_content_word, is_function_word
from workbench.aligner.word_links import Alignment, Span
from workbench.drafting.source_terms import Use
from workbench.language.clitics import after_article
from workbench.language.english_classes import WordClass, classes_of
from workbench.language.english_stems import bases
from workbench.language.letters import letters_of
from workbench.memory.terms.senses import senses_of
from workbench.morphology.analysis import Morphology
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.script import has_arabic
from workbench.text.words import word_texts

# For each word more or fewer than the term has, against the strength of the evidence.
_SURPLUS, _SHORTFALL = 0.45, 0.1
_GLOSSED = 0.5
"""Lexical evidence above this is a gloss or a like spelling, and no mere clitic."""
_KNOWN, _SAME_ROOT = 0.9, 0.5
_ENOUGH, _SURE = 0.45, 0.9
_REACH = 4
_LONGEST_RUN = 6


@dataclass(frozen=True)
class Places:
    """`lexical` is the evidence of spelling and glosses for each pair of the alignment's tokens."""

    alignment: Alignment
    lexical: Matrix
    languages: LanguagePair
    morphology: Morphology

    def of(self, use: Use, renderings: Sequence[str], taken: Sequence[Span]) -> Span | None:
        """The run of words to replace, outside those `taken`, if it is sure.

        `renderings` are the engine's translations of the term alone, whose words it is likely to have used here too.
        """
        alignment, words = self.alignment, self.alignment.target
        inside = {at for at, word in enumerate(alignment.source) if use.start < word.end and word.start < use.end}
        content = [at for at in inside if self._is_content(at)] or list(inside)
        ours, theirs = self._links(content, inside)
        known = self._known(use, renderings)
        known |= {
            at: _KNOWN
            for at in range(len(words))
            if any(self.lexical[given, at] > _GLOSSED for given in content) and self._is_target_content(words[at].text)
        }
        for at, strength in known.items():
            # Another word of the source may have the same translation, and the links then tell which is whose.
            ours[at] += strength if ours[at] or theirs[at] < 1 else strength / 2
        # While a word near the term has no known translation, a stray word of the draft may be that.
        near = range(max(0, min(inside) - _REACH), min(len(alignment.source), max(inside) + 1 + _REACH))
        has_rival = any(self._is_content(at) and not self._is_placed(at) for at in near if at not in inside)
        is_free = [
            (word.text[0].isalpha() or word.text == "-") and not any(a < word.end and word.start < b for a, b in taken)
            for word in words
        ]
        edges = [
            at for at in range(len(words)) if is_free[at] and self._may_be_edge(at, known) and ours[at] >= theirs[at]
        ]
        size = len(content)
        runs = [
            range(first, last + 1)
            for first in edges
            for last in edges
            if 0 <= last - first <= min(_LONGEST_RUN, len(inside) + 1) and all(is_free[first : last + 1])
            if (ours[first] or ours[last])
            and not any(self._opens_a_phrase(at, use) for at in range(first + 1, last + 1))
        ]

        def merit(run: range) -> float:
            """A term is likeliest to take as many words as it has, even where one of them has no link."""
            own = [at for at in run if self._may_be_edge(at, known)]
            strays = [at for at in own if known.get(at, 0) < _KNOWN]
            if strays and (len(own) > size or any(theirs[at] > ours[at] + _ENOUGH for at in strays)):
                return -math.inf
            return sum(ours[at] - theirs[at] for at in run) - (_SURPLUS if len(own) > size else _SHORTFALL) * abs(
                len(own) - size
            )

        best = max(runs, key=merit, default=None)
        if not best or merit(best) == -math.inf or max(ours[at] - theirs[at] for at in best) < _ENOUGH:
            return None
        # Nothing of the old phrase may be left: a word beside the run goes too if it is the term's, or nobody else's.
        first, last = best[0], best[-1]

        def is_leftover(at: int) -> bool:
            is_ours = known.get(at, 0) >= _KNOWN and ours[at] > theirs[at]
            is_orphan = (
                not has_rival and not theirs[at] and (ours[at] > 0 or last - first + 1 < size) and self._is_nominal(at)
            )
            return is_free[at] and self._may_be_edge(at, known) and (is_ours or is_orphan)

        while first > 0 and is_leftover(first - 1) and not self._opens_a_phrase(first, use):
            first -= 1
        while last + 1 < len(words) and is_leftover(last + 1) and not self._opens_a_phrase(last + 1, use):
            last += 1
        # The term's own preposition may stand between its parts, as in "contractor under contract".
        own = {
            letters_of(word).lower()
            for word in word_texts(use.entry.target)[1:-1] + word_texts(" ".join(renderings[:1]))[1:-1]
        }
        if first > 1 and words[first - 1].text.lower() in own and is_leftover(first - 2):
            first -= 2
        if last + 2 < len(words) and words[last + 1].text.lower() in own and is_leftover(last + 2):
            last += 2
        return words[first].start, words[last].end

    def _links(self, content: list[int], inside: set[int]) -> tuple[defaultdict[int, float], defaultdict[int, float]]:
        """For each word of the draft, the evidence that it translates the term, and that it translates another word."""
        ours: defaultdict[int, float] = defaultdict(float)
        theirs: defaultdict[int, float] = defaultdict(float)
        for (given, at), strength in self.alignment.links.items():
            if given in inside:
                ours[at] = max(ours[at], strength if given in content else strength / 2)
            elif not self._is_content(given):
                # An article or a preposition is often written against the very word that is looked for.
                is_its_own = strength >= _SURE and not any(
                    link[0] in content for link in self.alignment.links if link[1] == at
                )
                theirs[at] = max(theirs[at], strength / 2 * is_its_own)
            else:
                is_glossed = self.lexical[given, at] > _GLOSSED
                # A word whose translation is known to stand elsewhere has a poor claim on this one.
                is_elsewhere = not is_glossed and self._is_placed(given)
                theirs[at] = max(theirs[at], strength * (1 if is_glossed else 0 if is_elsewhere else 0.7))
        return ours, theirs

    def _is_placed(self, given: int) -> bool:
        """Whether a word of the source is linked surely, or to one that the lexicon knows as its translation."""
        links = [link for link in self.alignment.links if link[0] == given]
        return any(self.lexical[link] > _GLOSSED or self.alignment.links[link] >= _SURE for link in links)

    def _known(self, use: Use, renderings: Sequence[str]) -> dict[int, float]:
        """The draft's words that are known to translate the term somewhere."""
        texts = [*renderings, *(term.target for term in use.terms)]
        words = [word for text in texts for word in word_texts(text) if self._is_target_content(word)]
        lemmas = {lemma for word in words for lemma in self._lemmas(word)}
        roots = {root for word in word_texts(use.entry.target) for root in self._roots(word)}
        senses = [sense for word in word_texts(use.entry.source) for sense in senses_of(word)]
        known = {}
        for at, word in enumerate(self.alignment.target):
            if not self._is_target_content(word.text):
                continue
            if not lemmas.isdisjoint(self._lemmas(word.text)) or any(
                each.is_translated_by(word.text) for each in senses
            ):
                known[at] = _KNOWN
            elif not roots.isdisjoint(self._roots(word.text)):
                known[at] = _SAME_ROOT
        return known

    def _lemmas(self, word: str) -> Collection[str]:
        if not has_arabic(word):
            return bases(word)
        return self.morphology.lemmas(word)[:2] or [after_article(letters_of(word)) or letters_of(word)]

    def _roots(self, word: str) -> Collection[str]:
        return [root for root in self.morphology.roots(word)[:1] if root] if has_arabic(word) else ()

    def _is_content(self, given: int) -> bool:
        word = self.alignment.source[given].text
        if has_arabic(word):
            return self.morphology.readings(word)[0].pos.startswith(("noun", "adj", "verb"))
        return word[0].isalnum() and not is_function_word(word, self.languages.source)

    def _is_target_content(self, word: str) -> bool:
        return is_content_word(word, self.languages.target, self.morphology)

    def _may_be_edge(self, at: int, known: Collection[int]) -> bool:
        return at in known or self._is_target_content(self.alignment.target[at].text)

    def _is_nominal(self, at: int) -> bool:
        word = self.alignment.target[at].text
        if self.languages.target == ARABIC:
            return self.morphology.readings(word)[0].pos != "verb"
        return WordClass.NOUN in classes_of(word) and not word.endswith(("ed", "ing"))

    def _opens_a_phrase(self, at: int, use: Use) -> bool:
        """A word with "and" written against it belongs to the term only if the term has one."""
        word = self.alignment.target[at].text
        is_joined = (
            self.morphology.readings(word)[0].prc2 not in ("0", "na") if has_arabic(word) else word in ("and", "or")
        )
        return is_joined and not any(
            each in ("and", "or") for each in word_texts(f"{use.entry.source} {use.entry.target}")
        )
