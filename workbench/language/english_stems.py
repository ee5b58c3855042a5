"""An English word without its endings: as a stem to match by, or as the dictionary forms that it could inflect.

Memory indexes store `stem`, and termbases `spelling`, so a change to either needs a migration. The disambiguator was
trained with `family`.
"""

import re
from functools import lru_cache

from workbench.shipped import resource_rows
from workbench.text.script import fold, plain_apostrophes

_ROWS = resource_rows("terms/english.tsv")
_IRREGULAR = {form: base for base, forms, *_ in _ROWS for form in forms.split()}
_UNINFLECTED = "="
# Unlike a term, a gloss may be matched by `left` or `saw`, which are nouns too.
_GLOSSED_AS = {form: base for base, *forms in resource_rows("morphology/english-irregular-forms.tsv") for form in forms}
_ACRONYM = re.compile("[A-Z]{2,4}")
_INFLECTION = "ies|ied|ing|ed|es|s|e|y"
_STEM = re.compile(rf"(us|go|do(?=es|ing)|.{{3,}}?)(?:(?<=([a-z]))\2)?(?:ying|{_INFLECTION})?(?:'s)?")
_SUFFIX = re.compile(rf"(?<=\w{{3}})(?:(?:ation|ion|er)(?:s|ed|ing)?|ly|{_INFLECTION})$")
_DOUBLED = re.compile(r"(\w)\1$")
_ENDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        ("(?<=..)(?<!s)s$", ""),
        ("(?<=.[sxzo])es$|(?<=[cs]h)es$", ""),
        ("(?<=.[^aeiou])ie[sd]$", "y"),
        ("(?<=..[^aeiou])ses$|(?<=..[aeo])ses$", "sis"),
        ("(?:(?<=..l)|(?<=..[aeo]a)|(?<=.[aeo]a))ves$", "f"),
        ("(?<=.{3})men$", "man"),
        ("^(.*[aeiouy].*)(?<!e)(?:ed|ing)$", r"\1e"),
        ("(?<=..ee)d$", ""),
        # A single syllable doubles its last consonant, so `caring` is not a form of `car`.
        ("^(?![^aeiou]*[aeiou][^aeiouwxy](?:ed|ing)$)(.*[aeiouy].+|.+[oy])(?:ed|ing)$", r"\1"),
        ("(?<=.[aeiou])([bdglmnprt])\\1(?:ed|ing)$", r"\1"),
    ]
]
_AMERICAN = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        ("(?<=.{3}[iy])s(?=(?:e[drs]?|ers|ing|ations?)$)", "z"),
        ("(?<=.{3})our(?=s?$)", "or"),
        ("(?<=..[tb])re(?=s?$)", "er"),
        ("(?<=gram)me(?=s?$)|(?<=.log)ue(?=s?$)", ""),
        ("(?:(?<=licen)|(?<=[ef]fen))c(?=es?$)", "s"),
    ]
]


def stem(word: str) -> str:
    """What the regular inflections of a word in lower case share. It need not be a word: `sav`, for `save`."""
    found = _STEM.fullmatch(word)
    return found[1] if found else word


@lru_cache(1 << 12)
def family(word: str) -> str:
    """A looser `stem`, which irregular forms and the commonest derivations share too: `taught` and `teacher`."""
    return _DOUBLED.sub(r"\1", _SUFFIX.sub("", _GLOSSED_AS.get(word, word)))


@lru_cache(1 << 12)
def spelling(word: str) -> str:
    """A word in lower case, the same for its British and its American spelling."""
    word = _plain(word)
    for pattern, replacement in _AMERICAN:
        word = pattern.sub(replacement, word)
    return word


@lru_cache(1 << 12)
def bases(word: str) -> frozenset[str]:
    """The `spelling` of the word itself, and of each word that it may be the plural, possessive or a tense of."""
    owner = _plain(word).removesuffix("'s")
    found = {word, owner}
    if (base := _IRREGULAR.get(owner)) is None:
        found.update(pattern.sub(replacement, owner) for pattern, replacement in _ENDINGS)
    elif base != _UNINFLECTED:
        found.add(base)
    return frozenset(map(spelling, found))


def is_form_of(word: str, listed: str, is_alone: bool) -> bool:
    # A short acronym keeps its capitals, or WHO and IT would be everywhere. A long one is also written as a name.
    if is_alone and _ACRONYM.fullmatch(listed) and not word.startswith(listed):
        return False
    return spelling(listed) in bases(word)


def _plain(word: str) -> str:
    return plain_apostrophes(fold(word)).replace("\N{SOFT HYPHEN}", "")
