"""Putting a source's inline codes back into its translation, well nested and round the right words."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from rapidfuzz.fuzz import ratio

from workbench.drafting import raised
from workbench.drafting.code_neighbours import follows_its_word, is_preposition, spaced
from workbench.drafting.drafts import machine_translations
from workbench.models.engine import Engine
from workbench.progress import Progress
from workbench.text.languages import LanguagePair
from workbench.text.markup.mark import Mark
from workbench.text.markup.scanning import marks
from workbench.text.script import fold
from workbench.text.spans import overlap, overlaps_any
from workbench.text.tagged import Code, CodeKind, TaggedText
from workbench.text.words import Token, tokens

# Against a perfect likeness to the phrase's own translation, which is 100: what a whole sentence's distance from the
# expected place costs, and what it is worth to enclose all the words that are aligned with the phrase and no others.
_DISTANCE_COST = 15
_ALIGNMENT_WORTH = 65
# What it costs to begin with a preposition that the phrase lacks by itself, and so belongs to the verb before it.
_PREPOSITION_COST = 25
_MOST_EXTRA_TOKENS = 3
# In tokens, from the expected place. It keeps the search short in a very long sentence.
_FARTHEST_MOVE = 40
_DOTTED = re.compile(r"(?<![\w.])(?:[^\W\d]\.)+[^\W\d](?!\w)")

Links = Sequence[tuple[Token, Token, float]]
"""A word of the source, a word of the translation, and how surely they belong together."""


@dataclass
class _Node:
    """A pair with what it encloses, or a code by itself."""

    code: Code
    start: int
    end: int
    close: Code | None = None
    children: list["_Node"] = field(default_factory=list)


def with_codes(
    engine: Engine, sources: Sequence[TaggedText], texts: Sequence[str], languages: LanguagePair, progress: Progress
) -> list[TaggedText]:
    """Each translation with its source's codes. Only codes inside a source cost a question to the engine."""
    collapsed = [raised.collapsed(source, text) for source, text in zip(sources, texts, strict=True)]
    sources = [source for source, _ in collapsed]
    phrases = [phrase for source in sources if _has_inner_codes(source) for phrase in _enclosed_phrases(source)]
    translated = dict(zip(phrases, machine_translations(engine, phrases, languages, progress), strict=True))
    drafts: list[TaggedText] = []
    for (source, notes), text in zip(collapsed, texts, strict=True):
        progress(len(drafts), len(sources))
        links = _links(engine, source.text, text, languages) if _has_inner_codes(source) else ()
        draft = spaced(source, place_codes(source, text, translated, links)) if source.codes else TaggedText(text)
        drafts.append(TaggedText.of(notes.get(part, part) for part in draft.parts()) if notes else draft)
    return drafts


def place_codes(source: TaggedText, translation: str, phrases: Mapping[str, str], links: Links = ()) -> TaggedText:
    """The translation with all of the source's codes. `phrases` translates what the pairs enclose."""
    placer = _Placer(source.text, translation, phrases, links)
    return TaggedText(translation, tuple(placer.place(_tree(source), (0, len(source.text)), (0, len(translation)))))


def _has_inner_codes(source: TaggedText) -> bool:
    return any(0 < offset < len(source.text) for offset, _ in source.codes)


def _links(engine: Engine, source: str, translation: str, languages: LanguagePair) -> Links:
    from workbench.aligner.word_alignment import WordAligner

    found = WordAligner(languages, engine).align(source, translation)
    return [(found.source[i], found.target[j], min(1, strength)) for (i, j), strength in found.links.items()]


def _enclosed_phrases(source: TaggedText) -> Iterator[str]:
    pending = _tree(source)
    while pending:
        node = pending.pop()
        pending += node.children
        if (phrase := source.text[node.start : node.end].strip()) and not raised.is_raised(node.code):
            yield phrase


def _tree(source: TaggedText) -> list[_Node]:
    nodes: list[_Node] = []
    for offset, code in source.codes:
        opening = (at for at, node in enumerate(nodes) if node.code.key == (CodeKind.OPEN, code.number))
        at = next(opening, None) if code.kind is CodeKind.CLOSE else None
        if at is None:
            nodes.append(_Node(code, offset, offset))
        else:
            nodes[at:] = [_Node(nodes[at].code, nodes[at].start, offset, code, nodes[at + 1 :])]
    return nodes


class _Weights:
    """Sums of the weights of the translation's words."""

    def __init__(self, weighted: list[tuple[Token, float]]) -> None:
        weighted = sorted(weighted, key=lambda each: each[0].start)
        self._starts = [word.start for word, _ in weighted]
        self._sums = [0.0, *accumulate(weight for _, weight in weighted)]
        self.total = self._sums[-1]

    def within(self, span: tuple[int, int]) -> float:
        return self._sums[bisect_left(self._starts, span[1])] - self._sums[bisect_left(self._starts, span[0])]


class _Placer:
    def __init__(self, source: str, translation: str, phrases: Mapping[str, str], links: Links) -> None:
        self._source = source
        self._translation = translation
        self._phrases = phrases
        self._links = links
        self._tokens = _whole_tokens(translation)

    def place(self, nodes: list[_Node], origin: tuple[int, int], room: tuple[int, int]) -> list[tuple[int, Code]]:
        """Codes for sibling nodes from the `origin` span of the source, inside the `room` span of the translation."""
        # Fields and pairs from other sentences mean something by their order, which must then stay.
        in_order = any(node.close is None and node.code.kind is not CodeKind.STANDALONE for node in nodes)
        spans: dict[int, tuple[int, int]] = {}
        for index, node in enumerate(nodes):
            floor = max((end for _, end in spans.values()), default=room[0]) if in_order else room[0]
            if self._is_raised(node, origin):
                own = raised.places(self._source, (node.start, node.end), self._translation, (floor, room[1]))
                if span := next((each for each in own if not overlaps_any(each, spans.values())), None):
                    spans[index] = span
            elif self._has_words(node):
                spans[index] = self._best_span(node, origin, (floor, room[1]), list(spans.values()))
        for index, node in enumerate(nodes):
            if index not in spans:
                spans[index] = self._best_point(index, node, origin, room, spans, in_order)
        codes = []
        for index in sorted(spans, key=lambda index: (spans[index], index)):
            node, span = nodes[index], spans[index]
            codes.append((span[0], node.code))
            if node.close:
                codes += [*self.place(node.children, (node.start, node.end), span), (span[1], node.close)]
        return codes

    def _is_raised(self, node: _Node, origin: tuple[int, int]) -> bool:
        """Such a pair encloses the same characters or none. Where a file does not name it, digits in a word tell."""
        phrase = self._source[node.start : node.end]
        is_index = phrase.isdigit() and self._source[node.start - 1 : node.start].isalnum()
        is_short = 0 < len(phrase) <= raised.LONGEST and (node.start, node.end) != origin
        return is_short and (is_index or raised.is_raised(node.code))

    def _has_words(self, node: _Node) -> bool:
        """A pair round signs alone, such as a footnote mark, may enclose nothing but the same signs."""
        phrase = self._source[node.start : node.end].strip()
        return any(map(str.isalnum, phrase)) or bool(phrase and phrase in self._translation)

    def _best_span(
        self, node: _Node, origin: tuple[int, int], room: tuple[int, int], taken: list[tuple[int, int]]
    ) -> tuple[int, int]:
        phrase = self._source[node.start : node.end].strip()
        if not taken and phrase == self._source[slice(*origin)].strip():
            return room
        is_sign = not any(map(str.isalnum, phrase))
        wanted = (fold(self._phrases.get(phrase, phrase)), fold(phrase))
        expected = _scaled((node.start + node.end) / 2, origin, room)
        own = [(word, weight) for given, word, weight in self._links if overlap(node, given)]
        lengths = [len(_whole_tokens(text)) for text in wanted]
        shortest, longest = max(1, min(lengths) // 2 - 1), max(lengths) * 5 // 4 + _MOST_EXTRA_TOKENS
        aligned, any_link = _Weights(own), _Weights([(word, weight) for _, word, weight in self._links])

        def merit(span: tuple[int, int]) -> float:
            words = fold(self._translation[slice(*span)])
            distance = abs(sum(span) / 2 - expected) / len(self._translation)
            dice = 2 * aligned.within(span) / (aligned.total + any_link.within(span) or 1)
            likeness = max(ratio(words, text) for text in wanted)
            first, _, rest = words.partition(" ")
            is_governed = rest and is_preposition(first) and not wanted[0].startswith(first + " ")
            return (
                likeness + _ALIGNMENT_WORTH * dice - _DISTANCE_COST * distance - _PREPOSITION_COST * bool(is_governed)
            )

        inside = self._inside(room)
        firsts, lasts = (_near(inside, _scaled(edge, origin, room)) for edge in (node.start, node.end))
        spans = (
            (inside[first].start, inside[last].end)
            for first in firsts
            for last in lasts
            if first <= last < first + longest and last + 1 >= min(first + shortest, len(inside))
        )
        free = (span for span in spans if not overlaps_any(span, taken))
        free = (span for span in free if not is_sign or self._translation[slice(*span)] == phrase)
        return max(free, key=merit, default=(room[1], room[1]))

    def _best_point(
        self,
        index: int,
        node: _Node,
        origin: tuple[int, int],
        room: tuple[int, int],
        spans: dict[int, tuple[int, int]],
        in_order: bool,
    ) -> tuple[int, int]:
        """Beside a word like the code's own neighbour, after the codes without words that came before it."""
        earlier = [end for other, (start, end) in spans.items() if other < index and (in_order or start == end)]
        later = [start for other, (start, _) in spans.items() if other > index and in_order]
        floor, ceiling = max(earlier, default=room[0]), min(later, default=room[1])
        before = self._source[origin[0] : node.start]
        leads = before[-1:].isspace() and not follows_its_word(before, self._source[node.start : origin[1]])
        places = {floor, ceiling, *(token.start if leads else token.end for token in self._tokens)}
        edge = node.start if leads else origin[0] + len(before.rstrip())
        expected = self._expected_point(node.start if node.start in origin else edge, origin, room, leads)
        after_punctuation = not before.rstrip()[-1:].isalnum()

        def cost(at: int) -> float:
            alike = after_punctuation == (not self._translation[:at].rstrip()[-1:].isalnum())
            return abs(at - expected) + (0 if alike or expected in room else len(self._translation) / 4)

        free = (at for at in places if floor <= at <= ceiling and not any(a < at < b for a, b in spans.values()))
        best = min(sorted(free), key=cost, default=floor)
        return best, best

    def _expected_point(self, offset: int, origin: tuple[int, int], room: tuple[int, int], leads: bool) -> float:
        """Against the translation of the word that the code touches: before it if it `leads`, and else after it."""
        beside = [
            (weight, word)
            for given, word, weight in self._links
            if (offset == given.start if leads else given.start < offset <= given.end)
        ]
        if not beside or offset in origin:
            return _scaled(offset, origin, room)
        _, word = max(beside, key=lambda link: link[0])
        return word.start if leads else word.end

    def _inside(self, room: tuple[int, int]) -> list[Token]:
        return [token for token in self._tokens if room[0] <= token.start and token.end <= room[1]]


def _whole_tokens(text: str) -> list[Token]:
    """A placeholder, a tag or a dotted abbreviation is one token, which no code may enter."""
    found, done, own = [], 0, marks(text)
    dotted = (Token(each[0], *each.span()) for each in _DOTTED.finditer(text))
    free = (each for each in dotted if not overlaps_any(each, own))
    whole: list[Mark | Token] = [*own, *free]
    for mark in (*sorted(whole, key=lambda each: each.start), None):
        between = tokens(text[done : mark.start if mark else None])
        found += [Token(each.text, done + each.start, done + each.end) for each in between]
        if mark:
            found.append(Token(text[mark.start : mark.end], mark.start, mark.end))
            done = mark.end
    return found


def _near(found: list[Token], offset: float) -> range:
    at = bisect_left(found, offset, key=lambda token: token.start)
    return range(max(0, at - _FARTHEST_MOVE), min(len(found), at + _FARTHEST_MOVE))


def _scaled(offset: float, origin: tuple[int, int], room: tuple[int, int]) -> float:
    return room[0] + (room[1] - room[0]) * (offset - origin[0]) / max(1, origin[1] - origin[0])
