"""Arabic synonyms: the lemmas that share a sense with a word's, in WordNet, in Wiktionary or by their glosses."""

from collections import Counter
from functools import cache

from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.morphology.english import English
from workbench.morphology.entries import pos_in
from workbench.morphology.lexicon import Lemma
from workbench.morphology.reading import senses_of
from workbench.morphology.supplement import supplement_rows

MOST_SYNONYMS = 8


def synonyms(morphology: Morphology, word: Lemma, english: str = "") -> list[Lemma]:
    """Those whose glosses fit the `english` first, then those that share most senses with the word."""
    groups = _groups().get((word.id, word.pos), ())
    shared = Counter(each for group in groups for each in group)
    lexicon, meant, own = morphology.lexicon(), English(english), English(" ".join(word.senses))
    ranked = []
    for lemma_id, times in shared.items():
        stems = (stem for stem in (lexicon.stems(lemma_id) if lexicon else ()) if pos_in(stem) == word.pos)
        # The dictionary form's gloss, and not a plural's or a passive's.
        if stem := max(stems, key=lambda stem: stem.lex.startswith(stem.diac), default=None):
            lemma = Lemma(lemma_id, stem.lex, word.pos, stem.root, senses_of(stem.gloss))
            ranked.append(((meant.match(stem.gloss), own.match(stem.gloss), times), lemma))
    listed = [lemma for _, lemma in sorted(ranked, key=lambda each: each[0], reverse=True)]
    distinct = {letters_of(word.lex): word}
    for lemma in (*listed, *_glossed_alike(morphology, word)):
        distinct.setdefault(letters_of(lemma.lex), lemma)
    return list(distinct.values())[1 : MOST_SYNONYMS + 1]


def _glossed_alike(morphology: Morphology, word: Lemma) -> list[Lemma]:
    """One English word in common may be a homonym's, so it must be the first sense of both, or one of two."""
    if not word.senses or word.pos not in ("noun", "adj", "verb"):
        return []
    return [
        other
        for other in morphology.glossed(word.senses[0])
        if other.pos == word.pos and (other.senses[0] == word.senses[0] or len({*other.senses} & {*word.senses}) > 1)
    ]


@cache
def _groups() -> dict[tuple[str, str], list[list[str]]]:
    groups: dict[tuple[str, str], list[list[str]]] = {}
    for pos, *members in supplement_rows("synonyms"):
        for member in members:
            groups.setdefault((member, pos), []).append(members)
    return groups
