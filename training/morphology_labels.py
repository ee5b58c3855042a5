"""Sentences whose words say something of their own readings: a treebank's labels, typed vowels, or a translation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from training.corpora import read_text
from workbench.language.letters import letters_of
from workbench.morphology.entries import NO_CLITIC, lex_of
from workbench.morphology.reading import Reading
from workbench.morphology.vowels import marks_of
from workbench.text.script import has_arabic
from workbench.text.words import token_texts

# The CAMeL classes that each of the treebank's may be. Its ADP and ADV cover what CAMeL calls nouns.
_CLASSES = {
    "PROPN NNP": "noun_prop|abbrev",
    "PROPN": "noun",
    "NOUN": "noun(_num|_quant)?|abbrev",
    "ADJ": "adj.*",
    "VERB": "verb",
    "AUX": "verb",
    "NUM": "noun(_num|_quant)?|adj_num",
    "DET": "noun(_quant)?|pron.*|adj_comp",
    "PRON PRP": "pron",
    "PRON PDEM": "pron_dem",
    "PRON": "pron_(rel|interrog)|adv.*|noun_quant",
    "ADP": "prep|conj.*|noun|part_focus|adv_rel",
    "ADV": "adv.*|noun|adj.*|conj.*|prep",
    "PART": "part.*|verb_pseudo|conj_sub|noun",
    "SCONJ": "conj.*|verb_pseudo|adv_rel",
    "CCONJ": "conj.*|adv",
}
_FEATURES = {"Case": "cas", "Mood": "mod", "Voice": "vox", "Person": "per", "Gender": "gen", "Number": "num"}
_PROCLITICS = frozenset("وفبلكس")


@dataclass(frozen=True)
class Gold:
    """A written word of the treebank: its main token, and the clitics that were split from it."""

    lemma: str
    classes: str
    features: dict[str, str]
    proclitics: str
    has_pronoun: bool

    def has_lemma(self, reading: Reading) -> bool:
        return letters_of(reading.lex) == letters_of(self.lemma)

    def has_class(self, reading: Reading) -> bool:
        return bool(re.fullmatch(self.classes, reading.pos))

    def distance(self, reading: Reading) -> float:
        proclitics = "".join(name[0] for name in (reading.prc2, reading.prc1) if name not in NO_CLITIC)
        features = sum(getattr(reading, name) != value for name, value in self.features.items())
        return (
            2 * (not self.has_lemma(reading))
            + 0.4 * (_said(reading.lex) != _said(self.lemma))
            + 2.5 * (not self.has_class(reading))
            + 1.5 * (len(proclitics) != len(self.proclitics))
            + 1.5 * ((reading.enc0[0] in "123") != self.has_pronoun)
            + 0.3 * features
            + 0.2 * (reading.prc2 in ("wa_part", "wa_sub"))
        )


@dataclass
class Sentence:
    words: list[str]
    english: str = ""
    gold: dict[int, Gold] = field(default_factory=dict)


def _said(lemma: str) -> list[str]:
    return [vowel.replace("o", "") for _, vowel in marks_of(lemma)[:-1]]


def lines(path: Path) -> list[str]:
    return read_text(path).splitlines()


def treebank(data: Path) -> Iterator[Sentence]:
    for block in "\n".join(lines(data / "morphology/ud-pud/ar_pud-ud-test.conllu.xz")).strip().split("\n\n"):
        sentence = Sentence([], block.partition("# text_en = ")[2].partition("\n")[0])
        rows = [line.split("\t") for line in block.split("\n") if not line.startswith("#")]
        word: list[list[str]] = []
        for row, following in zip(rows, [*rows[1:], None], strict=True):
            word.append(row)
            if following and "SpaceAfter=No" in row[9] and has_arabic(row[1]) and has_arabic(following[1]):
                continue
            if gold := _gold(word):
                sentence.gold[len(sentence.words)] = gold
            sentence.words.append("".join(row[1] for row in word))
            word = []
        yield sentence


def _gold(word: list[list[str]]) -> Gold | None:
    has_pronoun = len(word) > 1 and word[-1][4] == "PRP" and word[-2][1] not in "وف"
    *before, (_, form, lemma, upos, xpos, features, *_, misc) = word[: len(word) - has_pronoun]
    classes = _CLASSES.get(f"{upos} {xpos}") or _CLASSES.get(upos)
    if not (classes and has_arabic(form) and all(row[1] in _PROCLITICS for row in before)):
        return None
    named = re.search(r"LId=([^|]+)", misc)
    pairs = [pair.split("=") for pair in features.split("|") if "=" in pair and upos != "PROPN"]
    values = {_FEATURES[name]: value[0].lower() for name, value in pairs if name in _FEATURES}
    return Gold(lex_of(named[1]) if named else lemma, classes, values, "".join(r[1] for r in before), has_pronoun)


def vowelled(data: Path) -> Iterator[Sentence]:
    """CATT's sentences are left out, to measure vowelling with."""
    texts = lines(data / "morphology/tashkeela-msa/aljazeera.txt.xz")
    in_the_wild: dict[str, str] = {}
    for path in sorted((data / "morphology/wild-diacritics").glob("*.xz")):
        for genre, after, _, before, word in (line.split("\t")[:5] for line in lines(path)[1:]):
            if genre != "Poetry":
                text = f"{before} {word} {after}".strip()
                in_the_wild[letters_of(text)] = text
    return (Sentence(token_texts(text)) for text in dict.fromkeys([*texts, *in_the_wild.values()]))


def translated(data: Path) -> Iterator[Sentence]:
    rows = (line.split("\t") for line in lines(data / "bitext/open-bitext.tsv.xz"))
    return (Sentence(token_texts(arabic), english) for english, arabic, *_ in rows)


def plain(data: Path) -> Iterator[Sentence]:
    return (Sentence(token_texts(line)) for line in lines(data / "text/wikipedia-ar.txt.xz"))
