"""Three ever looser keys for a word, found by rule so that matching never waits for a lexicon.

The form ignores spelling, the stem also clitics and endings, and the skeleton also the long vowels that broken
plurals and weak verbs change and every letter that might be an affix. Keys need to agree, not to be words.
A memory's index stores skeletons, so a change of rule needs a migration that empties it.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from workbench.language import english_stems
from workbench.language.clitics import CONJUNCTIONS, after_article
from workbench.language.letters import HAMZA, YA
from workbench.shipped import rows_of_kind
from workbench.text.script import deletion_table, fold, has_arabic, plain_apostrophes
from workbench.text.words import word_texts

NUMBER = "#"
"""The stem and skeleton of every number."""
_LONGEST_WORD = 30


@cache
def _listed(kind: str) -> list[str]:
    return [word for words, *_ in rows_of_kind("memory/words.tsv", kind) for word in words.split()]


def _either(kind: str) -> str:
    return f"(?:{'|'.join(sorted(_listed(kind), key=len, reverse=True))})"


_NEGATIONS = frozenset(fold(joined + word) for word in _listed("negation") for joined in ("", *CONJUNCTIONS))
_SUFFIXES = re.compile(f"(.{{3,}}?){_either('ending')}?{_either('pronoun')}?")
_ENDING = re.compile(f"(.{{3,}}?){_either('ending')}?")
# A first radical that looks like a clitic goes too. It does so with and without real clitics, so both forms agree.
_PREFIXES = re.compile(f"{_either('proclitic')}*(?=...)")
_OPENING = re.compile(f"{_either('opening')}*(?=..)")
_CLOSING = re.compile(f"(.{{2,}}?){_either('closing')}*")
_DOUBLED = re.compile(r"(.)(?=\1)")
_NO_WEAK = deletion_table(_listed("weak"))


def searchable(text: str) -> str:
    """Folded text, with ligatures and presentation forms as plain letters and one kind of apostrophe."""
    return plain_apostrophes(fold(unicodedata.normalize("NFKC", text)))


def forms(text: str) -> list[str]:
    return word_texts(searchable(text))


def is_negation(form: str) -> bool:
    return form in _NEGATIONS or form.endswith("n't")


def affix_letters(word: str) -> str:
    """Every letter that clitics and endings can add to a stem in this word's script."""
    return "".join(_listed("before") + _listed("after")) if has_arabic(word) else "'deginsy"


def inflected(stems: Iterable[str]) -> re.Pattern[str]:
    """A pattern for forms that could be one of these Arabic stems with affixes."""
    before, after = ("".join(_listed(kind)) for kind in ("before", "after"))
    return re.compile(f"[{before}]{{0,5}}?(?:{'|'.join(map(re.escape, stems))})[{after}]{{0,8}}")


@lru_cache(1 << 13)
def stem_and_skeleton(form: str) -> tuple[str, str]:
    if form[0].isdecimal():
        return NUMBER, NUMBER
    if len(form) > _LONGEST_WORD:
        return form, form
    if not HAMZA <= form[0] <= YA:
        stem = english_stems.stem(form)
        return stem, stem
    # A word with the article takes no pronoun.
    core = _kept(_ENDING, definite) if (definite := after_article(form)) else form
    stem = _after(_PREFIXES, _kept(_SUFFIXES, core))
    skeleton = _after(_OPENING, _kept(_CLOSING, _DOUBLED.sub("", stem.translate(_NO_WEAK))))
    return stem, skeleton if len(skeleton) > 1 else stem


def _kept(pattern: re.Pattern[str], word: str) -> str:
    found = pattern.fullmatch(word)
    return found[1] if found else word


def _after(prefix: re.Pattern[str], word: str) -> str:
    found = prefix.match(word)
    return word[found.end() :] if found else word
