"""A word's readings as numbers, and the clues that the ranker weighs. Training and ranking share this code."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from workbench.language.letters import letters_of
from workbench.morphology.entries import DERIVED, IMPERSONAL, LISTED_GLOSS, OWN, Features, LexiconEntry, merged, pos_in
from workbench.morphology.joined import joined_matches
from workbench.morphology.lexicon import NO_AFFIXES, Affixes, Lexicon, Match
from workbench.morphology.network import ContextNetwork, rule_weights
from workbench.morphology.other_tokens import other_reading
from workbench.morphology.reading import Reading, Source
from workbench.morphology.roots import shape
from workbench.morphology.supplement import passive_odds
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic, to_buckwalter

FLAWS = ("none", "other", "A>", "A<", "A|", "<A", ">A", "yY", "Yy", "hp", "ph")
"""How a word's spelling can differ from the lexicon's: the letter written, then the letter meant."""

_LONGEST_WORD = 40
_RARE_STEMS = frozenset(
    re.sub("^[^_]+", lambda form: to_arabic(form[0]), name) for name, _ in resource_rows("morphology/rare-stems.tsv")
)
_OVERRATED = 5.0
_USERS_LEAD = 6.0
_GLOSS_ENDING = re.compile(r"[a-z]{0,3}(?=[;_/]|$)")


class Found(NamedTuple):
    """For each reading, its place in `Candidates.stems`, in `Candidates.inflections` and in `FLAWS`."""

    stems: list[int]
    inflections: list[int]
    flaws: list[int]


class Inflection(NamedTuple):
    prefix: LexiconEntry
    suffix: LexiconEntry
    features: Features


class Candidates:
    """Numbers each stem and inflection that it meets. Not safe to share between threads."""

    def __init__(self, standard: Lexicon, dialects: Sequence[Lexicon] = ()) -> None:
        self.stems: list[tuple[LexiconEntry, Source]] = []
        self.inflections: list[Inflection] = []
        self._standard = standard
        self._dialects = dialects
        # Keyed by identity, which is far quicker than by value; `stems` and `_grouped` keep the objects alive.
        self._stem_numbers: dict[int, int] = {}
        self._groups: dict[tuple[int, int], tuple[list[int], list[tuple[str, str]]]] = {}
        self._grouped: list[Affixes] = []

    def of(self, word: str) -> Found:
        found = Found([], [], [])
        if other := other_reading(word):
            self._add(found, other.stem.letters, [(other.stem, NO_AFFIXES)], other.source)
            return found
        letters = letters_of(word)
        self._add(found, letters, self._standard.matches(letters), Source.LEXICON)
        if not found.stems:
            for dialect in self._dialects:
                self._add(found, letters, dialect.matches(letters), Source.LEXICON)
        if 0 not in found.flaws:
            self._add(found, letters, joined_matches(self._standard, letters), Source.LEXICON)
        if 0 not in found.flaws:
            # What looks like a misspelling may be a name.
            only_names = bool(found.stems) or len(letters) > _LONGEST_WORD
            self._add(found, letters, self._standard.guesses(letters, only_names=only_names), Source.GUESS)
        return found

    def reading(self, word: str, stem: int, inflection: int) -> Reading:
        prefix, suffix, features = self.inflections[inflection]
        entry, source = self.stems[stem]
        return Reading(word, prefix, entry, suffix, features, source)

    def _add(self, found: Found, letters: str, matches: list[Match], source: Source) -> None:
        stems, inflections, flaws = found
        for stem, affixes in matches:
            number = self._stem_numbers.setdefault(id(stem), len(self.stems))
            if number == len(self.stems):
                self.stems.append((stem, source))
            numbers, spellings = self._groups.get((id(affixes), id(stem.values))) or self._group(stem, affixes)
            stems += [number] * len(numbers)
            inflections += numbers
            if len(spellings) == 1:
                spelling = spellings[0][0] + stem.letters + spellings[0][1]
                flaws += [0 if spelling == letters else _flaw(letters, spelling)] * len(numbers)
            else:
                flaws += [_flaw(letters, before + stem.letters + after) for before, after in spellings]

    def _group(self, stem: LexiconEntry, affixes: Affixes) -> tuple[list[int], list[tuple[str, str]]]:
        start = len(self.inflections)
        self.inflections += [Inflection(p, s, merged(p.values, stem.values, s.values)) for p, s in affixes]
        spellings = [(prefix.letters, suffix.letters) for prefix, suffix in affixes]
        group = list(range(start, len(self.inflections))), spellings[:1] if len(set(spellings)) == 1 else spellings
        self._groups[id(affixes), id(stem.values)] = group
        self._grouped.append(affixes)
        return group


def _flaw(written: str, meant: str) -> int:
    if written == meant:
        return 0
    slips = [_flaw_number(one + other) for one, other in zip(written, meant, strict=False) if one != other]
    return min(slips) if slips and len(written) == len(meant) else 1


@cache
def _flaw_number(letters: str) -> int:
    return FLAWS.index(slip) if (slip := to_buckwalter(letters)) in FLAWS else 1


def lemma_clue(stem: LexiconEntry, source: Source) -> str:
    """The name under which a stem's lemma has its frequency and its vector. Noun and adjective share one."""
    if source is Source.GUESS:
        return f"guess {stem.letters[-1]}"
    if source is not Source.LEXICON:
        return stem.lex if source is Source.PUNCTUATION else f"{source.value} {min(len(stem.lex), 4)}"
    return lemma_name(stem.lex, pos_in(stem))


def lemma_name(lex: str, pos: str) -> str:
    kind = "nominal" if pos.startswith(("noun", "adj")) and pos != "noun_prop" else pos
    return f"{to_buckwalter(lex).removesuffix('o')} {kind}"


def stem_bias(network: ContextNetwork, stem: LexiconEntry, source: Source) -> float:
    values, weights = dict(stem.values), rule_weights()
    adjustment = _USERS_LEAD * (OWN in stem.values) - _OVERRATED * (
        not _RARE_STEMS.isdisjoint((stem.diac, stem.lemma_id))
    )
    if LISTED_GLOSS in values:
        stem = stem._replace(gloss=values[LISTED_GLOSS])
    if values.get("vox") == "p":
        adjustment += sum(weights[rule] * value for rule, value in passive_clues(stem).items())
    return network.bias(stem_clues(stem, source)) + adjustment


def passive_clues(stem: LexiconEntry) -> dict[str, float]:
    """The network knows only the passives that the tables list, which are the common ones."""
    return {"derived passive": DERIVED in stem.values, "often passive": passive_odds().get(stem.lex, 0)}


def stem_clues(stem: LexiconEntry, source: Source) -> list[str]:
    """What makes a stem likely or not, whatever its context. The first is its lemma."""
    pos, letters = pos_in(stem), stem.letters
    if source is Source.GUESS:
        ends = (letters[:1], letters[:2], f"-{letters[-1:]}", f"-{letters[-2:]}", min(len(letters), 9))
        return ["guess", *(f"guess {pos} {end}" for end in ends), f"guess {letters}"]
    lemma, kind = lemma_clue(stem, source), f"{pos} {DERIVED in stem.values and 'Pass' not in stem.category}"
    ending = _GLOSS_ENDING.search(stem.gloss)
    return [
        lemma,
        f"{lemma} {pos}",
        f"{lemma} {stem.diac} {stem.category[:2]} {stem.gloss[:4]}",
        f"class {stem.category.removesuffix('_L').removesuffix(IMPERSONAL)} {kind}",
        f"shape {shape(to_buckwalter(stem.diac))} {kind}",
        f"gloss {ending and ending[0]} {kind}",
        f"length {min(len(letters), 6)} {kind}",
    ]


def tag_clues(features: Features) -> list[str]:
    """MADA's features, alone and in the groups that agree or govern."""
    f, kind = features, features.pos.partition("_")[0]
    singles = [f"{name} {value}" for name, value in zip(f._fields, f, strict=True) if value != "na"]
    return [
        *singles,
        f"kind {kind}",
        f"agreement {f.gen} {f.num} {f.rat == 'r'}",
        f"{kind} agreement {f.per} {f.gen} {f.num} {f.form_num}",
        f"{kind} state {f.stt} {f.cas} {f.enc0 != '0'}",
        f"{kind} clitics {f.prc2 != '0'} {f.prc1} {f.prc0} {f.enc0 != '0'}",
        f"{kind} verb {f.asp} {f.vox} {f.mod}",
        f"{kind} subject {f.asp} {f.per} {f.gen} {f.num}",
        f"case {f.cas} {f.prc1} {f.prc0}",
    ]
