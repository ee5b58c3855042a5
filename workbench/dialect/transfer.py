"""A dialect sentence into Standard Arabic, as ELISSA does it: only the dialect words change."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile

from workbench.dialect.changes import Change
from workbench.dialect.glossary import Glossary
from workbench.dialect.grammar import DROPPED, role, with_pronoun
from workbench.dialect.identification import Dialect, likely_dialects
from workbench.dialect.readings import dialect_reading
from workbench.dialect.sentence import Piece, SentenceReader
from workbench.dialect.verbs import PARTICIPLE, PAST, PRESENT, Verb
from workbench.dialect.words import Sense, WordReader
from workbench.language.clitics import ARTICLE
from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import Reading
from workbench.text.script import bare

_LONGEST_QUESTION, _REACH = 4, 6
# تكتب is "you write" or "she writes", and كتبت is said by, to or of a person.
_AMBIGUOUS_PERSONS = {("2ms", "3fs"), ("1ms", "2ms"), ("1ms", "3fs")}


class Transfer:
    def __init__(self, glossary: Glossary, morphology: Morphology) -> None:
        self._reader, self._morphology = WordReader(glossary, morphology), morphology
        self._sentences = SentenceReader(self._reader, morphology)

    def readings(self, text: str) -> dict[int, Reading]:
        """The dialect words' readings, by their offsets."""
        return {
            token.start: dialect_reading(token.text, said, sense, self._reader.verbs, self._morphology)
            for token, said, sense in self._sentences.senses(text, likely_dialects(text))
        }

    def changes(self, text: str, dialects: tuple[Dialect, ...]) -> list[Change]:
        pieces = self._sentences.pieces(text, dialects)
        person = ""
        for at, piece in enumerate(pieces):
            self._render(pieces, at, person)
            person = role("subject").get(piece.text.removeprefix("و"), person if piece.is_word else "")
        _reorder(pieces)
        return [
            Change(piece.start, piece.end, piece.text, piece.sense is not None)
            for piece in pieces
            if piece.is_word and piece.text != bare(text[piece.start : piece.end])
        ]

    def _render(self, pieces: Sequence[Piece], at: int, person: str) -> None:
        """`person` is that of the clause's subject pronoun, if it has had one."""
        piece, earlier = pieces[at], _clause_before(pieces, at)
        before = earlier[-1] if earlier else None
        after = pieces[at + 1] if at + 1 < len(pieces) and pieces[at + 1].is_word else None
        last = before.text.split()[-1].removeprefix("و") if before else ""
        is_governed = last in role("modal") or bool(before and before.verb and before.is_modal)
        wants_an = piece.is_present_verb and is_governed and not piece.said.startswith("و")
        if standard := _in_context(piece, before, after):
            piece.sense = (
                Sense(standard, conjunction=piece.conjunction) if piece.verb or not piece.sense else piece.sense
            )
        elif verb := piece.verb:
            verb = _with_subject(verb, _noun_subject(earlier) or _asked(verb, earlier, after) or person)
            verb = _negated(verb, piece, before)
            if verb.standard in role("able") and not verb.pronoun and _is_action(pieces[at + 1 : at + 3]):
                verb = replace(verb, standard=role("able")[verb.standard])
                piece.sense = piece.sense and replace(piece.sense, standard=verb)
            _govern(verb, after)
            wants_an = wants_an and not verb.is_future and not verb.has_aspect and not verb.is_negated
            standard = self._reader.verbs.conjugated(verb, is_subjunctive=wants_an or last in role("subjunctive"))
        elif piece.sense:
            standard = _fitted(str(piece.standard), before, after)
        if standard is not None:
            piece.text = piece.conjunction + ("" if standard == DROPPED else standard)
        if wants_an and not piece.text.startswith("س"):
            piece.text = "أن " + piece.text


def _clause_before(pieces: Sequence[Piece], at: int) -> list[Piece]:
    """The last few words since any punctuation, less those that were dropped."""
    nearest_first = takewhile(lambda piece: piece.is_word, reversed(pieces[max(0, at - _REACH) : at]))
    return [piece for piece in nearest_first if piece.text][::-1]


def _in_context(piece: Piece, before: Piece | None, after: Piece | None) -> str | None:
    """What a small word means in this place, where that is not its usual meaning."""
    if after is None:
        return piece.meaning("at-end")
    opens = before is None or bool(piece.conjunction) or before.text.split()[-1] in role("opens-clause")
    is_past = after.verb.tense == PAST if after.verb else after.pos == "verb" and not after.is_present_verb
    places = {
        "before-request": opens and after.verb is not None and after.verb.person[0] == "2",
        "before-negation": after.meaning("before-verb") == "لا" or bool(after.verb and after.verb.is_negated),
        "before-verb": after.is_present_verb and not (piece.core in role("purpose") and _is_stated(after)),
        "before-past": is_past,
        "opening-before-indefinite": opens
        and not after.is_definite
        and bool(after.person or after.text in role("any")),
        "before-noun": bool(after.person) or after.pos == "noun_prop",
    }
    return next(filter(None, (piece.meaning(place) for place, holds in places.items() if holds)), None)


def _is_stated(piece: Piece) -> bool:
    """A verb with an aspect states a fact, so عشان before it is "because" and not "so that"."""
    verb = piece.verb
    return verb is None or verb.has_aspect or verb.is_negated or verb.tense == PARTICIPLE


def _fitted(standard: str, before: Piece | None, after: Piece | None) -> str:
    """A listed word's Standard equivalent, made to fit its neighbours."""
    person = role("subject").get(before.text.removeprefix("و"), "") if before else ""
    if standard == "كثيرا" and ((before and before.pos == "adj") or (after and after.pos == "adj")):
        return "جدا"
    if standard in ("كثيرا", "قليلا") and after and after.pos == "noun":
        if isinstance(after.standard, str) and not after.standard.startswith(ARTICLE):
            after.sense = Sense(ARTICLE + after.standard)
        return f"ال{standard[:-1]} من"
    if standard == "ليس" and person:
        return role("is-not")[person]
    if standard == "ما زال" and person:
        return role("is-still")[person]
    return _possessed(before, standard[1:]) if standard.startswith("+") else standard


def _noun_subject(earlier: Sequence[Piece]) -> str:
    """The person of a definite noun phrase that opens the clause and stands just before the verb."""
    words = list(
        dropwhile(lambda piece: piece.meaning("before-verb") or piece.meaning("before-negation"), reversed(earlier))
    )
    nouns = list(takewhile(lambda piece: piece.person, words))
    if not nouns or not nouns[0].is_definite:
        return ""
    opens = len(nouns) == len(words) or words[len(nouns)].text.split()[-1] in role("opens-clause")
    return nouns[-1].person if opens or nouns[-1].said.startswith("وال") else ""


def _asked(verb: Verb, earlier: Sequence[Piece], after: Piece | None) -> str:
    """A question with no subject is put to the reader: ليش ما رديت, عايز ايه."""
    is_open = (
        verb.person == "1ms" and verb.tense != PRESENT and not any(each.text in role("subject") for each in earlier)
    )
    is_question = _asks(earlier[:1]) or (after is not None and _asks([after]) and verb.standard not in role("embeds"))
    return "2ms" if is_open and is_question else ""


def _is_action(following: Sequence[Piece]) -> bool:
    """مش عارف انام is "I cannot sleep", but مش عارف اعمل ايه is "I do not know what to do"."""
    return bool(following) and following[0].is_present_verb and not _asks(following)


def _asks(pieces: Sequence[Piece]) -> bool:
    return any(str(piece.standard) in role("question-word") for piece in pieces)


def _with_subject(verb: Verb, person: str) -> Verb:
    """The clause's subject settles what the verb leaves open."""
    if verb.tense == PARTICIPLE:
        return replace(verb, tense=PRESENT, person=person or verb.person)
    if verb.tense == PRESENT and verb.person == "1ms":
        return replace(verb, person="3ms") if verb.has_aspect and person == "3ms" else verb  # The Levant's بكتب.
    if (verb.person, person) in _AMBIGUOUS_PERSONS and not verb.pronoun.endswith("ك"):
        return replace(verb, person=person)
    if (verb.tense, verb.person, person) == (PAST, "3ms", "1ms") and verb.is_negated:
        return replace(verb, tense=PRESENT, person=person)  # أنا ماعرفش
    return verb


def _negated(verb: Verb, piece: Piece, before: Piece | None) -> Verb:
    """A verb takes over the negation before it, and writes the particle that its tense wants."""
    if not (before and piece.sense and before.meaning("before-verb") == "لا"):
        return verb
    if verb.is_negated or verb.is_future or (verb.tense == PAST and before.core == "ما"):
        piece.sense, before.text = replace(piece.sense, conjunction=before.conjunction), ""
        return replace(verb, is_negated=True)
    return verb


def _govern(verb: Verb, after: Piece | None) -> None:
    """Give what follows a listed verb the preposition that the Standard verb takes."""
    if after is None:
        return
    pronoun = after.said[3:] if after.said.startswith("علي") else ""
    if pronoun in role("person") and (joint := role("object-after").get(verb.standard)):
        after.sense = Sense(joint + pronoun)
    elif after.said in ("على", "علي") and (preposition := role("preposition").get(verb.standard)):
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
    """A demonstrative goes before its noun, "very" after its adjective, and a question word to its clause's start."""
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
        elif before and before.pos != "prep" and piece.sense and piece.said in role("question"):
            if is_last and at - clause <= _LONGEST_QUESTION:
                pieces[clause].text, piece.text = f"{piece.text} {pieces[clause].text}".strip(), ""
            elif before.pos == "verb" and not _embeds(before):
                before.text, piece.text = f"{piece.text} {before.text}", ""
        elif (
            piece.text == "جدا" and not is_last and pieces[at + 1].pos == "adj" and not (before and before.pos == "adj")
        ):
            piece.text, pieces[at + 1].text = "", f"{pieces[at + 1].text} جدا"
        if _embeds(piece) and not is_last and not _asks(pieces[at + 1 : at + 2]):
            clause = at + 1


def _embeds(piece: Piece) -> bool:
    """Whether it is a verb such as "know", after which a question begins anew."""
    return (piece.verb.standard if piece.verb else piece.text.rpartition(" ")[2]) in role("embeds")
