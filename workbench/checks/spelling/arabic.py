"""Arabic words with the wrong hamza, ta marbuta or ya, and words that nothing knows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from workbench.checks import usage
from workbench.checks.finding import Finding
from workbench.checks.grammar.words import word_of
from workbench.checks.pair import Pair
from workbench.checks.shelf import Shelf
from workbench.checks.spelling.familiar import is_in_memory, is_in_terms
from workbench.checks.spelling.names import is_transliteration
from workbench.checks.vocabulary import ARTICLE, TA_MARBUTA, listed, members, without_proclitics
from workbench.morphology.entries import letters_of
from workbench.text.languages import ARABIC
from workbench.text.script import DIACRITICS
from workbench.text.words import Token

_LETTERS = re.compile("[\u0621-\u064a]{2,}")
_CONFUSED = [(re.compile(pair[: pair.index(">")]), pair.partition(">")[2]) for pair in members("confused")]
LONGEST_WORD = 30
# How many times commoner another spelling must be: the lexicon's own, one further off, and one to beat a listed word.
_ODDS, _ODDS_AGAINST_UNLISTED, _ODDS_AGAINST_LEXICON = 2, 8, 60
_CLEAR_LEAD = 8
_COMMON, _VERY_COMMON = 3, 100
_ALPHABET = [chr(code) for code in (*range(0x0621, 0x063B), *range(0x0641, 0x064B))]


@dataclass(frozen=True, slots=True)
class _Verdict:
    is_known: bool
    better: tuple[str, ...] = ()
    """The spellings that were more likely meant, likeliest first."""
    is_certain: bool = False


_RIGHT = _Verdict(is_known=True)


def orthography(pair: Pair) -> Iterator[Finding]:
    for token, letters, verdict in _doubtful(pair):
        is_rare = usage.count(verdict.better[0]) < 200 if verdict.better else False
        if not verdict.better or (is_rare and is_transliteration(letters, _names(pair), strictly=True)):
            continue
        wanted = verdict.better[0]
        fix = _with_marks_of(token.text, wanted) if verdict.is_certain else None
        values = {"word": token.text, "wanted": " / ".join(verdict.better[: 1 if verdict.is_certain else 2])}
        yield Finding("“{word}” is spelled “{wanted}”.", token, values, fix, is_misspelling=True)


def unknown_words(pair: Pair) -> Iterator[Finding]:
    for token, letters, verdict in _doubtful(pair):
        if verdict.is_known or verdict.better or is_transliteration(letters, pair.source.letters):
            continue
        if not pair.shelf.ask(_is_familiar, letters) and not is_in_terms(pair, letters):
            yield Finding("“{word}” is not a known word.", token, {"word": token.text}, is_misspelling=True)


def _doubtful(pair: Pair) -> Iterator[tuple[Token, str, _Verdict]]:
    shelf, target = pair.shelf, pair.target
    for token in target.tokens:
        if (verdict := shelf.ask(_judged, token.text)) is not _RIGHT:
            letters = letters_of(token.text)
            # A code inside a word may stand for some of its letters, and a source word is not the translator's.
            is_whole = not any(token.start < at < token.end for at, _ in target.tagged.codes)
            is_own = any(rest in shelf.word_list for rest in without_proclitics(letters))
            if is_whole and not is_own and token.text not in pair.source.letters:
                yield token, letters, verdict


def _names(pair: Pair) -> list[str]:
    return [word for word in pair.source.letters if not word.islower()]


def _is_familiar(shelf: Shelf, letters: str) -> bool:
    return is_in_memory(shelf, letters, ARABIC)


def _judged(shelf: Shelf, text: str) -> _Verdict:
    letters = letters_of(text)
    if not _LETTERS.fullmatch(letters) or letters in listed("proclitics", "accepted", "latin letter"):
        return _RIGHT
    if len(letters) > LONGEST_WORD:
        return _Verdict(is_known=False)
    known = spellings(shelf, letters)
    is_listed, times = letters in known, usage.count(letters)
    if is_listed:
        rivals = {word for word in known if usage.count(word) > _ODDS_AGAINST_LEXICON * (times + 0.5)}
        rivals = rivals if rivals and text == letters and not _is_plausible(shelf, letters) else set()
    else:
        rivals = {word for word in known if _is_commoner(word, letters)}
        others = (word for word in reseated(letters) if usage.count(word) > _ODDS_AGAINST_UNLISTED * times)
        rivals |= {word for word in others if word in spellings(shelf, word) or usage.count(word) > 20 * (times + 0.5)}
    if rivals:
        best, *rest = sorted(rivals, key=lambda word: (-usage.count(word), word))
        is_certain = all(usage.count(best) > _CLEAR_LEAD * (usage.count(other) + 0.5) for other in rest)
        return _Verdict(is_listed, (best, *rest), is_certain and not is_listed)
    return _RIGHT if is_listed or times or _is_derived(letters) else _Verdict(is_known=False)


def _is_plausible(shelf: Shelf, letters: str) -> bool:
    """A final ha is a pronoun, which an adjective seldom takes, and which is far rarer than a ta marbuta."""
    word = shelf.ask(word_of, letters)
    return bool(word.readings) and not (
        word.is_noun and usage.count(letters[:-1] + TA_MARBUTA) > 150 * (usage.count(letters) + 0.5)
    )


def _is_commoner(rival: str, letters: str) -> bool:
    """As it stands, or else, for a rare word, under any clitics that the two share."""
    if usage.count(letters) >= _COMMON:
        return usage.count(rival) >= _ODDS * usage.count(letters)
    cuts = [
        len(letters) - len(rest) for rest in without_proclitics(letters) if letters[: -len(rest)] == rival[: -len(rest)]
    ]
    ours, theirs = (sum(usage.count(word[cut:]) for cut in cuts) for word in (letters, rival))
    return theirs >= _ODDS * ours


def _is_derived(letters: str) -> bool:
    """Whether it is a word of the corpus under other clitics, or with another of the endings that any noun takes."""
    rests = [rest for rest in without_proclitics(letters) if len(rest) > 3]
    if any(usage.count(rest) + usage.habits(rest).definite >= 2 for rest in rests):
        return True
    endings = ("", *members("free ending"))
    stems = {rest.removesuffix(ending) for rest in rests for ending in endings if rest.endswith(ending)}
    forms = (stem + ending for stem in stems if len(stem) > 3 for ending in endings)
    return any(usage.count(form) + usage.count(ARTICLE + form) >= _COMMON for form in forms) and not _has_twin(letters)


def _has_twin(letters: str) -> bool:
    """Whether a very common word is one slip away, which makes a slip the likelier story."""
    return any(usage.count(slip) > _VERY_COMMON for slip in slips(letters))


def spellings(shelf: Shelf, letters: str) -> set[str]:
    """How the lexicon spells the words that these letters could be."""
    lexicon = shelf.morphology.lexicon()
    assert lexicon
    return {
        prefix.letters + stem.letters + suffix.letters
        for stem, affixes in lexicon.matches(letters)
        for prefix, suffix in affixes
    }


def reseated(letters: str) -> Iterator[str]:
    """The word with a hamza on another seat, or with the open ta for ta marbuta or the reverse."""
    for written, meant in _CONFUSED:
        for found in written.finditer(letters):
            yield letters[: found.start()] + meant + letters[found.end() :]


def slips(letters: str) -> Iterator[str]:
    """The words that a letter dropped, added, changed or swapped would make."""
    for cut in range(len(letters) + 1):
        head, tail = letters[:cut], letters[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in _ALPHABET:
            yield head + letter + tail
            yield head + letter + tail[1:]


def _with_marks_of(written: str, letters: str) -> str:
    """Other letters under a word's diacritics, where they are as many."""
    if len(letters) != len(letters_of(written)):
        return letters
    remaining = iter(letters)
    return "".join(sign if sign in DIACRITICS or not letters_of(sign) else next(remaining) for sign in written)
