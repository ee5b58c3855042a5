"""The forms of a listed word or phrase: an English plural or tense, and an Arabic verb in another's form."""

import re
from collections.abc import Sequence
from functools import cache

from workbench.language import english_stems
from workbench.language.english_words import is_listed
from workbench.language.letters import letters_of
from workbench.language.small_words import small_words
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import in_form_of, reinflect
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic
from workbench.text.script import plain_apostrophes

_PLURALS = [("(?<=[^aeiou])y$", "ies"), ("(?<=[^s])sis$", "ses"), ("(?<=[sxz])$|(?<=[cs]h)$", "es"), ("$", "s")]
_ENDINGS = {
    "s": _PLURALS,
    "ed": [("(?<=[^aeiou])y$", "ied"), ("e?$", "ed")],
    "ing": [("(?<=[^e])e$", "ing"), ("$", "ing")],
}
_AFTER_THE_HEAD = re.compile(r" (?:of|for|in|on|to|at|by) ")
_LA, _LAM = to_arabic("lA lm").split()


def is_english_plural(word: str) -> bool:
    own = plain_apostrophes(word).lower().removesuffix("'s")
    return len(english_stems.bases(own)) > 1 and not own.endswith(("ed", "ing"))


def english_head(phrase: str) -> str:
    """The noun that takes the phrase's number: `power`, in `special power of attorney`."""
    return _AFTER_THE_HEAD.split(phrase)[0].rpartition(" ")[2]


def english_plural(phrase: str) -> str:
    """A name, a noun that has no plural and one that is listed in the plural stay as they are."""
    head, end = english_head(phrase), len(_AFTER_THE_HEAD.split(phrase)[0])
    if is_english_plural(head) or not head[-1:].islower():
        return phrase
    irregular = [head[0] + form[1:] for form in _irregular().get((head.lower(), False), ()) if form.isalpha()]
    plural = irregular[0] if irregular else _ended(head, _PLURALS)
    is_possible = irregular or is_listed(plural.lower()) or (head.islower() and not is_listed(head))
    return phrase[: end - len(head)] + plural + phrase[end:] if is_possible else phrase


def english_verb(phrase: str, ending: str) -> str | None:
    """With `s`, `ed`, `ing` or no ending. None where the form is not sure."""
    verb, space, rest = phrase.removeprefix("to ").partition(" ")
    pasts = [form for form in _irregular().get((verb, True), ()) if not form.endswith("ing")]
    if ending == "ed" and pasts:
        return pasts[0] + space + rest if len(pasts) == 1 else None
    forms = [_ended(verb, _ENDINGS[ending]), verb + verb[-1] + ending] if ending else [verb]
    return next((form + space + rest for form in forms if is_listed(form) or not ending), None)


def arabic_verb(morphology: Morphology, verb: Reading, words: Sequence[AnalysedWord], at: int) -> str | None:
    """In the form of `words[at]`. A sound verb hides its mood, which a weak one in its place will show.

    None after la, where nothing tells an order from a statement, if the two would be spelled differently.
    """
    old = words[at].best
    like = in_form_of(morphology, verb, old)
    if not like or old.asp != "i":
        return like.spelling if like else None
    before = letters_of(words[at - 1].best.stem.letters) if at else ""
    moods = "j" if before == _LAM else "s" if before in small_words("ar before a subjunctive") else "i"
    if before == _LA and (old.per == "2" or (at == 1 and any(each.per == "2" for each in words[at].readings))):
        moods = "ij"
    forms = {form.spelling for mood in moods if (form := reinflect(morphology, like, mod=mood))}
    return None if len(forms) > 1 else forms.pop() if forms else like.spelling


def _ended(word: str, rules: list[tuple[str, str]]) -> str:
    return next(re.sub(pattern, ending, word, count=1) for pattern, ending in rules if re.search(pattern, word))


@cache
def _irregular() -> dict[tuple[str, bool], list[str]]:
    """The irregular forms of a word, by its dictionary form and whether it is a verb."""
    return {(base, bool(verb)): forms.split() for base, forms, *verb in resource_rows("terms/english.tsv")}
