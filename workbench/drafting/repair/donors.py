"""Where the words for a change come from: translations of other sentences that hold its new words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from workbench.drafting.repair.bitext import Bitext, Linker, Sentence, Word

_UNITS_READ, _UNITS_LINKED = 24, 5
_LONGEST_UNIT = 400


class Origin(StrEnum):
    SOURCE = "source"
    """Copied: a number, a sign, or a word that stays in its own script."""
    NAME = "name"
    """Spelled by rule, or from the gazetteer."""
    TERM = "term"
    STORED = "stored"
    """From another place in the match itself, as when two parties change places."""
    INFLECTION = "inflection"
    """The stored word in another number."""
    MEMORY = "memory"
    DRAFT = "draft"
    """From the engine's translation of the whole new source."""
    CONTINUATION = "continuation"
    """From the engine going on after the stored words that come before the change."""


@dataclass(frozen=True)
class Donor:
    origin: Origin
    bitext: Bitext
    run: range
    """Where its source has the new words, or has no words in the place of the old."""
    before: int
    after: int
    """How many tokens round them it shares with the new source."""
    is_exact: bool
    """Whether it has them in the same forms."""

    @property
    def translation(self) -> Sequence[Word]:
        """The donor's words that translate the new ones."""
        run = self.bitext.translation(self.run)
        return self.bitext.target.words[run.start : run.stop] if run else ()


def donor(origin: Origin, bitext: Bitext, source: Sentence, run: range) -> Donor | None:
    """The bitext as a donor for this run of the source, if it holds the same words."""
    found = max(_occurrences(bitext.source, source, run), default=None)
    if found is None:
        return None
    is_exact, _, before, after, start = found
    return Donor(origin, bitext, range(start, start + len(run)), before, after, is_exact)


def remembered(linker: Linker, source: Sentence, run: range) -> tuple[list[Donor], list[Sentence]]:
    """The memory's best donors, and the targets of all the units that were read, which show how the client writes."""
    near = [at for at in range(run.start - 2, run.stop + 2) if 0 <= at < len(source.words) and at not in run]
    beside = [at for at in near if run.start - 1 <= at <= run.stop]
    own = [at for at in run if source.words[at].is_content]
    wanted = [source.forms[at] for at in own or [*run, *beside] if source.words[at].text[0].isalpha()]
    liked = [source.forms[at] for at in [*near, *beside, *run] if source.words[at].text[0].isalpha()]
    units = [
        unit
        for counts in (linker.counts if wanted else ())
        for unit in counts.holding(wanted, len(wanted), liked, _UNITS_READ)
        if len(unit.source.text) <= _LONGEST_UNIT
    ]
    newest = {unit.source.text: unit for unit in sorted(units, key=lambda unit: unit.id)}
    read = [(linker.source(text), linker.target(unit.target.text)) for text, unit in newest.items()]
    found = [each for pair in read if (each := donor(Origin.MEMORY, Bitext(*pair, {}), source, run))]
    found.sort(key=lambda each: (each.is_exact * 2 + min(each.before, 2) + min(each.after, 2), -_size(each)))
    best = [(each, linker.link(each.bitext.source, each.bitext.target)) for each in found[: -_UNITS_LINKED - 1 : -1]]
    donors = [Donor(each.origin, linked, each.run, each.before, each.after, each.is_exact) for each, linked in best]
    return donors, [target for _, target in read]


def _size(donor: Donor) -> int:
    return len(donor.bitext.source.words)


def _occurrences(other: Sentence, source: Sentence, run: range) -> Iterator[tuple[bool, int, int, int, int]]:
    stems, forms = source.stems[run.start : run.stop], source.forms[run.start : run.stop]
    for start in range(len(other.words) - len(run) + 1):
        stop = start + len(run)
        if other.stems[start:stop] == stems:
            before = _shared(other.stems[:start][::-1], source.stems[: run.start][::-1])
            after = _shared(other.stems[stop:], source.stems[run.stop :])
            if run or (before and after):
                yield other.forms[start:stop] == forms, before + after, before, after, start


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (ours, theirs) in pairs if ours != theirs), min(len(one), len(other)))
