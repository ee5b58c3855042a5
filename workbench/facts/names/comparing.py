"""Where a translation has each name of its source, and which it has lost or changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from rapidfuzz.distance import Levenshtein

from workbench.facts.names import gazetteer, people
from workbench.facts.names.cues import cuts, is_ordinary, paired
from workbench.facts.names.line import Line
from workbench.facts.names.name import Bearer, Entity, Name
from workbench.facts.names.reading import names_in
from workbench.facts.names.romanisation import is_romanisation, spells
from workbench.facts.names.writing import spellings
from workbench.language import usage
from workbench.language.clitics import ARTICLE, without_proclitics
from workbench.language.sounds import plain, sound_key
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import has_arabic
from workbench.text.words import Token, word_texts

_MOST_WORDS = 3
_COMMON_WORD = 150
_ENDINGS = "\N{ARABIC LETTER ALEF}\N{ARABIC LETTER YEH}\N{ARABIC LETTER HEH}"
_JOINING = frozenset(("", "-", ".", "'", "\N{RIGHT SINGLE QUOTATION MARK}", "\N{LEFT SINGLE QUOTATION MARK}", "`"))

Span = tuple[int, int]


@dataclass(frozen=True)
class Rendering:
    """What a translation has made of a name."""

    name: Name
    span: Span | None
    """Where it stands, or else what stands in its place. None if nothing does, or if it is only alluded to."""
    is_right: bool
    parts: tuple[Span | None, ...] = ()
    """Where each part of a person's name stands."""


@lru_cache(512)
def renderings(source: str, target: str, languages: LanguagePair) -> tuple[Rendering, ...]:
    """One for each name of the source. A name that comes twice may be rendered once."""
    if {languages.source, languages.target} != {ARABIC, ENGLISH} or not (names := names_in(source, languages.source)):
        return ()
    reader = _Target(target, languages.target)
    found = [reader.person(name) if name.parts else reader.place(name) for name in names]
    if all(each.is_right for each in found):
        return tuple(found)
    return tuple(_with_usurpers(found, names_in(target, languages.target)))


def rendering(person: Name, spelling: str) -> Rendering:
    return _Target(spelling, ARABIC if has_arabic(spelling) else ENGLISH).person(person)


def lost_names(source: str, target: str, languages: LanguagePair) -> list[Name]:
    return [each.name for each in renderings(source, target, languages) if not each.is_right]


def _with_usurpers(found: Sequence[Rendering], theirs: Sequence[Name]) -> Iterator[Rendering]:
    """A wrong rendering gets the span of the target's name that has some of its parts, or that answers to no other."""
    right = {at for each in found if each.is_right and each.span for at in range(*each.span)}
    spare = [name for name in theirs if right.isdisjoint(range(name.start, name.end))]
    for each in found:
        if each.is_right:
            yield each
            continue
        span = each.span
        alike = [name for name in spare if (name.bearer is Bearer.PERSON) == (each.name.bearer is Bearer.PERSON)]
        if span:
            alike = [name for name in alike if name.start < span[1] and span[0] < name.end]
        if alike:
            spare.remove(other := alike[0])
            span = min(other.start, span[0]) if span else other.start, max(other.end, span[1]) if span else other.end
        yield Rendering(each.name, span, False, each.parts)


class _Target:
    def __init__(self, text: str, language: str) -> None:
        self._line, self._language = Line.of(text), language
        self._used: set[int] = set()
        self._plain = list(map(plain, self._line.letters))
        self._next = 0

    def person(self, name: Name) -> Rendering:
        """The parts must stand together and in order, but for a family name that is put first."""
        wanted = [at for at, part in enumerate(name.parts) if not _is_optional(part.text)] or [0]
        best: dict[int, tuple[int, int, str]] = {}
        for at in self._order():
            for opening in range(len(wanted) - len(best)):
                found = self._run(name.parts, wanted[opening:], at)
                best = found if len(found) > len(best) else best
            if len(best) == len(wanted):
                break
        if 0 < len(best) < len(wanted):
            best |= self._inverted(name.parts, [each for each in wanted if each not in best], best)
        if not best:
            return Rendering(name, None, name.may_be_translated)
        spans = {
            part: (self._line.start_after(first, clitics), self._line.tokens[end - 1].end)
            for part, (first, end, clitics) in best.items()
        }
        first, end = min(each[0] for each in best.values()), max(each[1] for each in best.values())
        self._used.update(range(first, end))
        self._next = end
        span = min(start for start, _ in spans.values()), max(stop for _, stop in spans.values())
        if wanted[0] and first and _is_optional(self._line.letters[first - 1]):
            span = self._line.tokens[first - 1].start, span[1]
        return Rendering(name, span, len(best) == len(wanted), tuple(map(spans.get, range(len(name.parts)))))

    def place(self, name: Name) -> Rendering:
        theirs = names_in(self._line.text, self._language)
        same = [each for each in theirs if not set(each.entities).isdisjoint(name.entities)]
        starts = {self._line.tokens[at].start for at in self._used}
        if found := next((each for each in same if each.start not in starts), same[0] if same else None):
            self._used.update(
                at for at, token in enumerate(self._line.tokens) if found.start <= token.start < found.end
            )
            return Rendering(name, (found.start, found.end), True)
        others = {at for each in theirs if each.entities for at in range(each.start, each.end)}
        free = [at for at, token in enumerate(self._line.tokens) if token.end - 1 not in others]
        if span := next(filter(None, (self._sounded(name, at) for at in free)), None):
            return Rendering(name, span, True)
        is_copied = name.text.replace(".", "") in self._line.text.replace(".", "")
        is_copied |= bool(name.abbreviation) and name.abbreviation in self._line.text
        return Rendering(name, None, is_copied or any(self._alludes(entity, free) for entity in name.entities))

    def _order(self) -> Iterator[int]:
        """From where the last name ended, so that a list of names is read once. Words in use come last."""
        onward = [*range(self._next, len(self._line)), *range(self._next)]
        yield from (at for at in onward if at not in self._used)
        yield from (at for at in onward if at in self._used)

    def _run(self, parts: Sequence[Token], wanted: Sequence[int], at: int) -> dict[int, tuple[int, int, str]]:
        found: dict[int, tuple[int, int, str]] = {}
        missed = 0
        for part in wanted:
            for start in self._starts(at, missed) if found else (at,):
                if match := self._match(parts[part].text, start, is_first=not found):
                    found[part], at, missed = (start, *match), match[0], 0
                    break
            else:
                if not found:
                    break
                missed += 1
        return found

    def _starts(self, at: int, missed: int) -> Iterator[int]:
        """Where the next part may stand: past particles and initials, and past what took a lost part's place."""
        spare = 2 * missed + 1
        while at < len(self._line) and spare >= 0:
            yield at
            spare -= not _is_optional(self._line.letters[at])
            at += 1

    def _inverted(
        self, parts: Sequence[Token], lacking: list[int], found: dict[int, tuple[int, int, str]]
    ) -> dict[int, tuple[int, int, str]]:
        """The family name comes first in an index, with a comma, and in much of Asia without."""
        first = min(each[0] for each in found.values())
        is_foreign = not any(
            (each := people.in_arabic(part.text) or people.in_latin(part.text)) and each.is_arab for part in parts
        )
        if lacking[0] > max(found) and (is_foreign or self._line.gaps[first] in (",", "\N{ARABIC COMMA}")):
            runs = (self._run(parts, lacking, at) for at in range(max(0, first - _MOST_WORDS), first))
            return next(filter(None, runs), {})
        return {}

    def _match(self, part: str, at: int, is_first: bool) -> tuple[int, str] | None:
        """The end of the words that spell a part, and their clitics."""
        line, word = self._line, self._line.letters[at]
        if has_arabic(word) == has_arabic(part):
            copied = list(map(plain, word_texts(part)))
            return (at + len(copied), "") if self._plain[at : at + len(copied)] == copied else None
        if not word[0].isalpha():
            return None
        ends = [at + 1]
        while len(ends) < _MOST_WORDS and ends[-1] < len(line) and line.gaps[ends[-1]] in _JOINING:
            ends.append(ends[-1] + 1)
        if self._language == ENGLISH:
            for end in ends:
                is_named = any(token.text[0].isupper() for token in line.tokens[at:end]) or line.text.islower()
                latin = "".join(self._plain[at:end])
                if is_named and (
                    spells(part, latin)
                    if end == at + 1
                    else is_romanisation(part.split(), latin) and spells(part, latin)
                ):
                    return end, ""
            return None
        for end in ends[:2]:
            for clitics, rest in cuts(word) if is_first else [("", word)]:
                arabic = " ".join([rest, *line.letters[at + 1 : end]])
                if (
                    _could_spell(arabic, part)
                    and spells(arabic, part)
                    and (
                        end == at + 1
                        or sound_key(arabic) == sound_key(part)
                        or is_romanisation(arabic.split(), plain(part))
                    )
                ):
                    return end, clitics
        return None

    def _sounded(self, name: Name, at: int) -> Span | None:
        """Where a place stands in an unlisted spelling, or in a listed one that its context did not bear out."""
        line, entity = self._line, name.entities[0]
        own = entity.arabic if self._language == ARABIC else entity.english
        for each in own if self._language == ARABIC or line.tokens[at].text[0].isupper() else ():
            keys = list(map(gazetteer.key_of, word_texts(each)))
            for clitics, rest in cuts(line.letters[at]):
                if keys == [gazetteer.key_of(word) for word in (rest, *line.letters[at + 1 : at + len(keys)])]:
                    return line.start_after(at, clitics), line.tokens[at + len(keys) - 1].end
        if span := self._respelled(own, at):
            return span
        found = (
            self._match(name.text, at, is_first=True)
            if not entity.is_country and (entity.bearer is Bearer.PLACE or (name.text.isupper() and len(name.text) > 3))
            else None
        )
        return (line.start_after(at, found[1]), line.tokens[found[0] - 1].end) if found else None

    def _respelled(self, names: Sequence[str], at: int) -> Span | None:
        """Foreign names vary in their vowels and their spaces."""
        line = self._line
        if self._language == ENGLISH and not line.tokens[at].text[0].isupper():
            return None
        for clitics, rest in cuts(line.letters[at]):
            for end in range(at + 1, min(len(line), at + _MOST_WORDS) + 1):
                theirs = _key("".join([rest, *line.letters[at + 1 : end]]))
                for ours in map(_key, names):
                    slack = min(2, len(ours) // 5)
                    if ours[0] == theirs[:1] and Levenshtein.distance(ours, theirs, score_cutoff=slack) <= slack:
                        return line.start_after(at, clitics), line.tokens[end - 1].end
        return None

    def _alludes(self, entity: Entity, free: Sequence[int]) -> bool:
        """By an adjective, as "Egyptian" does, or by another of its names."""
        is_arabic = self._language == ARABIC
        names = [*(entity.arabic if is_arabic else entity.english), *entity.stand_ins, *entity.abbreviations]
        for name in names:
            stems = [_stem(word) for word in word_texts(name) if len(word) > 2 or name.isupper()]
            is_phrase = len(stems) > 1 or name in entity.stand_ins or name.isupper()
            words = self._line.letters if is_phrase else [self._line.letters[at] for at in free]
            keys = {gazetteer.key_of(rest) for word in words for rest in without_proclitics(word)}
            keys |= (
                {"".join(self._plain[at : at + len(name)]) for at in range(len(self._line))}
                if name.isupper()
                else set()
            )
            heard = sum(any(key == stem if name.isupper() else key.startswith(stem) for key in keys) for stem in stems)
            if stems and heard >= len(stems) - (len(stems) > 3):
                return True
        return False


@lru_cache(4096)
def _key(name: str) -> str:
    return gazetteer.key_of(name).removeprefix(ARTICLE)


def _stem(word: str) -> str:
    """What a place's name shares with its adjective."""
    key = gazetteer.key_of(word)
    if has_arabic(word):
        key = key.removeprefix(ARTICLE) if len(key) > 4 else key
        return key[:3] + key[3:].rstrip(_ENDINGS)
    return key if word.isupper() else key[:4] + key[4:].rstrip("aeiouy")[: max(0, len(key) - 6)]


def _is_optional(part: str) -> bool:
    """Translators add and drop "bin" and initials, and Arabic writes "de" and "van" onto the next word."""
    word = part.lower()
    return (
        len(word) == 1
        or word in ("al", "el")
        or word in paired("particle")
        or (word in paired("en particle") and part != "Ben")
    )


def _could_spell(arabic: str, latin: str) -> bool:
    """A common word has the two or three consonants of some name or other, so it must spell that to the letter."""
    if " " in arabic or usage.count(arabic) < _COMMON_WORD or not is_ordinary(arabic):
        return True
    return is_romanisation([arabic], plain(latin)) or arabic in islice(spellings(latin), 3)
