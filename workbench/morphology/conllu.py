"""CoNLL-U, with clitics split off as the Arabic treebanks of Universal Dependencies split them."""

import re
from collections.abc import Iterator, Sequence

from workbench.language.letters import letters_of
from workbench.morphology.entries import key_of
from workbench.morphology.morphemes import CLITICS, Morpheme, Role
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.morphology.schemes.parts import parts_of
from workbench.morphology.tags import person_features, pos_of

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

_Word = tuple[str, str, str, str, dict[str, str]]
"""Form, lemma, CAMeL class, Buckwalter tags and features."""


def conllu_lines(
    text: str, words: Sequence[AnalysedWord], arcs: Sequence[tuple[int, str]], number: int, english: str = ""
) -> Iterator[str]:
    """One sentence and the blank line after it. The format has no empty sentence, so an empty line gives nothing.

    `arcs` has each syntactic word's head, counted from 0 with -1 for the root, and its relation.
    """
    if not words:
        return
    yield f"# sent_id = {number}"
    yield f"# text = {' '.join(text.split())}"
    if english.strip():
        yield f"# text_en = {' '.join(english.split())}"
    index = 0
    for word, following in zip(words, [*words[1:], None], strict=True):
        parts, stem = _split(word.best)
        spacing = ["SpaceAfter=No"] if following and not re.search(r"\s", text[word.end : following.start]) else []
        if len(parts) > 1:
            yield _row(f"{index + 1}-{index + len(parts)}", word.text, misc=spacing)
        for place, (form, lemma, pos, tags, values) in enumerate(parts):
            head, relation = arcs[index]
            index += 1
            features = "|".join(known[values[name]] for name, known in _FEATURES.items() if values.get(name) in known)
            misc = (_notes(word.best) if place == stem else []) + (spacing if len(parts) == 1 else [])
            yield _row(str(index), form, lemma, _upos(pos), tags, features, str(head + 1), relation, misc=misc)
    yield ""


def _row(*columns: str, misc: list[str]) -> str:
    return "\t".join(column or "_" for column in (*columns, *[""] * (9 - len(columns)), "|".join(misc)))


def _upos(pos: str) -> str:
    return _UPOS.get(pos) or _UPOS.get(pos.partition("_")[0], "X")


def _split(reading: Reading) -> tuple[list[_Word], int]:
    """The syntactic words of a written one, and which of them holds the stem."""
    morphemes = reading.morphemes
    base = [morpheme for morpheme in morphemes if morpheme.role not in CLITICS]
    clitics = [morpheme for morpheme in morphemes if morpheme.role in CLITICS]
    before = [_clitic(reading, morpheme) for morpheme in clitics if morpheme.start < base[0].start]
    after = [_clitic(reading, morpheme) for morpheme in clitics if morpheme.start >= base[0].start]
    values = reading.features._asdict() | ({"mod": "c"} if reading.asp == "c" else {})
    if reading.asp == "p":
        del values["mod"]
    form, tags = _base_form(reading, base, clitics), "+".join(morpheme.tag for morpheme in base)
    return [*before, (form, reading.lex, reading.pos, tags, values), *after], len(before)


def _base_form(reading: Reading, base: list[Morpheme], clitics: list[Morpheme]) -> str:
    """What is left without the clitics, spelled as a word: the article has its alif, and a ta marbuta is one."""
    written = reading.word[base[0].start : base[-1].end]
    if not clitics:
        return written
    parts = parts_of(reading)
    alone = parts.bases[sum(each.start < base[0].start for each in clitics)]
    return written if key_of(alone) == key_of(letters_of(written)) else alone


def _clitic(reading: Reading, morpheme: Morpheme) -> _Word:
    form, tag = reading.word[morpheme.start : morpheme.end] or morpheme.form, morpheme.tag
    if morpheme.role is not Role.PRONOUN:
        return form, morpheme.form, "part" if tag.endswith("PART") else pos_of(tag), tag, {}
    person = person_features(tag.replace("_DO:", "_PRON_"))
    return form, morpheme.form, "pron", tag, {name.removeprefix("form_"): value for name, value in person.items()}


def _notes(reading: Reading) -> list[str]:
    notes = {"Gloss": ",".join(reading.senses).replace(" ", "_"), "Root": reading.root, "Vform": reading.vowelled}
    return [f"{name}={note.replace('|', '/')}" for name, note in notes.items() if note and reading.is_arabic]
