"""What would leave unseen in an export, and what is to become of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from workbench.documents.formats import converted_suffix, is_markdown, is_web_page, office_suffix, package_suffix
from workbench.documents.hidden.item import Found, Kind
from workbench.jobs.source_file import SourceFile
from workbench.storage.files import naming
from workbench.text.languages import LanguagePair, is_right_to_left
from workbench.text.script import has_arabic

HIDDEN = "hidden"
"""The name of a job's setting: by file and by item, the fate that the translator chose and its translation."""
_LONGEST_EXCERPT = 300


class Fate(StrEnum):
    TRANSLATE = "translate"
    REMOVE = "remove"
    KEEP = "keep"


_USUAL = dict.fromkeys((Kind.DELETION, Kind.CACHE, Kind.LEFTOVER), Fate.REMOVE)
# A program may read these.
_USUAL |= dict.fromkeys((Kind.FILING, Kind.REMARK), Fate.KEEP)


@dataclass(frozen=True)
class Hidden:
    file: int
    id: str
    kind: Kind
    place: str
    text: str
    fates: tuple[Fate, ...]
    """Those that it can have. What has segments is translated in the grid, so keeping it is translating it."""
    fate: Fate
    translation: str = ""
    is_decided: bool = False

    def fated(self, fate: Fate) -> Hidden:
        return replace(self, fate=fate, is_decided=True) if fate in self.fates else self

    @property
    def outcome(self) -> Fate:
        """A text that has no translation yet stays as it is."""
        lacks_translation = self.fate is Fate.TRANSLATE and not (self.translation or self.kind.has_segments)
        return Fate.KEEP if lacks_translation else self.fate


def hidden_items(file: SourceFile, number: int, languages: LanguagePair, decided: Mapping[str, Any]) -> list[Hidden]:
    """Each different one once. `decided` is the job's setting."""
    with naming(file.name):
        found = {each.id: each for each in _found_in(file) if _is_listed(each, languages)}
    return [_item(each, number, decided.get(str(number), {}).get(each.id)) for each in found.values()]


def decisions(items: Iterable[Hidden]) -> dict[str, dict[str, list[str]]]:
    """The job's setting for these."""
    stored: dict[str, dict[str, list[str]]] = {}
    for item in items:
        stored.setdefault(str(item.file), {})[item.id] = [item.fate, item.translation]
    return stored


def with_fates(translated: bytes, file: SourceFile, items: Iterable[Hidden]) -> bytes:
    """A file's translation, with its hidden items translated or removed."""
    changes = {
        item.id: None if item.fate is Fate.REMOVE else item.translation
        for item in items
        if item.fate is Fate.REMOVE or (item.fate is Fate.TRANSLATE and item.translation)
    }
    with naming(file.name):
        if changes and (suffix := office_suffix(file.name, file.data) or converted_suffix(file.name, file.data)):
            from workbench.documents.hidden import office

            return office.with_changes(translated, suffix, changes)
        if changes and (suffix := package_suffix(file.name, file.data)):
            from workbench.documents.hidden import packages

            return packages.with_changes(translated, suffix, changes)
        if changes and ((markdown := is_markdown(file.name, file.data)) or is_web_page(file.name, file.data)):
            from workbench.documents.hidden import pages

            return pages.with_changes(translated, changes, is_markdown=markdown)
    return translated


def _found_in(file: SourceFile) -> list[Found]:
    if suffix := office_suffix(file.name, file.data):
        from workbench.documents.hidden import office

        return office.hidden_in(file.data, suffix)
    if suffix := converted_suffix(file.name, file.data):
        from workbench.documents.hidden import office

        return office.hidden_in(file.as_translated()[1], suffix)
    if suffix := package_suffix(file.name, file.data):
        from workbench.documents.hidden import packages

        return packages.hidden_in(file.data, suffix)
    if (markdown := is_markdown(file.name, file.data)) or is_web_page(file.name, file.data):
        from workbench.documents.hidden import pages

        return pages.hidden_in(file.data, is_markdown=markdown)
    return []


def _is_listed(found: Found, languages: LanguagePair) -> bool:
    """A text with no letter of the source's script gives nothing away. A deletion may be just a price."""
    if found.kind.has_segments or found.kind in (Kind.CACHE, Kind.DELETION, Kind.LEFTOVER):
        return bool(found.text or found.part)
    is_arabic = is_right_to_left(languages.source)
    return any(letter.isalpha() and has_arabic(letter) == is_arabic for letter in found.text)


def _item(found: Found, file: int, decision: Sequence[str] | None) -> Hidden:
    has_segments = found.kind.has_segments
    possible = {Fate.TRANSLATE: found.rewrite or has_segments, Fate.REMOVE: found.remove, Fate.KEEP: not has_segments}
    fates = tuple(filter(possible.get, Fate))
    text = found.text if found.rewrite else found.text[:_LONGEST_EXCERPT]
    item = Hidden(file, found.id, found.kind, found.place, text, fates, _USUAL.get(found.kind, Fate.TRANSLATE))
    return replace(item, translation=decision[1]).fated(Fate(decision[0])) if decision else item
