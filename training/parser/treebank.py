"""UD Arabic-PUD, its three parts, and the analyser's readings of its gold tokens."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from training.corpora import read_text
from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.syntax.words import Word, words_of
from workbench.text.script import has_arabic
from workbench.text.words import Token

_NAMES = {"Case": "cas", "Mood": "mod", "Voice": "vox", "Person": "per"}


class Part(Enum):
    TRAIN = "train"
    DEV = "dev"
    TEST = "test"


class Row(NamedTuple):
    form: str
    upos: str
    features: dict[str, str]
    head: int
    """From 1, with 0 for the root."""
    relation: str
    is_joined: bool


@dataclass(frozen=True)
class GoldSentence:
    text: str
    rows: list[Row]

    def written_words(self) -> Iterator[list[Row]]:
        word: list[Row] = []
        for row, following in zip(self.rows, [*self.rows[1:], None], strict=True):
            word.append(row)
            if not (following and row.is_joined and _is_letters(row) and _is_letters(following)):
                yield word
                word = []

    def words(self, morphology: Morphology) -> list[Word]:
        """One for each gold token, from the best reading in context that splits its written word as the gold does."""
        groups = list(self.written_words())
        tokens = [Token("".join(row.form for row in group), place, place) for place, group in enumerate(groups)]
        found: list[Word] = []
        for group, analysed in zip(groups, morphology.analyse_tokens(tokens), strict=True):
            forms = [letters_of(row.form) for row in group]
            fitting = (words for words in map(words_of, analysed.readings) if _forms(words) == forms)
            found += next(fitting, None) or [Word(morphology.readings(row.form)[0], 0, len(row.form)) for row in group]
        return found

    def tags(self) -> list[dict[str, str]]:
        return [self._tags(place, row) for place, row in enumerate(self.rows, 1)]

    def _tags(self, place: int, row: Row) -> dict[str, str]:
        values = {short: row.features[name][0].lower() for name, short in _NAMES.items() if name in row.features}
        if row.upos in ("VERB", "AUX"):
            return {"kind": "v"} | {name: value for name, value in values.items() if name != "cas"}
        tags = {"kind": "o"} | ({"cas": values["cas"]} if "cas" in values else {})
        if row.upos == "NOUN" and (after := self.rows[place : place + 1]):
            if after[0].head == place and after[0].relation == "nmod" and "\N{ARABIC LETTER LAM}" not in row.form[:2]:
                tags["stt"] = "c"
            elif row.features.get("Definite") == "Ind" and after[0].upos in ("ADP", "ADJ", "VERB", "PUNCT"):
                tags["stt"] = "i"
        return tags


def _is_letters(row: Row) -> bool:
    return has_arabic(row.form) and row.upos != "PUNCT"


def _forms(words: tuple[Word, ...]) -> list[str]:
    return [letters_of(word.reading.word[word.start : word.end]) for word in words]


def part_of(document: str) -> Part:
    """Whole documents are held out: a fifth to measure on, and a twelfth to choose among designs."""
    bucket = crc32(document.encode()) % 25
    return Part.TEST if bucket < 5 else Part.DEV if bucket < 7 else Part.TRAIN


def treebank(data: Path, part: Part) -> list[GoldSentence]:
    sentences = []
    for block in read_text(data / "morphology/ud-pud/ar_pud-ud-test.conllu.xz").strip().split("\n\n"):
        lines = block.split("\n")
        notes = dict(line[2:].split(" = ", 1) for line in lines if line.startswith("#"))
        if part_of(notes["sent_id"][:6]) is part:
            sentences.append(GoldSentence(notes["text"], [_row(line) for line in lines if not line.startswith("#")]))
    return sentences


def _row(line: str) -> Row:
    _, form, _, upos, _, features, head, relation, _, misc = line.split("\t")
    pairs = dict(pair.split("=") for pair in features.split("|") if "=" in pair)
    return Row(form, upos, pairs, int(head), relation, "SpaceAfter=No" in misc)
