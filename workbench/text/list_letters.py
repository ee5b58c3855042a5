"""The letters of a list's items, typed as labels or as references, and those that answer to them in a translation."""

from collections.abc import Collection, Iterator

import regex

from workbench.text.counting import Counting
from workbench.text.languages import ARABIC, is_right_to_left
from workbench.text.script import KASHIDA, bare
from workbench.text.tagged import TaggedText

# After a letter, brackets hold an ending or an argument, as in `item(s)` and `f(x)`. Before a year, `(c)` is a sign.
_BRACKETED = regex.compile(r"(?<![A-Za-z])\(\p{Cf}*+([\p{L}\p{M}]{1,6})\p{Cf}*\)(?! ?(?:19|20)\d\d)")
# A capital or an Arabic letter before a full stop is as likely an initial or a title.
_LABEL = regex.compile(rf"\p{{Cf}}*+(?|([a-z])[.)]|([A-Z])\)|(\p{{Arabic}}{KASHIDA}?) ?[-\N{{EN DASH}})])(?:\s|$)")
_DRAFTED_LABEL = regex.compile(r"\p{Cf}*+([\p{L}\p{M}]{1,4}) ?[-\N{EN DASH}.)](?:\s|$)")
_HEH = "\N{ARABIC LETTER HEH}"
# Later letters are more often Roman numerals, units and abbreviations.
USUAL = 8


def in_step(source: str, target: TaggedText, language: str, counting: Counting, counts: Collection[int]) -> TaggedText:
    """A translation whose references follow a list that has changed alphabet. `counts` are those of its items."""
    wanted = dict(_answers(source, language, counting, counts))
    if counting is Counting.HIJAI:
        # A sentence alone does not tell this order, so its draft has followed the usual one.
        usual = _answers(source, language, Counting.ABJAD, range(1, USUAL + 1))
        wanted |= {new: wanted[old] for old, new in usual if old in wanted and new not in wanted.values()}
    found = (each for each in _BRACKETED.finditer(target.text) if _letter(each) in wanted)
    return _replaced(target, [(each, wanted[_letter(each)]) for each in found])


def relettered(source: str, draft: TaggedText, language: str) -> TaggedText:
    """A draft with the right letters. An engine copies them, or reads them as words: "(he) and (and)"."""
    label = _LABEL.match(source)
    letters = [_letter(each) for each in _BRACKETED.finditer(source)]
    if not label and not letters:
        return draft
    shown = {*letters, _letter(label) if label else ""}
    only_hijai = set(Counting.HIJAI.letters[:4]) - set(Counting.ABJAD.letters[:USUAL])
    arabic = Counting.HIJAI if shown & only_hijai else Counting.ABJAD
    wanted = {
        old: new
        for counting in (Counting.LOWER_LETTERS, Counting.UPPER_LETTERS, arabic)
        for old, new in _counterparts(language, counting, range(1, USUAL + 1))
    }
    found = list(_BRACKETED.finditer(draft.text))
    changes = [(each, wanted[_letter(each)]) for each in found if _letter(each) in wanted and _letter(each) in letters]
    right = {bare(wanted[letter]) for letter in letters if letter in wanted}
    there = {bare(wanted.get(letter := _letter(each), letter)) for each in found}
    missing = [wanted[letter] for letter in letters if letter in wanted and bare(wanted[letter]) not in there]
    strays = [each for each in found if _letter(each) not in {*letters, *right}]
    if len(strays) == len(missing) and all(letter in wanted for letter in letters):
        changes += zip(strays, missing, strict=True)
    if label and _letter(label) in wanted and (drafted := _DRAFTED_LABEL.match(draft.text)):
        changes.append((drafted, wanted[_letter(label)]))
    return _replaced(draft, changes)


def counting_in(language: str, counting: Counting) -> Counting:
    """How a translation into this language counts a list that is counted so in its source."""
    if counting in (Counting.LOWER_LETTERS, Counting.UPPER_LETTERS) and language == ARABIC:
        return Counting.ABJAD
    if counting in (Counting.ABJAD, Counting.HIJAI) and not is_right_to_left(language):
        return Counting.LOWER_LETTERS
    return counting


def _answers(source: str, language: str, counting: Counting, counts: Collection[int]) -> Iterator[tuple[str, str]]:
    letters = set(map(_letter, _BRACKETED.finditer(source)))
    return ((old, new) for old, new in _counterparts(language, counting, counts if letters else ()) if old in letters)


def _counterparts(language: str, counting: Counting, counts: Collection[int]) -> Iterator[tuple[str, str]]:
    new = counting_in(language, counting)
    for count in counts if new is not counting else ():
        yield counting.written(count), written_letter(new, count)


def written_letter(counting: Counting, count: int) -> str:
    """Alone, the letter ha would look like the digit five."""
    return letter + KASHIDA if (letter := counting.written(count)) == _HEH else letter


def letter_of(written: str) -> str:
    """As its alphabet lists it."""
    return bare(written).replace("\N{ARABIC LETTER ALEF}", "\N{ARABIC LETTER ALEF WITH HAMZA ABOVE}")


def _letter(found: regex.Match[str]) -> str:
    return letter_of(found[1])


def _replaced(text: TaggedText, changes: list[tuple[regex.Match[str], str]]) -> TaggedText:
    for found, letter in sorted(changes, key=lambda change: -change[0].start()):
        text = text.replace(*found.span(1), letter)
    return text
