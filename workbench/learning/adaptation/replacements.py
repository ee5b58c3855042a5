"""Which corrections have earned being repeated. It is worked out from the journal, so it forgets as that does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, starmap

from workbench.language.stems import searchable
from workbench.learning.adaptation.corrections import Correction
from workbench.learning.adaptation.journal import JournalEntry
from workbench.learning.adaptation.sense import is_label
from workbench.learning.adaptation.vocabulary import Vocabulary, key_of
from workbench.text.script import bare, without_marks
from workbench.text.words import word_texts

_WITNESSES = 8
"""How many of the newest confirmations with the source words have a say."""


@dataclass(frozen=True)
class Sighting:
    entry: JournalEntry
    number: int

    @property
    def correction(self) -> Correction:
        return self.entry.corrections[self.number]


@dataclass(frozen=True)
class Replacement:
    """One correction, however often and in whatever forms it was made."""

    sightings: tuple[Sighting, ...]
    """The newest first."""
    uses: int
    """In how many of the newest confirmations with its source words the translator wrote or kept the new words."""
    is_disputed: bool
    """Whether in any of them the translator wrote or kept the old words."""

    @property
    def is_habit(self) -> bool:
        """Whether it was only ever made inside a heavier rewrite."""
        return not any(each.correction.is_plain for each in self.sightings)

    @property
    def latest(self) -> Correction:
        return self.sightings[0].correction

    @property
    def id(self) -> str:
        """It stays the same while the memory has the first unit that taught it."""
        return f"{self.sightings[-1].entry.unit}.{self.sightings[-1].number + 1}"


class Replacements:
    """A journal at one moment. Any thread may use it."""

    def __init__(
        self, vocabulary: Vocabulary, entries: Sequence[JournalEntry], removals: frozenset[tuple[int, int]]
    ) -> None:
        self._vocabulary, self._entries, self._removals = vocabulary, entries[::-1], removals
        self._by_opening: defaultdict[str, dict[tuple[str, str, str], list[Sighting]]] = defaultdict(dict)
        for entry in self._entries:
            for number, correction in enumerate(entry.corrections):
                key = correction.key
                self._by_opening[key[0].split()[0]].setdefault(key, []).append(Sighting(entry, number))

    def all(self) -> list[Replacement]:
        """Those in force, the last taught first."""
        judged = (self._judged(key[0], seen) for own in self._by_opening.values() for key, seen in own.items())
        return sorted(filter(None, judged), key=lambda each: -each.sightings[0].entry.unit)

    def of(self, source: str, draft: str) -> list[Replacement]:
        """Those in force whose old words this draft has. Those for more source words, and then the newer, go first."""
        due = (
            self._judged(key, seen)
            for key, seen in self._seen_for(source)
            if self._vocabulary.places(seen[0].correction.old, draft) and (is_label(source) or not _is_for_labels(seen))
        )
        return sorted(
            filter(None, due),
            key=lambda each: (each.latest.is_spelling, -each.latest.source.count(" "), -each.sightings[0].entry.unit),
        )

    def changes_since(self, earlier: "Replacements") -> list[Correction]:
        """The replacements that have come into force or gone out of it."""
        units = {entry.unit for entry in self._entries} ^ {entry.unit for entry in earlier._entries}
        units |= {unit for unit, _ in self._removals ^ earlier._removals}
        touched = (entry for entry in (*self._entries, *earlier._entries) if entry.unit in units)
        sources = {correction.source for entry in touched for correction in entry.corrections}
        now, then = (
            {each.latest.key: each.latest for source in sources for each in moment._in_force_for(source)}
            for moment in (self, earlier)
        )
        return [(now | then)[key] for key in now.keys() ^ then.keys()]

    def none(self) -> "Replacements":
        """As for a memory without confirmations."""
        return Replacements(self._vocabulary, [], frozenset())

    def concerns(self, corrections: Sequence[Correction], source: str, draft: str) -> bool:
        """Whether any of these could be made in the draft, or may have been."""
        folded, places = searchable(source), self._vocabulary.places
        return any(
            # The first test is only quicker than the second.
            key_of(each.source).split()[0] in folded
            and key_of(each.source) in key_of(source)
            and (places(each.old, draft) or places(each.new, draft))
            for each in corrections
        )

    def unwanted(self, source: str) -> list[str]:
        """The new words of the replacements that the user removed: the memory must not bring them back."""
        removed = (seen[0].correction for _, seen in self._seen_for(source) if self._is_removed(seen[0]))
        return [correction.new for correction in removed if not correction.is_spelling]

    def _in_force_for(self, source: str) -> Iterator[Replacement]:
        return filter(None, starmap(self._judged, self._seen_for(source)))

    def _seen_for(self, source: str) -> Iterator[tuple[str, list[Sighting]]]:
        whole = key_of(source)
        for opening in dict.fromkeys(whole.split()):
            yield from ((key[0], seen) for key, seen in self._by_opening.get(opening, {}).items() if key[0] in whole)

    def _is_removed(self, sighting: Sighting) -> bool:
        return (sighting.entry.unit, sighting.number) in self._removals

    def _judged(self, source_key: str, seen: list[Sighting]) -> Replacement | None:
        """A plain correction overrules all that came before it. Any other must be the translator's habit."""
        if self._is_removed(seen[0]):
            return None
        since = next((each.entry.unit for each in seen if each.correction.is_plain), 0)
        if not since and len(seen) < 2:
            return None
        witnesses = (entry for entry in self._entries if source_key in entry.source_key and entry.unit >= since)
        if _is_for_labels(seen):
            witnesses = (entry for entry in witnesses if is_label(entry.source_key))
        votes = [self._vote(seen[0].correction, entry.target) for entry in islice(witnesses, _WITNESSES)]
        uses, against = votes.count(1), votes.count(-1)
        is_in_force = uses > against if since else uses >= 2 and uses > 2 * against
        return Replacement(tuple(seen), uses, against > 0) if is_in_force else None

    def _vote(self, correction: Correction, target: str) -> int:
        """For the new words, for the old ones, or for neither."""
        if correction.is_spelling:
            spellings = [word for word in word_texts(without_marks(target)) if bare(word) == bare(correction.new)]
            return 1 if correction.new in spellings else -bool(spellings)
        places = self._vocabulary.places
        return 1 if places(correction.new, target) else -bool(places(correction.old, target))


def _is_for_labels(seen: Sequence[Sighting]) -> bool:
    """What was only ever corrected in a label says nothing of the same word in a sentence."""
    return all(is_label(each.entry.source_key) for each in seen) and not seen[0].correction.is_spelling
