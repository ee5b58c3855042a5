"""Two choices of spelling that hang on syntax beyond a trigram: a hamza's seat, and `>n` against `<n`.

A log-linear model weighs cues from the readings of the sentence, in which both choices are first levelled.
"""

import lzma
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from workbench.language.letters import letters_of
from workbench.morphology.entries import NO_CLITIC
from workbench.morphology.reading import Reading
from workbench.morphology.schemes.table import Body
from workbench.storage.files import read_file
from workbench.text.buckwalter import to_arabic

_THAT = tuple(to_arabic(">n <n").split())
_INNA_AND_SISTERS = frozenset(to_arabic("<n >n l>n k>n lkn lEl lyt").split())
_ON_THE_LINE = to_arabic("'")
_SAY = to_arabic("qAl")
_BEFORE_INNA = frozenset([*to_arabic("Hyv <*").split(), *".:!?\N{ARABIC QUESTION MARK}"])
_BEFORE_ANNA = frozenset(to_arabic("bEd qbl dwn mn* rgm").split())
_EDGE = "|"
_LOOK_BACK = 14


def choice_of(body: Body | None) -> str:
    """The side that a word takes in either choice, or nothing if it is in neither."""
    return "" if body is None else body.base if body.base in _THAT else body.seat


def levelled(word: str, body: Body | None) -> str:
    """The word with one spelling for all sides of its choice."""
    if body is None or not choice_of(body):
        return word
    place = len(word) - len(body.written) + (0 if body.base in _THAT else len(body.base) - 1)
    return word[:place] + to_arabic(">" if body.base in _THAT else "}") + word[place + 1 :]


def required_seat(before: Body | None, word: str, body: Body) -> str:
    """The subject of `<n` and its sisters is accusative, though the corpus often writes it otherwise."""
    is_subject = before is not None and before.written in _INNA_AND_SISTERS and word == body.written
    return _ON_THE_LINE if is_subject and body.base.endswith(to_arabic("A") + _ON_THE_LINE) else ""


def required_particle(readings: Sequence[Reading], index: int) -> str:
    """Grammar wants `<n` at the start of speech and after "to say", though the corpus often writes `>n` there."""
    own, after = readings[index], readings[index + 1 : index + 2]
    if own.prefix.letters or not after or (after[0].pos == "verb" and own.enc0 in NO_CLITIC):
        return ""
    before = readings[max(0, index - _LOOK_BACK) : index][::-1]
    if not before or before[0].spelling in _BEFORE_INNA:
        return _THAT[1]
    if before[0].pos == "prep" or before[0].spelling in _BEFORE_ANNA:
        return ""
    governors = (each for each in before if each.pos == "verb" or letters_of(each.lex) in _THAT)
    verb = next(governors, None)
    return _THAT[1] if verb and verb.lex == _SAY else ""


def cues(readings: Sequence[Reading], index: int, body: Body) -> list[str]:
    def near(step: int) -> tuple[str, str]:
        other = readings[index + step] if 0 <= index + step < len(readings) else None
        return (_lemma(other), _tag(other)) if other else (_EDGE, _EDGE)

    own, earlier = readings[index], readings[max(0, index - _LOOK_BACK) : index][::-1]
    lead, base = own.word[: -len(body.written)], "" if body.base in _THAT else body.base
    (lemma_2, tag_2), (lemma_1, tag_1), (next_lemma, next_tag) = near(-2), near(-1), near(1)
    verbs = [(distance, each) for distance, each in enumerate(earlier) if each.pos == "verb"]
    found = [
        f"lead {lead}",
        f"word {lead} {base} {body.pronoun}",
        f"base {bool(lead)} {base}",
        f"case {lead} {own.cas}",
        f"lemma-1 {lead} {lemma_1}",
        f"word-1 {lead} {earlier[0].spelling if earlier else _EDGE}",
        f"pair {lead} {lemma_1} {base}",
        f"tag-1 {lead} {tag_1}",
        f"tag-1 base {lead} {tag_1} {base}",
        f"case-1 {lead} {earlier[0].cas if earlier else _EDGE} {earlier[0].enc0 == own.enc0 if earlier else ''}",
        f"lemma-2 {lead} {lemma_2}",
        f"lemmas-2 {lead} {lemma_2} {lemma_1}",
        f"tags-2 {lead} {tag_2} {tag_1}",
        f"tags-3 {lead} {near(-3)[1]} {tag_2} {tag_1}",
        f"lemma+1 {bool(body.pronoun)} {next_lemma}",
        f"tag+1 {bool(body.pronoun)} {next_tag}",
        f"tags+2 {next_tag} {near(2)[1]}",
        f"tags around {lead} {tag_1} {next_tag}",
        *(f"last verb {each.lex} {distance > 0} {bool(lead)}" for distance, each in verbs[:1]),
        *(f"last verb at {min(distance, 5)} {_tag(each)} {lead}" for distance, each in verbs[:1]),
        *(f"earlier verb {each.lex}" for _, each in verbs[1:]),
    ]
    if lead[:1] == to_arabic("w"):  # a conjunct has the case of the phrase that it is joined to
        twin = next((at for at, each in enumerate(earlier[:-1]) if each.enc0 == own.enc0), None)
        found.append(
            "twin" if twin is None else f"twin {earlier[twin].prc1} {earlier[twin].cas} {_tag(earlier[twin + 1])}"
        )
    kind = "that" if body.base in _THAT else f"seat{body.base[-1]}"
    return [f"{kind} {cue}" for cue in found]


def _lemma(reading: Reading) -> str:
    return reading.lex if reading.is_arabic or reading.pos == "punc" else reading.pos


def _tag(reading: Reading) -> str:
    if reading.pos == "verb":
        return f"verb{reading.per}{reading.gen}{reading.num}{reading.vox}{reading.enc0 != '0':d}"
    if not reading.is_arabic:
        return _lemma(reading)
    clitics = (value not in NO_CLITIC for value in (reading.prc1, reading.prc0, reading.enc0))
    return reading.pos + "".join(f"{is_there:d}" for is_there in clitics)


class CueModel:
    def __init__(self, path: Path) -> None:
        self._weights: dict[str, list[str]] = {}
        for row in lzma.decompress(read_file(path)).decode().split("\n"):
            cue, *weights = row.split("\t")
            self._weights[cue] = weights

    def scores(self, found: Sequence[str]) -> dict[str, int]:
        """For each side that the cues bear on, how strongly they favour it."""
        totals: dict[str, int] = defaultdict(int)
        for cue in found:
            weights = self._weights.get(cue, [])
            for side, weight in zip(weights[::2], weights[1::2], strict=True):
                totals[side] += int(weight)
        return totals
