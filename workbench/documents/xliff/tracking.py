"""The difference between a file's target and its revision, as Trados's tracked changes."""

from collections.abc import Iterator
from itertools import accumulate, groupby

import regex
from rapidfuzz.distance import Indel

from workbench.documents.xliff.content import Content, Tag, Token
from workbench.documents.xliff.filling import enclosed
from workbench.documents.xliff.trados import Trados

# Whole words, since a change inside an Arabic word would break its joining on the reviewer's screen.
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}\p{Cf}]+|\s+|.", regex.DOTALL)


def tracked(old: Content, new: list[Token], trados: Trados) -> list[Token]:
    """The old target, with its comments and earlier changes, and the changes that make it `new`."""
    old_codes, old_stretches = _cut(old.tokens)
    new_codes, new_stretches = _cut(new)
    if old_codes != new_codes:
        deleted = enclosed(trados.revision(deletion=True), old.tokens)
        return deleted + (enclosed(trados.revision(deletion=False), new) if new else [])
    tokens: list[Token] = []
    for at, (before, after) in enumerate(zip(old_stretches, new_stretches, strict=True)):
        tokens += _revised(before, _text(after), trados) + old_codes[at : at + 1]
    return tokens


def _cut(tokens: list[Token]) -> tuple[list[Token], list[list[Token]]]:
    """The codes, and the stretches before, between and after them."""
    codes: list[Token] = []
    stretches: list[list[Token]] = [[]]
    for token in tokens:
        if isinstance(token, Tag) and not token.hidden:
            codes.append(token)
            stretches.append([])
        else:
            stretches[-1].append(token)
    return codes, stretches


def _revised(stretch: list[Token], new: str, trados: Trados) -> list[Token]:
    atoms: list[Token] = [atom for token in stretch for atom in (token if isinstance(token, str) else [token])]
    places = [at for at, atom in enumerate(atoms) if isinstance(atom, str)]
    for start, end, inserted in reversed(list(_edits(_text(stretch), new))):
        after = places[end - 1] + 1 if end else 0
        before = places[start] if start < end else after
        changed: list[Token] = []
        for token in _joined(atoms[before:after]):
            changed += enclosed(trados.revision(deletion=True), [token]) if isinstance(token, str) else [token]
        atoms[before:after] = changed + (enclosed(trados.revision(deletion=False), [inserted]) if inserted else [])
    return _joined(atoms)


def _joined(atoms: list[Token]) -> list[Token]:
    runs = ((is_text, list(run)) for is_text, run in groupby(atoms, key=lambda atom: isinstance(atom, str)))
    return [token for is_text, run in runs for token in ([_text(run)] if is_text else run)]


def _edits(old: str, new: str) -> Iterator[tuple[int, int, str]]:
    """Spans of `old` with what replaces each. Changes with only a space between them are one."""
    old_words, new_words = _WORD.findall(old), _WORD.findall(new)
    offsets = [0, *accumulate(map(len, old_words))]
    steps = Indel.opcodes(old_words, new_words)

    def changes(at: int) -> bool:
        step = steps[at]
        is_gap = 0 < at < len(steps) - 1 and "".join(old_words[step.src_start : step.src_end]).isspace()
        return step.tag != "equal" or is_gap

    for changed, group in groupby(range(len(steps)), key=changes):
        if changed:
            run = [steps[at] for at in group]
            first, last = run[0], run[-1]
            yield offsets[first.src_start], offsets[last.src_end], "".join(new_words[first.dest_start : last.dest_end])


def _text(tokens: list[Token]) -> str:
    return "".join(token for token in tokens if isinstance(token, str))
