"""Where a text has a place or a body: by one of its names, in another spelling, or by an allusion."""

from collections import defaultdict, deque
from collections.abc import Sequence
from functools import cached_property, lru_cache

from rapidfuzz.distance import Levenshtein

from workbench.facts.names.cues import cuts, is_ordinary
from workbench.facts.names.gazetteer import abbreviations, key_of
from workbench.facts.names.line import Line
from workbench.facts.names.name import Bearer, Entity, Name, Rendering
from workbench.facts.names.nationalities import nationality
from workbench.facts.names.reading import names_in
from workbench.facts.names.romanisation import is_romanisation, spells
from workbench.language.clitics import ARTICLE, without_proclitics
from workbench.language.english_words import is_listed
from workbench.language.sounds import plain
from workbench.text.languages import ARABIC
from workbench.text.script import has_arabic
from workbench.text.spans import Span
from workbench.text.words import word_texts

_MOST_WORDS = 4
_ENDINGS = "\N{ARABIC LETTER ALEF}\N{ARABIC LETTER YEH}\N{ARABIC LETTER HEH}"


class PlacesIn:
    def __init__(self, line: Line, language: str) -> None:
        self._line, self._language = line, language

    def rendering(self, name: Name) -> Rendering:
        if own := next(filter(None, map(self._named.get, name.entities)), None):
            return Rendering(name, own.popleft() if len(own) > 1 else own[0], True)
        # The Sultanate of Oman is Oman.
        usual = name.entities[0].english[0]
        if own := next(
            (spans for each, spans in self._named.items() if each.is_country and usual in each.stand_ins), None
        ):
            return Rendering(name, own[0], True)
        if span := next(filter(None, (self._respelled(name, at) for at in self._free)), None):
            return Rendering(name, span, True)
        text = self._line.text.replace(".", "")
        is_copied = any(each and each.replace(".", "") in text for each in (name.text, name.abbreviation))
        return Rendering(name, None, name.may_be_translated or is_copied or any(map(self._alludes, name.entities)))

    @cached_property
    def _named(self) -> dict[Entity, deque[Span]]:
        found: defaultdict[Entity, deque[Span]] = defaultdict(deque)
        for name in names_in(self._line.text, self._language):
            for entity in name.entities:
                found[entity].append((name.start, name.end))
        return dict(found)

    @cached_property
    def _free(self) -> list[int]:
        """The words that are in no listed name: Australia is no spelling of Austria."""
        taken = {
            at
            for name in names_in(self._line.text, self._language)
            if name.entities
            for at in range(name.start, name.end)
        }
        return [at for at, token in enumerate(self._line.tokens) if token.end - 1 not in taken]

    def _respelled(self, name: Name, at: int) -> Span | None:
        """Names vary in their vowels and their spaces, and a listed one may not have been borne out by its context."""
        line, entity, is_arabic = self._line, name.entities[0], self._language == ARABIC
        if not is_arabic and not line.tokens[at].text[0].isupper():
            return None
        listed = [_key(each) for each in (entity.arabic if is_arabic else entity.english)]
        for clitics, rest in cuts(line.letters[at]):
            for end in range(at + 1, min(len(line), at + _MOST_WORDS) + 1):
                words = [rest, *line.letters[at + 1 : end]]
                is_word = end == at + 1 and (is_ordinary(line.letters[at]) if is_arabic else is_listed(rest))
                theirs = _key("".join(words))
                if theirs in listed or (not is_word and (_is_near(theirs, listed) or _is_heard(name, words))):
                    return line.start_after(at, clitics), line.tokens[end - 1].end
        return None

    def _alludes(self, entity: Entity) -> bool:
        """By an adjective, as "Egyptian" does, by another of its names, or inside an abbreviation, as UCLA does."""
        own = entity.arabic if self._language == ARABIC else entity.english
        leeway = 1 + (entity.bearer is Bearer.BODY) if self._has_its_country(entity) else 0
        for name in (*own, *entity.stand_ins, *entity.abbreviations):
            if name.isupper():
                if name in self._abbreviations:
                    return True
                continue
            stems = [_stem(word) for word in word_texts(name) if len(word) > 2]
            keys = self._keys[len(stems) > 1 or name in entity.stand_ins]
            heard = sum(any(key.startswith(stem) for key in keys) for stem in stems)
            # A body's name is a description, which translators word in their own ways.
            if stems and heard >= len(stems) - (len(stems) > 3) * leeway:
                return True
        if entity.bearer is Bearer.FEAST:
            return False
        if entity.bearer is Bearer.BODY and self._refers_to(own[0].split()):
            return True
        initials = "".join(word[0] for word in entity.english[0].split() if word[0].isupper())
        unknown = (each for each in self._abbreviations if each not in abbreviations() and not is_listed(each.lower()))
        return not entity.is_country and self._language != ARABIC and any(initials in each for each in unknown)

    def _has_its_country(self, entity: Entity) -> bool:
        """Many countries have a body of nearly the same name, so one that is reworded must say whose it is."""
        country = nationality(entity.english[0].split()[0].lower()) if entity.bearer is Bearer.BODY else None
        return not country or self._alludes(country)

    def _refers_to(self, words: Sequence[str]) -> bool:
        """Whether the target names it by its head noun alone: "the Fund"."""
        if len(words) < 2:
            return False
        line = self._line
        if self._language != ARABIC:
            return any(line.tokens[at].text == words[-1] and line.preceding(at) == "the" for at in self._free)
        head = ARTICLE + words[0].removeprefix(ARTICLE)
        return any(word == head for at in self._free for _, word in cuts(line.letters[at]))

    @cached_property
    def _keys(self) -> tuple[set[str], ...]:
        """The keys of the target's free words, and of all its words."""
        both = [self._line.letters[at] for at in self._free], self._line.letters
        return tuple({key_of(rest) for word in words for rest in without_proclitics(word)} for words in both)

    @cached_property
    def _abbreviations(self) -> set[str]:
        return {word for word in word_texts(self._line.text.replace(".", "")) if word.isupper() and len(word) > 1}


def _is_near(key: str, listed: Sequence[str]) -> bool:
    return any(each[0] == key[:1] and Levenshtein.distance(each, key) <= min(2, len(each) // 5) for each in listed)


def _is_heard(name: Name, words: Sequence[str]) -> bool:
    """Whether the words transliterate the name as the source has it, which a country's translation never does."""
    entity = name.entities[0]
    is_acronym = name.text.isupper() and len(name.text) > 3
    if (
        entity.is_country
        or (entity.bearer is Bearer.BODY and not is_acronym)
        or has_arabic(words[0]) == has_arabic(name.text)
    ):
        return False
    arabic, latin = (words, name.text) if has_arabic(words[0]) else (name.text.split(), "".join(words))
    return is_romanisation(list(map(plain, arabic)), plain(latin)) or (
        len(words) == 1 and len(latin) > 5 and spells("".join(arabic), latin)
    )


@lru_cache(4096)
def _key(name: str) -> str:
    return key_of(name).removeprefix(ARTICLE)


def _stem(word: str) -> str:
    """What a place's name shares with its adjective."""
    key = key_of(word)
    if has_arabic(word):
        key = key.removeprefix(ARTICLE) if len(key) > 4 else key
        return key[:3] + key[3:].rstrip(_ENDINGS)
    return key[:4] + key[4:].rstrip("aeiouy")[: max(0, len(key) - 6)]
