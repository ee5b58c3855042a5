"""Whether the rows of the likeliest pair of columns bear it out, and what headings mean beside the other columns."""

from collections.abc import Sequence

from workbench.documents.columns.contents import Column, Script
from workbench.documents.columns.headings import Heading, Role, heading_of
from workbench.documents.columns.meaning import column_agreement
from workbench.documents.columns.table import Purpose

Pair = tuple[Column, Column]
_TRANSLATION_MISFIT = 0.7
_LEAST_ROWS, _ENOUGH_ROWS = 3, 6
_NAME_WORDS = 4
_LEAST_AGREEMENTS = 0.18, 0.1, 0.06
"""Under which columns are asked about: sentences, which share words by chance; terms; and named sides."""
_ABOUT = frozenset({Role.NOTE, Role.SUBJECT, Role.ASIDE})


def roles_among(column: Column, texts: Sequence[Column]) -> frozenset[Role]:
    """The roles of a heading that may mean two things."""
    heading, roles = column.heading, column.heading.roles
    named = [other for other in texts if other is not column and other.heading.names_a_side]
    alike = [other.heading for other in named if other.script is column.script]
    # `Source` beside `English` or `Term`, in the same script, says where each entry was found.
    if roles - {Role.FILLER} == {Role.SOURCE} and not heading.language and len({each.script for each in named}) > 1:
        if any(each.language or not each.roles & {Role.TARGET, Role.MACHINE} for each in alike):
            return frozenset({Role.ASIDE})
    # Beside machine output, the reference is the human translation.
    elif heading.stem in (("reference",), ("ref",)) and any(Role.MACHINE in each.roles for each in alike):
        return frozenset({Role.TARGET})
    # `Translator` and `Reviewer` head people's names, or their sentences.
    elif roles & {Role.TRANSLATOR, Role.PERSON} and Role.NOTE not in roles and _holds_arabic_sentences(column):
        return roles - {Role.ASIDE} | {Role.REVISED if Role.PERSON in roles else Role.TARGET}
    return roles


def _holds_arabic_sentences(column: Column) -> bool:
    return column.script is Script.ARABIC and column.words >= _NAME_WORDS and column.variety > 0.8


def are_translations(pair: Pair, columns: Sequence[Column], purpose: Purpose) -> bool:
    """Headings alone do not tell: a table of indicators too has a `Source` and a `Target`."""
    full, other = sorted(pair, key=lambda column: -column.fill)
    is_named = all(side.heading.names_a_side or side.heading.stage for side in pair)
    if not full.holds_text or are_unrelated(pair, purpose) or (full.variety < 0.2 and len(full.filled) > 4):
        return False
    if not other.filled or other.cells == full.cells:
        is_kept = other.heading.language or other.heading.roles & {Role.TARGET, Role.MACHINE}
        figures = (each for each in columns[1:] if each.filled and not each.script and not each.heading.is_aside)
        is_figure = other.heading.stem == ("target",) and not other.heading.language and any(figures)
        return bool(is_kept) and not other.heading.is_aside and not is_figure
    if not other.holds_text:
        return False
    if full.script is other.script and not full.is_apart_from(other):
        return is_named and None not in {full.language, other.language} and full.language != other.language
    return is_named or full.misfit(other) < _TRANSLATION_MISFIT or column_agreement(full, other).is_shown


def are_unrelated(pair: Pair, purpose: Purpose) -> bool:
    """Whether two filled columns are only the least unlikely: marks, names and departments, messages and notes."""
    a, b = pair
    if not a.filled or not b.filled:
        return False
    if all(not side.script and all(any(map(str.isdigit, cell)) for cell in side.filled) for side in pair):
        return True
    if _answers(a, b) or _answers(b, a):
        return True
    is_named = all(side.heading.names_a_side or side.heading.stage for side in pair)
    # A job's targets are there to be corrected, however poor.
    if is_named and purpose is Purpose.JOB:
        return False
    is_alike = a.heading.stem == b.heading.stem or all(_names_only_a_side(side.heading) for side in pair)
    found = column_agreement(a, b)
    least = _LEAST_AGREEMENTS[2 if is_named and is_alike else is_named or max(a.words, b.words) < _NAME_WORDS]
    if found.rows >= _LEAST_ROWS and found.share < least:
        return True
    if is_named or (found.is_shown and found.rows >= _ENOUGH_ROWS and min(a.variety, b.variety) > 0.5):
        return False
    asides = [bool(side.heading.roles & _ABOUT) and not side.heading.language for side in pair]
    if asides[0] != asides[1] or (a.script is b.script is Script.ARABIC and not a.is_apart_from(b)):
        return True
    return min(len(a.filled), len(b.filled)) >= _ENOUGH_ROWS and abs(a.variety - b.variety) > 0.6


def _answers(column: Column, asked: Column) -> bool:
    """Arabic often lacks its question marks, but then it has no full stops either."""
    return asked.questions > 0.7 and column.questions < 0.2 and column.sentences > 0.3


def _names_only_a_side(heading: Heading) -> bool:
    return all(heading_of(word).roles - {Role.TEXT} for word in heading.stem)
