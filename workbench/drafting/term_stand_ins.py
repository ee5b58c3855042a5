"""Translating a sentence again with a plain noun for each term, whose place in the draft is then known exactly.

An engine that does not know a term invents words for it, or writes one party for two, and no alignment finds those.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from workbench.drafting.source_terms import Use, Uses
from workbench.drafting.term_forms import english_head, english_plural, is_english_plural
from workbench.drafting.term_writing import substitution, together, usage_of
from workbench.language.letters import TA_MARBUTA
from workbench.language.splicing import Edit, edited, fitted
from workbench.language.word_vectors import Vectors, centre_of, vectors_of
from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.inflection.shapes import agreement_with, shape_of
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.spans import Span
from workbench.text.words import word_texts


class _Noun(NamedTuple):
    spellings: dict[str, list[str]]
    """In each language, the word that is shown and then the others that an engine may write for it."""
    is_party: bool
    vector: Vectors

    @property
    def english(self) -> str:
        return self.spellings[ENGLISH][0]

    @property
    def arabic(self) -> str:
        return self.spellings[ARABIC][0]


@dataclass(frozen=True)
class TermStandIns:
    """The stand-ins for the terms of one sentence, between Arabic and English."""

    finder: Uses
    source: str
    nouns: Sequence[tuple[Use, _Noun]]

    @classmethod
    def chosen(cls, finder: Uses, source: str, draft: str, uses: Sequence[Use], attempt: int) -> "TermStandIns":
        """Each term gets the noun nearest in meaning that neither side has, so that the verbs round it keep theirs."""
        nouns: list[tuple[Use, _Noun]] = []
        given, target = finder.languages.source, finder.languages.target
        taken = {word for use in uses for word in word_texts(use.entry.target.lower())}
        for use in uses:
            free = (
                noun
                for noun in _likest(finder, use)
                if taken.isdisjoint(noun.spellings[target]) and noun.spellings[given][0] not in source.lower()
                if not _places(finder, noun, draft)
            )
            for noun in list(islice(free, attempt + 1))[-1:]:
                nouns.append((use, noun))
                taken.update(noun.spellings[target])
        return cls(finder, source, nouns)

    @cached_property
    def shown(self) -> str:
        return edited(self.source, (self._shown(use, noun) for use, noun in self.nouns))

    def restored(self, output: str) -> str | None:
        """With each term in its stand-in's place. None if one was lost or repeated."""
        morphology, languages = self.finder.morphology, self.finder.languages
        analysed = morphology.analyse(output, english=self.shown) if languages.target == ARABIC else []
        substitutions = []
        for use, noun in self.nouns:
            places = _places(self.finder, noun, output)
            if len(places) != 1:
                return None
            usage = usage_of(use.sentence, (use.start, use.end), use.entry)
            substitutions.append(
                substitution(morphology, output, analysed, places[0], use.entry.target, usage, languages)
            )
        return edited(output, together(output, substitutions)) if all(substitutions) else None

    def _shown(self, use: Use, noun: _Noun) -> Edit:
        if self.finder.languages.source == ENGLISH:
            written = self.source[use.start : use.end]
            owner = written[:-2] if written[-2:-1] in ("'", "’") else written
            text = english_plural(noun.english) if is_english_plural(english_head(owner)) else noun.english
            return fitted(self.source, (use.start, use.start + len(owner)), text, ENGLISH)
        words = use.sentence.arabic
        inside = [at for at, word in enumerate(words) if use.start <= word.start < use.end]
        shape = shape_of(words, inside[0], inside[-1])
        if not usage_of(use.sentence, (use.start, use.end), use.entry).is_plural:
            shape = replace(shape, number="s")
        if words[inside[-1]].text == word_texts(use.entry.source)[-1]:
            shape = replace(shape, pronoun="")
        phrase = NounPhrase(self.finder.morphology, noun.arabic, noun.english, noun.is_party)
        return use.start, use.end, phrase.written(shape)[0]


def _places(finder: Uses, noun: _Noun, text: str) -> list[Span]:
    return list({span for word in noun.spellings[finder.languages.target] for span in finder.written(word, text)})


def _likest(finder: Uses, use: Use) -> list[_Noun]:
    """The nouns of the term's gender, with which the words round it agree, the nearest in meaning first."""
    entry = use.entry
    english, arabic = (entry.source, entry.target)[:: 1 if finder.languages.source == ENGLISH else -1]
    head, own = NounPhrase(finder.morphology, arabic, english).head, english_head(english).lower()
    glosses = [word for sense in head.senses[:2] for word in word_texts(sense)] * (not head.is_guess)
    meaning = centre_of(vectors_of([own, own, *word_texts(english.lower()), *glosses]))
    kinds = {entry.is_party, entry.is_party or head.rat == "r"}
    is_feminine = agreement_with(head)[0] == "f"
    alike = (noun for noun in _nouns() if noun.arabic.endswith(TA_MARBUTA) == is_feminine and noun.is_party in kinds)
    return sorted(alike, key=lambda noun: -(noun.vector @ meaning))


@cache
def _nouns() -> list[_Noun]:
    rows = resource_rows("terms/stand-ins.tsv")
    return [
        _Noun({ENGLISH: english.split(), ARABIC: arabic.split()}, bool(party), vectors_of(english.split())[0])
        for english, arabic, *party in rows
    ]
