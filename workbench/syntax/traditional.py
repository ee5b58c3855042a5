"""What traditional Arabic grammar calls each word's place in its sentence, as far as the tree tells."""

from workbench.syntax import governors
from workbench.syntax.governors import is_listed, is_nominal, is_verb
from workbench.syntax.relations import NAMES, SUBJECTS
from workbench.syntax.tree import ROOT, Tree

_PARTICLES = ("mark", "compound:prt", "advmod", "case")
_CLAUSES = ("root", "ccomp", "advcl", "parataxis", "conj", "csubj", "xcomp", "acl")


def traditional_term(tree: Tree, at: int) -> str:
    head, relation = tree.arcs[at]
    if relation in ("det", "nummod") and governors.quantifier_of(tree, head) == at:
        return _term_of_phrase(tree, head)
    if governors.quantifier_of(tree, at) is not None:
        return _term("specifier" if governors.is_specifier(tree, at) else "annexed")
    return _term_of_phrase(tree, at)


def _term_of_phrase(tree: Tree, at: int) -> str:
    name = _special_name(tree, at)
    return _term(name) if name else NAMES[tree.arcs[at].relation].traditional


def _term(name: str) -> str:
    return governors.terms()[name][0]


def _special_name(tree: Tree, at: int) -> str | None:
    word, (head, relation) = tree.words[at], tree.arcs[at]
    if (preposition := governors.preposition_of(tree, at)) is not None:
        return "annexed" if is_nominal(tree.words[preposition]) else "after a preposition"
    if word.pos == "pron_rel" and head > at:
        return "relative pronoun"
    if relation in _PARTICLES:
        return _particle(tree, at)
    if relation in SUBJECTS:
        return _subject(tree, at)
    if relation == "acl:relcl":
        opener = tree.span(at).start
        return "relative clause" if "pron_rel" in (tree.words[opener].pos, tree.words[head].pos) else None
    if relation in _CLAUSES and (predicate := _predicate(tree, at)):
        return predicate
    if governors.is_annexed(tree, at):
        return "annexed"
    if relation == "appos" and is_listed(word, "emphatic"):
        return "emphatic"
    if relation in ("ccomp", "acl", "advcl") and word.pos.startswith("adj"):
        return "state" if relation == "advcl" or is_verb(tree.words[head]) else "adjective"
    return "pronoun" if relation == "dep" and word.pos == "pron" else None


def _particle(tree: Tree, at: int) -> str | None:
    word, relation = tree.words[at], tree.arcs[at].relation
    if governors.is_inna(tree, at):
        return "inna"
    kinds = ("negation", "future", "emphasis", "resumption", "infinitive", "condition", "exception")
    if listed := next((kind for kind in kinds if is_listed(word, kind)), None):
        return listed
    if relation == "advmod" and word.pos == "adj":
        return "state"
    return "adverb" if is_nominal(word) else None


def _subject(tree: Tree, at: int) -> str | None:
    """Only a subject after its verb is that verb's agent. One before it opens a nominal sentence."""
    head = tree.arcs[at].head
    kana, inna = governors.kana_of(tree, head), governors.inna_of(tree, head)
    if is_verb(tree.words[head]) and head < at:
        return None
    if kana is not None and kana < at:
        return "subject of kana"
    return "subject of inna" if inna is not None and inna < at else "topic"


def _predicate(tree: Tree, at: int) -> str | None:
    if is_verb(tree.words[at]):
        return None
    if governors.kana_of(tree, at) is not None:
        return "predicate of kana"
    if governors.inna_of(tree, at) is not None:
        return "predicate of inna"
    # A title with no subject is the predicate of one left unsaid.
    return "predicate" if tree.dependants(at, *SUBJECTS) or tree.arcs[at].head == ROOT else None
