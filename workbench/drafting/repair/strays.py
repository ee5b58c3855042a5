"""Names in a stored translation that its source never said, as when a translator wrote out who "the Company" is."""

from workbench.drafting.repair.bitext import SOME, Bitext, Linker, Word
from workbench.facts.names.comparing import renderings
from workbench.facts.names.reading import names_in
from workbench.language.clitics import after_article
from workbench.language.sounds import sounds_like
from workbench.text.script import has_arabic

_LONGEST_ACRONYM = 5
_ATTENDED = 0.7
"""A link with no evidence but the engine's attention is this strong when it is right."""


def stray_names(linker: Linker, bitext: Bitext) -> list[int]:
    """The target's tokens that are names, and for which nothing in the source accounts."""
    source, target, languages = bitext.source.words, bitext.target.words, linker.languages
    people = (name for name in names_in(bitext.target.text, languages.target) if name.parts)
    named = {at for name in people for at in bitext.target.run((name.start, name.end))}
    right = (each.span for each in renderings(bitext.source.text, bitext.target.text, languages) if each.is_right)
    known = {at for span in right if span for at in bitext.target.run(span)}
    suspects = [
        at for at, word in enumerate(target) if at not in known and (at in named or _may_be_stray(linker, word))
    ]
    if not suspects or not source:
        return []
    evidence = linker.evidence(source, target)
    is_translated = evidence.max(axis=1) >= SOME

    def is_stray(at: int) -> bool:
        strength, owner = bitext.owners.get(at, (0, None))
        if evidence[:, at].max() >= SOME or any(_sound_alike(word.text, target[at].text) for word in source):
            return False
        if owner is None or strength < _ATTENDED or is_translated[owner] or not source[owner].is_content:
            return True
        # An Arabic word that the lexicon lacks may be a new coinage, while a capital tells a name.
        return not has_arabic(target[at].text) and not linker.may_be_name(source[owner], languages.source)

    return list(filter(is_stray, suspects))


def _may_be_stray(linker: Linker, word: Word) -> bool:
    if not word.text[0].isalpha() or len(word.text) < 3 or not linker.is_name(word, linker.languages.target):
        return False
    if not has_arabic(word.text):
        return not (word.text.removesuffix("s").isupper() and len(word.text) <= _LONGEST_ACRONYM)
    readings = linker.morphology.readings(word.text)
    return not after_article(word.text) and all(each.is_guess or each.pos == "noun_prop" for each in readings)


def _sound_alike(one: str, other: str) -> bool:
    if has_arabic(one) == has_arabic(other):
        return one.casefold() in other.casefold() or other.casefold() in one.casefold()
    return sounds_like(*sorted((one, other), key=has_arabic))
