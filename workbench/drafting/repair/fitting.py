"""Fitting a phrase from elsewhere into a stored translation: its spaces, clitics, article and capital."""

from collections.abc import Iterator
from functools import lru_cache

import regex

from workbench.drafting.repair.bitext import Sentence
from workbench.drafting.term_forms import english_plural
from workbench.language.clitics import ARTICLE
from workbench.language.english_stems import bases
from workbench.language.english_words import is_listed
from workbench.language.letters import WAW, letters_of
from workbench.language.splicing import VOWEL_SOUND, edited, rejoined
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.morphemes import Role
from workbench.morphology.schemes.joining import with_proclitics
from workbench.text.script import KASHIDA, has_arabic

_OPENS = regex.compile(rf"(?:[\p{{Ps}}\p{{Pi}}/]|(?<!\S)[\"']|\w[-']|{KASHIDA}|(?<!\S){WAW})$")
_CLOSES = regex.compile(r"[\p{Pe}\p{Pf}.,:;!?%/\u060c\u061b\u061f]|[\"'](?![\w(])|[-']\w")
_INDEFINITE = regex.compile(r"(?<!\w)[Aa]n?$")
_FIRST = regex.compile(r"[\p{L}\p{M}\u0640]*")
_TITLED = regex.compile(r"\p{Lu}\p{Ll}*(?!\w)")
_SENTENCE_END = regex.compile(r"(?:^\W*|[.!?] )$")


def spliced(target: Sentence, run: range, phrase: str) -> str:
    """The target with the phrase in the place of these tokens."""
    start, end = target.span(run)
    head, tail = target.text[:start], target.text[end:]
    if run and phrase and phrase[0].isalnum() == target.text[start].isalnum():
        start, _, phrase = rejoined(target.text, (start, end, phrase))
        head = target.text[:start]
    else:
        head = _spaced(head.rstrip(), phrase or tail.lstrip())
    if not (run and phrase and phrase[-1].isalnum() == target.text[end - 1].isalnum()):
        rest = tail.lstrip()
        tail = _spaced(head + phrase, rest)[len(head + phrase) :] + rest if phrase else rest
    if _SENTENCE_END.search(head) and target.text[len(head) : len(head) + 1].isupper():
        tail = tail if run else in_lower_case(tail)
        phrase, tail = (_capitalised(phrase), tail) if phrase else ("", _capitalised(tail))
    rest = phrase + tail
    if head.endswith(" ") and (article := _INDEFINITE.search(head[:-1])) and rest[:1].islower():
        head = edited(head, [(article.start() + 1, article.end(), "n" * bool(regex.match(VOWEL_SOUND, rest)))])
    return head + rest


def variants(morphology: Morphology, phrase: str, replaced: str, *, is_name: bool = False) -> Iterator[str]:
    """The phrase as it is, and as it might be written in the place of another."""
    yield phrase
    first, old = _first(phrase), _first(replaced)
    if not first:
        return
    lead, was_definite, _ = _parts(morphology, old) if has_arabic(old) else ((), None, "")
    if is_name:
        host = phrase.removeprefix(ARTICLE)
        yield with_proclitics([*lead, *[ARTICLE] * (host != phrase)], host)
    elif has_arabic(first):
        own, is_definite, host = _parts(morphology, first)
        # An adjective after it would have to follow suit, and an owner allows no article.
        second = _first(phrase[len(first) :].lstrip())
        is_free = not has_arabic(second) or (is_definite and is_surely_noun(morphology, second))
        for article in {is_definite, is_definite if was_definite is None else was_definite, not is_definite}:
            if article != is_definite and not (_takes_article(morphology, first) and is_free):
                continue
            for clitics in {lead, own}:
                yield with_proclitics([*clitics, *[ARTICLE] * article], host) + phrase[len(first) :]
    elif lead:
        letters = "".join(lead)
        yield letters + KASHIDA * (letters != WAW) + phrase
    elif old[:1].isupper():
        yield _capitalised(phrase)
    else:
        yield in_lower_case(phrase)


def with_other_article(morphology: Morphology, word: str) -> str | None:
    """A noun loses its article when it gains an owner, and takes it when it loses one."""
    if not has_arabic(word) or not _takes_article(morphology, word):
        return None
    lead, is_definite, host = _parts(morphology, word)
    return with_proclitics([*lead, *[ARTICLE] * (not is_definite)], host)


def in_other_numbers(morphology: Morphology, word: str) -> list[str]:
    """A noun's singular, or its plural."""
    if not has_arabic(word):
        return [*(base for base in bases(word) if is_listed(base)), english_plural(word)]
    reading = morphology.readings(word)[0]
    others = (reinflect(morphology, reading, num=number) for number in "sp" if reading.pos == "noun")
    return [other.spelling for other in others if other and other.num != reading.num]


def clitics_of(morphology: Morphology, word: str) -> tuple[tuple[str, ...], bool]:
    """The conjunction and preposition written onto a word, and whether it has the article."""
    return _parts(morphology, word)[:2] if has_arabic(word) else ((), False)


def without_preposition(morphology: Morphology, word: str) -> str | None:
    """A noun without the one clitic that is written onto it."""
    lead, is_definite, host = _parts(morphology, word)
    is_noun = len(lead) == 1 and not morphology.readings(word)[0].pos.startswith(("prep", "pron"))
    return ARTICLE * is_definite + host if is_noun else None


def is_verb(morphology: Morphology, word: str) -> bool:
    return any(reading.pos == "verb" for reading in morphology.readings(word)[:2])


def is_surely_noun(morphology: Morphology, word: str) -> bool:
    readings = morphology.readings(word)
    return readings[0].pos == "noun" and not any(each.pos == "adj" for each in readings[:4])


def _first(text: str) -> str:
    return found[0] if (found := _FIRST.match(text)) else ""


@lru_cache(1024)
def _parts(morphology: Morphology, word: str) -> tuple[tuple[str, ...], bool, str]:
    """The proclitics before the article, whether the article is there, and the rest."""
    morphemes = morphology.readings(word)[0].morphemes
    start = next((each for each in morphemes if each.role in (Role.STEM, Role.INFLECTION)), None)
    before = morphemes[: morphemes.index(start)] if start else ()
    lead = tuple(letters_of(each.form) for each in before if each.role is not Role.ARTICLE)
    return lead, len(lead) < len(before), word[start.start :] if start else word


def _takes_article(morphology: Morphology, word: str) -> bool:
    reading = morphology.readings(word)[0]
    return reading.pos in ("noun", "adj") and not reading.enc0.endswith("poss")


def _spaced(head: str, following: str) -> str:
    is_joined = not head or not following or _OPENS.search(head[-2:]) or _CLOSES.match(following)
    return head if is_joined else head + " "


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:] if _first(text).islower() else text


def in_lower_case(text: str) -> str:
    """With its first word so, unless that is a name."""
    at = len(text) - len(text.lstrip())
    word = _TITLED.match(text, at)
    is_common = word and word[0] != "I" and is_listed(word[0].lower())
    return text[:at] + text[at].lower() + text[at + 1 :] if is_common else text
