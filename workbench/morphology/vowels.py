"""A word's diacritics, letter by letter, in a form that the conventions of writers and lexicons agree on."""

import re
from functools import lru_cache

from workbench.language.letters import letters_of
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.script import DIACRITICS

Marks = tuple[tuple[bool, str], ...]
"""For each letter, whether it is doubled, and its vowel or sukun in Buckwalter ("" if it has none)."""

_LETTER = re.compile(r"([^FNKaui~o`])([FNKaui~o`]*)")
_SUN_LETTERS = "tvd*rzs$SDTZln"
_IMPLIED = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        ("([AY])F", r"F\1"),
        ("Y`", "Y"),
        ("a?`", "a"),
        # A fatha before alif, the vowel of a joining alif and the kasra under a hamza go without saying.
        ("a(~?[AY])", r"\1"),
        ("([A{<|])[aiuo]", r"\1"),
    ]
]
_CASE_VOWEL = re.compile("[aiuNK](?![^hkn])")
_THIRD_PERSON = re.compile("^([aiu]?)h[ui](?=$|m|n~)")
_FATHER_OR_BROTHER = re.compile("[>A]a[bx]iy$")
_CONTRACTED = {"a": "", "uw": "wo", "iy": "yo"}
_LONG_A = re.compile(r"(?<=[^FNKauio`])(?=A(?![aiuF])|Y)")


def has_vowels(word: str) -> bool:
    return any(mark in word for mark in DIACRITICS)


@lru_cache(2048)
def marks_of(word: str) -> Marks:
    text = to_buckwalter("".join([sign if sign in DIACRITICS else letters_of(sign) for sign in word]))
    for pattern, replacement in _IMPLIED:
        text = pattern.sub(replacement, text)
    return tuple(("~" in signs, signs.replace("~", "")[:1]) for _, signs in _LETTER.findall(text))


def disagreement(typed: Marks, vowelled: Marks) -> float:
    """1 for each typed mark that a vowelling contradicts, and less for each that it merely lacks."""
    total = 0.0
    for (typed_shadda, typed_vowel), (shadda, vowel) in zip(typed, vowelled, strict=False):
        total += typed_shadda and not shadda
        if typed_vowel and typed_vowel != vowel:
            total += 1 if vowel else 0.04 if typed_vowel == "o" else 0.2
    return total


@lru_cache(4096)
def suffix_after(stem: str, suffix: str, *, has_case: bool, has_pronoun: bool) -> str:
    """A vowelled suffix as it is said after this stem. The lexicons join the two without regard to weak letters."""
    stem, suffix = to_buckwalter(stem), to_buckwalter(suffix)
    if has_case and _CASE_VOWEL.match(suffix):
        # No case shows on a long vowel, but for the accusative on a ya.
        is_shown = stem.endswith("iy") and suffix[0] == "a" and not _FATHER_OR_BROTHER.search(stem)
        suffix = suffix[stem.endswith(("A", "Y", "a", "uw", "iy")) and not is_shown :]
    elif stem.endswith(("a", "|")) and (vowel := re.match("a|uw|iy", suffix)):
        suffix = _CONTRACTED[vowel[0]] + suffix[vowel.end() :]
    if has_pronoun and (pronoun := _THIRD_PERSON.match(suffix)):
        is_front = (stem + pronoun[1]).endswith(("i", "iy", "ay", "ayo"))
        suffix = f"{pronoun[1]}h{'i' if is_front else 'u'}{suffix[pronoun.end() :]}"
    return to_arabic(suffix)


def fully_vowelled(diac: str, article_end: int) -> str:
    """A lexicon's vowelling as books print it. `article_end` counts the letters up to the article's lam, or is 0."""
    letters = [list(found) for found in _LETTER.findall(to_buckwalter(diac))]
    if 0 < article_end < len(letters):
        lam, first = letters[article_end - 1 : article_end + 1]
        if first[0] in _SUN_LETTERS:
            first[1] = "~" + first[1].replace("~", "")
        elif not lam[1]:
            lam[1] = "i" if first[0] == "A" else "o"
    # A joining alif is silent after a proclitic.
    for letter in letters[1:]:
        letter[1] = letter[1].lstrip("aiu") if letter[0] == "A" else letter[1]
    text = re.sub("a?(~?)a?([AY])F", r"\1F\2", "".join(letter + signs for letter, signs in letters))
    # The alif after a plural's waw is silent.
    return to_arabic(re.sub("(uw)aA$", r"\1A", _LONG_A.sub("a", text)))
