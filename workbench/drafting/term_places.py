"""Which words of a draft stand for a term of its source.

A model's attention is too vague to say where a phrase ends. So a word goes with the term if it is known to translate
it, and an unknown one only if the term needs it and no other word of the source has a claim on it.
"""

from collections import defaultdict
from collections.abc import Sequence

from workbench.drafting.linked_draft import GLOSSED, SURE, LinkedDraft
from workbench.drafting.source_terms import Use
from workbench.language.english_classes import WordClass
from workbench.language.small_words import small_words
from workbench.memory.terms.senses import senses_of
from workbench.morphology.inflection.sources import ABSENT
from workbench.text.script import has_arabic
from workbench.text.spans import Span, overlap, overlaps_any
from workbench.text.words import word_texts

# For each word more or fewer than the term has, against the strength of the evidence.
_SURPLUS, _SHORTFALL = 0.45, 0.1
# What it is worth that the engine or the termbase has a word for the term, that a dictionary has, and a shared root.
_RENDERED, _KNOWN, _SAME_ROOT = 0.95, 0.9, 0.5
_ENOUGH = 0.45
_REACH = 4
_LONGEST_RUN = 6
_CONJUNCTIONS = ("and", "or")


class Place:
    """The search for one term's place, outside those `taken`.

    `renderings` are the engine's translations of the term alone, whose words it is likely to have used here too.
    If the term `is_there` already, only words that are known to be the rest of its source are looked for.
    """

    def __init__(
        self, draft: LinkedDraft, use: Use, renderings: Sequence[str], taken: Sequence[Span], is_there: bool
    ) -> None:
        self._draft, self._use, self._words = draft, use, draft.alignment.target
        source = draft.alignment.source
        self._inside = {at for at, word in enumerate(source) if overlap(use, word)}
        self._content = [at for at in self._inside if draft.is_content(at)] or list(self._inside)
        near = range(max(0, min(self._inside, default=0) - _REACH), max(self._inside, default=0) + 1 + _REACH)
        self._neighbours = [
            at for at in near[: len(source) - near.start] if at not in self._inside and draft.is_content(at)
        ]
        self._known = self._known_words(renderings)
        self._takes_orphans = not is_there
        self._ours, self._theirs = self._claims()
        self._is_free = [
            (word.text[0].isalpha() or word.text == "-") and not overlaps_any(word, taken) for word in self._words
        ]

    def span(self) -> Span | None:
        """The run of words to replace, if it is sure."""
        edges = [at for at in range(len(self._words)) if self._may_be_edge(at) and self._lead(at) >= 0]
        longest = min(_LONGEST_RUN, len(self._inside) + 2)
        runs = [range(first, last + 1) for first in edges for last in edges if 0 <= last - first < longest]
        best = max(filter(self._is_possible, runs), key=self._merit, default=None)
        if not best or max(map(self._lead, best)) < _ENOUGH:
            return None
        first, last = best[0], best[-1]
        while first > 0 and self._is_leftover(first - 1, last - first + 1) and not self._is_joined(first):
            first -= 1
        while (
            last + 1 < len(self._words)
            and self._is_leftover(last + 1, last - first + 1)
            and not self._is_joined(last + 1)
        ):
            last += 1
        # The draft may end the phrase with the term's own particle: "permitted with it".
        if (
            last + 1 < len(self._words)
            and self._is_free[last + 1]
            and [self._words[last + 1].text] == word_texts(self._use.entry.target)[1:][-1:]
        ):
            last += 1
        return self._words[first].start, self._words[last].end

    def is_word_for_word(self, span: Span) -> bool:
        """Whether the span has a known translation for each of the term's words, and no more."""
        inside = (at for at, word in enumerate(self._words) if span[0] <= word.start < span[1])
        own = [at for at in inside if self._draft.has_content(self._words[at].text)]
        return len(own) == len(self._content) and all(map(self._is_known, own))

    def strays(self, span: Span) -> list[Span]:
        """The words just after the span that translate a part of the term which the span does not: an adjective may
        part a noun from its owner."""
        own = [at for at, word in enumerate(self._words) if span[0] <= word.start < span[1]]
        untold = [given for given in self._content if not any(self._draft.is_akin(given, at) for at in own)]
        return [
            (self._words[at - 1].end, self._words[at].end)
            for at in range(own[-1] + 2, min(own[-1] + 3, len(self._words)))
            if len(own) < len(self._content) and self._is_free[at] and not self._is_joined(at) and self._lead(at) > SURE
            if any(self._draft.is_akin(given, at) for given in untold)
            and self._draft.has_content(self._words[at - 1].text)
        ]

    def _lead(self, at: int) -> float:
        return self._ours[at] - self._theirs[at]

    def _is_known(self, at: int) -> bool:
        return self._known.get(at, 0) >= _KNOWN

    def _may_be_edge(self, at: int) -> bool:
        word = self._words[at].text
        if not self._is_free[at] or self._is_known(at):
            return self._is_free[at]
        # An English participle after its noun may be the term's adjective: "the amounts held".
        is_participle = at > 0 and self._is_known(at - 1) and self._ours[at] > SURE / 2 and len(self._content) > 1
        is_misfit = at in self._draft.verbs and self._use.entry.word_class is not WordClass.VERB and not is_participle
        return not is_misfit and word not in small_words("ar never in a phrase") and self._draft.has_content(word)

    def _is_possible(self, run: range) -> bool:
        if not all(self._is_free[at] for at in run) or any(map(self._is_joined, run[1:])):
            return False
        own = [at for at in run if self._draft.has_content(self._words[at].text) or at in self._known]
        strays = [at for at in own if not self._is_known(at)]
        if len(own) > len(self._content) and any(self._known.get(at, 0) < _RENDERED for at in (own[0], own[-1])):
            return False
        if strays and not self._takes_orphans:
            return False
        # Only known words may have a preposition or an article between them.
        is_plain = len(own) == sum(self._words[at].text != "-" for at in run)
        if strays and (len(own) > len(self._content) or not (is_plain or len(self._inside) > len(self._content))):
            return False
        return all(self._may_be_edge(at) and not self._is_claimed(at) for at in strays) and any(
            self._ours[at] for at in run
        )

    def _merit(self, run: range) -> float:
        """A term is likeliest to take as many words as it has, even where one of them has no link."""
        surplus = sum(map(self._may_be_edge, run)) - len(self._content)
        return sum(map(self._lead, run)) - (_SURPLUS if surplus > 0 else _SHORTFALL) * abs(surplus)

    def _is_claimed(self, at: int) -> bool:
        """Whether it could be the only translation of a word near the term."""
        draft = self._draft
        return self._lead(at) < -_ENOUGH or any(
            draft.is_akin(given, at)
            and not any(draft.is_akin(*link) for link in draft.alignment.links if link[0] == given and link[1] != at)
            for given in self._neighbours
        )

    def _is_leftover(self, at: int, length: int) -> bool:
        """Nothing of the old phrase may stay: a word beside the run goes too if it is the term's, or nobody else's."""
        if not self._may_be_edge(at) or self._is_claimed(at):
            return False
        has_rival = not all(map(self._draft.is_placed, self._neighbours))
        is_orphan = not has_rival and not self._theirs[at] and (self._ours[at] > 0 or length < len(self._content))
        if self._is_known(at):
            return self._lead(at) > 0 and (length < len(self._content) or self._known[at] >= _RENDERED)
        return is_orphan and (self._takes_orphans or self._ours[at] > GLOSSED)

    def _is_joined(self, at: int) -> bool:
        """A word that comes with "and" belongs to the term only if the term has one."""
        word, entry = self._words[at].text, self._use.entry
        is_joined = (
            self._draft.morphology.readings(word)[0].prc2 not in ABSENT if has_arabic(word) else word in _CONJUNCTIONS
        )
        return is_joined and not any(each in _CONJUNCTIONS for each in word_texts(f"{entry.source} {entry.target}"))

    def _claims(self) -> tuple[defaultdict[int, float], defaultdict[int, float]]:
        """For each word of the draft, the evidence that it translates the term, and that it translates another word."""
        ours, theirs, draft = defaultdict[int, float](float), defaultdict[int, float](float), self._draft
        linked = {at for given, at in draft.alignment.links if given in self._content}
        for (given, at), strength in draft.alignment.links.items():
            if given in self._inside:
                ours[at] = max(ours[at], strength if given in self._content else strength / 2)
            elif not draft.is_content(given):
                # An article or a preposition is often written against the very word that is looked for.
                theirs[at] = max(theirs[at], strength / 2 * (strength >= SURE and at not in linked))
            else:
                # A word whose translation is known to stand elsewhere has a poor claim on this one.
                share = 1 if draft.lexical[given, at] > GLOSSED else 0 if draft.is_placed(given) else 0.7
                theirs[at] = max(theirs[at], strength * share)
        for at, strength in self._known.items():
            # Another word of the source may have the same translation, and the links then tell which is whose.
            ours[at] += strength if ours[at] or theirs[at] < 1 else strength / 2
        return ours, theirs

    def _known_words(self, renderings: Sequence[str]) -> dict[int, float]:
        """The draft's words that are known to translate the term somewhere."""
        draft, entry = self._draft, self._use.entry
        texts = [*renderings, *(term.target for term in self._use.terms)]
        lemmas = {
            lemma
            for text in texts
            for word in filter(draft.has_content, word_texts(text))
            for lemma in draft.lemmas(word)
        }
        roots = {root for word in word_texts(entry.target) for root in draft.roots(word)}
        senses = [
            sense
            for word in word_texts(entry.source)
            for sense in senses_of(draft.morphology, word, entry.word_class is WordClass.VERB)
        ]
        known = {}
        for at, word in enumerate(each.text for each in self._words):
            if not draft.has_content(word):
                continue
            is_glossed = any(draft.is_akin(given, at) for given in self._content)
            if not lemmas.isdisjoint(draft.lemmas(word)):
                known[at] = _RENDERED
            elif is_glossed or any(each.is_translated_by(word) for each in senses):
                known[at] = _KNOWN
            elif not roots.isdisjoint(draft.roots(word)):
                known[at] = _SAME_ROOT
        return known
