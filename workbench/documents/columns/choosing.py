"""From plain rows to tables: the header, the two sides, their direction, and what the other columns hold."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count

from workbench.documents.columns.contents import WIDEST, Column, Script, cell_at, spread, written_in
from workbench.documents.columns.header import Cells, bold_header, find_header, headings_at, titles_end
from workbench.documents.columns.headings import NOTES, Heading, Role
from workbench.documents.columns.pairing import Pairing
from workbench.documents.columns.plausibility import Pair, are_translations, are_unrelated
from workbench.documents.columns.strays import repeated_headers, section_titles
from workbench.documents.columns.table import NO_COLUMN, Columns, Purpose, Table, column_title, letter_of
from workbench.documents.columns.verdicts import Verdict, verdict_of
from workbench.errors import UserError
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, known_language
from workbench.text.script import fold

_MOST_COLUMNS = 16_384
_FLAGS = frozenset({Role.STATUS, Role.FORBIDDEN, Role.PREFERRED, Role.FINAL})


def choose(
    cells: Cells,
    languages: LanguagePair | None,
    purpose: Purpose,
    wish: Columns | None = None,
    bold: Collection[int] = (),
) -> list[Table]:
    """A table for each pair of columns that holds translations: as a rule one, and never none.

    `languages` are those asked for. A table that has `rivals` is a guess, to show but not to use.
    `bold` are the rows that are set in bold.
    """
    return _Chooser(cells, languages, purpose, wish or Columns(), bold).tables()


class _Chooser:
    def __init__(
        self, cells: Cells, asked: LanguagePair | None, purpose: Purpose, wish: Columns, bold: Collection[int]
    ) -> None:
        self._cells, self._asked, self._purpose, self._wish = cells, asked, purpose, wish
        if wish.header and wish.header > len(cells):
            raise UserError("it has no row {number}.", number=wish.header)
        self._header = find_header(cells) if wish.header is None else wish.header - 1 if wish.header else None
        if self._header is None and wish.header is None:
            self._header = bold_header(cells, bold)
        self._bold = bold
        self._headings = headings_at(cells, self._header)
        self._first = titles_end(cells) if self._header is None else self._header + 1
        body = [row for row in cells[self._first :] if any(row)]
        # Headings of sections and footnotes have one cell, and would make every other column look sparse.
        full = [row for row in body if len(row) - row.count("") > 1]
        body = full if 2 * len(full) > len(body) and purpose is not Purpose.JOB else body
        self._sample = spread(body)
        width = min(WIDEST, max([1, len(self._headings), *map(len, self._sample)]))
        self._columns = [self._column(index) for index in range(width)]
        last = next((each.index for each in self._columns if each.holds_text), 0)
        free = (index for index in count(last + 1) if not any(cell_at(row, index) for row in cells))
        self._columns.append(self._column(next(free)))
        self._pairing = Pairing(self._columns, asked or LanguagePair(), purpose)

    def tables(self) -> list[Table]:
        source, target = self._named(self._wish.source), self._named(self._wish.target)
        if source and target:
            if source is target:
                raise UserError("the source and the target cannot be the same column.")
            pairs = [(source, target)]
        elif given := source or target:
            pairs = [self._pairing.best(given)[:: 1 if source else -1]]  # type: ignore[list-item]
        else:
            pairs = list(map(self._directed, self._pairing.further(self._pairing.best())))
        return [self._table(pair, [side for each in pairs for side in each]) for pair in pairs]

    def _column(self, index: int) -> Column:
        return Column(index, self._headings[index] if index < len(self._headings) else Heading(), self._sample)

    def _named(self, name: int | str | None) -> Column | None:
        if name is None:
            return None
        index = name if isinstance(name, int) else self._index_of(name.strip())
        return next((each for each in self._columns if each.index == index), None) or self._column(index)

    def _index_of(self, name: str) -> int:
        """A heading goes before a letter, since `ID` and `AR` are both."""
        headed = [each.index for each in self._columns if fold(each.heading.text) == fold(name)]
        if len(set(headed)) > 1 and name:
            raise UserError("several columns are headed “{name}”. Give the letter of one.", name=name)
        places = range(min(_MOST_COLUMNS, max(len(self._columns), 26)))
        placed = [index for index in places if name.upper() in (letter_of(index), str(index + 1))]
        if not name or not headed + placed:
            titles = ", ".join(column_title(each.index, each.heading) for each in self._columns[:-1][:26])
            raise UserError("it has no column “{name}”. Its columns are {columns}.", name=name, columns=titles)
        return (headed + placed)[0]

    def _directed(self, pair: Pair) -> Pair:
        """By which side is empty, then by the headings' roles, then by the languages, and else by their order."""
        wanted = self._asked or LanguagePair()
        by_language = self._asked is not None or all(side.heading.language for side in pair)

        def as_source(side: Column) -> tuple[float, ...]:
            roles = side.heading.roles
            role = (Role.SOURCE in roles) - bool(roles & {Role.TARGET, Role.MACHINE} or side.heading.stage)
            is_wanted = side.language == wanted.source or (
                not side.language and side.script is written_in(wanted.source)
            )
            is_asked = self._asked is not None and is_wanted
            return bool(side.filled), role, is_asked, side.fill > 0.8, by_language and is_wanted, -side.index

        source, target = sorted(pair, key=as_source, reverse=True)
        return source, target

    def _table(self, pair: Pair, taken: list[Column]) -> Table:
        (source, target), wish, pairing = pair, self._wish, self._pairing
        is_bilingual = are_translations(pair, self._columns, self._purpose)
        # An import may be asked for against the table's own direction.
        is_turned = self._purpose is not Purpose.JOB and len(pairing.versions(target, source)) > 1
        if is_turned and wish.source is None and wish.target is None and len(pairing.versions(source, target)) == 1:
            source, target = target, source
        versions = [each for each in pairing.versions(source, target) if each is target or each not in taken]
        if wish.target is None and versions:
            target = versions[0]
        earlier = [
            each
            for each in versions
            if each.filled
            and each.heading.stage < target.heading.stage
            and (target.heading.stage > 0 or Role.MACHINE in each.heading.roles or not target.filled)
        ]
        synonyms = [] if self._purpose is not Purpose.TERMS else pairing.synonyms(source) + pairing.synonyms(target)
        synonyms = [each for each in synonyms if each not in (*taken, target, *earlier)]
        others = [each for each in versions if each.heading.stage != target.heading.stage]
        taken = [*taken, target, *others, *synonyms]
        rest = [each for each in self._columns if each not in taken and each.filled]
        statuses = self._statuses(rest)
        codes = self._language_columns(rest)
        languages = _language(source, codes), _language(target, codes[::-1])
        if self._purpose is not Purpose.JOB and source.script is target.script and source.is_apart_from(target):
            languages = ENGLISH, ARABIC  # Work in both directions. An import turns each row the right way.
        return Table(
            self._cells,
            self._header,
            [each.heading for each in self._columns[:-1]],
            source.index,
            target.index,
            *languages,
            earlier=tuple(each.index for each in earlier),
            synonyms=tuple(each.index for each in synonyms),
            statuses=statuses,
            notes=self._notes(
                [each for each in rest if each.index not in statuses or each.heading.roles & NOTES],
                max(source.index, target.index),
            ),
            language_columns=tuple(each.index for each in codes[:2]),
            skipped=frozenset(self._skipped(source, target)),
            is_bilingual=is_bilingual,
            rivals=self._rivals(source, target, taken),
            is_chosen=None not in (wish.source, wish.target),
        )

    def _language_columns(self, rest: Sequence[Column]) -> list[Column]:
        """The source's first. A column that says only `IT` is of subjects."""
        wanted = set(vars(self._asked or LanguagePair()).values())
        found = [
            each
            for each in rest
            if each.holds_languages
            and (
                Role.LANGUAGE in each.heading.roles
                or (not each.heading.text and wanted & set(map(known_language, each.filled)))
            )
        ]
        return sorted(found, key=lambda each: Role.TARGET in each.heading.roles)

    def _statuses(self, rest: Sequence[Column]) -> tuple[int, ...]:
        if named := self._named(self._wish.status):
            return () if named.index == NO_COLUMN else (named.index,)

        def is_status(column: Column) -> bool:
            roles, verdicts = column.heading.roles, set(map(verdict_of, column.filled))
            if column.holds_statuses and not verdicts <= {Verdict.YES, Verdict.NO, None}:
                return not roles & {Role.SUBJECT, Role.BACK}
            return Role.STATUS in roles or (column.holds_statuses and bool(roles & _FLAGS))

        return tuple(column.index for column in rest if is_status(column))

    def _notes(self, rest: Sequence[Column], last_side: int) -> tuple[int, ...]:
        """With no header, the column after a glossary's two sides is a note, as in OmegaT."""
        if self._wish.notes is not None:
            return tuple(column.index for column in map(self._named, self._wish.notes) if column)
        if self._header is None:
            return (last_side + 1,) * (
                self._purpose is Purpose.TERMS and any(each.index == last_side + 1 for each in rest)
            )
        return tuple(each.index for each in rest if each.heading.roles & NOTES)

    def _skipped(self, source: Column, target: Column) -> list[int]:
        cells, sides = self._cells, (source.index, target.index)
        above = list(range(self._first)) if self._header is None else repeated_headers(cells, self._header, *sides)
        is_glossary = self._purpose is Purpose.TERMS and source in self._columns and target in self._columns
        return above + (section_titles(cells, self._first, sides, self._columns, self._bold) if is_glossary else [])

    def _rivals(self, source: Column, target: Column, taken: Sequence[Column]) -> tuple[int, ...]:
        if self._wish.target is None and are_unrelated((source, target), self._purpose):
            return (target.index,)
        for side, partner, named in ((target, source, self._wish.target), (source, target, self._wish.source)):
            if named is None and side.filled and (rival := self._pairing.rival(side, partner, taken)):
                return tuple(sorted((side.index, rival.index)))
        return ()


def _language(side: Column, codes: Sequence[Column]) -> str | None:
    """A column of codes, such as `sourceLang`, names the language of the side that is in its script."""
    if side.heading.language or not side.script or (len(codes) < 2 and side.script is Script.LATIN):
        return side.language
    named = Counter(language for column in codes for language in map(known_language, column.filled) if language)
    fitting = (language for language, _ in named.most_common() if written_in(language) is side.script)
    return next(fitting, side.language)
