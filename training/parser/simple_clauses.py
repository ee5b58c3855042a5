"""Simple sentences, cut from the teacher's trees: a verb, its subject and object, and their adjectives.

Translators and learners write many such sentences, and an encyclopedia has hardly any.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from training.parser.examples import Example, Opinion
from workbench.language.clitics import ARTICLE
from workbench.language.letters import TA_MARBUTA
from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import NO_CLITIC
from workbench.syntax.relations import RELATIONS
from workbench.syntax.tree import Arc, Tree
from workbench.syntax.words import Word, plain_form, words_of
from workbench.text.buckwalter import to_arabic

_SURE, _UNSURE = 0.85, "dep"
_DESCRIBED, _INDEFINITE, _GIVEN_A_SUBJECT, _SUBJECT_FIRST, _WITH_INNA = 0.5, 0.4, 0.6, 0.25, 0.5
_INNA = to_arabic("<n")
_FIXED_SUFFIXES = ("", *to_arabic("p At").split())


class _Token(NamedTuple):
    form: str
    relation: str
    tags: dict[str, str]


class _Vocabulary:
    """The adjectives that each definite noun was seen with, and the nouns for a person of each gender."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self.adjectives: defaultdict[str, list[str]] = defaultdict(list)
        self.people: defaultdict[str, list[Word]] = defaultdict(list)
        for tree in trees:
            for word, (head, relation) in zip(tree.words, tree.arcs, strict=True):
                if word.reading.prc0 != "Al_det" or word.reading.num != "s":
                    continue
                if (relation, word.pos) == ("amod", "adj"):
                    self.adjectives[_definite(tree.words[head])].append(plain_form(word))
                elif word.reading.rat == "r" and relation in ("nsubj", "obj", "nmod") and _is_plain_noun(word):
                    self.people[word.reading.gen].append(word)

    def phrase(self, noun: Word, relation: str, case: str) -> Iterator[_Token]:
        """An indefinite one is made only where the accusative would add no alif."""
        forms, known = [_definite(noun)], self.adjectives[_definite(noun)]
        forms += [random.choice(known)] if known and random.random() < _DESCRIBED else []
        is_bare = relation == "obj" and all(f.endswith(TA_MARBUTA) for f in forms) and random.random() < _INDEFINITE
        for form, label in zip(forms, (relation, "amod"), strict=False):
            yield _Token(form.removeprefix(ARTICLE * is_bare), label, {"kind": "o", "cas": case, "stt": "di"[is_bare]})


def simple_clauses(examples: Sequence[Example], opinions: Sequence[Opinion], morphology: Morphology) -> list[Example]:
    """They are analysed afresh, so that the student meets the readings that so short a context gets."""
    trees = list(map(_sure_tree, examples, opinions))
    known = _Vocabulary(trees)
    made = [tokens for tree in trees for at in range(len(tree.words)) if (tokens := _clause(tree, at, known))]
    found = []
    for tokens, readings in zip(made, morphology.best_readings([each.form for each in t] for t in made), strict=True):
        if len(words := [word for reading in readings for word in words_of(reading)]) == len(tokens):
            relations = [token.relation for token in tokens]
            heads = [
                {"root": 0, "amod": at}.get(name, relations.index("root") + 1) for at, name in enumerate(relations)
            ]
            found.append(Example(words, [token.tags for token in tokens], heads, relations))
    return found


def _sure_tree(example: Example, opinion: Opinion) -> Tree:
    heads, shares, relations, _ = opinion
    rows = zip(heads[:, 0].tolist(), shares[:, 0] * relations.max(1) > _SURE, relations.argmax(1), strict=True)
    return Tree(example.words, arcs=[Arc(head - 1, RELATIONS[at] if sure else _UNSURE) for head, sure, at in rows])


def _definite(noun: Word) -> str:
    return ARTICLE * (noun.reading.prc0 != "Al_det") + plain_form(noun)


def _is_plain_noun(word: Word) -> bool:
    """One whose spelling changes with neither its case nor its state."""
    return word.pos == "noun" and word.reading.suffix.letters in _FIXED_SUFFIXES and not word.reading.is_guess


def _clause(tree: Tree, at: int, known: _Vocabulary) -> list[_Token]:
    verb, reading = tree.words[at], tree.words[at].reading
    if verb.pos != "verb" or reading.vox != "a" or reading.enc0 not in NO_CLITIC or reading.mod in ("s", "j"):
        return []
    nouns = (each for each in tree.dependants(at, "nsubj", "obj") if not tree.dependants(each, "nummod", "case"))
    parts = {tree.arcs[each].relation: tree.words[each] for each in nouns if _is_plain_noun(tree.words[each])}
    subject, complement = parts.get("nsubj"), parts.get("obj")
    takes_subject = (reading.per, reading.num) == ("3", "s")
    if subject and not (takes_subject and reading.gen == ("f" if subject.reading.num == "p" else subject.reading.gen)):
        subject = None
    if complement and takes_subject and not subject and random.random() < _GIVEN_A_SUBJECT:
        subject = random.choice(known.people[reading.gen] or [None])
    # A verb that needs an object, a predicate or a clause would make no sentence without it.
    if not complement and (not subject or tree.dependants(at, "obj", "ccomp", "xcomp", "advmod", _UNSURE)):
        return []
    is_first = subject is not None and random.random() < _SUBJECT_FIRST
    inna = [_Token(_INNA, "mark", {"kind": "o"})] * (is_first and random.random() < _WITH_INNA)
    doer = list(known.phrase(subject, "nsubj", "a" if inna else "n")) if subject else []
    main = [_Token(plain_form(verb), "root", {"kind": "v", "vox": "a", "per": reading.per})]
    done = known.phrase(complement, "obj", "a") if complement else []
    return [*inna, *(doer + main if is_first else main + doer), *done, _Token(".", "punct", {})]
