"""CoNLL-U, with clitics split off as the Arabic treebanks of Universal Dependencies split them."""

import re
from collections.abc import Iterator, Sequence

from workbench.language.letters import letters_of
from workbench.morphology.entries import key_of
from workbench.morphology.morphemes import CLITICS, Morpheme, Role
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.morphology.schemes.parts import parts_of
from workbench.morphology.tags import person_features
from workbench.syntax.tree import Tree
from workbench.syntax.words import Word, words_of

_UPOS = {
    "noun_prop": "PROPN",
    "noun_num": "NUM",
    "digit": "NUM",
    "noun": "NOUN",
    "abbrev": "NOUN",
    "adj": "ADJ",
    "adv": "ADV",
    "verb_pseudo": "SCONJ",
    "verb": "VERB",
    "pron_dem": "DET",
    "part_det": "DET",
    "pron": "PRON",
    "prep": "ADP",
    "conj_sub": "SCONJ",
    "conj": "CCONJ",
    "part": "PART",
    "interj": "INTJ",
    "punc": "PUNCT",
}
_FEATURES = {
    "asp": {"p": "Aspect=Perf", "i": "Aspect=Imp"},
    "cas": {"n": "Case=Nom", "a": "Case=Acc", "g": "Case=Gen"},
    "stt": {"d": "Definite=Def", "i": "Definite=Ind", "c": "Definite=Cons"},
    "gen": {"m": "Gender=Masc", "f": "Gender=Fem"},
    "mod": {"i": "Mood=Ind", "s": "Mood=Sub", "j": "Mood=Jus", "c": "Mood=Imp"},
    "num": {"s": "Number=Sing", "d": "Number=Dual", "p": "Number=Plur"},
    "per": {"1": "Person=1", "2": "Person=2", "3": "Person=3"},
    "vox": {"a": "Voice=Act", "p": "Voice=Pass"},
}

_Columns = tuple[str, str, str, dict[str, str]]
"""A word's form, lemma, Buckwalter tags and features."""


def conllu_lines(text: str, words: Sequence[AnalysedWord], tree: Tree, number: int, english: str = "") -> Iterator[str]:
    """One sentence and the blank line after it. The format has no empty sentence, so an empty line gives nothing."""
    if not words:
        return
    yield f"# sent_id = {number}"
    yield f"# text = {' '.join(text.split())}"
    if english.strip():
        yield f"# text_en = {' '.join(english.split())}"
    index = 0
    for word, following in zip(words, [*words[1:], None], strict=True):
        parts = words_of(word.best)
        spacing = ["SpaceAfter=No"] if following and not re.search(r"\s", text[word.end : following.start]) else []
        if len(parts) > 1:
            yield _row(f"{index + 1}-{index + len(parts)}", word.text, misc=spacing)
        for place, part in enumerate(parts):
            head, relation = tree.arcs[index]
            index += 1
            form, lemma, tags, values = _clitic(part.form, part.clitic) if part.clitic else _host(part, place)
            features = "|".join(known[values[name]] for name, known in _FEATURES.items() if values.get(name) in known)
            misc = ([] if part.clitic else _notes(word.best)) + (spacing if len(parts) == 1 else [])
            yield _row(str(index), form, lemma, _upos(part.pos), tags, features, str(head + 1), relation, misc=misc)
    yield ""


def _row(*columns: str, misc: list[str]) -> str:
    return "\t".join(column or "_" for column in (*columns, *[""] * (9 - len(columns)), "|".join(misc)))


def _upos(pos: str) -> str:
    return _UPOS.get(pos) or _UPOS.get(pos.partition("_")[0], "X")


def _host(word: Word, proclitics: int) -> _Columns:
    """What is left without the clitics, spelled as a word: the article has its alif, and a ta marbuta is one."""
    reading, form = word.reading, word.form
    values = reading.features._asdict() | ({"mod": "c"} if reading.asp == "c" else {})
    if reading.asp == "p":
        del values["mod"]
    if len(words_of(reading)) > 1:
        alone = parts_of(reading).bases[proclitics]
        form = form if key_of(alone) == key_of(letters_of(form)) else alone
    return form, reading.lex, "+".join(each.tag for each in reading.morphemes if each.role not in CLITICS), values


def _clitic(form: str, clitic: Morpheme) -> _Columns:
    person = person_features(clitic.tag.replace("_DO:", "_PRON_")) if clitic.role is Role.PRONOUN else {}
    return form, clitic.form, clitic.tag, {name.removeprefix("form_"): value for name, value in person.items()}


def _notes(reading: Reading) -> list[str]:
    notes = {"Gloss": ",".join(reading.senses).replace(" ", "_"), "Root": reading.root, "Vform": reading.vowelled}
    return [f"{name}={note.replace('|', '/')}" for name, note in notes.items() if note and reading.is_arabic]
