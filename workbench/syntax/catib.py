"""A tree as the Columbia Arabic Treebank draws it (Habash and Roth, 2009): eight labels, and function words as heads.

It is converted by rule, from a tree in the manner of Universal Dependencies.
"""

from dataclasses import replace
from itertools import pairwise

from workbench.syntax import governors
from workbench.syntax.governors import is_nominal, is_verb
from workbench.syntax.relations import NAMES, SUBJECTS
from workbench.syntax.tree import Arc, Tree


def as_catib(tree: Tree) -> Tree:
    arcs = [Arc(arc.head, _label(tree, at)) for at, arc in enumerate(tree.arcs)]
    for at in range(len(arcs)):
        # Each conjunct hangs from the one before it, and not from the first.
        for earlier, later in pairwise(tree.dependants(at, "conj")):
            arcs[later] = Arc(earlier, "MOD")
    # From the top down, so that a phrase has its final head before a word of its own takes its place.
    for at in sorted(range(len(arcs)), key=lambda at: len(list(tree.ancestors(at)))):
        top = at
        for governor in reversed(tree.dependants(at)):
            if governor < at and (label := _governs(tree, governor, at)):
                _raise(tree, arcs, governor, top, label)
                top = governor
                for subject in tree.dependants(at, *SUBJECTS, "expl") if label == "PRD" else ():
                    if subject > governor or is_verb(tree.words[governor]):
                        arcs[subject] = arcs[subject]._replace(head=governor)
    return replace(tree, arcs=arcs)


def _label(tree: Tree, at: int) -> str:
    head, relation = tree.arcs[at]
    if relation in ("nmod", "obl"):
        return "IDF" if governors.is_annexed(tree, at) else "MOD"
    # The treebank takes a participle that describes a noun for a clause.
    is_participle = relation == "ccomp" and tree.words[at].pos == "adj" and is_nominal(tree.words[head])
    return "MOD" if is_participle else NAMES[relation].catib


def _governs(tree: Tree, governor: int, at: int) -> str | None:
    """The label that a word has under its dependant, if CATiB makes that its head."""
    relation = tree.arcs[governor].relation
    if relation in ("cop", "aux") or governors.is_inna(tree, governor):
        return "PRD"
    if governor == governors.quantifier_of(tree, at):
        return "TMZ" if governors.is_specifier(tree, at) else "IDF"
    if tree.words[governor].pos == "pron_rel" and tree.arcs[at].relation == "acl:relcl":
        return "MOD"
    return "OBJ" if relation in ("case", "mark") or (relation, tree.arcs[at].relation) == ("cc", "conj") else None


def _raise(tree: Tree, arcs: list[Arc], governor: int, top: int, label: str) -> None:
    """The words of a set phrase such as "by means of" each govern the next."""
    arcs[governor] = arcs[top]
    chain = [governor, *tree.dependants(governor, "fixed"), top]
    for upper, lower in pairwise(chain):
        is_annexed = label == "OBJ" and is_nominal(tree.words[upper]) and tree.words[lower].pos != "prep"
        arcs[lower] = Arc(upper, "IDF" if is_annexed else label)
