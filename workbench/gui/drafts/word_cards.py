"""What the dictionary pane shows for a word. A card's value is what choosing it writes in the target."""

from dataclasses import dataclass

from workbench.engines.dictionary import Entry, look_up
from workbench.engines.remedies import Remedy, Suggestion
from workbench.engines.word_alignment import WordAligner
from workbench.engines.word_evidence import is_function_word
from workbench.gui.cards import Card, Line
from workbench.gui.text.tooltips import tooltip
from workbench.gui.wording import is_mirrored, tr
from workbench.jobs.suggesting import suggestions
from workbench.morphology.entries import letters_of
from workbench.morphology.feature_names import value_name
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, guess_language
from workbench.workspace import Workspace


@dataclass(frozen=True)
class WordCards:
    workspace: Workspace
    languages: LanguagePair
    client: str | None
    engine_name: str | None

    def of(self, query: str) -> list[Card]:
        """Suggestions if the word is in the source's language, and then the lexicon's entries."""
        is_source = guess_language(query) == self.languages.source
        return [*(self._suggestions(query) if is_source else ()), *self._entries(query)]

    def of_target(self, source: str, target: str, start: int, end: int) -> list[Card]:
        """Suggestions for the source's word that this part of the target translates, and the entries of both."""
        word = target[start:end].strip()
        if guess_language(word) == self.languages.source or not self._has_remedies:
            return self.of(word)
        engine = self.workspace.engines.engine(self.languages, self.engine_name, self.client)
        linked = (
            WordAligner(self.languages, engine, self.workspace.morphology).align(source, target).in_source(start, end)
        )
        originals = [source[slice(*span)] for span in linked]
        original = max(
            originals, key=lambda own: (not is_function_word(own, self.languages.source), len(own)), default=""
        )
        return [*self._suggestions(original), *self._entries(word)]

    @property
    def _has_remedies(self) -> bool:
        return {self.languages.source, self.languages.target} == {ARABIC, ENGLISH}

    def _suggestions(self, word: str) -> list[Card]:
        if not self._has_remedies:
            return []
        workspace = self.workspace
        engine = workspace.engines.engine(self.languages, self.engine_name, self.client)
        parts = workspace.morphology, workspace.termbases, workspace.memories
        return [self._suggestion(word, each) for each in suggestions(word, self.languages, engine, *parts, self.client)]

    def _suggestion(self, word: str, suggestion: Suggestion) -> Card:
        badge, colour = {
            Remedy.KNOWN_NAME: (tr("Known"), "good"),
            Remedy.INFLECTION: (tr("Another form"), "machine"),
            Remedy.SPELLING: (tr("Near spelling"), "warning"),
            Remedy.GLOSS: (tr("Gloss"), "accent"),
            Remedy.TRANSLITERATION: (tr("By sound"), "muted"),
        }[suggestion.remedy]
        return Card((), suggestion.text, badge, colour, suggestion.through or word, suggestion.text)

    def _entries(self, query: str) -> list[Card]:
        return list(map(self._entry, look_up(self.workspace.morphology, query)))

    def _entry(self, entry: Entry) -> Card:
        lemma = entry.lemma
        forms = Line(" · ".join([lemma.lex, *entry.plurals]), ARABIC, scale=1.05)
        word_class = value_name("pos", lemma.pos, ARABIC if is_mirrored() else ENGLISH) or lemma.pos
        written = letters_of(lemma.lex) if self.languages.target == ARABIC else next(iter(lemma.senses), "")
        senses, root = "; ".join(lemma.senses), lemma.root.replace(".", " ")
        return Card([forms], senses, word_class, "muted", root, written, tooltip(senses), "text")
