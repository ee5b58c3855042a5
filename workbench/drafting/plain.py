"""A source as an engine should see it: the same words, in the letters and digits that models know."""

import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import pairwise

import regex

from workbench.facts.digits import SEPARATORS
from workbench.facts.idioms import with_plain_idioms
from workbench.facts.names.gazetteer import abbreviations
from workbench.facts.names.reading import names_in
from workbench.facts.reading import facts_in
from workbench.facts.shorthand import with_ranges_in_full, with_times_in_full
from workbench.facts.symbols import symbols_in
from workbench.language.clitics import CONJUNCTIONS
from workbench.language.english_words import in_sentence_case
from workbench.language.small_words import small_words
from workbench.language.splicing import edited
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import western_digits

_SEPARATOR = regex.compile(r"[\u066b\u066c]|(?<=(?<!\d)\d{1,3})\u060c(?=\d{3}(?!\d))")
_GLUED = regex.compile(r"(?<=\p{Arabic}\u0640?)(?=\d)|(?<=\d)(?=[\p{Arabic}&&\p{L}])", regex.V1)
_CAPITALS = regex.compile(r"[A-Z]{2}")
# What Persian and Urdu keyboards give for kaf, ya, ha and ta marbuta.
_LOOK_ALIKES = str.maketrans(
    "\u06a9\u06aa\u06cc\u06d2\u06be\u06c1\u06d5\u06c3", "\u0643\u0643\u064a\u064a\u0647\u0647\u0647\u0629"
)
_FARSI_YEH_WORD = regex.compile(r"\w*\u06cc\b")
_CAPITALS_OF_A_NAME = regex.compile(r"\b\p{Lu}{3,}\b")
_LABEL = regex.compile(r"(?<![\w.])(?!min\.|max\.)[A-Za-z]{1,7}\.?(?= \(?(?:\d|[IVX]+\b|[A-Z]\b))")
# After a number, "min." is minutes.
_SHORTENED = regex.compile(
    r"(?<![\w.])(?:(?:incl|excl|approx)\.(?= )|(?<!\d ?)m(?:in|ax)\.(?= (?:\p{Sc}|[A-Z]{3} ?)?\d))"
)
_TWO = regex.compile(
    r"(?<=[a-z] )(?<!\b(?:[A-Z]\w*|page|step|version|option|type|\d+\W* (?:to|or|and|of)) )"
    r"2(?= [a-z]{3,}(?<![sue])e?s\b)"
)
_DEFINITION = regex.compile(r'(?<=\()the (["“])(?=\p{Lu}\p{Ll})')
_QUOTED_WORD = regex.compile(r'(?<=(?<![^\s(])["“])(?!the )(?=\p{L}\p{Ll}{2})')
_DEFINED = regex.compile(
    r'(?<=\b(?i:the|an?|any|each|this|such|no) |["“] )(?!Party|Principal)([A-Z][a-z]+?)s?\b(?! (?:of )?[A-Z])'
)
_FULL_WIDTH = regex.compile(r"[\uff01-\uff5e\ufb00-\ufb06]+")


def as_given(source: str, languages: LanguagePair) -> str:
    source = _FULL_WIDTH.sub(lambda found: unicodedata.normalize("NFKC", found[0]), source)
    if languages == LanguagePair(ENGLISH, ARABIC):
        source = _with_prose_changed(with_plain_idioms(source), with_ranges_in_full)
    if languages.source == ENGLISH and _CAPITALS.search(source):
        # JOHN MILLER is no miller.
        names = [name for name in names_in(source, ENGLISH) if " " in name.text and not name.abbreviation]
        titled = (
            (name.start, name.end, _CAPITALS_OF_A_NAME.sub(lambda word: word[0].title(), name.text)) for name in names
        )
        source = edited(source, titled)
        codes = [
            (each.start, each.end) for each in facts_in(source, ENGLISH) if _has_a_code(source[each.start : each.end])
        ]
        codes += [(name.start, name.end) for name in names_in(source, ENGLISH) if name.text in abbreviations()]
        source = in_sentence_case(source, [*codes, *symbols_in(source, languages)])
    if languages.source == ENGLISH:
        source = _DEFINED.sub(_as_a_common_noun, _with_open_quotes(source))
        source = with_plain_labels(source)
    if languages == LanguagePair(ENGLISH, ARABIC):
        # A model writes a dual for the word, and a plural for the digit.
        source = _TWO.sub("two", _with_prose_changed(source, with_times_in_full))
    if languages.source == ARABIC:
        source = _FARSI_YEH_WORD.sub(lambda word: _with_final_ya(word[0]), source).translate(_LOOK_ALIKES)
        for formula, plain in _plain_formulas():
            source = formula.sub(plain, source)
    return with_plain_numbers(source)


def with_plain_labels(source: str) -> str:
    """With "Clause 4" for "Cl. 4"."""
    for pattern in (_SHORTENED, _LABEL):
        source = pattern.sub(lambda word: _plain_words().get(word[0], word[0]), source)
    return source


def with_plain_numbers(source: str) -> str:
    """With Western digits, apart from the Arabic words beside them. Models garble numbers written otherwise."""
    if source.isascii():
        return source
    return _with_prose_changed(source, lambda prose: _GLUED.sub(" ", _plain(prose)))


def split_at_literals(text: str) -> list[str]:
    """Prose and literals by turns, beginning and ending with prose."""
    edges = [0, *(edge for literal in literals(text) for edge in (literal.start, literal.end)), len(text)]
    return [text[start:end] for start, end in pairwise(edges)]


def _with_prose_changed(text: str, change: Callable[[str], str]) -> str:
    return "".join(part if at % 2 else change(part) for at, part in enumerate(split_at_literals(text)))


def _as_a_common_noun(word: regex.Match[str]) -> str:
    """With its capital a model takes a contract's party for a name, or for the other party."""
    return word[0].lower() if word[1].lower() in small_words("en party") else word[0]


def _with_open_quotes(source: str) -> str:
    """A word against its quotation mark is cut into other pieces than after a space, and a model does not know it.

    In `(the "Supplier")` the article goes inside, as it will in Arabic, or the marks are dropped.
    """
    if '"' not in source and "“" not in source:
        return source
    return _with_prose_changed(source, lambda prose: _QUOTED_WORD.sub(" ", _DEFINITION.sub(r"\1the ", prose)))


def _plain(text: str) -> str:
    return _SEPARATOR.sub(lambda mark: mark[0].translate(SEPARATORS), western_digits(text))


@cache
def _plain_words() -> dict[str, str]:
    return {row[0]: row[1] for row in resource_rows("engines/plain-words.tsv")}


@cache
def _plain_formulas() -> list[tuple[regex.Pattern[str], str]]:
    rows = resource_rows("engines/plain-formulas.tsv")
    return [(regex.compile(rf"(?<=(?<!\w)[{CONJUNCTIONS}]?){formula}"), plain) for formula, plain in rows]


def _has_a_code(fact: str) -> bool:
    """Whether its capitals are a code and no word, as in MAD 950 for dirhams."""
    return any(map(str.isdigit, fact)) and not regex.search(r"[A-Z]{5}", fact)


def _with_final_ya(word: str) -> str:
    """A final Farsi yeh has no dots, and stands for alif maksura as well."""
    from workbench.language import usage

    stem = word[:-1].translate(_LOOK_ALIKES)
    return max((stem + "\N{ARABIC LETTER YEH}", stem + "\N{ARABIC LETTER ALEF MAKSURA}"), key=usage.count)
