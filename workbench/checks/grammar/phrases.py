"""The nouns that a word could describe, and putting a word into the form that they ask for."""

from workbench.checks.context import CheckContext
from workbench.checks.grammar.words import ALL_FORMS, Forms, WordProfile, Words
from workbench.checks.vocabulary import listed
from workbench.language import usage
from workbench.morphology.inflection.choices import written_like
from workbench.morphology.inflection.reinflection import reinflections
from workbench.morphology.reading import Reading

_LONGEST_PHRASE = 12
_SEVERAL: Forms = frozenset(["md", "fd", "mp", "fp", "fs"])


def heads(words: Words, last: int) -> list[WordProfile]:
    """The words of the noun phrase that ends at `last`, nearest first, that what follows it could describe.

    They are its adjectives, each noun of a construct chain, and the nouns before `and` and `of` (li-).
    """
    found = []
    for at in range(last, max(-1, last - _LONGEST_PHRASE), -1):
        word, before = words[at], words.at(at - 1)
        if word.letters not in listed("quantifier", joined=True):
            found.append(word)
        if word.has_conjunction or before.letters in listed("coordinator"):
            found.append(WordProfile("", concords=_SEVERAL))
        if before.is_boundary or not _goes_on(word, before):
            # A list goes on past its commas.
            if word.has_conjunction and before.letters and before.letters != ".":
                found.append(WordProfile(""))
            break
    return found


def _goes_on(word: WordProfile, before: WordProfile) -> bool:
    if before.letters in listed("preposition") or (before.readings and before.nominal <= 0.15):
        return before.letters in listed("coordinator")
    if word.preposition:
        return word.preposition.startswith("li")
    is_described = word.has_conjunction or word.adjective_forms or word.is_name or not word.readings
    return bool(is_described or before.may_govern or not before.readings or _may_describe(word))


def _may_describe(word: WordProfile) -> bool:
    seen = usage.habits(word.core)
    return seen.after_definite + 1 > 0.3 * seen.definite


def concords_of(phrase: list[WordProfile]) -> Forms:
    return frozenset().union(*(word.concords for word in phrase)) if phrase else ALL_FORMS


def likeliest_form(concords: Forms) -> str | None:
    """The form to offer, if one is plainly the usual one."""
    if len(concords) == 1:
        return next(iter(concords))
    return "fs" if concords == {"fs", "fp"} else None


def reinflected(context: CheckContext, reading: Reading, **changes: str) -> str | None:
    """The word with these features changed, if there is just one way to write that."""
    forms = reinflections(context.morphology, reading, **changes)
    return written_like(forms[0], reading.word) if len(forms) == 1 else None
