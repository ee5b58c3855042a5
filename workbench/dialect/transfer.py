"""A dialect sentence into Standard Arabic, as ELISSA does it: only the dialect words change."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from workbench.dialect.changes import Change
from workbench.dialect.cues import Cue, Dialect, dialect_cues
from workbench.dialect.glossary import LONGEST_PHRASE, Glossary, Kind, key_of
from workbench.dialect.grammar import DROPPED, role, with_pronoun
from workbench.dialect.spelling import Count, unstretched
from workbench.dialect.verbs import PRESENT, Verb
from workbench.dialect.words import PARTICIPLE, Sense, WordReader
from workbench.morphology.analysis import Morphology
from workbench.text.literals import literals
from workbench.text.script import bare, has_arabic
from workbench.text.words import Token, tokens

_LONGEST_QUESTION = 4
# تكتب is "you write" or "she writes", and كتبت is said by, to or of a person.
_AMBIGUOUS_PERSONS = {("2ms", "3fs"), ("1ms", "2ms"), ("1ms", "3fs")}
_LOOSE_CLITICS = ("ال", "و", "ب", "ل", "بال", "لل", "وال")


@dataclass
class _Piece:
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
    def core(self) -> str:
        return self.said.removeprefix(self.conjunction)


class Transfer:
    def __init__(self, glossary: Glossary, morphology: Morphology, count: Count) -> None:
        self._reader, self._morphology = WordReader(glossary, morphology, count), morphology
        self._sense = lru_cache(1 << 15)(self._reader.sense)

    def dialects(self, text: str) -> tuple[Dialect, ...]:
        """The likeliest dialect, several if they tie, or none if the text has only words that all of them have."""
        votes: Counter[Dialect] = Counter()
        for word in (unstretched(bare(token.text)) for token in tokens(text)):
            entries = (
                each for kind in (Kind.WORD, Kind.NOUN) for each in self._reader.glossary.entries(kind, key_of(word))
            )
            listed = {entry.dialect for entry in entries if entry.dialect and entry.form == word}
            cue = dialect_cues().get(word, Cue(False, tuple(listed)))
            weight, dialects = 48 if cue.is_sure else 12, cue.dialects
            votes.update(dict.fromkeys(dialects, weight // max(1, len(dialects))))
        return tuple(dialect for dialect in Dialect if votes[dialect] == max(votes.values(), default=-1))

    def changes(self, text: str, dialects: tuple[Dialect, ...]) -> list[Change]:
        pieces = self._pieces(text, dialects)
        person = ""
        for at, piece in enumerate(pieces):
            before = next((each for each in reversed(pieces[max(0, at - 3) : at]) if each.text), None)
            after = pieces[at + 1] if at + 1 < len(pieces) and pieces[at + 1].is_word else None
            self._render(piece, before, after, person)
            person = role("subject").get(piece.text.removeprefix("و"), person if piece.is_word else "")
        _reorder(pieces)
        return [
            Change(piece.start, piece.end, piece.text, piece.sense is not None)
            for piece in pieces
            if piece.is_word and piece.text != bare(text[piece.start : piece.end])
        ]

    def _pieces(self, text: str, dialects: tuple[Dialect, ...]) -> list[_Piece]:
        found, kept = _joined(tokens(text)), literals(text)
        said = [unstretched(bare(token.text)) if has_arabic(token.text) else token.text for token in found]
        readings = next(self._morphology.best_readings([said]))
        pieces, at = [], 0
        while at < len(found):
            start, size, sense = found[at].start, 1, None
            is_word = has_arabic(said[at]) and not any(each.start <= start < each.end for each in kept)
            for length in range(min(LONGEST_PHRASE, len(found) - at), 1, -1) if is_word else ():
                if sense := self._reader.phrase(" ".join(said[at : at + length]), dialects):
                    size = length
                    break
            expects_verb = at > 0 and said[at - 1].removeprefix("و") in role("verb-follows")
            words = spelling = " ".join(said[at : at + size])
            if is_word and not (sense := sense or self._sense(words, dialects, expects_verb)):
                spelling = self._reader.spelling(words) or readings[at].spelling
            verb = sense.standard if sense else None
            is_present = verb.tense in (PRESENT, PARTICIPLE) if isinstance(verb, Verb) else readings[at].asp == "i"
            if isinstance(verb, str):
                is_present = verb in role("modal") and verb not in ("ممكن", "المفروض")
            pos = "verb" if isinstance(verb, Verb) else readings[at].pos
            if sense and isinstance(verb, str):
                pos = self._morphology.readings(verb)[0].pos if sense.kind is Kind.NOUN else ""
            pieces.append(_Piece(start, found[at + size - 1].end, words, spelling, sense, is_word, is_present, pos))
            at += size
        return pieces

    def _render(self, piece: _Piece, before: _Piece | None, after: _Piece | None, person: str) -> None:
        """`person` is that of the clause's subject pronoun, if it has had one."""
        last = before.text.split()[-1].removeprefix("و") if before and before.is_word else ""
        wants_an = piece.is_present_verb and last in role("modal") and not piece.said.startswith("و")
        standard = piece.sense.standard if piece.sense else None
        if isinstance(standard, Verb):
            if standard.tense == PARTICIPLE:
                standard = replace(standard, tense=PRESENT, person=person or standard.person)
            elif (standard.person, person) in _AMBIGUOUS_PERSONS and not standard.pronoun.endswith("ك"):
                standard = replace(standard, person=person)
            if before and role("before-verb").get(before.core) == "لا" and (standard.is_negated or standard.is_future):
                standard = replace(standard, is_negated=True)
                piece.sense = replace(piece.sense, conjunction=before.conjunction) if piece.sense else None
                before.text = ""
            _govern(standard, after)
            wants_an = wants_an and not standard.is_future and not standard.has_aspect
            is_subjunctive = wants_an or last in role("subjunctive")
            standard = self._reader.verbs.conjugated(standard, is_subjunctive=is_subjunctive)
        elif after and after.is_present_verb and piece.core in role("before-verb"):
            standard = role("before-verb")[piece.core]
            piece.sense = piece.sense or Sense(standard, conjunction=piece.conjunction)
        elif after is None and piece.core in role("at-end"):
            standard = role("at-end")[piece.core]
        elif standard == "كثيرا" and before and before.pos == "adj":
            standard = "جدا"
        elif standard in ("كثيرا", "قليلا") and after and after.pos == "noun":
            standard = f"ال{standard[:-1]} من"
            noun = after.sense.standard if after.sense else after.text
            if isinstance(noun, str) and not noun.startswith("ال"):
                after.sense = Sense("ال" + noun)
        elif standard == "ليس" and person:
            standard = role("is-not")[person]
        elif standard and standard.startswith("+"):
            standard = _possessed(before, standard[1:])
        if standard is not None:
            piece.text = piece.conjunction + ("" if standard == DROPPED else standard)
        if wants_an and not piece.text.startswith("س"):
            piece.text = "أن " + piece.text


def _joined(found: Sequence[Token]) -> list[Token]:
    """Clitics that were typed apart, as they are in Arabizi, join their word."""
    joined: list[Token] = []
    for token in found:
        if joined and joined[-1].text in _LOOSE_CLITICS and has_arabic(token.text):
            letters = re.sub("^لال", "لل", (joined[-1].text + token.text).replace("الال", "ال", 1))
            joined[-1] = Token(letters, joined[-1].start, token.end)
        else:
            joined.append(token)
    return joined


def _govern(verb: Verb, after: _Piece | None) -> None:
    """Give what follows a listed verb the preposition that the Standard verb takes."""
    if after and after.said in ("على", "علي") and (preposition := role("preposition").get(verb.standard)):
        after.sense = Sense(preposition)
    elif (
        after
        and verb.standard in role("motion")
        and verb.person != "3mp"
        and after.said.startswith(("ال", "لل"))
        and after.pos == "noun"
    ):
        noun = after.sense.standard if after.sense else after.text
        if isinstance(noun, str) and noun.startswith(("ال", "لل")) and noun not in role("time"):
            after.sense = Sense("إلى ال" + noun[2:])


def _possessed(owned: _Piece | None, pronoun: str) -> str:
    """الكتاب بتاعي is كتابي, and الكتاب بتاع سامي is كتاب سامي."""
    if owned and owned.is_word and (word := owned.text.split()[-1]).startswith("ال") and len(word) > 4:
        owned.text = owned.text.removesuffix(word) + with_pronoun(word[2:], pronoun)
        return DROPPED
    return "ل" + pronoun if pronoun else DROPPED


def _reorder(pieces: Sequence[_Piece]) -> None:
    """A demonstrative goes before its noun, and a question word to the start of its clause."""
    clause = 0
    for at, piece in enumerate(pieces):
        before = pieces[at - 1] if at > clause else None
        is_last = at + 1 == len(pieces) or not pieces[at + 1].is_word
        if not piece.is_word:
            clause = at + 1
        elif before and before.text in role("takes-suffix") and piece.text in role("suffix"):
            before.text, piece.text = before.text + role("suffix")[piece.text], ""
        elif before and piece.sense and piece.said in role("demonstrative") and before.text.startswith("ال"):
            before.text, piece.text = f"{piece.text} {before.text}", ""
        elif before and piece.sense and piece.said in role("question") and is_last and at - clause <= _LONGEST_QUESTION:
            pieces[clause].text, piece.text = f"{piece.text} {pieces[clause].text}".strip(), ""
