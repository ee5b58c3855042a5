"""How a client wants Arabic and English written, and where a text departs from that."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

import regex

from workbench.text.direction import unscrambled
from workbench.text.english_style import Article, Dates, Fixes, Spelling, articles, dates, spellings
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, is_right_to_left
from workbench.text.literals import LiteralKind, literals
from workbench.text.months import month_name, months
from workbench.text.script import EASTERN_DIGITS, FATHATAN, has_arabic, western_digits
from workbench.text.spans import overlaps_any
from workbench.text.tagged import CodeKind, TaggedText

SIZES = 6, 72
"""The least and the most that a style may name."""


class Digits(StrEnum):
    ANY = "any"
    WESTERN = "western"
    EASTERN = "eastern"


class Months(StrEnum):
    ANY = "any"
    EGYPTIAN = "egyptian"
    LEVANTINE = "levantine"
    BOTH = "both"
    ALGERIAN = "algerian"
    MOROCCAN = "moroccan"


class Tanwin(StrEnum):
    ANY = "any"
    ON_ALIF = "on-alif"
    BEFORE_ALIF = "before-alif"
    OMITTED = "omitted"


class Quotes(StrEnum):
    ANY = "any"
    GUILLEMETS = "guillemets"
    STRAIGHT = "straight"
    CURLY = "curly"


class Punctuation(StrEnum):
    ANY = "any"
    ARABIC = "arabic"


class Hijri(StrEnum):
    ANY = "any"
    WITH_GREGORIAN = "with-gregorian"


@dataclass(frozen=True, slots=True)
class Style:
    """The default asks only for what every client wants: Arabic's own comma, semicolon and question mark."""

    digits: Digits = Digits.ANY
    months: Months = Months.ANY
    tanwin: Tanwin = Tanwin.ANY
    quotes: Quotes = Quotes.ANY
    punctuation: Punctuation = Punctuation.ARABIC
    article: Article = Article.ANY
    dates: Dates = Dates.ANY
    spelling: Spelling = Spelling.ANY
    hijri: Hijri = Hijri.ANY
    """Reading dates is the work of a higher layer, so `departures` leaves this one out."""
    font: str = ""
    """That of Arabic in exported Office files. Empty to keep each file's own."""
    size: float = 0.0
    """That of Arabic body text in exported Word files, in points. 0 to keep each file's own."""

    def __post_init__(self) -> None:
        if self.size and not SIZES[0] <= self.size <= SIZES[1]:
            raise ValueError(self.size)


@dataclass(frozen=True, slots=True, order=True)
class Departure:
    start: int
    end: int
    fix: str
    aspect: str
    """The name of the field of `Style` that asks for the fix."""


_ALIF = "\N{ARABIC LETTER ALEF}"
_ARABIC = r"[\p{Arabic}&&\p{L}]"
_EASTERN = str.maketrans(
    "0123456789.,",
    EASTERN_DIGITS + "\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC THOUSANDS SEPARATOR}",
)
_WESTERN_SEPARATORS = {eastern: western for western, eastern in _EASTERN.items() if not chr(western).isdigit()}
_NUMBER = regex.compile(r"\d+(?:[.,\u066b\u066c]\d+)*")
_AMOUNT = regex.compile(r"(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?")
# A number that belongs to a Latin name, as in COVID-19, Windows 11 and 5G, keeps its digits.
_AFTER_LATIN = regex.compile(r"(?r)\p{Latin}[-_ ]?(?:[\d.]+[-/])?")
_BEFORE_LATIN = regex.compile(r"-?\p{Latin}")
_TANWIN = regex.compile(rf"(?<={_ARABIC}\p{{M}}*)(?:{_ALIF}{FATHATAN}|{FATHATAN}(\u0651?){_ALIF})(?!\w)", regex.V1)
_QUOTE = regex.compile('["“”«»]')
_QUOTES = {Quotes.GUILLEMETS: ("«", "»"), Quotes.STRAIGHT: ('"', '"'), Quotes.CURLY: ("”", "“")}
_OWN_MARKS = {",": "\N{ARABIC COMMA}", ";": "\N{ARABIC SEMICOLON}", "?": "\N{ARABIC QUESTION MARK}"}
_MARK = regex.compile(
    rf"(?<={_ARABIC}[\p{{M}}\p{{Cf}})\]\"»”“]*) *[,;?\u060c\u061b\u061f]|[,;](?= {_ARABIC})", regex.V1
)
_REGIONS = {
    Months.EGYPTIAN: (0,),
    Months.LEVANTINE: (1,),
    Months.BOTH: (1, 0),
    Months.ALGERIAN: (2,),
    Months.MOROCCAN: (3,),
}


def with_choices(style: Style, choices: Mapping[str, str | float]) -> Style:
    """With other values, given by name, for some of its aspects."""
    return replace(style, **{aspect: type(getattr(style, aspect))(choice) for aspect, choice in choices.items()})


def departures(text: str, style: Style, language: str = ARABIC, source: str = "") -> list[Departure]:
    """What to change in a translation of `source`, in order. None overlaps another, or touches a literal."""
    aspects = {
        ARABIC: {
            "digits": _digits(text, style.digits),
            "months": _months(text, style.months),
            "tanwin": _tanwin(text, style.tanwin),
            "quotes": _quotes(text, style.quotes),
            "punctuation": _punctuation(text),
        },
        ENGLISH: {
            "article": articles(text, style.article),
            "dates": dates(text, style.dates, source),
            "spelling": spellings(text, style.spelling),
        },
    }
    found = [
        Departure(start, end, fix, aspect)
        for aspect, fixes in aspects.get(language, {}).items()
        if getattr(style, aspect) != "any"
        for start, end, fix in fixes
        if text[start:end] != fix
    ]
    if not found:
        return []
    kept = [at for at in literals(text) if at.kind is not LiteralKind.PHONE or style.digits is Digits.EASTERN]
    return sorted(each for each in found if not overlaps_any(each, kept))


def in_style(draft: TaggedText, languages: LanguagePair, style: Style, source: str = "") -> TaggedText:
    """A draft in the client's style, with the direction marks that it needs."""
    draft = styled(draft, style, languages.target, source)
    return unscrambled(draft) if is_right_to_left(languages.target) else draft


def styled(tagged: TaggedText, style: Style, language: str = ARABIC, source: str = "") -> TaggedText:
    for departure in reversed(departures(tagged.text, style, language, source)):
        # The space before a cross-reference is not one before the comma that follows it.
        inside = (
            at for at, code in tagged.codes if departure.start < at < departure.end and code.kind is CodeKind.STANDALONE
        )
        start = max(inside, default=departure.start) if departure.aspect == "punctuation" else departure.start
        tagged = tagged.replace(start, departure.end, departure.fix)
    return tagged


def _digits(text: str, digits: Digits) -> Fixes:
    for found in _NUMBER.finditer(text):
        western = western_digits(found[0]).translate(_WESTERN_SEPARATORS)
        if digits is Digits.WESTERN:
            yield *found.span(), western
        elif not _AFTER_LATIN.match(text, 0, found.start()) and not _BEFORE_LATIN.match(text, found.end()):
            # The stops of a date or a section number are not decimal points.
            table = _EASTERN if _AMOUNT.fullmatch(western) else _EASTERN | str.maketrans(".,", ".,")
            if not all(0x0660 <= ord(digit) <= 0x0669 for digit in found[0] if digit.isdigit()):
                yield *found.span(), western.translate(table)


def _months(text: str, names: Months) -> Fixes:
    for month in months(text):
        yield month.start, month.end, "/".join(month_name(month.number, region) for region in _REGIONS[names])


def _tanwin(text: str, tanwin: Tanwin) -> Fixes:
    ending = {Tanwin.ON_ALIF: _ALIF + FATHATAN, Tanwin.BEFORE_ALIF: FATHATAN + _ALIF, Tanwin.OMITTED: _ALIF}[tanwin]
    for found in _TANWIN.finditer(text):
        if not (found[1] and tanwin is Tanwin.BEFORE_ALIF):
            yield *found.span(), (found[1] or "") + ending


def _quotes(text: str, quotes: Quotes) -> Fixes:
    """Only the outermost marks: a quotation inside another takes different ones."""
    if not has_arabic(text) or '="' in text:
        return
    opening, closing = _QUOTES[quotes]
    depth = 0
    for found in _QUOTE.finditer(text):
        before, after = text[max(0, found.start() - 1) : found.start()], text[found.end() : found.end() + 1]
        is_free_before, is_free_after = not before.strip() or before in "([", not after.strip()
        if before.isdigit() and not depth and found[0] == '"':
            continue
        if (is_free_before and not is_free_after) if depth else (is_free_before or after.isalnum()):
            depth += 1
            if depth == 1:
                yield *found.span(), opening
        else:
            depth = max(0, depth - 1)
            if not depth:
                yield *found.span(), closing


def _punctuation(text: str) -> Fixes:
    for found in _MARK.finditer(text):
        yield *found.span(), _OWN_MARKS.get(found[0][-1], found[0][-1])
