"""A dialect sentence into Standard Arabic, as ELISSA does it: only the dialect words change."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.dialect.changes import Change
from workbench.dialect.cues import Dialect
from workbench.dialect.glossary import Glossary
from workbench.dialect.grammar import DROPPED, role, with_pronoun
from workbench.dialect.readings import dialect_reading
from workbench.dialect.sentence import Piece, SentenceReader
from workbench.dialect.verbs import PARTICIPLE, PAST, PRESENT, Verb
from workbench.dialect.words import Sense, WordReader
from workbench.language.clitics import ARTICLE
from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import Reading
from workbench.text.script import bare

_LONGEST_QUESTION = 4
# تكتب is "you write" or "she writes", and كتبت is said by, to or of a person.
_AMBIGUOUS_PERSONS = {("2ms", "3fs"), ("1ms", "2ms"), ("1ms", "3fs")}


class Transfer:
    def __init__(self, glossary: Glossary, morphology: Morphology) -> None:
        self._reader, self._morphology = WordReader(glossary, morphology), morphology
        self._sentences = SentenceReader(self._reader, morphology)
        self.dialects = self._sentences.dialects

    def readings(self, text: str) -> dict[int, Reading]:
        """The dialect words' readings, by their offsets."""
        return {
            token.start: dialect_reading(token.text, said, sense, self._reader.verbs, self._morphology)
            for token, said, sense in self._sentences.senses(text, self.dialects(text))
        }

    def changes(self, text: str, dialects: tuple[Dialect, ...]) -> list[Change]:
        pieces = self._sentences.pieces(text, dialects)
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

    def _render(self, piece: Piece, before: Piece | None, after: Piece | None, person: str) -> None:
        """`person` is that of the clause's subject pronoun, if it has had one."""
        last = before.text.split()[-1].removeprefix("و") if before and before.is_word else ""
        wants_an = piece.is_present_verb and last in role("modal") and not piece.said.startswith("و")
        standard = piece.sense.standard if piece.sense else None
        if isinstance(standard, Verb):
            verb = _negated(_with_subject(standard, person), piece, before)
            _govern(verb, after)
            wants_an = wants_an and not verb.is_future and not verb.has_aspect
            standard = self._reader.verbs.conjugated(verb, is_subjunctive=wants_an or last in role("subjunctive"))
        elif particle := piece.before_verb(after):
            standard = particle
            piece.sense = piece.sense or Sense(standard, conjunction=piece.conjunction)
        elif after is None and piece.core in role("at-end"):
            standard = role("at-end")[piece.core]
        elif standard == "كثيرا" and before and before.pos == "adj":
            standard = "جدا"
        elif standard in ("كثيرا", "قليلا") and after and after.pos == "noun":
            standard = f"ال{standard[:-1]} من"
            if isinstance(after.standard, str) and not after.standard.startswith(ARTICLE):
                after.sense = Sense(ARTICLE + after.standard)
        elif standard == "ليس" and person:
            standard = role("is-not")[person]
        elif standard and standard.startswith("+"):
            standard = _possessed(before, standard[1:])
        if standard is not None:
            piece.text = piece.conjunction + ("" if standard == DROPPED else standard)
        if wants_an and not piece.text.startswith("س"):
            piece.text = "أن " + piece.text


def _with_subject(verb: Verb, person: str) -> Verb:
    """The clause's subject pronoun settles what the verb leaves open."""
    if verb.tense == PARTICIPLE:
        return replace(verb, tense=PRESENT, person=person or verb.person)
    if (verb.person, person) in _AMBIGUOUS_PERSONS and not verb.pronoun.endswith("ك"):
        return replace(verb, person=person)
    if (verb.tense, verb.person, person) == (PAST, "3ms", "1ms") and verb.is_negated:
        return replace(verb, tense=PRESENT, person=person)  # أنا ماعرفش
    return verb


def _negated(verb: Verb, piece: Piece, before: Piece | None) -> Verb:
    """A verb takes over the negation before it, and writes the particle that its tense wants."""
    if not (before and piece.sense and role("before-verb").get(before.core) == "لا"):
        return verb
    if verb.is_negated or verb.is_future or (verb.tense == PAST and before.core == "ما"):
        piece.sense, before.text = replace(piece.sense, conjunction=before.conjunction), ""
        return replace(verb, is_negated=True)
    return verb


def _govern(verb: Verb, after: Piece | None) -> None:
    """Give what follows a listed verb the preposition that the Standard verb takes."""
    if after is None:
        return
    if after.said in ("على", "علي") and (preposition := role("preposition").get(verb.standard)):
        after.sense = Sense(preposition)
    elif verb.standard in role("motion") and verb.person != "3mp" and after.pos == "noun":
        noun, articles = after.standard, ("ال", "لل")
        is_place = after.said.startswith(articles) and noun not in role("time")
        if is_place and isinstance(noun, str) and noun.startswith(articles):
            after.sense = Sense("إلى ال" + noun[2:])


def _possessed(owned: Piece | None, pronoun: str) -> str:
    """الكتاب بتاعي is كتابي, and الكتاب بتاع سامي is كتاب سامي."""
    if owned and owned.is_word and (word := owned.text.split()[-1]).startswith(ARTICLE) and len(word) > 4:
        owned.text = owned.text.removesuffix(word) + with_pronoun(word[2:], pronoun)
        return DROPPED
    return "ل" + pronoun if pronoun else DROPPED


def _reorder(pieces: Sequence[Piece]) -> None:
    """A demonstrative goes before its noun, and a question word to the start of its clause."""
    clause = 0
    for at, piece in enumerate(pieces):
        before = pieces[at - 1] if at > clause else None
        is_last = at + 1 == len(pieces) or not pieces[at + 1].is_word
        if not piece.is_word:
            clause = at + 1
        elif before and before.text in role("takes-suffix") and piece.text in role("suffix"):
            before.text, piece.text = before.text + role("suffix")[piece.text], ""
        elif before and piece.sense and piece.said in role("demonstrative") and before.text.startswith(ARTICLE):
            before.text, piece.text = f"{piece.text} {before.text}", ""
        elif before and piece.sense and piece.said in role("question") and is_last and at - clause <= _LONGEST_QUESTION:
            pieces[clause].text, piece.text = f"{piece.text} {pieces[clause].text}".strip(), ""
