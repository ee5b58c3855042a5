"""Simple sentences, cut from the teacher's trees: a verb, its subject and object, and their adjectives.

Translators and learners write many such sentences, and an encyclopedia has hardly any.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from training.parser.examples import Example, Opinion
from workbench.language.clitics import ARTICLE
from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import NO_CLITIC
from workbench.syntax.relations import RELATIONS
from workbench.syntax.tree import Arc, Tree
from workbench.syntax.words import Word, plain_form, words_of
from workbench.text.buckwalter import to_arabic

_SURE, _UNSURE = 0.85, "dep"
_CASES = {"nsubj": "n", "obj": "a"}
_DESCRIBED, _DEFINITE = 0.5, 0.5
_INNA = to_arabic("<n")


class _Token(NamedTuple):
    form: str
    head: int
    relation: str
    tags: dict[str, str]


def simple_clauses(examples: Sequence[Example], opinions: Sequence[Opinion], morphology: Morphology) -> list[Example]:
    """They are analysed afresh, so that the student meets the readings that so short a context gets."""
    trees = list(map(_sure_tree, examples, opinions))
    adjectives: defaultdict[str, list[str]] = defaultdict(list)
    for tree in trees:
        for word, (head, relation) in zip(tree.words, tree.arcs, strict=True):
            if relation == "amod" and word.pos == "adj" and word.reading.prc0 == "Al_det" and word.reading.num == "s":
                adjectives[_definite(tree.words[head])].append(plain_form(word))
    made = [tokens for tree in trees for at in range(len(tree.words)) if (tokens := _clause(tree, at, adjectives))]
    found = []
    for tokens, readings in zip(made, morphology.best_readings([each.form for each in t] for t in made), strict=True):
        if len(words := [word for reading in readings for word in words_of(reading)]) == len(tokens):
            _, heads, relations, tags = map(list, zip(*tokens, strict=True))
            found.append(Example(words, tags, [head + 1 for head in heads], relations))
    return found


def _sure_tree(example: Example, opinion: Opinion) -> Tree:
    heads, shares, relations, _ = opinion
    rows = zip(heads[:, 0].tolist(), shares[:, 0] * relations.max(1) > _SURE, relations.argmax(1), strict=True)
    return Tree(example.words, arcs=[Arc(head - 1, RELATIONS[at] if sure else _UNSURE) for head, sure, at in rows])


def _definite(noun: Word) -> str:
    return ARTICLE * (noun.reading.prc0 != "Al_det") + plain_form(noun)


def _clause(tree: Tree, verb: int, adjectives: dict[str, list[str]]) -> list[_Token]:
    word, reading = tree.words[verb], tree.words[verb].reading
    if word.pos != "verb" or reading.vox != "a" or reading.enc0 not in NO_CLITIC or reading.mod in ("s", "j"):
        return []
    parts = {tree.arcs[at].relation: at for at in tree.dependants(verb, *_CASES)}
    if "nsubj" in parts and (tree.words[parts["nsubj"]].pos.startswith("pron") or reading.per != "3"):
        del parts["nsubj"]
    if not parts or not all(_is_plain_noun(tree, at) for at in parts.values()):
        return []
    # A verb that needs a preposition or a clause would make no sentence without it.
    if "obj" not in parts and tree.dependants(verb, "ccomp", "xcomp", _UNSURE):
        return []
    opens_with_subject = "nsubj" in parts and random.random() < (0.5 if parts["nsubj"] < verb else 0.1)
    has_inna = opens_with_subject and random.random() < 0.4
    subject, complement = (
        list(_phrase(tree, parts[name], "a" if has_inna else _CASES[name], adjectives)) if name in parts else []
        for name in _CASES
    )
    if reading.num != "s" and subject and not opens_with_subject:
        return []
    main = [_Token(plain_form(word), 0, "root", {"kind": "v", "vox": "a", "per": reading.per})]
    tokens = [_Token(_INNA, 0, "mark", {"kind": "o"})] * has_inna
    tokens += [*(subject + main if opens_with_subject else main + subject), *complement, _Token(".", 0, "punct", {})]
    root = tokens.index(main[0])
    return [t._replace(head={"root": -1, "amod": at - 1}.get(t.relation, root)) for at, t in enumerate(tokens)]


def _is_plain_noun(tree: Tree, at: int) -> bool:
    """One whose spelling changes with neither its case nor its state."""
    word = tree.words[at]
    is_fixed = word.reading.suffix.letters in to_arabic(" p At").split(" ") and not word.reading.is_guess
    return word.pos == "noun" and is_fixed and not tree.dependants(at, "nummod", "case")


def _phrase(tree: Tree, at: int, case: str, adjectives: dict[str, list[str]]) -> Iterator[_Token]:
    """An indefinite one is made only where the accusative would add no alif."""
    noun, relation = _definite(tree.words[at]), tree.arcs[at].relation
    forms = [noun, *([random.choice(adjectives[noun])] if adjectives[noun] and random.random() < _DESCRIBED else [])]
    is_bare = relation == "obj" and all(form.endswith(to_arabic("p")) for form in forms) and random.random() > _DEFINITE
    tags = {"kind": "o", "cas": case, "stt": "i" if is_bare else "d"}
    for form, label in zip(forms, (relation, "amod"), strict=False):
        yield _Token(form.removeprefix(ARTICLE * is_bare), 0, label, tags)
