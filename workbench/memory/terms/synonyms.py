"""The terms that share a cell of a glossary."""

import re

from workbench.documents.columns.meaning import row_agreement
from workbench.memory.terms.concepts import MAX_SYNONYMS
from workbench.text.script import has_arabic

_SIGN = re.compile(r"[|;\N{ARABIC SEMICOLON}/,\N{ARABIC COMMA}\n(]|^\d")
_BETWEEN = re.compile(r"[|;\N{ARABIC SEMICOLON}]\s*(?=\S)")
_PERHAPS_BETWEEN = re.compile(r"\s*[/,\N{ARABIC COMMA}\n]\s*")
_SENSE = re.compile(r"(?:^|[\s,\N{ARABIC COMMA}]+)\(?\d[.)-]\s+")
_WORD_CLASS = re.compile(r"\s+\((?:n|v|vb|adj|adv|noun|verb|adjective|adverb)\.?\)$")


def synonyms_in(cell: str, translation: str = "") -> list[str]:
    """A slash between spaces parts synonyms, unless the translation has one too, as `input / output` does."""
    if not _SIGN.search(cell):
        return [text] if (text := cell.strip()) else []
    if _SENSE.match(cell) and len(_SENSE.findall(cell)) > 1:
        cell = _SENSE.sub("|", cell)
    if "/" not in translation:
        cell = cell.replace(" / ", "|")
    pieces = _BETWEEN.split(cell, MAX_SYNONYMS)
    if len(pieces) == 1 and translation and not _PERHAPS_BETWEEN.search(translation):
        pieces = _alternatives(cell, translation)
    return [text for piece in pieces if (text := _WORD_CLASS.sub("", piece.strip()))]


def _alternatives(cell: str, translation: str) -> list[str]:
    """A comma, a slash or a line break parts terms only if each is about as long as their translation."""
    pieces = _PERHAPS_BETWEEN.split(cell, MAX_SYNONYMS) if has_arabic(cell) else cell.split("\n", MAX_SYNONYMS)
    words, lengths = translation.split(), [len(piece.split()) for piece in pieces]
    is_list = not {"and", "or", "&"}.isdisjoint(words) or any(len(piece) < 3 or "(" in piece for piece in pieces)
    fit = sum(lengths) > 1.3 * len(words) and 2 * min(lengths) >= len(words) - 1 and max(lengths) <= len(words) + 2
    # English lines may be a term and a remark on it.
    fit = fit and len(pieces) > 1 and (has_arabic(cell) or all(row_agreement(each, translation) for each in pieces))
    return pieces if fit and not is_list else [cell]
