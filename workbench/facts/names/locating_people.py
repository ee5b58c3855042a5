"""Where a text has a person's name that is known in the other script, in whatever spelling."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from rapidfuzz.distance import Indel

from workbench.facts.names import people
from workbench.facts.names.cues import cues, cuts, is_ordinary, listed, paired
from workbench.facts.names.line import Line
from workbench.facts.names.name import Bearer, Name, Rendering
from workbench.facts.names.romanisation import are_well_known, is_pedigree, is_romanisation, spells
from workbench.facts.names.writing import spellings
from workbench.language import usage
from workbench.language.english_words import is_listed
from workbench.language.sounds import plain, sound_key
from workbench.text.script import fold, has_arabic
from workbench.text.words import Token, word_texts

_MOST_WORDS = 3
_COMMON_WORD = 30
_ROUGHLY = 0.6
_JOINING = frozenset(("", "-", ".", "'", "\N{RIGHT SINGLE QUOTATION MARK}", "\N{LEFT SINGLE QUOTATION MARK}", "`"))
_COMMAS = ",", "\N{ARABIC COMMA}"


class _Words(NamedTuple):
    first: int
    end: int
    clitics: str


_Run = dict[int, _Words]
"""The words that spell some of a name's parts, by each part's index."""


class PeopleIn:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._used: set[int] = set()
        self._next = 0

    def rendering(self, name: Name) -> Rendering:
        """The parts must stand together and in order, but for a family name that is put first."""
        line = self._line
        wanted = [at for at, part in enumerate(name.parts) if not _is_optional(part.text)] or [0]
        best: _Run = {}
        for at in self._order():
            for opening in range(len(wanted) - len(best)):
                best = max(best, self._run(name.parts, wanted[opening:], at), key=len)
            if len(best) == len(wanted):
                break
        if len(best) < len(wanted) > 1 and (joined := self._as_one_word(name)):
            best = dict.fromkeys(wanted, joined)
        if not best:
            return Rendering(name, None, name.may_be_translated)
        if lacking := [each for each in wanted if each not in best]:
            best |= self._put_first(name.parts, lacking, best)
        spans = {
            at: (line.start_after(own.first, own.clitics), line.tokens[own.end - 1].end) for at, own in best.items()
        }
        first, self._next = min(each.first for each in best.values()), max(each.end for each in best.values())
        self._used.update(range(first, self._next))
        start = min(start for start, _ in spans.values())
        if wanted[0] and line.preceding(first):
            # The Abu or the Al that the name opens with
            clitics = next((own for own, word in cuts(line.letters[first - 1]) if _is_optional(word)), None)
            start = start if clitics is None else line.start_after(first - 1, clitics)
        parts = tuple(map(spans.get, range(len(name.parts))))
        is_whole = len(best) == len(wanted) or (0 in best and _is_coined_with_a_trade(name))
        is_right = is_whole and all(self._has_kunya(name.parts, *each) for each in best.items())
        return Rendering(name, (start, line.tokens[self._next - 1].end), is_right, parts)

    def _has_kunya(self, parts: Sequence[Token], part: int, words: _Words) -> bool:
        """Abu Bakr is not Bakr, nor Umm Bakr. It may be written as one word."""
        if not (kind := part and _kunya(parts[part - 1].text)):
            return True
        letters = self._line.letters
        near = (word for each in letters[max(0, words.first - 2) : words.first] for _, word in cuts(each))
        return kind in map(_kunya, near) or letters[words.first][len(words.clitics) :].startswith(listed(kind))

    def _as_one_word(self, name: Name) -> _Words | None:
        whole = " ".join(part.text for part in name.parts)
        found = (self._spelling(whole, at, is_first=True) for at in self._order() if len(self._line.letters[at]) > 5)
        return next(
            (
                words
                for words in found
                if words
                and words.end == words.first + 1
                and sound_key(whole) == sound_key(self._line.letters[words.first][len(words.clitics) :])
            ),
            None,
        )

    def _order(self) -> Iterator[int]:
        """From where the last name ended, so that a list of names is read once. Words in use come last."""
        onward = chain(range(self._next, len(self._line)), range(self._next))
        yield from (at for at in onward if at not in self._used)
        yield from sorted(self._used)

    def _run(self, parts: Sequence[Token], wanted: Sequence[int], at: int) -> _Run:
        found: _Run = {}
        missed = 0
        for part in wanted:
            starts = self._starts(at, missed) if found else (at,)
            ways = [parts[part].text]
            ways += [f"{parts[part - 1].text} {ways[0]}"] if part and _may_be_joined(parts[part - 1].text) else []
            spelled = (
                self._spelling(way, each, not found) for each in starts for way in ways[: 1 + self._is_long(each)]
            )
            if words := next(filter(None, spelled), None):
                found[part], at, missed = words, words.end, 0
            elif not found:
                break
            else:
                missed += 1
        return found

    def _is_long(self, at: int) -> bool:
        """Whether a word could hold Abu or Ben and the name after it."""
        return len(self._line.letters[at]) > 4

    def _starts(self, at: int, missed: int) -> Iterator[int]:
        """Where the next part may stand: past particles and initials, and past what took a lost part's place."""
        spare = 2 * missed + 1
        while at < len(self._line) and spare >= 0:
            yield at
            spare -= not _is_optional(self._line.letters[at])
            at += 1

    def _is_maghrebi(self, part: str, at: int) -> bool:
        """French writes an "a" for the short vowel of Saleh, which elsewhere would make another name."""
        found = people.in_arabic(part) if self._line.preceding(at) == "ben" else None
        return found is not None and any(
            plain(self._line.letters[at]) == plain(each).replace("e", "a") for each in found.latin
        )

    def _put_first(self, parts: Sequence[Token], lacking: list[int], found: _Run) -> _Run:
        """The family name comes first in an index, with a comma, and in much of Asia without."""
        first = min(each.first for each in found.values())
        known = (people.in_arabic(part.text) or people.in_latin(part.text) for part in parts)
        is_arab = any(each and each.is_arab for each in known)
        if lacking[0] < max(found) or (is_arab and self._line.gaps[first] not in _COMMAS):
            return {}
        return next(
            filter(None, (self._run(parts, lacking, at) for at in range(max(0, first - _MOST_WORDS), first))), {}
        )

    def _spelling(self, part: str, at: int, is_first: bool) -> _Words | None:
        line, word = self._line, self._line.letters[at]
        if has_arabic(word) == has_arabic(part):
            copied = word_texts(part.lower())
            is_copied = list(map(plain, line.letters[at : at + len(copied)])) == list(map(plain, copied))
            return _Words(at, at + len(copied), "") if is_copied else None
        end = at
        while word[0].isalpha() and (
            end == at or (end < min(len(line), at + _MOST_WORDS) and line.gaps[end] in _JOINING)
        ):
            end += 1
            if has_arabic(part):
                is_named = any(token.text[0].isupper() for token in line.tokens[at:end]) or line.text.islower()
                if is_named and (_in_latin(part, line.letters[at:end]) or self._is_maghrebi(part, at)):
                    return _Words(at, end, "")
                continue
            for clitics, rest in cuts(word) if is_first else [("", word)]:
                if _in_arabic(part, [rest, *line.letters[at + 1 : end]], word):
                    return _Words(at, end, clitics)
        return None


def _in_latin(part: str, words: Sequence[str]) -> bool:
    """Several words, or an ordinary one, must spell a name to the letter: some would sound like it by chance."""
    latin = plain("".join(words))
    if not spells(part, latin):
        return len(words) == 1 and not is_listed(latin) and _is_roughly(part, latin)
    if len(words) == 1 and not is_listed(words[0]):
        return True
    return is_romanisation(part.split(), latin) or latin in map(plain, islice(spellings(part), 6))


def _in_arabic(part: str, words: Sequence[str], with_clitics: str) -> bool:
    arabic = " ".join(words)
    if len(words) > 2 or not spells(arabic, part):
        return len(words) == 1 and not is_ordinary(with_clitics) and _is_roughly(arabic, part)
    is_common = is_ordinary(with_clitics) and usage.count(with_clitics) > _COMMON_WORD
    if (len(words) == 1 and not is_common) or fold(arabic) in map(fold, islice(spellings(part), 3)):
        return True
    if len(words) > 1 and not is_common and sound_key(arabic) == sound_key(part):
        return True
    return is_romanisation(list(words), plain(part)) and with_clitics not in cues("function word")


def _is_roughly(arabic: str, latin: str) -> bool:
    """Nobody can be sure how a rare foreign name is said, so most of its sounds will do."""
    if people.in_arabic(arabic) or is_pedigree(arabic) or people.in_latin(latin) or min(len(arabic), len(latin)) < 4:
        return False
    keys = sound_key(arabic), sound_key(latin)
    is_alike = min(map(len, keys)) > 1 and Indel.normalized_similarity(*keys) > _ROUGHLY
    return is_alike and not are_well_known(arabic, latin)


def _kunya(word: str) -> str:
    """Whether a word is Abu or Umm, in either script."""
    return next((kind for kind in ("kunya m", "kunya f") if word.lower() in cues(kind)), "")


def _may_be_joined(word: str) -> bool:
    """Abuzeid, Benaissa."""
    return word in paired("particle") or word.lower() in paired("en particle") or bool(_kunya(word))


def _is_optional(part: str) -> bool:
    """Translators add and drop "bin" and initials, and Arabic writes "de" and "van" onto the next word."""
    word = part.lower()
    is_particle = word in paired("particle") or (word in paired("en particle") and part != "Ben")
    return is_particle or len(word) == 1 or word in ("al", "el")


def _is_coined_with_a_trade(name: Name) -> bool:
    """In Northstar Cold Chain, the ordinary words after the coined one may be translated."""
    coined, *rest = (is_listed(part.text.lower()) for part in name.parts)
    return name.bearer is Bearer.BODY and not coined and all(rest)
