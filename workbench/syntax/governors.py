"""The words that Universal Dependencies hangs from a content word, and that Arabic grammar has govern it."""

from functools import cache

from workbench.language.letters import SHADDA
from workbench.shipped import resource_rows
from workbench.syntax.relations import SUBJECTS
from workbench.syntax.tree import Tree
from workbench.syntax.words import Word, plain_form


@cache
def terms() -> dict[str, tuple[str, list[str]]]:
    """Each traditional term by its English name, with the words that it may name."""
    return {name: (term, "".join(words).split()) for name, term, *words in resource_rows("syntax/terms.tsv")}


def is_listed(word: Word, name: str) -> bool:
    return plain_form(word) in terms()[name][1]


def is_verb(word: Word) -> bool:
    return word.pos == "verb"


def is_nominal(word: Word) -> bool:
    return word.pos.startswith(("noun", "adj", "adv"))


def is_inna(tree: Tree, at: int) -> bool:
    """Inna or one of its sisters. Without their shadda some are spelled as particles that a verb follows."""
    word, following = tree.words[at], tree.words[at + 1 : at + 2]
    if tree.arcs[at].relation not in ("mark", "compound:prt") or not is_listed(word, "inna"):
        return False
    if not following or is_verb(following[0]):
        return False
    return SHADDA in word.reading.stem.diac or at + 1 in tree.dependants(tree.arcs[at].head, *SUBJECTS)


def inna_of(tree: Tree, predicate: int) -> int | None:
    return next((each for each in tree.dependants(predicate) if each < predicate and is_inna(tree, each)), None)


def kana_of(tree: Tree, predicate: int) -> int | None:
    return next(iter(tree.dependants(predicate, "cop", "aux")), None)


def preposition_of(tree: Tree, noun: int) -> int | None:
    """The last word of it, if it has several."""
    prepositions = [each for each in tree.dependants(noun, "case") if each < noun]
    return max([prepositions[-1], *tree.dependants(prepositions[-1], "fixed")]) if prepositions else None


def quantifier_of(tree: Tree, noun: int) -> int | None:
    """A numeral or a word such as "all" that stands before its noun, and so bears the phrase's case."""
    before = (each for each in tree.dependants(noun, "det", "nummod") if each < noun)
    return next((each for each in before if not tree.words[each].pos.startswith("pron")), None)


def is_specifier(tree: Tree, noun: int) -> bool:
    """The accusative singular that the numbers from 11 to 99 count."""
    reading, quantifier = tree.words[noun].reading, quantifier_of(tree, noun)
    is_counted = quantifier is not None and tree.arcs[quantifier].relation == "nummod"
    return is_counted and (reading.num, reading.cas) == ("s", "a") and reading.prc0 != "Al_det"


def is_annexed(tree: Tree, at: int) -> bool:
    """Whether a word is the second part of a construct phrase."""
    head, relation = tree.arcs[at]
    if relation not in ("nmod", "obl") or head > at or preposition_of(tree, at) is not None:
        return False
    first = tree.words[head]
    return (is_nominal(first) or first.pos == "prep") and first.reading.prc0 != "Al_det"
