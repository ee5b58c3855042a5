"""Which stretches of a paragraph run right to left. Office takes that from each run's marking, not from its letters."""

from collections.abc import Iterator

import regex

from workbench.text.languages import is_right_to_left

_R = r"\p{Bidi_Class=R}\p{Bidi_Class=AL}"
_L = r"\p{Bidi_Class=L}"
_RIGHT_TO_LEFT = regex.compile(f"[{_R}]")
_RIGHT_TO_LEFT_SPAN = regex.compile(rf"[{_R}](?:[^{_L}\t\n]*[{_R}])?\p{{M}}*")
# Digits that follow Latin letters, or touch them, read with them: `Windows 11`, `3D`.
_LEFT_TO_RIGHT_SPAN = regex.compile(rf"(?:(?<![0-9])[0-9]++)?[{_L}](?:[^{_R}\t\n]*[{_L}0-9])?\p{{M}}*%?")
_BRACKET = regex.compile(r"[()\[\]{}]")
_CLOSERS = regex.compile(rf"[^{_R}\t\n()\[\]{{}}]*[)\]}}]")
_USUAL_REGIONS = {"ar": "SA", "en": "US", "fr": "FR", "de": "DE", "es": "ES", "fa": "IR", "he": "IL", "ur": "PK"}


def has_right_to_left(text: str) -> bool:
    return _RIGHT_TO_LEFT.search(text) is not None


def script_spans(text: str, right_to_left: bool) -> Iterator[tuple[int, bool]]:
    """The end of each stretch of a paragraph with this direction, and whether the stretch runs right to left."""
    if not has_right_to_left(text):
        yield len(text), False
        return
    spans = _embedded_latin(text) if right_to_left else (found.span() for found in _RIGHT_TO_LEFT_SPAN.finditer(text))
    position = 0
    for start, end in spans:
        if start > position:
            yield start, right_to_left
        yield end, not right_to_left
        position = end
    if position < len(text):
        yield len(text), right_to_left


def _embedded_latin(text: str) -> Iterator[tuple[int, int]]:
    """Both brackets of a pair must run the same way, or one of them is drawn backwards."""
    position = 0
    while found := _LEFT_TO_RIGHT_SPAN.search(text, position):
        start, position = found.span()
        opened: list[int] = []
        strays: list[int] = []
        for bracket in _BRACKET.finditer(text, start, position):
            if bracket[0] in "([{":
                opened.append(bracket.start())
            elif opened:
                opened.pop()
            else:
                strays.append(bracket.start())
        while opened and (closer := _CLOSERS.match(text, position)):
            opened.pop()
            position = closer.end()
        if not strays and not opened:
            yield start, position
            continue
        for cut in [*strays, *opened, position]:
            if inner := _LEFT_TO_RIGHT_SPAN.search(text, start, cut):
                yield inner.start(), start + len(text[start:cut].rstrip())
            start = cut + 1


def run_language(language: str, right_to_left: bool, present: str | None) -> str:
    """The tag for a run of this direction in a translation into `language`. A region already named is kept."""
    if right_to_left != is_right_to_left(language):
        if present and is_right_to_left(present.partition("-")[0]) == right_to_left:
            return present
        language = "ar" if right_to_left else "en"
    if present and present.partition("-")[0] == language:
        return present
    return f"{language}-{_USUAL_REGIONS[language]}" if language in _USUAL_REGIONS else language
