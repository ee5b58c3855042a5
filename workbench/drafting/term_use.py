"""Putting the termbase's translations into drafts that lack them, each in the form that its place calls for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, islice

from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_evidence import is_function_word
from workbench.drafting.drafts import as_given
from workbench.drafting.faults import Faults, faults
from workbench.drafting.term_forms import DEAREST, Form, forms_in_place
from workbench.drafting.term_places import Span, place_of
from workbench.language.joints import with_joints_mended
from workbench.language.splicing import VOWEL_SOUND, Edit, are_apart, edited, fitted
from workbench.memory.terms.arabic_forms import key
from workbench.memory.terms.term import Hit, Status
from workbench.memory.terms.termbases import Termbases
from workbench.models.engine import Engine
from workbench.models.guided import Decoding, GuidedEngine
from workbench.morphology.analysis import AnalysedWord, Morphology
from workbench.morphology.entries import letters_of
from workbench.morphology.inflection.agreement import carried
from workbench.progress import Progress, unreported
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import fold
from workbench.text.words import word_texts, words

_RUNNERS_UP = 8
_MOST_FORMS = 4
# An engine's score of a word that it would not have chosen is a poor guide, and counts for less than the price.
_TRUST = 0.5
_CONTEXT = re.compile(r"\S*(?: \S+){0,3}")
_QUALIFIER = re.compile(r"\s+\([^()]*\)$")
_WRONG_ARTICLE = re.compile(rf"\ba (?={VOWEL_SOUND})")


@dataclass(frozen=True)
class _Missing:
    """A term that a draft lacks, the words that stand for it there, and the forms that could replace them."""

    draft: int
    span: Span
    forms: Sequence[Form]
    words: Sequence[AnalysedWord]


@dataclass(frozen=True)
class TermUse:
    termbases: Termbases
    morphology: Morphology
    memory_name: str | None
    languages: LanguagePair

    def __call__(self, engine: Engine, sources: Sequence[str], drafts: Sequence[str], progress: Progress) -> list[str]:
        entries = []
        for at, source in enumerate(sources):
            progress(at, len(sources))
            entries.append(list(self._entries(source)))
        drafts = self._runners_up(engine, sources, drafts, entries, progress)
        return self._put_in(engine, sources, drafts, entries, progress)

    def after(self, engine: Engine, source: str, typed: str, rest: str) -> str:
        """The rest of a translation with the terms in it. What is typed stays, even half a word."""
        entries = list(self._entries(source))
        (whole,) = self._put_in(engine, [source], [typed + rest], [entries], unreported, typed)
        return whole[len(typed) :]

    def are_due(self, engine: Engine, source: str, typed: str, next_words: str) -> bool:
        """Whether the next words of an unfinished translation seem to stand for a term that it lacks."""
        lacking, _ = self._lacking(typed + next_words, list(self._entries(source)))
        if not lacking:
            return False
        alignment = self._aligner(engine).align(source, typed + next_words)
        return any(end > len(typed) for hit in lacking for _, end in alignment.in_target(hit.start, hit.end))

    def places(self, source: str, target: str) -> list[Span]:
        """Where the target has the source's terms."""
        return self._lacking(target, list(self._entries(source)))[1]

    def _put_in(
        self,
        engine: Engine,
        sources: Sequence[str],
        drafts: Sequence[str],
        entries: list[list[list[Hit]]],
        progress: Progress,
        kept: str = "",
    ) -> list[str]:
        """Each draft opens with `kept`, and still will."""
        missing: list[_Missing] = []
        for at, source in enumerate(sources):
            progress(at, len(sources))
            missing += self._missing(engine, at, source, drafts[at], entries[at], kept)
        chosen = self._chosen(engine, sources, drafts, missing, progress)
        edits: list[list[Edit]] = [[] for _ in drafts]
        for term, form in zip(missing, chosen, strict=True):
            edits[term.draft].append(fitted(drafts[term.draft], term.span, form.text, self.languages.target))
        for term, form in zip(missing, chosen, strict=True):
            own = edits[term.draft]
            free = (edit for edit in self._agreement(term, form) if edit[0] >= len(kept))
            own += [edit for edit in free if all(are_apart(edit, other) for other in own)]
        return list(map(edited, drafts, edits))

    def _entries(self, source: str) -> Iterator[list[Hit]]:
        """For each term in the source that no longer one holds, its translations, best first."""
        end, kept = 0, [(literal.start, literal.end) for literal in literals(source)]
        hits = self.termbases.find(self.memory_name, source, self.languages)
        for span, translations in groupby(hits, lambda hit: (hit.start, hit.end)):
            # A button's "On" or "By" is no term for those words in prose.
            is_grammar = is_function_word(source[slice(*span)], self.languages.source) and len(source.split()) > 1
            if (
                span[0] >= end
                and not is_grammar
                and not any(start <= span[0] and span[1] <= stop for start, stop in kept)
            ):
                end = span[1]
                yield list(translations)

    def _places(self, hits: Sequence[Hit], draft: str) -> list[Span]:
        """Where any of these translations stands. An Arabic homograph counts in every sense, as a verb too."""
        if self.languages.target != ARABIC:
            return [span for hit in hits for span in self._locate(hit, draft)]
        found = [(word, self.morphology.lemmas(word.text)) for word in words(draft)]
        lemmas = {lemma for _, own in found for lemma in own}

        def may_be_there(word: str) -> bool:
            return key(word) in keys or fold(word) in fold(draft) or not lemmas.isdisjoint(self.morphology.lemmas(word))

        # Locating reads the whole draft in context, which most of the engine's runners-up are not worth.
        keys = {key(word.text) for word, _ in found}
        likely = [hit for hit in hits if all(map(may_be_there, word_texts(hit.term.target)[:1]))]
        wanted = {letters_of(hit.term.target) for hit in hits}
        homographs = [(word.start, word.end) for word, own in found if own and letters_of(own[0]) in wanted]
        return homographs or [span for hit in likely for span in self._locate(hit, draft)]

    def _locate(self, hit: Hit, draft: str) -> list[Span]:
        return self.termbases.locate(hit.term.target, draft, self.languages.target)

    def _lacking(self, draft: str, entries: list[list[Hit]]) -> tuple[list[Hit], list[Span]]:
        """The best translation of each term that the draft lacks, and the places of those that it has."""
        lacking: list[Hit] = []
        taken: list[Span] = []
        for hits in entries:
            best = hits[0].term
            if best.status is not Status.FORBIDDEN:
                rank = best.status, best.termbase.client
                equals = [hit for hit in hits if (hit.term.status, hit.term.termbase.client) == rank]
                found = [span for span in self._places(equals, draft) if span not in taken]
                taken += found[:1]
                lacking += [] if found else [hits[0]]
        return lacking, taken

    def _forbidden(self, draft: str, entries: list[list[Hit]]) -> list[str]:
        """The words that translate a term of which the termbase says only what not to write."""
        hits = [hit for hits in entries if hits[0].term.status is Status.FORBIDDEN for hit in hits]
        return [draft[start:end] for start, end in self._places(hits, draft)] if hits else []

    def _runners_up(
        self,
        engine: Engine,
        sources: Sequence[str],
        drafts: Sequence[str],
        entries: list[list[list[Hit]]],
        progress: Progress,
    ) -> list[str]:
        """A sentence that the engine built round the term reads better than one that the term was put into."""

        def lapses(at: int, text: str) -> tuple[Faults, int]:
            wrong = len(self._lacking(text, entries[at])[0]) + len(self._forbidden(text, entries[at]))
            return faults(sources[at], text, self.languages), wrong + len(_WRONG_ARTICLE.findall(text)) * (
                text != drafts[at]
            )

        best = list(drafts)
        if not isinstance(engine, GuidedEngine):
            return best
        by_ban = defaultdict(list)
        for at in range(len(sources)):
            if entries[at] and lapses(at, drafts[at])[1]:
                by_ban[tuple(self._forbidden(drafts[at], entries[at]))].append(at)
        for banned, indexes in by_ban.items():
            texts = [as_given(sources[at], self.languages) for at in indexes]
            ranked = engine.hypotheses(
                texts, self.languages, Decoding(count=_RUNNERS_UP, banned=banned), progress=progress
            )
            for at, others in zip(indexes, ranked, strict=True):
                mended = [with_joints_mended(sources[at], other.text) for other in others]
                # A draft that is not the engine's own, such as a repaired match, keeps its wording.
                if banned or drafts[at] in mended:
                    best[at] = min([drafts[at], *mended], key=partial(lapses, at))
        return best

    def _missing(
        self, engine: Engine, at: int, source: str, draft: str, entries: list[list[Hit]], kept: str
    ) -> Iterator[_Missing]:
        lacking, taken = self._lacking(draft, entries)
        taken += [(literal.start, literal.end) for literal in literals(draft)]
        if not lacking or not draft.strip():
            return
        alignment, language = self._aligner(engine).align(source, draft), self.languages.target
        words = self.morphology.analyse(draft, english=source) if language == ARABIC else []
        for hit in lacking:
            if span := place_of(hit, alignment, taken, self.languages, self.morphology):
                taken.append(span)
                forms = [
                    form
                    for form in self._forms(hit, source, draft, span, words)
                    if edited(draft, [fitted(draft, span, form.text, language)]).startswith(kept)
                ][:_MOST_FORMS]
                if forms:
                    yield _Missing(at, span, [each for each in forms if each.price <= forms[0].price + DEAREST], words)

    def _aligner(self, engine: Engine) -> WordAligner:
        has_arabic = ARABIC in (self.languages.source, self.languages.target)
        return WordAligner(self.languages, engine, self.morphology if has_arabic else None)

    def _forms(self, hit: Hit, source: str, draft: str, span: Span, words: Sequence[AnalysedWord]) -> list[Form]:
        term, meant = _QUALIFIER.sub("", hit.term.target), source[hit.start : hit.end]
        readings = [word.best for word in words if span[0] <= word.start < span[1]]
        return forms_in_place(self.morphology, term, self.languages.target, meant, draft[slice(*span)], readings)

    def _chosen(
        self, engine: Engine, sources: Sequence[str], drafts: Sequence[str], missing: list[_Missing], progress: Progress
    ) -> list[Form]:
        """The engine weighs each form, with the few words after it."""
        if not isinstance(engine, GuidedEngine):
            return [term.forms[0] for term in missing]
        pairs = []
        for term in missing:
            draft = drafts[term.draft]
            seen = draft[: term.span[1]] + _CONTEXT.findall(draft, term.span[1])[0]
            texts = [
                edited(seen, [fitted(draft, term.span, form.text, self.languages.target)])
                for form in term.forms
                if len(term.forms) > 1
            ]
            pairs += [(sources[term.draft], text) for text in texts]
        scores = (sum(score.tokens) for score in engine.score(pairs, self.languages, progress))
        return [
            max(zip(term.forms, islice(scores, len(term.forms)), strict=True), key=_merit)[0]
            if len(term.forms) > 1
            else term.forms[0]
            for term in missing
        ]

    def _agreement(self, term: _Missing, form: Form) -> list[Edit]:
        """The adjectives and the demonstrative of the noun that was replaced."""
        index = next((at for at, word in enumerate(term.words) if term.span[0] == word.start < term.span[1]), None)
        if index is None or form.head is None or not form.head.pos.startswith("noun"):
            return []
        edits = carried(self.morphology, term.words, index, form.head)
        return [(edit.word.start, edit.word.end, edit.text) for edit in edits]


def _merit(scored: tuple[Form, float]) -> float:
    return _TRUST * scored[1] - scored[0].price
