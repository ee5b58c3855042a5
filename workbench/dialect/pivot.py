"""From Arabizi or dialect to Standard Arabic, a step at a time. Each step loads when a text first needs it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from workbench.clients import NO_JOB, Owner
from workbench.dialect.arabizi.corrections import Corrections
from workbench.dialect.arabizi.script import in_script
from workbench.dialect.changes import Change, applied, changes_between
from workbench.dialect.identification import is_arabizi, likely_dialects
from workbench.dialect.own_words import OwnWords, forms_in
from workbench.dialect.verdict import is_dialect
from workbench.dialect.versions import Versions
from workbench.progress import Progress, unreported
from workbench.storage.choices import Choices
from workbench.storage.home import Home
from workbench.text.languages import ARABIC, DIALECT, LanguagePair
from workbench.text.script import bare
from workbench.text.tagged import TaggedText
from workbench.text.words import word_texts

if TYPE_CHECKING:
    from workbench.dialect.arabizi.candidates import Speller
    from workbench.dialect.arabizi.transliterator import Transliterator
    from workbench.dialect.transfer import Transfer
    from workbench.learning.phrases.learning import Learning
    from workbench.memory.memories import Memories
    from workbench.memory.memory import Receipt
    from workbench.morphology.analysis import Morphology
    from workbench.morphology.reading import Reading

DIALECT_TO_STANDARD = LanguagePair(DIALECT, ARABIC)

_BATCH = 50


class Pivot:
    """Safe to use from any thread."""

    def __init__(
        self,
        home: Home,
        choices: Choices,
        morphology: Callable[[], Morphology],
        memories: Callable[[], Memories],
        learning: Callable[[], Learning],
    ) -> None:
        self.own_words = OwnWords(home.root / "dialect-words.tsv", choices)
        self._choices, self._morphology, self._memories, self._learning = choices, morphology, memories, learning
        self._lock = threading.RLock()
        self._speller: Speller | None = None
        self._transfer: tuple[object, Transfer] | None = None

    def applies_to(self, text: str, client: str | None = None) -> bool:
        """The cheap test for an Arabic source: whether any step could change it."""
        return is_arabizi(text) or self._is_dialect(text, client)

    def rewritten(
        self, sources: Sequence[TaggedText], client: str | None, progress: Progress = unreported
    ) -> list[TaggedText]:
        """The Standard version of each source."""
        results = list(sources)
        wanted = [at for at, each in enumerate(sources) if self.applies_to(each.text, client)]
        for done in range(0, len(wanted), _BATCH):
            progress(done, len(wanted))
            batch = wanted[done : done + _BATCH]
            if latin := [sources[at].text for at in batch if is_arabizi(sources[at].text)]:
                self.transliterator().prepare(latin)
            for at in batch:
                results[at] = self.versions(sources[at], client).standard
        return results

    def versions(self, source: TaggedText, client: str | None) -> Versions:
        words = self.transliterator(client).words(source.text) if is_arabizi(source.text) else []
        script = in_script(source, words)
        if script == source and not self._is_dialect(source.text, client):
            return Versions(source, source, source, words)
        transfer, text = self.transfer(client), script.text
        dialects = likely_dialects(text)
        confirmed = self._memories().exact(client, [(TaggedText(text), "")], DIALECT_TO_STANDARD)[0]
        if confirmed:
            changes = changes_between(text, confirmed.suggestion.text)
        else:
            changes = self._with_learned(text, transfer.changes(text, dialects), client)
        return Versions(source, script, applied(script, changes), words, changes, dialects, True, bool(confirmed))

    def readings(self, text: str, client: str | None = None, *, was_arabizi: bool = False) -> dict[int, Reading]:
        """The readings of a sentence's dialect words, by their offsets. A Standard sentence has none."""
        return self.transfer(client).readings(text) if was_arabizi or self._is_dialect(text, client) else {}

    def confirm(self, versions: Versions, standard: str, owner: Owner) -> Receipt:
        """Keep a Standard version in the client's memory, for this sentence and for the phrase engine to learn from."""
        memory = self._memories().open(owner.client, create=True)
        return memory.confirm(
            TaggedText(versions.script.text), TaggedText(standard), DIALECT_TO_STANDARD, job=owner.job
        )

    def corrections(self, client: str | None = None, job: str = NO_JOB) -> Corrections:
        return Corrections(self._choices, Owner(client, job))

    def transliterator(self, client: str | None = None, job: str = NO_JOB) -> Transliterator:
        """One that follows this client's corrections, and keeps new ones as this job's."""
        from workbench.dialect.arabizi.candidates import Method, Speller
        from workbench.dialect.arabizi.transliterator import Transliterator

        with self._lock:
            self._speller = self._speller or Speller(self._morphology().is_known, Method.BOTH)
            return Transliterator(self._speller, self.corrections(client, job))

    def transfer(self, client: str | None = None) -> Transfer:
        from workbench.dialect.glossary import Glossary
        from workbench.dialect.transfer import Transfer

        with self._lock:
            rows, morphology = self.own_words.rows(client), self._morphology()
            # A lexicon is another object whenever one has been added or removed.
            state = rows, morphology.lexicon()
            if self._transfer is None or self._transfer[0] != state:
                self._transfer = state, Transfer(Glossary(rows), morphology)
            return self._transfer[1]

    def close(self) -> None:
        """It holds no file open."""

    def _is_dialect(self, text: str, client: str | None) -> bool:
        """An own word that Standard Arabic has too, such as عربية for a car, makes no sentence dialect."""
        if is_dialect(text, lambda word: self._morphology().is_known(word, exactly=True)):
            return True
        own_forms = forms_in(self.own_words.rows(client))
        spaced = " ".join(["", *word_texts(bare(text)), ""]) if own_forms else ""
        return any(f" {form} " in spaced and not self._is_standard(form) for form in own_forms)

    def _is_standard(self, form: str) -> bool:
        from workbench.language.usage import count

        return all(count(word) and self._morphology().is_known(word) for word in form.split())

    def _with_learned(self, text: str, changes: list[Change], client: str | None) -> list[Change]:
        learned = self._learning().of(client, DIALECT_TO_STANDARD)
        if learned is None:
            return changes
        from workbench.dialect.learned import with_learned

        return with_learned(text, changes, learned)
