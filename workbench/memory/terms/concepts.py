"""A termbase's concepts, each with its synonyms in several languages, as pairs of terms."""

from collections.abc import Callable, Collection, Iterator
from io import BytesIO
from itertools import product
from typing import NamedTuple

from workbench.documents.xml import Element, stream
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip, likeliest_pair
from workbench.memory.terms.term import Status, Term
from workbench.progress import Progress
from workbench.text.languages import LanguagePair

MAX_SYNONYMS = 100
"""The most terms in one language of one entry. Each is paired with each of the other language's."""


class Synonym(NamedTuple):
    text: str
    status: Status
    notes: list[str]


Concept = dict[str, list[Synonym]]
"""By language."""


def read_concepts(
    data: bytes,
    tags: Collection[str],
    concept_of: Callable[[Element], Concept],
    languages: LanguagePair | None,
    progress: Progress,
) -> Iterator[Term | Skip]:
    """The terms of an XML file whose entries have these tags."""
    file = BytesIO(data)
    concepts = []
    for done, entry in enumerate(stream(file, tags)):
        concepts.append(concept_of(entry))
        if any(len(synonyms) > MAX_SYNONYMS for synonyms in concepts[-1].values()):
            raise UserError("line {line} has over {limit} synonyms.", line=entry.sourceline, limit=MAX_SYNONYMS)
        if not done % 2000:
            progress(file.tell(), len(data))
    languages = languages or likeliest_pair([list(concept) for concept in concepts if concept])
    for concept in concepts:
        sources, targets = concept.get(languages.source, []), concept.get(languages.target, [])
        if not sources or not targets:
            yield Skip.EMPTY if sources or targets else Skip.OTHER_LANGUAGES
        for source, target in product(sources, targets):
            note = "\n".join(dict.fromkeys(source.notes + target.notes))
            yield Term(source.text, target.text, languages, target.status, note, source.status)
