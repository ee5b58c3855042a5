"""Putting the termbase's translations into drafts that lack them, where the source uses a term in its own sense.

Where the place or the form is unsure the draft is left, and the term check tells the translator.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_evidence import is_function_word
from workbench.drafting.drafts import n_best
from workbench.drafting.faults import Faults, faults
from workbench.drafting.linked_draft import GLOSSED, LinkedDraft
from workbench.drafting.source_terms import Use, Uses
from workbench.drafting.term_places import Place
from workbench.drafting.term_stand_ins import TermStandIns
from workbench.drafting.term_writing import as_listed, keeps_gender, substitution, together, usage_of
from workbench.language.clitics import ARTICLE
from workbench.language.english_classes import WordClass, tagged
from workbench.language.splicing import VOWEL_SOUND, edited
from workbench.memory.terms.entries import Entry
from workbench.memory.terms.termbases import Termbases
from workbench.models.engine import Engine
from workbench.models.guided import USUAL, Decoding, GuidedEngine, begun_word
from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import AnalysedWord
from workbench.progress import Progress
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.spans import Span, overlaps_any
from workbench.text.words import word_texts, words

_BEAM_WITH_BANS = 8
_STAND_IN_ATTEMPTS = 2
_WRONG_ARTICLE = re.compile(rf"\ba (?={VOWEL_SOUND})")


@dataclass(frozen=True)
class _Placing:
    entry: Entry
    span: Span
    place: Place | None
    """None where the draft had the term's own words, in a broken form."""
    analysed: Sequence[AnalysedWord]

    def is_sure(self, morphology: Morphology) -> bool:
        """Whether the term replaced words just like it."""
        is_plain = not self.place or self.place.is_word_for_word(self.span)
        return is_plain and keeps_gender(morphology, self.analysed, self.span, self.entry)


@dataclass(frozen=True)
class TermUse:
    termbases: Termbases
    morphology: Morphology
    client: str | None
    languages: LanguagePair
    translate: Callable[[Sequence[str]], Sequence[str]] | None = None
    """As the drafts were made. With it, a sentence is translated again where a term's place is not sure."""

    def __call__(
        self,
        engine: Engine,
        sources: Sequence[str],
        drafts: Sequence[str],
        progress: Progress,
        own: Container[str] = (),
    ) -> list[str]:
        """The drafts with their terms in. One that is not in `own`, the engine's own output, keeps its wording."""
        uses = []
        for at, source in enumerate(sources):
            progress(at, len(sources))
            uses.append(self._sure(source, drafts[at]))
        if isinstance(engine, GuidedEngine):
            drafts = self._reranked(engine, sources, drafts, uses, own, progress)
        unplaced: list[Use] = []
        for draft, used in zip(drafts, uses, strict=True):
            lacking, present = self._lacking(draft, used)
            unplaced += [
                *(use for use in lacking if not self._is_glossed(use, draft)),
                *(use for use, _ in self._padded(draft, present)),
            ]
        renderings = self._renderings(engine, unplaced, progress)
        revised, unsure = [], []
        for at, source in enumerate(sources):
            progress(at, len(sources))
            text, placings = self._put_in(engine, source, drafts[at], uses[at], renderings)
            revised.append(text)
            unsure += [at] * (not all(each and each.is_sure(self.morphology) for each in placings.values()))
        for at, redrafted in self._by_stand_ins({at: (sources[at], drafts[at], uses[at]) for at in unsure}):
            progress(at, len(sources))
            text, _ = self._put_in(engine, sources[at], redrafted, uses[at], renderings)
            revised[at] = min(text, revised[at], key=partial(self._lapses, sources[at], uses[at]))
        return revised

    def after(self, engine: Engine, source: str, typed: str, rest: str) -> str:
        """The rest of a translation with the terms in it. What is typed stays, even half a word."""
        return self._put_in(engine, source, typed + rest, self._sure(source, typed + rest), {}, typed)[0][len(typed) :]

    def before_due(self, source: str, typed: str, next_words: str) -> str:
        """The next words of an unfinished translation, up to the first that seems to stand for a term that it lacks.

        The lexicon tells. The engine could tell more surely, but would hold up every keystroke's offer.
        """
        lacking, _ = self._lacking(typed + next_words, self._sure(source, ""))
        meant = [word for use in lacking for word in word_texts(source[use.start : use.end])]
        meant = [word for word in meant if not is_function_word(word, self.languages.source)]
        begun = begun_word(typed)
        if not meant or not (offered := words(begun + next_words)):
            return next_words
        likeness = self._aligner(None).lexical(meant, [word.text for word in offered]).max(axis=0)
        due = next((word for word, like in zip(offered, likeness, strict=True) if like > GLOSSED), None)
        return next_words[: max(0, due.start - len(begun))].rstrip() if due else next_words

    def places(self, source: str, target: str) -> list[Span]:
        """Where the target has the source's terms."""
        return [span for _, span in self._lacking(target, self._sure(source, target))[1]]

    @cached_property
    def _uses(self) -> Uses:
        return Uses(self.termbases, self.morphology, self.client, self.languages)

    def _sure(self, source: str, draft: str) -> list[Use]:
        return [use for use in self._uses.of(source, draft) if not use.is_doubtful]

    def _lacking(self, draft: str, uses: Sequence[Use]) -> tuple[list[Use], list[tuple[Use, Span]]]:
        """The terms whose best translation the draft lacks, and the places of those that it has."""
        lacking: list[Use] = []
        taken: dict[Span, Use] = {}
        # A longer term first, or "notice" could claim a part of "written notice".
        for use in sorted((use for use in uses if use.allowed), key=lambda use: -use.entry.target.count(" ")):
            rank = use.allowed[0].status, use.allowed[0].termbase.client
            equals = [term for term in use.allowed if (term.status, term.termbase.client) == rank]
            found = [
                span
                for span in self._uses.places(equals, draft) or self._uses.derived(use, draft)
                # "Affiliated companies" has the letters of a defined term, and is none.
                if not (
                    use.entry.is_defined and draft[: span[1]].endswith("ed") and not use.entry.target.endswith("ed")
                )
                if not overlaps_any(span, taken)
                if not self._is_many_for_one(use, draft[slice(*span)])
            ]
            if found:
                # An engine may write one party's name for both, and the order then tells which is which.
                share = use.start / max(each.end for each in uses)
                taken[min(found, key=lambda span: abs(span[0] / found[-1][1] - share)) if found[1:] else found[0]] = use
            else:
                lacking.append(use)
        return lacking, [(use, span) for span, use in taken.items()]

    def _is_many_for_one(self, use: Use, written: str) -> bool:
        """Whether the draft has "the customers" for the one party that is "the Customer"."""
        entry = use.entry
        if not (entry.is_party and entry.is_defined and self.languages.target == ARABIC):
            return False
        is_one = use.sentence.source[use.start : use.end] == entry.source
        numbers = (self.morphology.readings(word)[0].num for word in (written, entry.target))
        return is_one and tuple(numbers) == ("p", "s")

    def _padded(self, draft: str, present: Sequence[tuple[Use, Span]]) -> list[tuple[Use, Span]]:
        """The terms that may stand among the rest of a literal translation, as in "Lender body": those that are shorter
        than their source, and those whose last word has lost its article to an owner."""

        def may_be_padded(entry: Entry, found: str) -> bool:
            last, listed = (word_texts(text)[-1] for text in (found, entry.target))
            has_lost_article = " " in entry.target and listed.startswith(ARTICLE) and not last.startswith(ARTICLE)
            return has_lost_article or entry.source.count(" ") > entry.target.count(" ")

        return [
            (use, span)
            for use, span in present
            if word_texts(use.entry.target) and may_be_padded(use.entry, draft[slice(*span)])
        ]

    def _by_stand_ins(self, unsure: Mapping[int, tuple[str, str, Sequence[Use]]]) -> Iterator[tuple[int, str]]:
        """New drafts for those of these sources, drafts and uses whose stand-ins the engine keeps."""
        if not self.translate or not self.languages.is_arabic_and_english:
            return
        waiting = {at: own for at, (_, draft, uses) in unsure.items() if (own := self._to_stand_for(draft, uses))}
        for attempt in range(_STAND_IN_ATTEMPTS):
            tries = {at: TermStandIns.chosen(self._uses, *unsure[at][:2], own, attempt) for at, own in waiting.items()}
            outputs = self.translate([each.shown for each in tries.values()]) if tries else ()
            for (at, stand_ins), output in zip(tries.items(), outputs, strict=True):
                restored = stand_ins.restored(output)
                # Unvowelled, an Arabic passive is told only by its nouns, and a stand-in may be taken for the doer.
                if restored and not (
                    self.languages.target == ENGLISH and _has_passive(unsure[at][1]) > _has_passive(restored)
                ):
                    del waiting[at]
                    yield at, restored

    def _to_stand_for(self, draft: str, uses: Sequence[Use]) -> list[Use]:
        lacking = [use for use in self._lacking(draft, uses)[0] if _is_a_noun(use)]
        # An engine is apt to write one party for the other.
        return [use for use in uses if lacking and (use in lacking or (use.allowed and use.entry.is_party))]

    def _lapses(self, source: str, uses: Sequence[Use], text: str) -> tuple[Faults, int]:
        return faults(source, text, self.languages), len(self._lacking(text, uses)[0]) + len(
            self._forbidden(text, uses)
        )

    def _forbidden(self, draft: str, uses: Sequence[Use]) -> list[str]:
        """The words that translate a term of which the termbase says only what not to write."""
        terms = [term for use in uses if not use.allowed for term in use.terms]
        return [draft[start:end] for start, end in self._uses.places(terms, draft)]

    def _reranked(
        self,
        engine: GuidedEngine,
        sources: Sequence[str],
        drafts: Sequence[str],
        uses: list[list[Use]],
        own: Container[str],
        progress: Progress,
    ) -> list[str]:
        """A sentence that the engine built round the term reads better than one that the term was put into."""

        def lapses(at: int, text: str) -> tuple[Faults, int]:
            found, wrong = self._lapses(sources[at], uses[at], text)
            return found, wrong + len(_WRONG_ARTICLE.findall(text)) * (text != drafts[at])

        best, by_ban, lacking = list(drafts), defaultdict(list), []
        for at, draft in enumerate(drafts):
            progress(at, len(drafts))
            lacking.append([use.allowed[0] for use in self._lacking(draft, uses[at])[0]])
            if (banned := self._forbidden(draft, uses[at])) or lacking[at]:
                by_ban[tuple(banned)].append(at)
        for bans, indexes in by_ban.items():
            decoding = Decoding(beam=_BEAM_WITH_BANS, banned=bans) if bans else USUAL
            lists = n_best(engine, [sources[at] for at in indexes], self.languages, progress, decoding)
            for at, others in zip(indexes, lists, strict=True):
                texts = [other.text for other in others]
                if bans or drafts[at] in texts or drafts[at] in own:
                    rivals = [text for text in texts if bans or self._uses.places(lacking[at], text)]
                    best[at] = min([drafts[at], *rivals], key=partial(lapses, at)) if rivals else drafts[at]
        return best

    def _is_glossed(self, use: Use, draft: str) -> bool:
        """Whether the lexicon alone finds the place of a term of one word."""
        own, written = word_texts(use.sentence.source[use.start : use.end]), word_texts(draft)
        return len(own) == 1 and bool(written) and self._aligner(None).lexical(own, written).max() > GLOSSED

    def _renderings(self, engine: Engine, uses: Sequence[Use], progress: Progress) -> dict[str, list[str]]:
        """How the engine translates each term alone."""
        terms = list({use.entry.source: None for use in uses})
        if not terms or not isinstance(engine, GuidedEngine):
            return {}
        # With its article a model takes an English word for the noun that it is.
        given = [f"the {term}" if self.languages.source == ENGLISH else term for term in terms]
        lists = engine.hypotheses(given, self.languages, progress=progress)
        return {term: [each.text for each in found] for term, found in zip(terms, lists, strict=True)}

    def _put_in(
        self,
        engine: Engine,
        source: str,
        draft: str,
        uses: Sequence[Use],
        renderings: Mapping[str, list[str]],
        kept: str = "",
    ) -> tuple[str, dict[int, _Placing | None]]:
        """The draft opens with `kept`, and still will. Also where each lacking term went, by its source offset."""
        lacking, present = self._lacking(draft, uses)
        if not draft.strip():
            return draft, {}
        taken = [*(span for _, span in present), *((literal.start, literal.end) for literal in literals(draft))]
        padded = self._padded(draft, present)
        substitutions = []
        placings: dict[int, _Placing | None] = {use.start: None for use in lacking}
        if lacking or padded:
            aligner = self._aligner(engine)
            alignment = aligner.align(source, draft)
            lexical = aligner.lexical(*([word.text for word in side] for side in (alignment.source, alignment.target)))
            linked = LinkedDraft(draft, alignment, lexical, self.languages, self.morphology)
            analysed = self.morphology.analyse(draft, english=source) if self.languages.target == ARABIC else []
            # A single word first, which may be the owner that stands inside another's phrase.
            for use, own in [*((use, None) for use in reversed(lacking)), *padded]:
                place = Place(
                    linked,
                    use,
                    renderings.get(use.entry.source, ()),
                    [each for each in taken if each != own],
                    bool(own),
                )
                broken = [span for span in self._uses.broken(use.allowed[:1], draft) if span not in taken]
                span = broken[0] if broken else place.span()
                if not span or (own and (span == own or span[0] > own[0] or span[1] < own[1])):
                    continue
                usage = usage_of(use.sentence, (use.start, use.end), use.entry)
                if edits := substitution(
                    self.morphology, draft, analysed, span, use.entry.target, usage, self.languages
                ):
                    strays = [] if own or broken else place.strays(span)
                    substitutions.append([edits[0], *((*stray, "") for stray in strays), *edits[1:]])
                    taken += [edits[0][:2], *strays]
                    if not own:
                        placings[use.start] = _Placing(use.entry, span, None if broken else place, analysed)
        substitutions += [[edit] for use, span in present for edit in as_listed(draft, span, use.entry)]
        made = [edit for edit in together(draft, substitutions) if edited(draft, [edit]).startswith(kept)]
        return edited(draft, made), placings

    def _aligner(self, engine: Engine | None) -> WordAligner:
        has_arabic = ARABIC in (self.languages.source, self.languages.target)
        return WordAligner(self.languages, engine, self.morphology if has_arabic else None, rough=True)


def _is_a_noun(use: Use) -> bool:
    """The "set off" of "may set off" is none, though a glossary gives a noun for it."""
    words = tagged(use.sentence.source) if use.sentence.languages.source == ENGLISH else ()
    return use.entry.word_class is WordClass.NOUN and not any(
        word.start == use.start and word.tag == "VVI" for word in words
    )


def _has_passive(english: str) -> bool:
    tags = [word.tag for word in tagged(english) if word.tag not in ("AV0", "XX0")]
    return any(one.startswith("VB") and other == "VVN" for one, other in pairwise(tags))
