"""Which two columns are each other's translations, and which others are as likely."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from workbench.documents.columns.contents import Column, Script, written_in
from workbench.documents.columns.headings import NOTES, Role
from workbench.documents.columns.meaning import TRANSLATED, Agreement, column_agreement
from workbench.documents.columns.plausibility import Pair, are_translations, roles_among
from workbench.documents.columns.table import Purpose
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import has_arabic

_MARGIN = 0.7
"""Scores that differ by less are a tie."""
_MEANING, _CLEAR = 5, 0.5
"""What the words' agreement adds to a score, and the agreement that earns all of it."""
_MOST_CANDIDATES = 24
_LONGEST_TERM_WORDS = 6


def _awaits_text(column: Column) -> bool:
    """An empty column that is headed as a side. One that is headed as a language may hold only figures as yet."""
    heading = column.heading
    return bool(heading.language and not heading.is_aside) or (
        not column.filled and bool(heading.names_a_side or heading.stage)
    )


def _is_text(column: Column) -> bool:
    return not column.heading.is_aside or column.heading.roles - {Role.FILLER, Role.TEXT} == {Role.DESCRIPTION}


def _is_sequel(column: Column, first: Column) -> bool:
    """Headed as `first` is but less filled: `Arabic 2` after `Arabic 1`, or the synonyms of a MultiTerm export."""
    ours, theirs = column.heading, first.heading
    is_alike = ours.is_known and (ours.stem, ours.language) == (theirs.stem, theirs.language)
    return is_alike and column.script is first.script and column.fill < first.fill


class Pairing:
    """`columns` ends with one that is free, where a list of sources can have its targets."""

    def __init__(self, columns: Sequence[Column], languages: LanguagePair, purpose: Purpose) -> None:
        self._columns, self._languages, self._purpose = columns, languages, purpose
        self._texts = [column for column in columns if column.holds_text]
        for column in self._texts:
            column.heading = replace(column.heading, roles=roles_among(column, self._texts))
        self._agreements: dict[frozenset[Column], Agreement] = {}
        waiting = [each for each in columns if not each.holds_text and _awaits_text(each)]
        self._merits = {column: self._merit(column) for column in columns}
        likeliest = sorted(self._texts + waiting, key=self._merits.__getitem__)[-_MOST_CANDIDATES:]
        self._candidates = sorted({*likeliest, columns[-1]}, key=lambda column: column.index)

    def best(self, given: Column | None = None) -> Pair:
        """The likeliest pair, in the table's order, or the likeliest that has the `given` column, which comes first."""
        if given:
            pairs = [(given, other) for other in self._candidates if other is not given]
        elif len(self._columns) == 3 and all(each.heading.language and each.filled for each in self._columns[:2]):
            # Two columns, each headed by its language, are the sides even if their cells look like keys.
            pairs = [(self._columns[0], self._columns[1])]
        else:
            pairs = [pair for pair in combinations(self._candidates, 2) if pair[0].filled or pair[1].filled]
            pairs = pairs or list(combinations(self._candidates[:-1], 2))
        return max(pairs, key=self._score, default=(self._columns[0], self._columns[-1]))

    def further(self, pair: Pair) -> list[Pair]:
        """All the pairs of a table that has several: a list in two halves, or questions and answers."""
        alike = [[each for each in self._candidates if each.heading.text == side.heading.text] for side in pair]
        if all(side.heading.text for side in pair) and len(alike[0]) == len(alike[1]) > 1:
            blocks = [(a, b) if a.index < b.index else (b, a) for a, b in zip(*alike, strict=True)]
            if all(before[1].index < after[0].index for before, after in pairwise(blocks)) and alike[0] != alike[1]:
                return blocks
        pairs = [pair]
        for a, b in combinations(self._candidates, 2):
            is_free = not {a, b} & {side for taken in pairs for side in taken} and min(a.variety, b.variety) > 0.5
            if is_free and (self._is_headed_like(pair, a, b) or self._reads_like(pair, a, b)):
                pairs.append((a, b))
        return sorted(pairs, key=lambda each: each[0].index)

    def _is_headed_like(self, pair: Pair, a: Column, b: Column) -> bool:
        if self._purpose is Purpose.TERMS or any(
            Role.TERM in side.heading.roles or not side.heading.stem for side in pair
        ):
            return False
        is_alike = {a.heading.language, b.heading.language} == {side.heading.language for side in pair}
        is_alike &= a.heading.stem == b.heading.stem and not a.heading.stage
        return is_alike and _is_text(a) and are_translations((a, b), self._columns, self._purpose)

    def _reads_like(self, pair: Pair, a: Column, b: Column) -> bool:
        """Headings in each side's own language, or none, leave it to the words. Examples repeat their terms' words."""
        sides = (*pair, a, b)
        if any(side.heading.stage or Role.SYNONYM in side.heading.roles or side.variety < 0.8 for side in sides):
            return False
        if self._purpose is Purpose.TERMS:
            is_fit = not a.heading.is_aside and not b.heading.is_aside and not a.sentences
            is_fit &= (
                a.words + b.words < 1.6 * sum(side.words for side in pair)
                and b.index - a.index == pair[1].index - pair[0].index
            )
        else:
            is_plain = any(
                Role.TERM in side.heading.roles or (side.heading.text and not side.heading.stem) for side in pair
            )
            is_fit = _is_text(a) and _is_text(b) and not is_plain and a.words > 2
        if not is_fit or (own := self._agreement(a, b)).share < 1.5 * TRANSLATED or own.rows < 3:
            return False
        return all(
            self._agreement(side, other).share <= max(TRANSLATED, 0.6 * own.share) for side in pair for other in (a, b)
        )

    def versions(self, source: Column, target: Column) -> list[Column]:
        """The columns that hold, or are kept for, a version of the target: the latest first."""
        script = self._script(target, source)

        def is_version(other: Column) -> bool:
            heading = other.heading
            # A reviser's column may hold more of `OK` than of Arabic.
            is_revision = heading.stage > 0 and any(map(has_arabic, other.filled)) and script is Script.ARABIC
            is_text = other.script and other.misfit(source) < 1 and other.codes < 0.8 and not other.holds_statuses
            is_fit = self._script(other, source) is script and (not other.filled or is_text)
            is_named = heading.stage or heading.names_a_side
            is_side = not heading.is_aside and not heading.roles & {Role.SOURCE, Role.SYNONYM}
            is_same = other.language in (None, target.language) or not target.language
            return bool(is_named and is_side and is_same and (is_fit or is_revision) and other is not source)

        found = [other for other in self._candidates if other is target or is_version(other)]
        return sorted(
            found, key=lambda other: (-other.heading.stage, other is not target, -self._score((source, other)))
        )

    def rival(self, side: Column, partner: Column, taken: Sequence[Column]) -> Column | None:
        """Another column that would do as well in the place of `side`."""
        least, least_by_layout = self._score((side, partner)) - _MARGIN, self._layout((side, partner)) - _MARGIN

        def is_rival(other: Column) -> bool:
            if self._score((other, partner)) > least:
                return True
            # Of two translations, the more literal is not the better.
            ours, theirs = self._agreement(side, partner), self._agreement(other, partner)
            is_translation = theirs.share > max(TRANSLATED, 0.6 * ours.share)
            return is_translation and self._layout((other, partner)) > least_by_layout

        others = (each for each in self._candidates if each not in taken and each.filled and each.cells != side.cells)
        return next(filter(is_rival, others), None)

    def synonyms(self, side: Column) -> list[Column]:
        """The columns that give other terms for this side's."""
        return [
            other
            for other in self._texts
            if other is not side
            and other.script is side.script
            and other.language in (None, side.language)
            and not other.heading.is_aside
            and (other.heading.roles & {Role.SYNONYM, Role.PREFERRED} or _is_sequel(other, side))
        ]

    def _merit(self, column: Column) -> float:
        """How much a column looks like a side, by itself."""
        heading, roles = column.heading, column.heading.roles
        wanted = self._languages.source, self._languages.target
        language = heading.language
        hints = 3 * (language in wanted) + 2.5 * bool(roles & {Role.SOURCE, Role.TARGET, Role.MACHINE})
        hints += 1.5 * (Role.TERM in roles) + 0.5 * (Role.TEXT in roles) + bool(heading.stage > 0)
        merit = min(hints, 1) - 4 if heading.is_aside else min(hints, 3) + 0.8 * (Role.TERM in roles)
        # `Meaning` and `Description` may head the only translation.
        merit += 1.2 * (roles & NOTES == {Role.DESCRIPTION})
        merit -= 2 * (Role.SYNONYM in roles) + 1.5 * (heading.stage < 0) - 0.8 * (Role.PREFERRED in roles)
        if language and language not in wanted:
            merit -= 1.5
        elif not language and set(wanted) == {ENGLISH, ARABIC}:
            merit -= min(2, 5 * column.foreign)
        if any(each.index < column.index and _is_sequel(column, each) for each in self._texts):
            merit -= 2
        if self._purpose is Purpose.TERMS:
            merit -= (column.words > _LONGEST_TERM_WORDS) + column.sentences
        repeats = max(0, 0.85 - column.variety) * (2 if heading.names_a_side else 4)
        return (
            merit
            + 2 * column.fill
            - repeats
            - 3 * column.codes
            - 4 * (column.holds_statuses and not heading.names_a_side)
        )

    def _agreement(self, a: Column, b: Column) -> Agreement:
        """With only two columns of text there is nothing to choose, and no word is looked up."""
        if (key := frozenset((a, b))) not in self._agreements:
            self._agreements[key] = column_agreement(a, b) if len(self._texts) > 2 else Agreement()
        return self._agreements[key]

    def _score(self, pair: Pair) -> float:
        found = self._agreement(*pair)
        meaning = _MEANING * (min(found.share, _CLEAR) - TRANSLATED) / _CLEAR
        # Beside a column that is kept for the target, a filled one is an old version or a reference.
        is_awaited = self._purpose is Purpose.JOB and any(
            not each.filled and _awaits_text(each) for each in self._columns
        )
        is_other = any(side.heading.is_aside for side in pair) or is_awaited
        return self._layout(pair) + (min(meaning, 0.5) if is_other else meaning)

    def _layout(self, pair: Pair) -> float:
        a, b = sorted(pair, key=lambda column: column.index)
        score = self._merits[a] + self._merits[b] - 0.02 * min(10, b.index - a.index)
        if self._columns[-1] in pair:
            return score - 0.5
        score += 3 * (self._script(a, b) is not self._script(b, a))
        is_named = a.heading.names_a_side and b.heading.names_a_side
        score -= 3 * min(a.misfit(b), 0.9 if is_named else 1.5) if a.filled and b.filled else 1
        if a.heading.is_aside == b.heading.is_aside and a.heading.text and b.heading.text:
            score += 0.6 * (a.heading.stem == b.heading.stem) + 2 * (
                a.heading.is_aside and a.heading.roles == b.heading.roles
            )
        # Without a header, OmegaT and most people put the two sides first and a note after them.
        is_first = self._texts[:2] == [a, b] and all(each.script is not b.script for each in self._texts[2:3])
        if is_first and not a.heading.text and max(a.foreign, b.foreign) < 0.2:
            score += 1
        return score

    def _script(self, column: Column, partner: Column) -> Script | None:
        """An empty column is in the script of its heading's language, or else not in its partner's."""
        if column.script:
            return column.script
        if column.language:
            return written_in(column.language)
        return Script.LATIN if partner.script is Script.ARABIC else Script.ARABIC
