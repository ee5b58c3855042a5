"""A dialect sentence cut into words and listed phrases, each with its sense in that place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from workbench.dialect.glossary import LONGEST_PHRASE, Kind
from workbench.dialect.grammar import role
from workbench.dialect.identification import INITIALS, Dialect
from workbench.dialect.spelling import unstretched, with_ta_marbuta
from workbench.dialect.verbs import PARTICIPLE, PRESENT, Verb
from workbench.dialect.words import Expected, Sense, WordReader
from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import Reading
from workbench.text.literals import literals
from workbench.text.script import bare, has_arabic
from workbench.text.words import Token, tokens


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
    person: str = ""
    """That of a verb which agrees with it, if it is a noun."""
    is_definite: bool = False

    @property
    def conjunction(self) -> str:
        return self.sense.conjunction if self.sense else "و" * (self.said in ("وما", "وفي", "وفيه", "وممكن", "وراح"))

    @property
    def standard(self) -> str | Verb:
        return self.sense.standard if self.sense else self.text

    @property
    def core(self) -> str:
        return self.said.removeprefix(self.conjunction)

    @property
    def verb(self) -> Verb | None:
        return self.standard if isinstance(self.standard, Verb) else None

    @property
    def is_modal(self) -> bool:
        """Whether a verb after it wants أن."""
        return (self.verb.standard if self.verb else str(self.standard)).rpartition(" ")[2] in role("modal")

    def meaning(self, place: str) -> str | None:
        """What it means in a place that the grammar names, by the word itself or by its Standard equivalent."""
        return role(place).get(self.core) or (role(place).get(str(self.standard)) if self.sense else None)

    def before_verb(self, after: "Piece | None") -> str | None:
        """What it means here, if it is one of the particles that go with a present tense."""
        return self.meaning("before-verb") if after and after.is_present_verb else None


class SentenceReader:
    def __init__(self, words: WordReader, morphology: Morphology) -> None:
        self._words, self._morphology = words, morphology
        self._sense = lru_cache(1 << 13)(words.sense)

    def pieces(self, text: str, dialects: tuple[Dialect, ...]) -> list[Piece]:
        found = _joined(tokens(text))
        kept = [(each.start, each.end) for each in literals(text)] + [each.span() for each in INITIALS.finditer(text)]
        said = [_said(token.text) for token in found]
        readings = next(self._morphology.best_readings([said]))
        pieces: list[Piece] = []
        at = 0
        while at < len(found):
            start, size = found[at].start, 1
            # Chat borrows a few words in Latin letters, such as merci.
            sense = None if has_arabic(said[at]) else self._words.phrase(said[at].lower(), dialects)
            is_word = bool(sense or has_arabic(said[at])) and not any(first <= start < last for first, last in kept)
            for length in range(min(LONGEST_PHRASE, len(found) - at), 1, -1) if is_word else ():
                if phrase := self._words.phrase(" ".join(said[at : at + length]), dialects):
                    sense, size = phrase, length
                    break
            words = spelling = " ".join(said[at : at + size])
            if is_word and not (sense := sense or self._sense(words, dialects, _expected(pieces))):
                spelling = self._words.spelling(words) or with_ta_marbuta(readings[at].spelling)
            piece = Piece(start, found[at + size - 1].end, words, spelling, sense if is_word else None, is_word)
            piece.is_present_verb = _is_present(sense, readings[at])
            self._classify(piece, readings[at])
            pieces.append(piece)
            at += size
        return pieces

    def senses(self, text: str, dialects: tuple[Dialect, ...]) -> Iterator[tuple[Token, str, Sense]]:
        """Each dialect word, its plain spelling and its sense. The words of a phrase are taken one by one."""
        pieces, found = self.pieces(text, dialects), tokens(text)
        for piece, after in zip(pieces, [*pieces[1:], None], strict=False):
            for token in (
                each
                for each in found
                if has_arabic(each.text) and piece.is_word and piece.start <= each.start < piece.end
            ):
                word, sense = _said(token.text), piece.sense
                if word != piece.said:
                    sense = self._sense(word, dialects)
                elif (particle := piece.before_verb(after)) and piece.core != "ما":
                    sense = Sense(particle, conjunction=piece.conjunction)
                if sense is None and (spelling := self._words.spelling(word)):
                    sense = Sense(spelling)
                if sense:
                    yield token, word, sense

    def _classify(self, piece: Piece, reading: Reading) -> None:
        """A noun with a conjunction or a pronoun gets no class, since the rules for nouns add the article."""
        if piece.sense and piece.sense.kind is not Kind.NOUN:
            piece.pos = "verb" if piece.verb else ""
            return
        if piece.sense or piece.text != reading.spelling:
            reading = self._morphology.readings(f"{piece.conjunction}{piece.standard}".split()[0])[0]
        piece.pos = "" if reading.pos == "noun" and (reading.prc2, reading.enc0) != ("0", "0") else reading.pos
        if reading.pos == "noun" and reading.prc1 == "0" and piece.text not in role("time"):
            piece.is_definite = (reading.prc0, reading.enc0) != ("0", "0")
            piece.person = "3fs" if reading.gen == "f" or reading.num == "p" else "3ms"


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
    word = last.core.rpartition(" ")[2]
    if word in role("my-verb-follows") or (last.is_modal and last.verb and last.verb.person == "1ms"):
        return Expected.MY_VERB
    if last.is_modal or word in role("present-follows"):
        return Expected.PRESENT_VERB
    if last.core == "ما":
        return Expected.NEGATED_VERB
    return Expected.VERB if word in role("verb-follows") else Expected.ANYTHING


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
