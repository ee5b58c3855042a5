"""Which words of a source have a counterpart in the target, by the glosses, the word pairs, their sense or sound."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

import regex

from workbench.aligner.word_evidence import glossed, is_function_word, translation_keys
from workbench.checks.context import CheckContext
from workbench.checks.finding import Span
from workbench.checks.pair import Pair, Side
from workbench.checks.spelling.english import is_ordinary
from workbench.checks.spelling.names import is_transliteration
from workbench.checks.vocabulary import members
from workbench.drafting.reference.entries import reference
from workbench.language import usage
from workbench.language.stems import forms, is_negation, searchable, stem_and_skeleton
from workbench.language.word_pairs import arabic_stems
from workbench.language.word_vectors import vectors_of
from workbench.memory.hits import Mode
from workbench.memory.terms.senses import senses_of
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import has_arabic

_ALIKE, _SYNONYMOUS = 0.4, 0.6
"""The cosine from which two English words may stand for each other. A name or a label allows less freedom."""
_READINGS = 8
_UNITS_READ = 3
_LONGEST_LABEL = 5
_LONE_LATIN = regex.compile(r"(?<![\p{Latin}\d][ .-]?)\p{Lu}\p{Ll}{2,}(?![ .-]?\p{Latin}|\d)")


class Counterparts:
    """The words of a pair that the glosses leave unaligned, and the weaker evidence that may still align them."""

    def __init__(self, pair: Pair) -> None:
        self._pair = pair
        source, target, ask = pair.source, pair.target, pair.context.ask
        # An everyday word that stands alone in an Arabic sentence was left there, and is no name that was kept.
        lone = _LONE_LATIN.findall(target.prose) if target.language == ARABIC else ()
        self._left = {word for word in lone if is_ordinary(word.lower())}
        self._words = [word for word in target.letters if word[:1].isalpha() and word not in self._left]
        words = [word for word in source.tokens if word.text[0].isalpha() and len(word.text) > 2]
        ours = {key for word in words for key in ask(word_keys, word.text)}
        theirs = {key for word in self._words for key in ask(word_keys, word)}
        self.unmatched = [
            word
            for word in words
            if (own := ask(word_keys, word.text)) and own.isdisjoint(theirs) and not is_negation(searchable(word.text))
        ]
        """The source's content words that share no key with a word of the target."""
        self.spare = {word for word in self._words if ours.isdisjoint(ask(word_keys, word))}
        """The target's words that share none with a word of the source."""

    def listed_wordings(self) -> Iterator[Span]:
        """Where the source has a label of the reference, such as P.O. Box, and the target one of its wordings."""
        source, target = self._pair.source, self._pair.target
        written = f" {' '.join(map(_stem, forms(target.prose)))} "
        for first, word in enumerate(source.tokens):
            for last in source.tokens[first : first + _LONGEST_LABEL]:
                for label in reference(source.language).senses(source.text[word.start : last.end]):
                    wordings = (" ".join(map(_stem, forms(each))) for each in label.wordings(target.language))
                    if any(f" {each} " in written for each in wordings):
                        yield Span(word.start, last.end)

    def is_glossed(self, word: str) -> bool:
        """An Arabic preposition or clitic may translate an English word, but "the" does not translate a noun."""
        morphology = self._pair.context.morphology
        if has_arabic(word):
            return bool((glossed(morphology, [word], self._words) == 1).any())
        return bool(glossed(morphology, self._words, [word]).any())

    def may_translate(self, word: str) -> bool:
        """Whether something vouches for a word of the target as the translation of one that is `unmatched`."""
        if is_transliteration(word, self._words, strictly=True):
            return True
        vouchers = self.is_glossed, self._is_listed, self._has_its_root, self._has_its_sense
        return any(vouch(each) for each in {word, _underived(word)} for vouch in vouchers) or self._is_remembered(word)

    def _is_listed(self, word: str) -> bool:
        """Whether a spare word translates it among the senses of the words of contracts, or firms' legal forms."""
        morphology = self._pair.context.morphology
        senses = (sense for is_verb in (False, True) for sense in senses_of(morphology, word, is_verb))
        listed = [each for sense in senses for each in sense.translations]
        listed += [each for english, arabic in _firm_words() if word in english.split() for each in forms(arabic)]
        return not set(map(_stem, listed)).isdisjoint(map(_stem, self.spare))

    def _has_its_root(self, word: str) -> bool:
        arabic, english = ({word}, self.spare) if has_arabic(word) else (self.spare, {word})
        paired = (stem for each in english for stem in arabic_stems(_stem(each)))
        return not _skeletons(arabic).isdisjoint(_skeletons(paired))

    def _has_its_sense(self, word: str) -> bool:
        ask = self._pair.context.ask
        theirs = vectors_of({each for spare in self.spare for each in ask(meanings, spare)})
        return bool((vectors_of(ask(meanings, word)) @ theirs.T >= (_SYNONYMOUS if word.istitle() else _ALIKE)).any())

    def _is_remembered(self, word: str) -> bool:
        """Whether the client's memory has the word, and the target all that seems to translate it there."""
        source, target, context = self._pair.source, self._pair.target, self._pair.context
        written = set(map(_stem, self._words))
        for hit in context.memories.concordance(context.client, word, source.language, Mode.NORMALISED, _UNITS_READ):
            own, other = (hit.unit.source, hit.unit.target)[:: 1 if hit.unit.languages.source == hit.language else -1]
            remembered = Counterparts(Pair(Side(own, source.language), Side(other, target.language), context))
            run = remembered.spare_run_near(hit.spans[0][0] / len(own.text))
            if run and written.issuperset(map(_stem, run)):
                return True
        return False

    def spare_run_near(self, share: float) -> list[str]:
        """The spare content words in a row that are nearest to so far through the target."""
        target, ask = self._pair.target, self._pair.context.ask
        words = zip(target.letters, target.tokens, strict=True)
        groups = groupby(words, lambda each: each[0] in self.spare and bool(ask(word_keys, each[0])))
        runs = [list(run) for is_spare, run in groups if is_spare]
        nearest = min(runs, key=lambda run: abs(run[0][1].start - share * len(target.text)), default=[])
        return [letters for letters, _ in nearest]


def word_keys(context: CheckContext, word: str) -> frozenset[str]:
    """`translation_keys` as a question for `CheckContext.ask`."""
    return translation_keys(context.morphology, word)


def meanings(context: CheckContext, word: str) -> frozenset[str]:
    """The English content words that gloss an Arabic word. An English content word is its own."""
    readings = context.morphology.readings(word)[:_READINGS] if has_arabic(word) else ()
    senses = [sense for reading in readings if not reading.is_guess for sense in reading.senses]
    words = (each.lower() for sense in (senses if readings else [word]) for each in sense.split())
    return frozenset(each for each in words if each.isalpha() and not is_function_word(each, ENGLISH))


@cache
def _firm_words() -> list[list[str]]:
    return [row[:2] for row in resource_rows("names/firms.tsv")]


def _underived(word: str) -> str:
    """The common word from which a suffix made this one. A prefix changes the sense, as in "underpaid"."""
    heads = (word.lower().removesuffix(suffix) for suffix in members("en suffix") if word.endswith(suffix))
    return next((head for head in heads if head in usage.counts("english")), word)


def _skeletons(words: Iterable[str]) -> set[str]:
    """The consonant skeletons of the words. Two consonants would be shared by chance."""
    return {skeleton for word in words if len(skeleton := stem_and_skeleton(searchable(word))[1]) > 2}


def _stem(word: str) -> str:
    return stem_and_skeleton(searchable(word))[0]
