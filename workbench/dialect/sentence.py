"""A dialect sentence cut into words and listed phrases, each with its sense in that place."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from workbench.dialect.cues import Cue, Dialect, dialect_cues
from workbench.dialect.glossary import LONGEST_PHRASE, Kind, key_of
from workbench.dialect.grammar import role
from workbench.dialect.spelling import unstretched
from workbench.dialect.verbs import PARTICIPLE, PRESENT, Verb
from workbench.dialect.words import Expected, Sense, WordReader
from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import Reading
from workbench.text.literals import literals
from workbench.text.script import bare, has_arabic
from workbench.text.words import Token, tokens

# Votes that divide evenly among any number of the four dialects.
_SURE_VOTES, _HINT_VOTES = 48, 12


@dataclass
class Piece:
    """A word or phrase on its way: `said` is its plain spelling, and `text` what it has become."""

    start: int
    end: int
    said: str
    text: str
    sense: Sense | None = None
    is_word: bool = True
    is_present_verb: bool = False
    pos: str = ""

    @property
    def conjunction(self) -> str:
        return self.sense.conjunction if self.sense else "و" * (self.said == "وما")

    @property
    def standard(self) -> str | Verb:
        return self.sense.standard if self.sense else self.text

    @property
    def core(self) -> str:
        return self.said.removeprefix(self.conjunction)

    def before_verb(self, after: "Piece | None") -> str | None:
        """What it means here, if it is one of the particles that go with a present tense."""
        return role("before-verb").get(self.core) if after and after.is_present_verb else None


class SentenceReader:
    def __init__(self, words: WordReader, morphology: Morphology) -> None:
        self._words, self._morphology = words, morphology
        self._sense = lru_cache(1 << 13)(words.sense)

    def dialects(self, text: str) -> tuple[Dialect, ...]:
        """The likeliest dialect, several if they tie, or none if the text has only words that all of them have."""
        votes: Counter[Dialect] = Counter()
        for word in (_said(token.text) for token in tokens(text)):
            entries = (
                each for kind in (Kind.WORD, Kind.NOUN) for each in self._words.glossary.entries(kind, key_of(word))
            )
            listed = {entry.dialect for entry in entries if entry.dialect and entry.form == word}
            cue = dialect_cues().get(word, Cue(False, tuple(listed)))
            weight = _SURE_VOTES if cue.is_sure else _HINT_VOTES
            votes.update(dict.fromkeys(cue.dialects, weight // max(1, len(cue.dialects))))
        return tuple(dialect for dialect in Dialect if votes[dialect] == max(votes.values(), default=-1))

    def pieces(self, text: str, dialects: tuple[Dialect, ...]) -> list[Piece]:
        found, kept = _joined(tokens(text)), literals(text)
        said = [_said(token.text) for token in found]
        readings = next(self._morphology.best_readings([said]))
        pieces: list[Piece] = []
        at = 0
        while at < len(found):
            start, size, sense = found[at].start, 1, None
            is_word = has_arabic(said[at]) and not any(each.start <= start < each.end for each in kept)
            for length in range(min(LONGEST_PHRASE, len(found) - at), 1, -1) if is_word else ():
                if sense := self._words.phrase(" ".join(said[at : at + length]), dialects):
                    size = length
                    break
            words = spelling = " ".join(said[at : at + size])
            if is_word and not (sense := sense or self._sense(words, dialects, _expected(pieces))):
                spelling = self._words.spelling(words) or readings[at].spelling
            is_present, pos = _is_present(sense, readings[at]), self._class_of(sense, readings[at])
            pieces.append(Piece(start, found[at + size - 1].end, words, spelling, sense, is_word, is_present, pos))
            at += size
        return pieces

    def senses(self, text: str, dialects: tuple[Dialect, ...]) -> Iterator[tuple[Token, str, Sense]]:
        """Each dialect word, its plain spelling and its sense. The words of a phrase are taken one by one."""
        pieces, found = self.pieces(text, dialects), tokens(text)
        for piece, after in zip(pieces, [*pieces[1:], None], strict=False):
            for token in (each for each in found if piece.is_word and piece.start <= each.start < piece.end):
                word, sense = _said(token.text), piece.sense
                if word != piece.said:
                    sense = self._sense(word, dialects)
                elif (particle := piece.before_verb(after)) and piece.core != "ما":
                    sense = Sense(particle, conjunction=piece.conjunction)
                if sense is None and (spelling := self._words.spelling(word)):
                    sense = Sense(spelling)
                if sense:
                    yield token, word, sense

    def _class_of(self, sense: Sense | None, reading: Reading) -> str:
        """Empty for a noun that has a conjunction or a pronoun, since the rules for nouns add the article."""
        if sense and isinstance(sense.standard, Verb):
            return "verb"
        if sense and sense.kind is not Kind.NOUN:
            return ""
        if sense:
            reading = self._morphology.readings(f"{sense.conjunction}{sense.standard}")[0]
        return "" if reading.pos == "noun" and (reading.prc2, reading.enc0) != ("0", "0") else reading.pos


def _said(token: str) -> str:
    return unstretched(bare(token)) if has_arabic(token) else token


def _is_present(sense: Sense | None, reading: Reading) -> bool:
    if sense is None:
        return reading.asp == "i"
    if isinstance(sense.standard, Verb):
        return sense.standard.tense in (PRESENT, PARTICIPLE)
    return sense.standard in role("modal") and sense.standard not in role("verbless-modal")


def _expected(before: Sequence[Piece]) -> Expected:
    if not before:
        return Expected.ANYTHING
    last = before[-1]
    if last.said.rpartition(" ")[2].removeprefix("و") in role("verb-follows"):
        return Expected.VERB
    is_modal = (last.standard.standard if isinstance(last.standard, Verb) else last.standard) in role("modal")
    return Expected.PRESENT_VERB if is_modal else Expected.ANYTHING


def _joined(found: Sequence[Token]) -> list[Token]:
    """Clitics that were typed apart join their word."""
    joined: list[Token] = []
    for token in found:
        if joined and joined[-1].text in role("loose-clitic") and has_arabic(token.text):
            letters = re.sub("^لال", "لل", (joined[-1].text + token.text).replace("الال", "ال", 1))
            joined[-1] = Token(letters, joined[-1].start, token.end)
        else:
            joined.append(token)
    return joined
