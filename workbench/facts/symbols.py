"""Signs, emoji, hashtags and words of other scripts: what a model cannot read, and a translation must keep."""

from collections import Counter
from functools import cache

import regex

from workbench.facts.reading import facts_in
from workbench.facts.scanning import form_of, readings
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.spans import Span
from workbench.text.words import word_texts

_EMOJI = r"(?:[\p{So}\p{Regional_Indicator}--°][\ufe0f\u20e3\p{Emoji_Modifier}]*\u200d?)+"
_OTHER_LETTER = r"[\p{L}--\p{Latin}--\p{Arabic}--\p{Lm}--µ]"
_SYMBOL = regex.compile(
    rf"""
    (?<![\w&\#/])\#(?=[\d_]*\p{{L}})[\w\u0640]+
  | (?<![^\s(])\*(?![^\s)])(?<=\w\ \(?\*)
  | (?<=\b(?:[Tt]ype|[Tt]ext|[Ss]end|[Ee]nter|[Rr]eply(?:\ with)?|word|position)\ ["“']?)[A-Z]{{2,}}\b
  | (?<=\bto\ )(?:ON|OFF)\b
  | \b(?:ENTER|SHIFT|CTRL|ALT|ESC|TAB)\b(?<=[a-z].*) | \b[A-Z]+(?:_[A-Z\d]+)+\b(?<![%{{$]\w+) | (?<![\w.])@[A-Za-z]\w+
  | (?<![\w-])(?:AB|[ABO])[+\u2212-](?![\w+]) | \*\d[\d*]*\#
  | (?<![^\s(])/[^/\s]*[\u0250-\u02ff][^/]{{0,40}}/
  | [\ufdfa\ufdfb\ufdfd]
  | (?<!\p{{L}})[A-Za-z]{{0,2}}{_OTHER_LETTER}(?:[\p{{M}}\p{{Lm}}A-Za-z]|\ ?{_OTHER_LETTER})*
  | {_EMOJI} | Ø(?=\ ?\d)
  | [\p{{Sm}}§¶†‡--\p{{ASCII}}--\u2212\u2044]
  | \b[A-Z][A-Za-z]?(?:[A-Z][a-z]?)*[\u2080-\u2089][A-Za-z\u2080-\u2089]*
    """,
    regex.V1 | regex.VERBOSE,
)
_MAY_HAVE_ONE = regex.compile(r"[^\x00-\x7f\u0600-\u06ff]|[#*@+]|[A-Z][A-Z_-]")
_CAPITALS = regex.compile(r"(?<=\p{Arabic}\W{1,2})(?<![%{])[A-Z]{2,}(?![\w(])(?=\W{0,2}(?:\p{Arabic}|$))")
_SUBSCRIPT = regex.compile(r"[\u2080-\u2089]")
_VARIANTS = regex.compile(r"[\ufe0f\u200d]")


def symbols_in(text: str, languages: LanguagePair) -> list[Span]:
    """Outside the facts, which may have signs of their own."""
    if not languages.is_arabic_and_english:
        return []
    spans = [found.span() for found in _SYMBOL.finditer(text)] if _MAY_HAVE_ONE.search(text) else []
    if languages.source == ARABIC:
        spans = sorted([*spans, *(found.span() for found in _CAPITALS.finditer(text))])
    taken = {at for fact in facts_in(text, languages.source) for at in range(fact.start, fact.end)} if spans else set()
    return [span for span in spans if span[0] not in taken]


def written_symbol(symbol: str, language: str) -> str:
    """An honorific's ligature is written out in English."""
    is_honorific = "\ufdfa" <= symbol <= "\ufdfd" and symbol in _signs()
    return _signs()[symbol][1][0] if is_honorific and language == ENGLISH else symbol


def lost_symbols(source: str, target: str, languages: LanguagePair) -> list[Span]:
    """The symbols that the target has neither as they are nor in words. A hashtag or a formula may be translated."""
    lost = []
    seen: Counter[str] = Counter()
    for start, end in symbols_in(source, languages):
        symbol = _VARIANTS.sub("", source[start:end])
        seen[symbol] += 1
        if _VARIANTS.sub("", target).count(symbol) < seen[symbol] and not _is_said(symbol, source, target):
            lost.append((start, end))
    return lost


def _is_said(symbol: str, source: str, target: str) -> bool:
    if symbol.startswith("#"):
        return target.count("#") >= source.count("#") and bool(regex.search(r"#\w", target))
    opposite, words = _signs().get(symbol, ("", []))
    is_arrow = opposite in words
    if symbol.isascii() and symbol.isalpha():
        return symbol.lower() in target.lower().replace(".", "") or _are_initials(symbol, target)
    if not words:
        # A formula may be given by its name, but not as another formula.
        return bool(_SUBSCRIPT.search(symbol)) and len(_SUBSCRIPT.findall(target)) < len(_SUBSCRIPT.findall(source))
    if opposite and not is_arrow and target.count(opposite) > source.count(opposite):
        return False
    said = {each.rest for word in word_texts(target) for each in readings(form_of(word))}
    return any(form_of(word) in said if word.isalpha() and len(word) > 1 else word in target for word in words)


def _are_initials(acronym: str, target: str) -> bool:
    return acronym in "".join(word[0].upper() for word in word_texts(target) if len(word) > 3 or word[0].isupper())


@cache
def _signs() -> dict[str, tuple[str, list[str]]]:
    return {sign: (opposite, words) for sign, opposite, *words in resource_rows("facts/symbols.tsv")}
