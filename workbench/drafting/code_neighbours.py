"""The words and spaces that belong beside a code."""

from functools import cache

from workbench.language.clitics import without_proclitics
from workbench.shipped import rows_of_kind
from workbench.text.script import fold
from workbench.text.tagged import Code, CodeKind, TaggedText

_CLOSING = frozenset(".,;:!?)\N{ARABIC COMMA}\N{ARABIC SEMICOLON}\N{ARABIC QUESTION MARK}")


def spaced(source: TaggedText, draft: TaggedText) -> TaggedText:
    """A code that stands between spaces is a word, such as a name to be filled in, and must touch no other."""
    if not any(code.kind is CodeKind.STANDALONE for _, code in source.codes):
        return draft
    given = ["", *source.atoms(), ""]
    words = {
        code
        for before, code, after in zip(given, given[1:], given[2:], strict=False)
        if isinstance(code, Code) and code.kind is CodeKind.STANDALONE and before in ("", " ") and not _is_word(after)
    }
    atoms: list[str | Code] = []
    for atom in draft.atoms():
        if atoms and _is_word(atoms[-1]) and _is_word(atom) and not words.isdisjoint([atoms[-1], atom]):
            atoms.append(" ")
        # The engine saw a gap before the punctuation, where the code stood.
        if atom in _CLOSING and atoms[-1:] == [" "] and len(atoms) > 1 and atoms[-2] in words:
            atoms.pop()
        atoms.append(atom)
    return TaggedText.of(atoms)


def _is_word(atom: str | Code) -> bool:
    return atom.kind is CodeKind.STANDALONE if isinstance(atom, Code) else atom.isalnum()


def follows_its_word(before: str, after: str) -> bool:
    """A cross-reference does, as in "Clause 3 applies", and so does whatever ends a phrase."""
    word = fold("".join(before.split()[-1:]))
    is_label = any(rest in _listed("label") for rest in (word, *without_proclitics(word)))
    return word[-1:].isalnum() and (is_label or after[:1] in _CLOSING)


def is_preposition(word: str) -> bool:
    return word in _listed("preposition")


@cache
def _listed(kind: str) -> frozenset[str]:
    return frozenset(word for (words,) in rows_of_kind("strings/codes.tsv", kind) for word in fold(words).split())
