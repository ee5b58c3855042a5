"""What the parser says of a word whose gender looks wrong, and of the noun that it hangs on, however far off."""

from collections.abc import Iterator, Sequence

from workbench.morphology.reading import Reading
from workbench.syntax.parser import fault_odds, likely_arcs, split
from workbench.syntax.tree import ROOT, Tree

_LEAST_SHARE = 0.05
_SUBJECTS = ("nsubj", "nsubj:pass")


def odds_by_parser(readings: Sequence[Reading], token: int) -> float:
    """The log odds that a token is in the wrong gender."""
    tree = split(readings)
    return fault_odds(tree.words, _stem_of(tree, token))


def controllers(readings: Sequence[Reading], token: int) -> Iterator[tuple[int, float]]:
    """The tokens that may be its subject, or the noun that it describes, each with its probability."""
    tree = split(readings)
    word = _stem_of(tree, token)
    for (dependant, (head, relation)), share in likely_arcs(tree.words, word, _LEAST_SHARE).items():
        if head == word and relation in _SUBJECTS:
            other = dependant
        elif dependant == word and head != ROOT and relation in ("amod", "acl", "acl:relcl"):
            other = head
        else:
            continue
        if not tree.words[other].clitic:
            yield tree.tokens[other], float(share)


def _stem_of(tree: Tree, token: int) -> int:
    return next(at for at, word in enumerate(tree.words) if tree.tokens[at] == token and not word.clitic)
