"""A segment's words with their tree, each read in the light of the other: the one door to the parser."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.language.letters import letters_of
from workbench.morphology.entries import OWN
from workbench.morphology.picks import NO_PICKS, Picks, picks_of
from workbench.morphology.reading import AnalysedWord
from workbench.storage.choices import Choices
from workbench.syntax.cases import corrected_cases, placed
from workbench.syntax.corrections import corrections_of
from workbench.syntax.parser import NO_CORRECTIONS, Corrections, parsed, split, tag_scores
from workbench.syntax.rereading import reread
from workbench.syntax.tags import TAG_COLUMNS, TAGS
from workbench.syntax.tree import Tree
from workbench.syntax.words import Word

_OTHER_CASE = -30.0


class Sentence(NamedTuple):
    words: list[AnalysedWord]
    tree: Tree


def clients_sentence(words: Sequence[AnalysedWord], choices: Choices, client: str | None) -> Sentence:
    """With the client's picks and corrected arcs."""
    return sentence(words, picks_of(choices, client), lambda found: corrections_of(choices, client, found))


def sentence(
    words: Sequence[AnalysedWord],
    picks: Picks = NO_PICKS,
    corrections: Callable[[Sequence[Word]], Corrections] = lambda _: NO_CORRECTIONS,
) -> Sentence:
    """The words must have all their readings. One whose reading the user has picked before keeps it."""
    if not words:
        return Sentence([], Tree())
    first = _split(words)
    tags = {
        token: row
        for word, token, row in zip(first.words, first.tokens, tag_scores(first.words).tolist(), strict=True)
        if not word.clitic
    }
    lemmas = {pick.lemma_id for each in picks.values() for pick in each}
    found = [_reread(word, tags[token], picks, lemmas) for token, word in enumerate(words)]
    tree = _split(found)
    tree = parsed(tree, corrections(tree.words))
    for at, case in corrected_cases(tree).items():
        if not tree.words[at].clitic:
            token = tree.tokens[at]
            tags[token][TAG_COLUMNS["cas"]] = [_OTHER_CASE * (value != case) for value in TAGS["cas"]]
            word = reread(found[token], tags[token], keeps_stem=True)
            found[token] = word if word.best.stem is found[token].best.stem else found[token]
    tree = replace(tree, words=_split(found).words) if tree.corrected else tree
    return Sentence(list(placed(found, [tags[token] for token in range(len(found))])), tree)


def _split(words: Sequence[AnalysedWord]) -> Tree:
    return split([word.best for word in words])


def _reread(word: AnalysedWord, tags: Sequence[float], picks: Picks, lemmas: set[str]) -> AnalysedWord:
    """The parser may change the ending of a lemma that the user has picked or added, but not the lemma."""
    own = picks.get(letters_of(word.text), []) if picks else []
    if any(pick.reading_id == word.best.id for pick in own):
        return word
    return reread(word, tags, keeps_stem=bool(own) or OWN in word.best.stem.values or word.best.lemma_id in lemmas)
