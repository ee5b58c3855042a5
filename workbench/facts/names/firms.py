"""Finding companies by their legal form. The words that say what one does are translated, and the rest are its name."""

from collections.abc import Collection, Iterator
from functools import cache

import regex

from workbench.facts.names.cues import cues, ends_with, is_definite, is_ordinary, listed
from workbench.facts.names.line import Line
from workbench.facts.names.name import Bearer, Name
from workbench.language.clitics import ARTICLE
from workbench.language.english_words import is_listed
from workbench.language.letters import LAM, WAW
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC
from workbench.text.script import fold, has_arabic
from workbench.text.words import Token

_MOST_WORDS, _REACH = 8, 200
_LONGEST_NAME = 3
_INNER_STOP = regex.compile(r"\.(?= ?[,;)\u060c]| [\p{Ll}\p{Arabic}(])")


def firms(line: Line, language: str, taken: Collection[int]) -> Iterator[Name]:
    """`taken` are the starts of the words that belong to places."""
    forms = {found.start() for found in _legal_form().finditer(line.text)}
    for form in (at for at, token in enumerate(line.tokens) if token.start in forms):
        words = (_in_arabic if language == ARABIC else _in_english)(line, form)
        if line.letters[form] in cues("adjective too") and not _is_called_so(line, words):
            continue
        own: list[Token] = []
        for at in words:
            token = line.tokens[at]
            describes = _describes(line.letters[at]) or (own and _is_a_purpose(line, at))
            if not (token.start in taken or describes) and not (own and line.gaps[at] not in "-"):
                own.append(Token(line.letters[at], token.start, token.end) if language == ARABIC else token)
            elif own or language == ARABIC:
                break
        # Gulf Steel has only words that describe it, and may as well be translated.
        is_described = language != ARABIC and not own and not any(line.tokens[at].start in taken for at in words)
        if is_described and len(words) > 1 and line.letters[form] not in cues("adjective too"):
            own = [line.tokens[at] for at in words]
        if 0 < len(own) <= _LONGEST_NAME and not any(each.text.isupper() and len(each.text) < 5 for each in own):
            start, end = own[0].start, own[-1].end
            parts = _with_articles(own, line.text)
            yield Name(line.text[start:end], start, end, Bearer.BODY, parts, may_be_translated=is_described)


def trade_and_form(text: str, start: int) -> tuple[int, str] | None:
    """Where the words after a company's name end, and their translation. None if one of them is not listed."""
    if not (form := _legal_form().search(text, start, start + _REACH)):
        return None
    is_bracketed = text[form.start() - 1] == "(" and text.startswith(")", form.end())
    words, translated = text[start : form.start() - is_bracketed].replace(",", " ").split(), list[str]()
    words.append(form[0])
    while words:
        size = next((size for size in range(len(words), 0, -1) if _key("".join(words[:size])) in _translations()), 0)
        if not size and translated and (trade := _second_trade(words[0])):
            translated.append("and")
            words[0] = trade
            continue
        if not size and len(words) > 1:
            return None
        translated.append(_translations()[_key("".join(words[:size]))] if size else form[0])
        del words[: size or 1]
    # Its last stop may be the sentence's too.
    has_stop = _INNER_STOP.match(text, form.end())
    return form.end() + bool(has_stop or is_bracketed), " ".join(translated)


def _second_trade(word: str) -> str | None:
    """Arabic's "for trade and contracting" has one "for". The table has each trade with its own."""
    return LAM + LAM + word.removeprefix(WAW + ARTICLE) if word.startswith(WAW + ARTICLE) else None


def legal_form_spans(text: str) -> list[tuple[int, int]]:
    return [form.span() for form in _legal_form().finditer(text)]


def abbreviated_forms(arabic: str) -> Iterator[tuple[int, int, str]]:
    """The span of each legal form that is written in initials, and its English."""
    for form in _legal_form().finditer(arabic):
        if "." in form[0] and has_arabic(form[0]) and (english := _translations().get(_key(form[0]))):
            yield *form.span(), english


def _key(words: str) -> str:
    return fold(words).replace(".", "").replace(" ", "").lower()


@cache
def _translations() -> dict[str, str]:
    rows = reversed(list(resource_rows("names/firms.tsv")))
    return {_key(one): other for row in rows for one, other in (row, row[::-1])}


def _is_called_so(line: Line, words: range) -> bool:
    """Whether "Limited" ends a name, as it does not in "Seats Limited" or "a company with limited means"."""
    if words and has_arabic(line.letters[words.start]):
        return all(is_definite(line.letters[at]) or not is_ordinary(line.letters[at]) for at in words)
    goes_on = line.following(words.stop + 1) and line.tokens[words.stop + 1].text.istitle()
    return not goes_on and (len(words) > 1 or not any(is_listed(line.letters[at]) for at in words))


def _in_arabic(line: Line, form: int) -> range:
    """The words between "company" and the legal form."""
    for at in range(form - 1, max(0, form - _MOST_WORDS), -1):
        if line.letters[at] in cues("function word") or not has_arabic(line.letters[at]):
            break
        if ends_with(line.letters, at, "company"):
            return range(at, form)
    return range(0)


def _in_english(line: Line, form: int) -> range:
    """The words with capitals before the legal form. One that opens a sentence may be no part of the name."""
    first = form
    while first > max(0, form - _MOST_WORDS) and line.gaps[first] in (
        ("", ",", ".") if first == form else ("", "-", "&")
    ):
        if not line.tokens[first - 1].text[0].isupper() or line.letters[first - 1] in cues("en before a firm"):
            break
        first -= 1
    return range(first, form)


def _describes(word: str) -> bool:
    is_purpose = word.startswith((LAM + LAM, WAW + LAM + LAM, *listed("and the"))) or word in cues("firm purpose")
    return is_purpose or word in cues("firm word", "en firm word") or not word[0].isalpha()


def _is_a_purpose(line: Line, at: int) -> bool:
    """Whether the word opens what a firm does, as in "for the bottling of water"."""
    word = line.letters[at]
    return word.startswith(LAM) and is_ordinary(word[1:]) and line.following(at + 1).startswith(ARTICLE)


def _with_articles(words: list[Token], text: str) -> tuple[Token, ...]:
    """Al Noor is one part."""
    parts: list[Token] = []
    for word in words:
        start = parts.pop().start if parts and parts[-1].text.lower() in ("al", "el") else word.start
        parts.append(word if start == word.start else Token(text[start : word.end], start, word.end))
    return tuple(parts)


@cache
def _legal_form() -> regex.Pattern[str]:
    longest_first = sorted(listed("legal form"), key=len, reverse=True)
    forms = (regex.escape(form, literal_spaces=True).replace(r"\.", r"(?:\. ?| )") for form in longest_first)
    return regex.compile(rf"(?<![\w.])(?:{'|'.join(forms)})(?!\w)")
