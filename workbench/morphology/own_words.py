"""The words, names and glosses that the user has given a client's lexicon."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from workbench.clients import Owner
from workbench.language.letters import TA_MARBUTA, letters_of
from workbench.morphology.entries import lex_of
from workbench.morphology.reading import Reading
from workbench.storage.choices import Choices, Kind

LONGEST_WORD, LONGEST_GLOSS = 40, 200


class Change(StrEnum):
    WORD = "word"
    """A new word, or a new reading of letters that the lexicon has."""
    NAME = "name"
    GLOSS = "gloss"


@dataclass(frozen=True)
class OwnWord:
    change: Change
    word: str
    """A dictionary form. For a gloss, the `lemma_id` of the lemma that gets it."""
    like: str = ""
    """The lemma that a new word inflects like."""
    gloss: str = ""
    """Its senses in English, with semicolons between them."""

    @property
    def headword(self) -> str:
        return lex_of(self.word)

    @property
    def model(self) -> str:
        return lex_of(self.like)

    @property
    def senses(self) -> list[str]:
        return [" ".join(sense.split()) for sense in re.split("[;\N{ARABIC SEMICOLON}]", self.gloss) if sense.strip()]


def proposed(change: Change, reading: Reading | None) -> OwnWord:
    """The entry that the user probably wants to make for a word that was read so."""
    if reading is None or not reading.is_arabic:
        return OwnWord(change, "")
    if change is Change.GLOSS and not reading.is_guess:
        return OwnWord(change, reading.lemma_id, gloss="; ".join(reading.senses))
    if change is Change.NAME and reading.pos != "noun_prop":
        # What was read as a preposition, an article or an ending is likely to be part of the name.
        return OwnWord(change, letters_of(reading.word)[reading.prc2 not in ("0", "na") :])
    ending = TA_MARBUTA * (reading.is_guess and reading.suffix.letters == TA_MARBUTA)
    return OwnWord(change, letters_of(reading.lex).removesuffix(ending) + ending)


def own_words(choices: Choices, client: str | None) -> Sequence[OwnWord]:
    """The newest last. It is the same object until they change."""
    return choices.view(client, Kind.OWN_WORD, _read)


def keep_words(choices: Choices, owner: Owner, words: Iterable[OwnWord]) -> None:
    choices.keep(owner, Kind.OWN_WORD, {_key(each): f"{each.like}\t{'; '.join(each.senses)}" for each in words})


def forget_words(choices: Choices, client: str | None, words: Iterable[OwnWord]) -> None:
    choices.forget(client, Kind.OWN_WORD, map(_key, words))


def _key(word: OwnWord) -> str:
    return f"{word.change}\t{word.word}"


def _read(stored: Mapping[str, str]) -> Sequence[OwnWord]:
    rows = ((*key.split("\t"), *value.split("\t")) for key, value in stored.items())
    return [OwnWord(Change(change), word, like, gloss) for change, word, like, gloss in rows]
