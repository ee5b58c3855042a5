"""The words that a group of tokens could be: from the table and, unless they are common, the lexicon and the rules."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from workbench.language.clitics import ARTICLE
from workbench.language.letters import LAM
from workbench.morphology.analysis import Morphology
from workbench.morphology.other_tokens import other_reading
from workbench.morphology.schemes.joining import with_proclitics, with_pronoun
from workbench.morphology.schemes.notation import Normalisation
from workbench.morphology.schemes.scheme import Core, Keyword, Scheme
from workbench.morphology.schemes.table import STATISTICS, Body, body_of, shipped_table
from workbench.statistics.ngrams import NgramModel
from workbench.text.buckwalter import to_arabic

_PROCLITIC_RUNS = [
    tuple(filter(None, run))
    for run in product(*(["", *to_arabic(slot).split()] for slot in ("w f", "b k l s", "Al")))
    if run[1:] != (to_arabic("s"), ARTICLE)
]
_RUNS_BY_LETTERS = {"".join(run): run for run in _PROCLITIC_RUNS}
# Where a reduced letter may stand for another, in a word that neither the table nor the lexicon has.
_RESTORABLE = {
    re.compile(to_arabic(pattern) + ending): to_arabic(letters)
    for pattern, ending, letters in [("^A", "", "A><|"), ("y", r"\Z", "yY"), ("h", r"\Z", "hp"), ("'", "", "'}&")]
}
_MOST_RESTORATIONS = 64
_UNSEEN = 0.2
_COMMON = 100
"""The table's count below which the lexicon and the rules offer spellings too."""
_LISTED_GAIN, _SEEN_GAIN = 2.0, 3.0
_MISSPELLED, _LEMMA_WEIGHT = 5.0, 0.5
_MOST_RARE_SPELLINGS = 4

_Cut = tuple[tuple[str, ...], str, str]
_Counts = dict[tuple[tuple[str, ...], Body], int]


class Group(NamedTuple):
    """The tokens of one word, without their plus signs."""

    prefixes: tuple[str, ...]
    host: str
    suffixes: tuple[str, ...]


class Spelling(NamedTuple):
    word: str
    units: tuple[str, ...]
    """What the language model reads for it."""
    score: float = 0.0
    body: Body | None = None


def other_unit(token: str) -> str | None:
    """What the language model reads for a token that is not an Arabic word."""
    reading = other_reading(token)
    return None if reading is None else token if reading.pos == "punc" else reading.pos


def letter_units(units: tuple[str, ...], body: Body) -> tuple[str, ...]:
    """What the letter model reads: a base after its last proclitic, which in a name is often just its first letter."""
    return (*[unit for unit in units if unit.endswith("+")][-1:], *body.base)


class Speller:
    def __init__(self, morphology: Morphology, scheme: Scheme, normalisation: Normalisation) -> None:
        self._morphology = morphology
        self._table = shipped_table()
        self._scheme = scheme
        self._normalisation = normalisation
        self._splits_every_pronoun = scheme.keywords >= {Keyword.POSSESSIVE, Keyword.OBJECT}

    def spellings(self, group: Group) -> list[Spelling]:
        """There is always one."""
        if unit := other_unit(group.host):
            return [Spelling("".join((*group.prefixes, group.host, *group.suffixes)), (unit,))]
        cuts = list(self._cuts(group))
        seen = self._found(cuts, self._table.find)
        if sum(seen.values()) >= _COMMON or (seen and self._normalisation is Normalisation.ENRICHED):
            return _scored(seen)
        listed = _besides(self._found(cuts, self._in_lexicon), seen)
        options = _scored(seen, _SEEN_GAIN) + _scored(listed, _LISTED_GAIN)
        made = self._by_rules(cuts)
        if len(made) > 1 or not options:
            options += _scored(_besides(made, seen | listed))
        return self._likeliest(options) if options[1:] else options

    def _found(self, cuts: list[_Cut], source: Callable[[str, str], dict[Body, int]]) -> _Counts:
        return {
            (proclitics, body): count
            for proclitics, base, pronoun in cuts
            for body, count in source(base, pronoun).items()
            if self._fits(body, base, pronoun)
        }

    def _by_rules(self, cuts: list[_Cut]) -> _Counts:
        proclitics, base, pronoun = max(cuts, key=lambda cut: (ARTICLE in cut[0], -len(cut[0])))
        return {(proclitics, Body(with_pronoun(each, pronoun)[0], each, pronoun)): 1 for each in self._variants(base)}

    def _likeliest(self, options: list[Spelling]) -> list[Spelling]:
        """A rare word's spellings, weighed by their lemmas or, if the lexicon lacks them, by their letters."""
        letters = [self._letters.score(letter_units(each.units, each.body)) if each.body else 0 for each in options]
        weighed = []
        for each, by_letters in zip(options, letters, strict=True):
            reading = self._morphology.readings(each.word)[0]
            if not reading.is_exact:
                gain = by_letters - _MISSPELLED
            elif reading.is_guess:
                gain = by_letters
            else:
                gain = max(letters) + _LEMMA_WEIGHT * self._morphology.commonness(reading)
            weighed.append(each._replace(score=each.score + gain))
        return sorted(weighed, key=lambda each: -each.score)[:_MOST_RARE_SPELLINGS]

    def _cuts(self, group: Group) -> Iterator[_Cut]:
        """Each way to read a group as D3's proclitics, base and pronoun: a scheme may split less than D3, or more."""
        prefixes = group.prefixes
        taken = max(size for size in range(len(prefixes) + 1) if "".join(prefixes[:size]) in _RUNS_BY_LETTERS)
        given = _RUNS_BY_LETTERS["".join(prefixes[:taken])]
        host = "".join((*prefixes[taken:], group.host, *group.suffixes[:-1]))
        ends = [(host, "".join(group.suffixes[-1:]))]
        if self._scheme.core is Core.MORPHEMES and group.suffixes:
            ends.append((host + group.suffixes[-1], ""))
        for (rest, pronoun), run in product(ends, _PROCLITIC_RUNS):
            more = run[len(given) :]
            if run[: len(given)] == given and not (more and more[0] in self._scheme.proclitics):
                lead = with_proclitics(more, "")
                if rest.startswith(lead) and len(rest) > len(lead):
                    yield run, rest[len(lead) :], pronoun
                    if more[-2:] == (LAM, ARTICLE):
                        yield run, LAM + rest[len(lead) :], pronoun

    def _fits(self, body: Body, base: str, pronoun: str) -> bool:
        if pronoun:
            return body.pronoun == pronoun and self._normalisation.apply(body.base) == base
        return self._normalisation.apply(body.written) == base and not (body.pronoun and self._splits_every_pronoun)

    def _in_lexicon(self, base: str, pronoun: str) -> dict[Body, int]:
        if self._normalisation is Normalisation.ENRICHED and not pronoun:
            return {}
        found: dict[Body, int] = {}
        for word in {word: None for each in self._variants(base) for word in with_pronoun(each, pronoun)}:
            for reading in self._morphology.readings(word) if self._morphology.is_known(word) else ():
                proclitics, body = body_of(reading)
                if not proclitics and self._fits(body, base, pronoun):
                    found.setdefault(body, 1 + (not found))
        return found

    def _variants(self, base: str) -> list[str]:
        letters = list(base)
        for pattern, others in _RESTORABLE.items():
            for found in pattern.finditer(base):
                letters[found.start()] = "".join(each for each in others if self._normalisation.apply(each) == found[0])
        return list(map("".join, islice(product(*letters), _MOST_RESTORATIONS)))

    @cached_property
    def _letters(self) -> NgramModel:
        return NgramModel.load(STATISTICS / "letters.npz")


def _besides(found: _Counts, others: _Counts) -> _Counts:
    taken = {(proclitics, body.base) for proclitics, body in others}
    return {key: count for key, count in found.items() if (key[0], key[1].base) not in taken}


def _scored(found: _Counts, gain: float = 0) -> list[Spelling]:
    """Each word with its share among those that the language model cannot tell apart."""
    counts: dict[tuple[tuple[str, ...], Body], float] = dict(found)
    for proclitics, body in found:
        for written in with_pronoun(body.base, body.pronoun) if body.seat else ():
            counts.setdefault((proclitics, body._replace(written=written)), _UNSEEN)
    totals: Counter[tuple[object, ...]] = Counter()
    for (proclitics, body), count in counts.items():
        totals[proclitics, body.base, body.pronoun] += count  # type: ignore[assignment]
    return [
        Spelling(
            with_proclitics(proclitics, body.written),
            body.units(proclitics),
            gain + math.log(count / totals[proclitics, body.base, body.pronoun]),
            body,
        )
        for (proclitics, body), count in counts.items()
    ]
