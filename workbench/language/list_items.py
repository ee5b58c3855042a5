"""The semicolon that ends an item of a list, and the "and" or "or" after it, which a model turns into a full stop."""

import re

from workbench.text.buckwalter import to_arabic
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import has_arabic
from workbench.text.spans import overlaps_any

_ARABIC_SEMICOLON = "\N{ARABIC SEMICOLON}"
_JOINERS = (("", ""), ("and", to_arabic("w")), ("or", to_arabic(">w")), ("and/or", "/".join(to_arabic("w >w").split())))
_JOINER = "|".join(word for pair in _JOINERS[1:] for word in pair)
_ENDING = re.compile(rf"[;{_ARABIC_SEMICOLON}](?: ?({_JOINER}))?$")
_ANY_ENDING = re.compile(
    rf"(?:[\s,;\u060c{_ARABIC_SEMICOLON}]{{1,3}}(?:{_JOINER}))?[\s.,;\u060c{_ARABIC_SEMICOLON}]{{0,4}}$"
)
_ABBREVIATION = re.compile(r"(?:\b(?:Ltd|Inc|Co|etc)|\.[A-Za-z])$")


def ended_alike(source: str, output: str, languages: LanguagePair) -> str:
    """The output with the ending of its source, if that is an item between Arabic and English."""
    ending, is_arabic = _ENDING.search(source), languages.target == ARABIC
    if not ending or not languages.is_arabic_and_english or has_arabic(output) != is_arabic:
        return output
    # The semicolon of `&copy;` ends no item.
    if overlaps_any(ending.span(), literals(source)) or not (body := _body(output)):
        return output
    joiner = next(pair[is_arabic] for pair in _JOINERS if (ending[1] or "") in pair)
    stop = "." * bool(_ABBREVIATION.search(body))
    return f"{body}{stop}{_ARABIC_SEMICOLON if is_arabic else ';'} {joiner}".rstrip()


def _body(output: str) -> str:
    """The output without whatever ending it has. A literal stays whole."""
    last = max((each.end for each in literals(output)), default=0)
    return output[:last] + _ANY_ENDING.sub("", output[last:], count=1)
