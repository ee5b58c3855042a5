"""Where the tree has one clause of a sentence end and the next begin."""

from collections.abc import Callable, Iterator

from workbench.syntax.governors import is_verb
from workbench.syntax.relations import SUBJECTS
from workbench.syntax.sentences import Sentence
from workbench.syntax.tree import Tree

_BESIDE = ("conj", "parataxis")


def clause_starts(sentence: Sentence) -> list[int]:
    """Offsets in the text. A clause that starts inside a written word has none."""
    words, tree = sentence
    firsts = first_words(tree, lambda at: is_verb(tree.words[at]))
    return sorted({words[tree.tokens[at]].start for at in firsts if not tree.words[at].start})


def first_words(tree: Tree, is_verb_at: Callable[[int], bool]) -> Iterator[int]:
    """The first word of each main or adverbial clause. A relative or complement clause cannot stand alone."""
    for at, (head, relation) in enumerate(tree.arcs):
        if relation not in (*_BESIDE, "advcl") or not (is_verb_at(at) or tree.dependants(at, *SUBJECTS, "cop")):
            continue
        if all(tree.arcs[each].relation in (*_BESIDE, "root") for each in tree.ancestors(at)):
            first = tree.span(at).start if head < at else tree.span(at).stop
            # A comma closes the clause before it, wherever the tree hangs it.
            after = (each for each in range(first, len(tree.arcs)) if tree.arcs[each].relation != "punct")
            yield from list(after)[:1]
