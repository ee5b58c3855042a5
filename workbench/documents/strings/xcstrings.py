"""Xcode's string catalogues, which hold every language. The target's strings are added, in Xcode's own layout."""

import json
import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from workbench.documents.content import unsupported_error
from workbench.documents.document import Document, Passage, State, Translation
from workbench.documents.encoding import encode
from workbench.documents.inline import spliced
from workbench.documents.strings import json_tree
from workbench.documents.strings.listing import gap_before
from workbench.documents.strings.message import final_text, passages_of
from workbench.documents.strings.plurals import OTHER, SINGLE, forms_of, with_zero
from workbench.documents.strings.tree import Node
from workbench.storage.files import decode
from workbench.text.languages import LanguagePair, primary_language
from workbench.text.tagged import TaggedText

_Json = dict[str, Any]
_Path = tuple[str, ...]
_UNIT, _PLURAL = "stringUnit", ("variations", "plural")
_PARTS = (("variations", "device"), ("substitutions",))
_COLON = re.compile(r'(?<="strings")\s*: ?')


@dataclass(frozen=True)
class _String:
    """One entry of the catalogue. Its passages are listed by their paths in the target's localization."""

    node: Node
    entry: _Json
    model: _Json
    """The source's localization, whose shape the target's takes."""
    passages: dict[_Path, Passage]


def read(data: bytes, languages: LanguagePair) -> Document:
    catalogue = _Catalogue(data, languages)
    passages = tuple(passage for string in catalogue.strings() for passage in string.passages.values())
    return Document(passages, primary_language(catalogue.stated))


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    catalogue, indexes, edits = _Catalogue(data, languages), count(), []
    for string in catalogue.strings():
        own = {path: translations[index] for path in string.passages if (index := next(indexes)) in translations}
        if any(translation.bilingual_target or string.passages[path].target for path, translation in own.items()):
            edits.append((*string.node.span, catalogue.written(string, own)))
    return encode(spliced(catalogue.text, edits), data) if edits else data


class _Catalogue:
    def __init__(self, data: bytes, languages: LanguagePair) -> None:
        self.text, self._languages = decode(data), languages
        members = json_tree.parse(self.text).members
        if "strings" not in members or "sourceLanguage" not in members:
            raise unsupported_error()
        self.stated = members["sourceLanguage"].text or languages.source
        self._entries = [
            (node, json_tree.plain(node, self.text))
            for node in members["strings"].children or ()
            if node.children is not None and not node.is_list
        ]
        self._step = gap_before(self.text, members["strings"].key_span[0]).lstrip("\r\n")
        self._colon = found[0] if (found := _COLON.search(self.text)) else " : "
        tags = sorted({tag for _, entry in self._entries for tag in _at(entry, ("localizations",))})
        source, self._target = (
            next((tag for tag in tags if primary_language(tag) == language), language)
            for language in (languages.source, languages.target)
        )
        # The translator may work from one of the translations.
        is_pivot = source in tags and primary_language(self.stated) != languages.source
        own = next((tag for tag in tags if tag.lower() == self.stated.strip().lower()), self.stated)
        self._source = source if is_pivot else own

    def strings(self) -> Iterator[_String]:
        for node, entry in self._entries:
            if entry.get("shouldTranslate") is False or entry.get("extractionState") == "stale":
                continue
            model = _at(entry, ("localizations", self._source)) or {_UNIT: {"value": node.key}}
            theirs = _at(entry, ("localizations", self._target))
            notes = [str(entry.get("comment") or "")]
            passages = dict(self._passages(f"Key: {node.key}", model, theirs, (), notes))
            yield _String(
                node, entry, model, {path: _filled(each, _at(theirs, path)) for path, each in passages.items()}
            )

    def written(self, string: _String, translations: Mapping[_Path, Translation]) -> str:
        entry = deepcopy(string.entry)
        theirs = _made(entry, ("localizations", self._target))
        for path, passage in string.passages.items():
            if path in translations or not _at(theirs, path):
                _made(theirs, path).update(_unit(passage, translations.get(path)))
        for name, substitution in _at(string.model, ("substitutions",)).items():
            own = _made(theirs, ("substitutions", name))
            own.update({key: value for key, value in _at(substitution, ()).items() if key not in ("variations", *own)})
        if not any(unit.get("state") != "new" for path in string.passages if (unit := _at(theirs, path))):
            del entry["localizations"][self._target]
        gap = gap_before(self.text, string.node.key_span[0])
        indent = self._step if "\n" in gap else None
        text = json.dumps(entry, ensure_ascii=False, indent=indent, separators=(",", self._colon), sort_keys=True)
        return text.replace("\n", gap)

    def _passages(
        self, place: str, model: _Json, theirs: _Json, path: _Path, notes: list[str]
    ) -> Iterator[tuple[_Path, Passage]]:
        """Where the source or the translation varies by number, there is a passage for each form of the target."""
        texts = {form: _value(each) for form, each in _at(model, _PLURAL).items()}
        # A translation that has another shape, such as variants for devices of its own, is left to Xcode.
        if not (theirs.keys() <= model.keys() or (_at(theirs, _PLURAL) and _UNIT in model)):
            return
        if texts or _at(theirs, _PLURAL):
            forms = with_zero(forms_of(self._languages.target), texts, self._languages.source)
            for form, passage in passages_of(place, texts or {OTHER: _value(model)}, forms, notes).items():
                yield (*path, *_PLURAL, form, _UNIT), passage
        else:
            for passage in passages_of(place, {SINGLE: _value(model)}, {}, notes).values():
                yield (*path, _UNIT), passage
        for inner in ((*group, name) for group in _PARTS for name in _at(model, group)):
            own = _at(model, inner), _at(theirs, inner)
            yield from self._passages(f"{place}/{inner[-1]}", *own, (*path, *inner), [*notes, _value(model)])


def _unit(passage: Passage, translation: Translation | None) -> _Json:
    """The program would show an empty form, so one that is not translated holds its source."""
    if not translation or not translation.bilingual_target:
        return {"state": "new", "value": passage.source.text}
    state = "translated" if translation.state.is_confirmed else "needs_review"
    return {"state": state, "value": final_text(passage, translation.target)}


def _filled(passage: Passage, unit: _Json) -> Passage:
    text, state = str(unit.get("value") or ""), unit.get("state")
    if not text.strip() or (state == "new" and text == passage.source.text):
        return passage
    return replace(passage, target=TaggedText(text), state=State.CONFIRMED if state == "translated" else State.DRAFT)


def _value(localization: Any) -> str:
    return str(_at(localization, (_UNIT,)).get("value") or "")


def _at(tree: Any, path: _Path) -> _Json:
    """The mapping there, or an empty one."""
    for key in path:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree if isinstance(tree, dict) else {}


def _made(tree: _Json, path: _Path) -> _Json:
    for key in path:
        if not isinstance(tree.get(key), dict):
            tree[key] = {}
        tree = tree[key]
    return tree
