"""The semicolon that ends an item of a list, and the "and" or "or" after it, which a model turns into a full stop."""

import re

from workbench.text.buckwalter import to_arabic
from workbench.text.script import has_arabic

_ARABIC_SEMICOLON = "\N{ARABIC SEMICOLON}"
_JOINERS = (("", ""), ("and", to_arabic("w")), ("or", to_arabic(">w")), ("and/or", "/".join(to_arabic("w >w").split())))
_JOINER = "|".join(word for pair in _JOINERS[1:] for word in pair)
_ENDING = re.compile(rf"[;{_ARABIC_SEMICOLON}](?: ?({_JOINER}))?$")
_ANY_ENDING = re.compile(
    rf"(?:[\s,;\u060c{_ARABIC_SEMICOLON}]{{1,3}}(?:{_JOINER}))?[\s.,;\u060c{_ARABIC_SEMICOLON}]{{0,4}}$"
)
_ABBREVIATION = re.compile(r"(?:\b(?:Ltd|Inc|Co|etc)|\.[A-Za-z])$")


def ended_alike(source: str, output: str) -> str:
    """The output with the ending of its source, if that is an item between Arabic and English."""
    ending = _ENDING.search(source)
    if not ending or has_arabic(source) == has_arabic(output) or not (body := _ANY_ENDING.sub("", output, count=1)):
        return output
    is_arabic = has_arabic(output)
    joiner = next(pair[is_arabic] for pair in _JOINERS if (ending[1] or "") in pair)
    stop = "." * bool(_ABBREVIATION.search(body))
    return f"{body}{stop}{_ARABIC_SEMICOLON if is_arabic else ';'} {joiner}".rstrip()
