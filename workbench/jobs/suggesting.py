"""Suggestions for an out-of-vocabulary word, from a client's termbase and memory and the engine that a job uses."""

from collections.abc import Iterator, Sequence

from workbench.assist.out_of_vocabulary import OutOfVocabulary, Suggestion
from workbench.memory.memories import Memories
from workbench.memory.terms.term import Status
from workbench.memory.terms.termbases import Termbases
from workbench.models.engine import Engine
from workbench.morphology.analysis import Morphology
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


def suggestions(
    word: str,
    languages: LanguagePair,
    engine: Engine | None,
    morphology: Morphology,
    termbases: Termbases,
    memories: Memories,
    client: str | None,
) -> list[Suggestion]:
    def translations(words: Sequence[str]) -> list[list[str]]:
        return [[text.strip(" .")] for text in engine.translate(words, languages)] if engine else [[] for _ in words]

    def own_names(name: str) -> Iterator[str]:
        for hit in termbases.find(client, name, languages):
            if hit.end - hit.start == len(name) and hit.term.status is not Status.FORBIDDEN:
                yield hit.term.target
        yield from (match.target.text for match in memories.exact(client, [(TaggedText(name), "")], languages) if match)

    return OutOfVocabulary(morphology, translations, own_names=own_names).suggestions(word)
