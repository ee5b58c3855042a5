"""The arcs that the user has corrected. They are the client's, and hold for a sentence that is much the same."""

import json
from collections.abc import Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import Indel

from workbench.clients import Owner
from workbench.language.letters import letters_of
from workbench.storage.choices import Choices, Kind
from workbench.syntax.tree import ROOT, Arc
from workbench.syntax.words import Word, plain_form
from workbench.text.differences import unchanged_places

_ALIKE, _ALIKE_IN_LETTERS = 0.75, 0.6
_Sentence = tuple[str, ...]


def corrections_of(choices: Choices, client: str | None, words: Sequence[Word]) -> dict[int, Arc]:
    """Those of the most similar sentence whose word and head this one has too, the latest last."""
    if not (stored := choices.view(client, Kind.ARC, _by_sentence)):
        return {}
    sentence = _sentence(words)
    nearest = process.extractOne(sentence, list(stored)[::-1], scorer=Indel.normalized_similarity, score_cutoff=_ALIKE)
    if nearest is None:
        return {}
    places = {ROOT: ROOT} | unchanged_places(nearest[0], sentence)
    return {
        places[word]: Arc(places[head], relation)
        for word, head, relation in stored[nearest[0]]
        if word in places and head in places
    }


def may_be_corrected(choices: Choices, client: str | None, text: str) -> bool:
    """A look at the letters alone, which spares most texts the analysis that `corrections_of` needs."""
    stored = choices.view(client, Kind.ARC, _run_together)
    letters = "".join(letters_of(text).split()) if stored else ""
    return bool(process.extractOne(letters, stored, scorer=Indel.normalized_similarity, score_cutoff=_ALIKE_IN_LETTERS))


def correct(choices: Choices, owner: Owner, words: Sequence[Word], word: int, arc: Arc | None) -> None:
    """Set a word's arc, or with None give it back to the parser."""
    arcs, key = corrections_of(choices, owner.client, words), "\t".join(_sentence(words))
    arcs.pop(word, None)
    if arc:
        # There is one root, and two words cannot each be the other's head.
        rivals = {at for at, old in arcs.items() if old.head == arc.head == ROOT or (at, old.head) == (arc.head, word)}
        arcs = {at: old for at, old in arcs.items() if at not in rivals} | {word: arc}
    if not arcs:
        choices.forget(owner.client, Kind.ARC, [key])
    # An empty list keeps a similar sentence's corrections from coming back.
    if arcs or corrections_of(choices, owner.client, words):
        choices.keep(owner, Kind.ARC, {key: json.dumps([[at, *each] for at, each in arcs.items()])})


def _sentence(words: Sequence[Word]) -> _Sentence:
    return tuple(plain_form(word).replace("\t", " ") for word in words)


def _run_together(stored: Mapping[str, str]) -> list[str]:
    return [key.replace("\t", "") for key in stored]


def _by_sentence(stored: Mapping[str, str]) -> dict[_Sentence, list[tuple[int, int, str]]]:
    return {tuple(key.split("\t")): json.loads(value) for key, value in stored.items()}
