"""What the dictionary pane shows for a word. A card's value is what choosing it writes in the target."""

from collections.abc import Callable
from dataclasses import dataclass

from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_evidence import is_function_word
from workbench.assist.dictionary import Entry, look_up
from workbench.assist.out_of_vocabulary import Remedy, Suggestion
from workbench.drafting.term_forms import forms_in_place
from workbench.gui.widgets.cards import Card
from workbench.gui.widgets.glossed import glossed_line
from workbench.gui.wording import is_mirrored, tr
from workbench.jobs.suggesting import suggestions
from workbench.models.engine import Engine
from workbench.morphology.entries import letters_of
from workbench.morphology.feature_names import value_name
from workbench.service.workspace import Workspace
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, guess_language


@dataclass(frozen=True)
class WordCards:
    workspace: Workspace
    languages: LanguagePair
    client: str | None
    engine_name: str | None

    def of(self, query: str) -> list[Card]:
        """Suggestions if the word is in the source's language, and then the lexicon's entries."""
        is_source = guess_language(query) == self.languages.source
        return [*(self._suggestions(query, str) if is_source else ()), *self._entries(query, str)]

    def of_target(self, source: str, target: str, start: int, end: int) -> list[Card]:
        """Suggestions for the source's word that this part of the target translates, and the part's own entries."""
        word, morphology, language = target[start:end].strip(), self.workspace.morphology, self.languages.target
        if guess_language(word) == self.languages.source or not self._has_remedies:
            return self.of(word)
        linked = WordAligner(self.languages, self._engine, morphology).align(source, target).in_source(start, end)
        originals = [source[slice(*span)] for span in linked]
        original = max(
            originals, key=lambda own: (not is_function_word(own, self.languages.source), len(own)), default=""
        )
        analysed = morphology.analyse(target, english=source) if language == ARABIC else []
        readings = [each.best for each in analysed if start <= each.start < end]

        def in_its_form(lemma: str) -> str:
            return forms_in_place(morphology, lemma, language, original, word, readings)[0].text if lemma else ""

        return [*self._suggestions(original, in_its_form), *self._entries(word, in_its_form)]

    @property
    def _has_remedies(self) -> bool:
        return {self.languages.source, self.languages.target} == {ARABIC, ENGLISH}

    @property
    def _engine(self) -> Engine:
        return self.workspace.engines.engine(self.languages, self.engine_name, self.client)

    def _suggestions(self, word: str, inflected: Callable[[str], str]) -> list[Card]:
        if not self._has_remedies:
            return []
        parts = self.workspace.morphology, self.workspace.termbases, self.workspace.memories
        found = suggestions(word, self.languages, self._engine, *parts, self.client)
        return [_suggestion_card(word, each, inflected) for each in found]

    def _entries(self, query: str, inflected: Callable[[str], str]) -> list[Card]:
        return [self._entry_card(entry, inflected) for entry in look_up(self.workspace.morphology, query)]

    def _entry_card(self, entry: Entry, inflected: Callable[[str], str]) -> Card:
        lemma = entry.lemma
        word_class = value_name("pos", lemma.pos, ARABIC if is_mirrored() else ENGLISH) or lemma.pos
        written = letters_of(lemma.lex) if self.languages.target == ARABIC else next(iter(lemma.senses), "")
        notes = f"{'; '.join(lemma.senses)} ({word_class})", lemma.root.replace(".", " ")
        return Card([glossed_line(" · ".join([lemma.lex, *entry.plurals]), ARABIC, *notes)], value=inflected(written))


def _suggestion_card(word: str, suggestion: Suggestion, inflected: Callable[[str], str]) -> Card:
    badge, colour = {
        Remedy.KNOWN_NAME: (tr("Known"), "good"),
        Remedy.INFLECTION: (tr("Another form"), "machine"),
        Remedy.SPELLING: (tr("Near spelling"), "warning"),
        Remedy.GLOSS: (tr("Gloss"), "accent"),
        Remedy.TRANSLITERATION: (tr("By sound"), "muted"),
    }[suggestion.remedy]
    # A name would be misread as some other word with clitics.
    text = inflected(suggestion.text) if suggestion.remedy is Remedy.GLOSS else suggestion.text
    return Card((), text, badge, colour, suggestion.through or word, text)
