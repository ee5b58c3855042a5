"""Turning selected Arabic words into a term."""

from workbench.language.clitics import ARTICLE
from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.morphology.morphemes import Role
from workbench.morphology.pins import Pins


def listed_form(morphology: Morphology, text: str, span: tuple[int, int], pins: Pins, english: str) -> str:
    """The selection without the conjunction and preposition before it. One noun loses its article and pronoun too."""
    start, end = span
    analysed = morphology.analyse(text, english=english, pins=pins)
    words = [word for word in analysed if start <= word.start and word.end <= end]
    selected = text[start:end].strip()
    if not words or not selected.startswith(words[0].text) or not words[0].best.is_arabic:
        return selected
    reading, is_alone = words[0].best, len(words) == 1
    roles = {morpheme.role for morpheme in reading.morphemes}
    if is_alone and Role.PRONOUN in roles and reading.pos == "noun" and reading.num == "s":
        return letters_of(reading.lex)
    article = ARTICLE * (Role.ARTICLE in roles and not (is_alone and reading.pos == "noun"))
    # The lexicon cannot vouch for the clitics of a word that it does not know, and a verb's prefix is part of it.
    if reading.is_guess or reading.pos == "verb" or reading.prefix.letters == article:
        return selected
    return article + reading.stem.letters + reading.suffix.letters + selected.removeprefix(words[0].text)
