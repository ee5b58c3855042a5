"""The model at the translator's side, as the window and the command line both use it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol

from workbench.aligner.word_alignment import WordAligner
from workbench.assist.alternatives import Alternative, sentence_alternatives, word_alternatives
from workbench.assist.completion import Completer
from workbench.assist.confidence import LowConfidence, doubts
from workbench.assist.offer import Offer
from workbench.drafting.client_style import Styling
from workbench.drafting.finishing import finished
from workbench.drafting.term_use import TermUse
from workbench.memory.client_names import ClientNames
from workbench.memory.client_style import style_of
from workbench.memory.memories import Memories
from workbench.memory.terms.term import Status
from workbench.models.engines import Engines
from workbench.models.guided import GuidedEngine
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair
from workbench.text.style import Style
from workbench.text.tagged import TaggedText
from workbench.text.words import Token, word_texts

if TYPE_CHECKING:
    from workbench.learning.adaptation.adaptation import Adaptation
    from workbench.memory.terms.termbases import Termbases
    from workbench.morphology.analysis import Morphology


class Parts(Protocol):
    """The parts of the workspace that assist. Each is opened only when it is first wanted."""

    @property
    def adaptation(self) -> "Adaptation": ...
    @property
    def engines(self) -> Engines: ...
    @property
    def memories(self) -> Memories: ...
    @property
    def morphology(self) -> "Morphology": ...
    @property
    def termbases(self) -> "Termbases": ...


@dataclass(frozen=True)
class Assistant:
    parts: Parts
    languages: LanguagePair
    client: str | None = None
    engine_name: str | None = None

    @property
    def engine(self) -> GuidedEngine:
        model = self.parts.engines.guided(self.languages, self.engine_name)
        return self.parts.adaptation.engine(self.client, self.languages, model)

    @property
    def completer(self) -> Completer:
        return Completer(self.engine, self.languages, self._style(), self._terms())

    @property
    def aligner(self) -> WordAligner:
        """It makes do with the lexicon where there is no model."""
        engine = self.engine if self.parts.engines.names(self.languages) else None
        return WordAligner(self.languages, engine, self.parts.morphology)

    def sparing(self, offer: Offer, source: str, typed: str, rest: str, learned: set[str]) -> Offer:
        """No offer, if this one would put the model's words back for a term or for words `learned` from the memory."""
        gone = set(word_texts(offer.stale)) - set(word_texts(offer.text))
        if gone & learned:
            return Offer()
        termbases, language = self.parts.termbases, self.languages.target
        before, after = typed + rest, typed + offer.text + rest[len(offer.stale) :]
        hits = termbases.find(self.client, source, self.languages) if gone else []
        for term in {hit.term.target for hit in hits if hit.term.status is not Status.FORBIDDEN}:
            if termbases.locate(term, before, language) and not termbases.locate(term, after, language):
                return Offer()
        return offer

    def doubts(self, pairs: Sequence[tuple[str, str]], progress: Progress = unreported) -> list[LowConfidence]:
        """Low confidence in each (source, target). A term is the client's word, however unlikely the model finds it."""

        def without_terms(doubt: LowConfidence, pair: tuple[str, str]) -> LowConfidence:
            terms = self._terms().places(*pair) if doubt.words else []
            others = (word for word in doubt.words if not any(start <= word.start < end for start, end in terms))
            return replace(doubt, words=tuple(others))

        return list(map(without_terms, doubts(self.engine, pairs, self.languages, progress), pairs))

    def other_words(self, source: str, target: str, word: Token) -> list[Alternative]:
        return word_alternatives(self.engine, self.parts.morphology, self.languages, source, target, word)

    def other_sentences(self, source: TaggedText, target: str = "") -> list[TaggedText]:
        """With the source's codes, and in the client's terms and style."""
        engine, terms = self.engine, self._terms()
        texts = sentence_alternatives(engine, self.languages, source.text, target)
        texts = [terms.after(engine, source.text, "", text) for text in texts]
        names = ClientNames(self.parts.memories.choices, lambda: self.parts.termbases, self.client, self.languages)
        styling = Styling(self._style(), names)
        drafts = finished(engine, [source] * len(texts), texts, self.languages, styling, unreported)
        return [draft for draft in dict.fromkeys(drafts) if draft.text != target]

    def _terms(self) -> TermUse:
        return TermUse(self.parts.termbases, self.parts.morphology, self.client, self.languages)

    def _style(self) -> Style:
        return style_of(self.parts.memories.open(self.client))
