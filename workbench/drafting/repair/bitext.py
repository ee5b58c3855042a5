"""A sentence and its translation with their words linked, by the lexicon, the memory's counts and an engine."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from itertools import product

import numpy as np

from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_evidence import Matrix, is_function_word
from workbench.language.english_words import is_listed
from workbench.language.small_words import small_words
from workbench.language.stems import is_negation, searchable, stem_and_skeleton
from workbench.language.word_pairs import arabic_stems
from workbench.memory.cooccurrence import Cooccurrence
from workbench.models.engine import Engine
from workbench.morphology.analysis import Morphology
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import has_arabic
from workbench.text.spans import overlap
from workbench.text.words import Token, tokens

_ONE_STYLE = str.maketrans("،؛؟٪«»“”\N{EN DASH}", ',;?%""""-')
_PARTICLES = ("prep", "conj", "part", "pron", "verb_pseudo")
# What each witness counts for, where a gloss counts for 0.7 and the same spelling for 1.
_PAIRED, _PAIRED_TOO, _DICE = 0.6, 0.15, 1.0
SURE, SOME = 0.6, 0.3
"""Evidence that two words translate each other."""
_NEAR = 3
_SURE_LINK = 1.5
_UNLINKED = 0.1
"""What a word with no link costs a span that holds it."""

Links = dict[tuple[int, int], float]


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    form: str
    stem: str
    skeleton: str
    lemma: str
    is_sign: bool
    is_small: bool
    """A function word, which often has no word of its own in a translation."""

    @property
    def is_content(self) -> bool:
        return not (self.is_sign or self.is_small)

    def is_among(self, words: Iterable["Word"]) -> bool:
        """In any inflection."""
        return any(self.stem == other.stem or self.lemma == other.lemma for other in words)


@dataclass(frozen=True)
class Sentence:
    text: str
    words: Sequence[Word]

    @cached_property
    def tokens(self) -> list[Token]:
        return tokens(self.text)

    @cached_property
    def forms(self) -> list[str]:
        return [word.form for word in self.words]

    @cached_property
    def stems(self) -> list[str]:
        return [word.stem for word in self.words]

    def span(self, run: range) -> tuple[int, int]:
        """The characters of some tokens. An empty run lies at the end of the token before it."""
        end = self.tokens[run.stop - 1].end if run.stop else 0
        return self.tokens[run.start].start if run else end, end

    def run(self, span: tuple[int, int]) -> range:
        """The tokens that some characters touch."""
        inside = [at for at, token in enumerate(self.tokens) if overlap(token, span)]
        return range(inside[0], inside[-1] + 1) if inside else range(0)

    def piece(self, run: range) -> str:
        return self.text[slice(*self.span(run))]


@dataclass(frozen=True)
class Bitext:
    source: Sentence
    target: Sentence
    links: Links

    @cached_property
    def owners(self) -> dict[int, tuple[float, int]]:
        """For each linked target token, the strength of its best link and that link's source token."""
        return {there: (strength, here) for (here, there), strength in sorted(self.links.items(), key=self._rank)}

    def translation(self, run: range) -> range | None:
        """The run of the target that is most bound to these source tokens and least to others."""
        merits = [-_UNLINKED] * len(self.target.words)
        for there, (strength, here) in self.owners.items():
            weight = 1 if self.source.words[here].is_content and self.target.words[there].is_content else 0.3
            merits[there] = weight * strength * (1 if here in run else -1)
        for (here, there), strength in self.links.items():
            # One Arabic word may translate two English ones.
            if here in run and merits[there] < 0 and self.source.words[here].is_content:
                merits[there] = 0.1 * strength
        best, most, start, total = None, 0.0, 0, 0.0
        for at, merit in enumerate(merits):
            start, total = (at, merit) if total <= 0 else (start, total + merit)
            if total > most:
                best, most = range(start, at + 1), total
        return best

    def is_free(self, there: int, run: Collection[int]) -> bool:
        """Whether a target token translates no content word outside this run of the source."""
        _, here = self.owners.get(there, (0, None))
        return here is None or here in run or not self.source.words[here].is_content

    def _rank(self, link: tuple[tuple[int, int], float]) -> float:
        (here, _), strength = link
        return strength + self.source.words[here].is_content


@dataclass(frozen=True)
class _CountingAligner(WordAligner):
    counts: Sequence[Cooccurrence] = ()
    known: dict[tuple[str, ...], Matrix] = field(default_factory=dict)
    """The last answer, which is asked for twice."""

    def lexical(self, source: list[str], target: list[str]) -> Matrix:
        if (key := (*source, "", *target)) not in self.known:
            self.known.clear()
            self.known[key] = self._evidence(source, target)
        return self.known[key].copy()

    def _evidence(self, source: list[str], target: list[str]) -> Matrix:
        evidence = super().lexical(source, target)
        rows, columns = ([at for at, word in enumerate(side) if word[0].isalpha()] for side in (source, target))
        if rows and columns:
            forms, cells = (
                ([_form(source[at]) for at in rows], [_form(target[at]) for at in columns]),
                np.ix_(rows, columns),
            )
            paired = _paired(*forms) if self.languages.target == ARABIC else _paired(*forms[::-1]).T
            evidence[cells] = np.maximum(evidence[cells], _PAIRED * paired) + _PAIRED_TOO * paired
            if self.counts:
                evidence[cells] += _DICE * np.max([each.dice(*forms) for each in self.counts], axis=0)
        return np.minimum(evidence, 1.3)


class Linker:
    def __init__(self, languages: LanguagePair, morphology: Morphology, counts: Sequence[Cooccurrence]) -> None:
        self.languages, self.morphology, self.counts = languages, morphology, counts
        self._aligner = partial(_CountingAligner, languages, morphology=morphology, counts=counts, known={})
        self._word = lru_cache(2048)(partial(_word, morphology))

    def source(self, text: str) -> Sentence:
        return Sentence(text, self.words(text, self.languages.source))

    def target(self, text: str) -> Sentence:
        return Sentence(text, self.words(text, self.languages.target))

    def words(self, text: str, language: str) -> list[Word]:
        return [self._word(token.text, language) for token in tokens(text)]

    def link(self, source: Sentence, target: Sentence, engine: Engine | None = None) -> Bitext:
        """A word that surely has its translation gets no other content word on the evidence of position alone.

        Nor does it get one that surely translates another word, or a far one on a chance likeness of sound.
        """
        links = self._aligner(engine, rough=True).align(source.text, target.text).links
        if links:
            evidence = self.evidence(source.words, target.words)
            sure = sorted((link for link in links if evidence[link] >= SURE), key=lambda link: evidence[link])
            placed, taken = dict(sure), {there for _, there in sure}

            def holds(here: int, there: int) -> bool:
                if (form := target.forms[there])[0].isdigit() and form in source.forms:
                    return source.forms[here][0].isdigit()
                if here not in placed or not target.words[there].is_content:
                    return True
                own, best = evidence[here, there], placed[here]
                if abs(there - best) > _NEAR and target.words[best].is_content:
                    return bool(own >= evidence[here, best]) or target.words[there].is_among([target.words[best]])
                return bool(own >= (SOME if there in taken else SOME / 2))

            links = {link: strength for link, strength in links.items() if holds(*link)}
        return Bitext(source, target, links)

    def is_name(self, word: Word, language: str) -> bool:
        """Whether it is a name by its own looks, wherever it stands."""
        if language == ARABIC and has_arabic(word.text):
            reading = self.morphology.readings(word.text)[0]
            return reading.is_guess or reading.pos == "noun_prop"
        return word.text[0].isupper() and not is_listed(word.text.lower())

    def may_be_name(self, word: Word, language: str) -> bool:
        if language == ARABIC and has_arabic(word.text):
            return any(each.is_guess or each.pos == "noun_prop" for each in self.morphology.readings(word.text))
        return word.text[0].isupper()

    def evidence(self, source: Sequence[Word], target: Sequence[Word]) -> Matrix:
        """For each pair of words, how surely they translate each other: 0.7 for a gloss, and 1 for one spelling."""
        return self._aligner().lexical([word.text for word in source], [word.text for word in target])


def linked_whole(links: Links, here: range, there: range) -> Links:
    """With two runs linked to each other, and to nothing else."""
    others = {link: own for link, own in links.items() if link[0] not in here and link[1] not in there}
    return others | dict.fromkeys(product(here, there), _SURE_LINK)


def _paired(english: Sequence[str], arabic: Sequence[str]) -> Matrix:
    stems = [stem_and_skeleton(form)[0] for form in arabic]
    known = (arabic_stems(stem_and_skeleton(form)[0]) for form in english)
    paired = np.array([[own.get(stem, 0.0) for stem in stems] for own in known])
    # No gloss tells that "under" is "according to".
    ours, theirs = (small_words(f"{language} according to") for language in (ENGLISH, ARABIC))
    paired[np.ix_([form in ours for form in english], [form in theirs for form in arabic])] = 1
    return paired


@lru_cache(2048)
def _form(text: str) -> str:
    return searchable(text).translate(_ONE_STYLE) or text


def _word(morphology: Morphology, text: str, language: str) -> Word:
    form = _form(text)
    if not text[0].isalpha():
        return Word(text, form, form, form, form, not text[0].isalnum(), False)
    stem, skeleton = stem_and_skeleton(form)
    if language == ARABIC and has_arabic(text):
        reading = morphology.readings(text)[0]
        lemma, is_small = stem if reading.is_guess else reading.lex, reading.pos.startswith(_PARTICLES)
        # "Practices" is spelled like "women practitioners".
        may_be_things = reading.num == "p" and any(each.rat == "i" for each in morphology.readings(text))
        if (reading.pos, reading.rat, reading.gen) == ("noun", "r", "f") and not may_be_things:
            # A woman's title or trade is another word than a man's in translation.
            stem, lemma = f"{stem}+f", f"{lemma}+f"
    else:
        lemma, is_small = stem, is_function_word(text, language)
    return Word(text, form, stem, skeleton, lemma, False, is_small and not is_negation(form))
