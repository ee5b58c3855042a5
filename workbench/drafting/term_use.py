"""Putting the termbase's translations into drafts that lack them, each in the form that its place calls for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_evidence import is_function_word
from workbench.aligner.word_links import Span
from workbench.drafting.drafts import n_best
from workbench.drafting.faults import Faults, faults
from workbench.drafting.substitution import Choice, agreeing, best_options, replacing
from workbench.drafting.term_forms import Form, forms_in_place
from workbench.drafting.term_places import place_of
from workbench.language.letters import letters_of
from workbench.language.splicing import VOWEL_SOUND, Edit, are_apart, edited
from workbench.memory.terms.arabic_forms import key
from workbench.memory.terms.term import Hit, Status
from workbench.memory.terms.termbases import Termbases
from workbench.models.engine import Engine
from workbench.models.guided import USUAL, Decoding, GuidedEngine, begun_word
from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import AnalysedWord
from workbench.progress import Progress, unreported
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import fold
from workbench.text.words import word_texts, words

_MOST_FORMS = 4
_MOST_DEARER, _CLEAR_LEAD = 2.0, 1.5
# The words before and after a term that the engine reads when it weighs the term's forms. It chooses as well as from
# the whole sentence, in a quarter of the time.
_SOURCE_CONTEXT, _TARGET_CONTEXT = (3, 2), (2, 1)
_BEAM_WITH_BANS = 8
_TRANSLATES = 0.5
"""Lexical evidence above this is a gloss or a like spelling, and no mere clitic."""
_SPACED = re.compile(r"\S+")
_QUALIFIER = re.compile(r"\s+\([^()]*\)$")
_WRONG_ARTICLE = re.compile(rf"\ba (?={VOWEL_SOUND})")

_Terms = list[list[Hit]]
"""For each term in a source, its translations, best first."""


@dataclass(frozen=True)
class _Missing:
    """A term that a draft lacks, the words that stand for it there, and the forms that could replace them."""

    at: int
    """The index of the draft."""
    span: Span
    forms: Sequence[Form]
    choice: Choice
    words: Sequence[AnalysedWord]


@dataclass(frozen=True)
class TermUse:
    termbases: Termbases
    morphology: Morphology
    client: str | None
    languages: LanguagePair

    def __call__(
        self, engine: Engine, sources: Sequence[str], drafts: Sequence[str], progress: Progress, *, are_own: bool = True
    ) -> list[str]:
        """Drafts that are not the engine's own, such as repaired matches, keep their wording round the terms."""
        terms = []
        for at, source in enumerate(sources):
            progress(at, len(sources))
            terms.append(self._terms(source))
        if isinstance(engine, GuidedEngine):
            drafts = self._reranked(engine, sources, drafts, terms, progress, are_own)
        return self._put_in(engine, sources, drafts, terms, progress)

    def after(self, engine: Engine, source: str, typed: str, rest: str) -> str:
        """The rest of a translation with the terms in it. What is typed stays, even half a word."""
        terms = self._terms(source)
        (whole,) = self._put_in(engine, [source], [typed + rest], [terms], unreported, typed)
        return whole[len(typed) :]

    def before_due(self, source: str, typed: str, next_words: str) -> str:
        """The next words of an unfinished translation, up to the first that seems to stand for a term that it lacks.

        The lexicon tells. The engine could tell more surely, but would hold up every keystroke's offer.
        """
        lacking, _ = self._lacking(typed + next_words, self._terms(source))
        meant = [word for hit in lacking for word in word_texts(source[hit.start : hit.end])]
        meant = [word for word in meant if not is_function_word(word, self.languages.source)]
        begun = begun_word(typed)
        if not meant or not (offered := words(begun + next_words)):
            return next_words
        likeness = self._aligner(None).lexical(meant, [word.text for word in offered]).max(axis=0)
        due = next((word for word, like in zip(offered, likeness, strict=True) if like > _TRANSLATES), None)
        return next_words[: max(0, due.start - len(begun))].rstrip() if due else next_words

    def places(self, source: str, target: str) -> list[Span]:
        """Where the target has the source's terms."""
        return self._lacking(target, self._terms(source))[1]

    def _put_in(
        self,
        engine: Engine,
        sources: Sequence[str],
        drafts: Sequence[str],
        terms: list[_Terms],
        progress: Progress,
        kept: str = "",
    ) -> list[str]:
        """Each draft opens with `kept`, and still will."""
        missing: list[_Missing] = []
        for at, source in enumerate(sources):
            progress(at, len(sources))
            missing += self._missing(engine, at, source, drafts[at], terms[at], kept)
        best = [0] * len(missing)
        if isinstance(engine, GuidedEngine):
            best = best_options(engine, self.languages, [term.choice for term in missing], progress)
        edits: list[list[Edit]] = [[] for _ in drafts]
        for term, option in zip(missing, best, strict=True):
            edits[term.at] += term.choice.options[option]
        for term, option in zip(missing, best, strict=True):
            own, others = edits[term.at], agreeing(self.morphology, term.words, term.span, term.forms[option])
            own += [edit for edit in others if edit[0] >= len(kept) and all(are_apart(edit, each) for each in own)]
        return list(map(edited, drafts, edits))

    def _terms(self, source: str) -> _Terms:
        """The terms of the source that no longer one holds."""
        found, end, kept = [], 0, [(literal.start, literal.end) for literal in literals(source)]
        hits = self.termbases.find(self.client, source, self.languages)
        for span, translations in groupby(hits, lambda hit: (hit.start, hit.end)):
            # A button's "On" or "By" is no term for those words in prose.
            is_grammar = is_function_word(source[slice(*span)], self.languages.source) and len(source.split()) > 1
            is_literal = any(start <= span[0] and span[1] <= stop for start, stop in kept)
            if span[0] >= end and not is_grammar and not is_literal:
                end = span[1]
                found.append(list(translations))
        return found

    def _places(self, hits: Sequence[Hit], draft: str) -> list[Span]:
        """Where any of these translations stands. An Arabic homograph counts in every sense, as a verb too."""
        if self.languages.target != ARABIC:
            return [span for hit in hits for span in self._locate(hit, draft)]
        found = [(word, self.morphology.lemmas(word.text)) for word in words(draft)]
        lemmas = {lemma for _, own in found for lemma in own}

        def may_be_there(word: str) -> bool:
            return key(word) in keys or fold(word) in fold(draft) or not lemmas.isdisjoint(self.morphology.lemmas(word))

        # Locating reads the whole draft in context, which most of the engine's n-best are not worth.
        keys = {key(word.text) for word, _ in found}
        likely = [hit for hit in hits if all(map(may_be_there, word_texts(hit.term.target)[:1]))]
        wanted = {letters_of(hit.term.target) for hit in hits}
        homographs = [(word.start, word.end) for word, own in found if own and letters_of(own[0]) in wanted]
        return homographs or [span for hit in likely for span in self._locate(hit, draft)]

    def _locate(self, hit: Hit, draft: str) -> list[Span]:
        return self.termbases.locate(hit.term.target, draft, self.languages.target)

    def _lacking(self, draft: str, terms: _Terms) -> tuple[list[Hit], list[Span]]:
        """The best translation of each term that the draft lacks, and the places of those that it has."""
        lacking: list[Hit] = []
        taken: list[Span] = []
        for hits in terms:
            best = hits[0].term
            if best.status is not Status.FORBIDDEN:
                rank = best.status, best.termbase.client
                equals = [hit for hit in hits if (hit.term.status, hit.term.termbase.client) == rank]
                found = [span for span in self._places(equals, draft) if span not in taken]
                taken += found[:1]
                lacking += [] if found else [hits[0]]
        return lacking, taken

    def _forbidden(self, draft: str, terms: _Terms) -> list[str]:
        """The words that translate a term of which the termbase says only what not to write."""
        hits = [hit for hits in terms if hits[0].term.status is Status.FORBIDDEN for hit in hits]
        return [draft[start:end] for start, end in self._places(hits, draft)] if hits else []

    def _reranked(
        self,
        engine: GuidedEngine,
        sources: Sequence[str],
        drafts: Sequence[str],
        terms: list[_Terms],
        progress: Progress,
        are_own: bool,
    ) -> list[str]:
        """A sentence that the engine built round the term reads better than one that the term was put into."""

        def lapses(at: int, text: str) -> tuple[Faults, int]:
            wrong = len(self._lacking(text, terms[at])[0]) + len(self._forbidden(text, terms[at]))
            articles = len(_WRONG_ARTICLE.findall(text)) * (text != drafts[at])
            return faults(sources[at], text, self.languages), wrong + articles

        best, by_ban, lacking = list(drafts), defaultdict(list), []
        for at, draft in enumerate(drafts):
            progress(at, len(drafts))
            lacking.append(self._lacking(draft, terms[at])[0] if are_own else [])
            if (banned := self._forbidden(draft, terms[at])) or lacking[at]:
                by_ban[tuple(banned)].append(at)
        for bans, indexes in by_ban.items():
            decoding = Decoding(beam=_BEAM_WITH_BANS, banned=bans) if bans else USUAL
            lists = n_best(engine, [sources[at] for at in indexes], self.languages, progress, decoding)
            for at, others in zip(indexes, lists, strict=True):
                texts = [other.text for other in others]
                # A draft that has been mended or adapted keeps its wording.
                if bans or drafts[at] in texts:
                    rivals = [text for text in texts if bans or self._places(lacking[at], text)]
                    best[at] = min([drafts[at], *rivals], key=partial(lapses, at)) if rivals else drafts[at]
        return best

    def _missing(
        self, engine: Engine, at: int, source: str, draft: str, terms: _Terms, kept: str
    ) -> Iterator[_Missing]:
        lacking, taken = self._lacking(draft, terms)
        taken += [(literal.start, literal.end) for literal in literals(draft)]
        if not lacking or not draft.strip():
            return
        alignment, language = self._aligner(engine).align(source, draft), self.languages.target
        words = self.morphology.analyse(draft, english=source) if language == ARABIC else []
        for hit in lacking:
            if not (span := place_of(hit, alignment, taken, self.languages, self.morphology)):
                continue
            taken.append(span)
            edits = {
                form: replacing(draft, span, form.text, language)
                for form in self._forms(hit, source, draft, span, words)
            }
            if forms := _rivals([form for form, edit in edits.items() if edited(draft, [edit]).startswith(kept)]):
                meant = source[slice(*_around(source, (hit.start, hit.end), *_SOURCE_CONTEXT))]
                options, prices = [[edits[form]] for form in forms], [form.price for form in forms]
                choice = Choice(meant, draft, options, prices, _around(draft, span, *_TARGET_CONTEXT))
                yield _Missing(at, span, forms, choice, words)

    def _aligner(self, engine: Engine | None) -> WordAligner:
        has_arabic = ARABIC in (self.languages.source, self.languages.target)
        return WordAligner(self.languages, engine, self.morphology if has_arabic else None, rough=True)

    def _forms(self, hit: Hit, source: str, draft: str, span: Span, words: Sequence[AnalysedWord]) -> list[Form]:
        term, meant = _QUALIFIER.sub("", hit.term.target), source[hit.start : hit.end]
        readings = [word.best for word in words if span[0] <= word.start < span[1]]
        return forms_in_place(self.morphology, term, self.languages.target, meant, draft[slice(*span)], readings)


def _rivals(forms: list[Form]) -> list[Form]:
    """The forms that are worth scoring. The engine does no better than one that alone fits its place in every way."""
    if len(forms) > 1 and forms[0].price == 0 and forms[1].price >= _CLEAR_LEAD:
        return forms[:1]
    return [form for form in forms[:_MOST_FORMS] if form.price <= forms[0].price + _MOST_DEARER]


def _around(text: str, span: Span, before: int, after: int) -> Span:
    """The span with so many more words on either side."""
    starts = [found.start() for found in _SPACED.finditer(text) if found.start() <= span[0]]
    ends = [found.end() for found in _SPACED.finditer(text) if found.end() >= span[1]]
    return min([span[0], *starts[-before - 1 :]]), max([span[1], *ends[: after + 1]])
