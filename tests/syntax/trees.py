"""Trees written by hand, so that what is made of a tree is tested apart from the parser."""

from dataclasses import replace

from workbench.syntax.parser import split
from workbench.syntax.tree import Arc
from workbench.text.buckwalter import to_arabic


def tree_of(morphology, sentence, arcs):
    """`sentence` is in Buckwalter. `arcs` has a `head-relation` for each word and clitic, counted as in CoNLL-U."""
    tree = split([word.best for word in morphology.analyse(to_arabic(sentence))])
    pairs = [each.split("-") for each in arcs.split()]
    assert len(pairs) == len(tree.words)
    return replace(tree, arcs=[Arc(int(head) - 1, relation) for head, relation in pairs])


def is_tree(heads):
    """The heads count from 0, with -1 for the root."""
    reached = [at for at, head in enumerate(heads) if head == -1][:1]
    for word in reached:
        reached += [at for at, head in enumerate(heads) if head == word]
    return len(reached) == len(heads)
