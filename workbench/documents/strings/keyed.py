"""Messages in JSON and YAML: i18next, ICU, Rails, Flutter's ARB, and those with a description, as Chrome's."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from workbench.documents.strings import json_tree
from workbench.documents.strings.catalogue import Catalogue
from workbench.documents.strings.listing import Edit, Listing, Message, Value
from workbench.documents.strings.plurals import CATEGORIES, ONE, OTHER, SINGLE
from workbench.documents.strings.tree import Node
from workbench.documents.strings.untranslatable import refuse_settings, settings_error
from workbench.errors import UserError
from workbench.storage.files import decode
from workbench.text.languages import LanguagePair, is_right_to_left, known_language, primary_language

_FORM = re.compile(rf"(?s)(.*[_.]|)({'|'.join(CATEGORIES)})")
_COUNT = re.compile(r"\{\s*count\b")
_TAG = re.compile(r"[a-z]{2}(?:[-_][A-Za-z0-9]{2,4}){0,2}")
_TEXTS = ("message", "defaultMessage", "string", "translation")
_REMARKS = ("description", "context", "developer_comment", "comment", "meaning")
_DESCRIPTOR = {*_TEXTS, *_REMARKS, "id", "placeholders", "character_limit", "file", "start", "end"}
_TELLTALES = {"placeholders", "defaultMessage"}
_LOCALES = ("@@locale", "locale", "lang")
# Rails reads these as symbols.
_SYMBOLS = re.compile(r"(?:^|\.)(?:date\.order\.[0-9]|round_mode|i18n\.plural\..*)$")
_SETTINGS = {"apiVersion", "openapi", "swagger", "compilerOptions", "devDependencies", "manifest_version", "nbformat"}


def _json(data: bytes, languages: LanguagePair) -> Listing:
    text = decode(data)
    return _listing(text, json_tree.parse(text), languages)


def _yaml(data: bytes, languages: LanguagePair) -> Listing:
    from workbench.documents.strings import yaml_tree

    text = decode(data)
    roots = [root for root in yaml_tree.parse(text) if root.children]
    if len(roots) != 1:
        raise settings_error()
    return _listing(text, roots[0], languages)


def _listing(text: str, root: Node, languages: LanguagePair) -> Listing:
    children = root.children or []
    labels: list[Edit] = []
    language = None
    if children and all(child.children and _language(child.key) for child in children):
        if len(children) > 1:
            raise UserError("this file holds several languages. Ask for a file with the source language alone.")
        root, language = children[0], _language(children[0].key)
        labels.append((*_ending(text, root, len(root.key)), languages.target))
    entries = [child for child in root.children or () if not child.key.startswith(("@", "$schema", "smartling"))]
    if entries and all(map(_is_descriptor, entries)):
        messages = list(map(_described, entries))
    elif any(_is_descriptor(each) and not _TELLTALES.isdisjoint(each.members) for each in entries):
        # A stray entry must not turn the others' descriptions and placeholders into texts to translate.
        strays = [
            each for each in entries if not (_has_text(each) or (each.members and each.members.keys() <= _DESCRIPTOR))
        ]
        messages = [_described(each) for each in entries if _has_text(each)]
        messages += _messages(text, replace(root, children=strays), "")
    else:
        if not language and not any(child.key.startswith("@") for child in children):
            _refuse_data(root)
        messages = list(_messages(text, root, ""))
    for node in root.descendants():
        # Under any other key, “LTR” may be a button's label.
        if (node.text.lower() if node.text and node.key in ("dir", "direction") else node.text) in ("ltr", "rtl"):
            labels.append((*node.span, node.written("rtl" if is_right_to_left(languages.target) else "ltr")))
    for node in filter(_is_locale, root.children or ()):
        language = language or primary_language(node.text or "")
        labels.append((*node.span, node.written(languages.target)))
    labelled = {label[:2] for label in labels}
    messages = [each for each in messages if not any(value.span in labelled for value in each.values.values())]
    return Listing(text, messages, language, labels)


def _language(tag: str) -> str | None:
    return known_language(tag[:2]) if _TAG.fullmatch(tag) else None


def _is_locale(node: Node) -> bool:
    return node.key in _LOCALES and bool(_TAG.fullmatch(node.text or ""))


def _refuse_data(root: Node) -> None:
    nodes = list(root.descendants())
    if not _SETTINGS.isdisjoint(root.members) or any(node.key == "runs-on" for node in nodes):
        raise settings_error()
    refuse_settings([node.text for node in nodes if node.children is None and node.span[0] < node.span[1]])


def _is_descriptor(node: Node) -> bool:
    return node.members.keys() <= _DESCRIPTOR and _has_text(node)


def _has_text(descriptor: Node) -> bool:
    return any(each.key in _TEXTS and each.text is not None for each in descriptor.children or ())


def _described(node: Node) -> Message:
    members = node.members
    string = next(members[name] for name in _TEXTS if name in members and members[name].text is not None)
    key = members["id"].text if "id" in members else None
    return Message(key or node.key, {SINGLE: string.value}, [*node.comments, *_remarks(node)])


def _remarks(descriptor: Node) -> Iterator[str]:
    members = descriptor.members
    yield from (members[name].text or "" for name in _REMARKS if name in members)
    for name, placeholder in members["placeholders"].members.items() if "placeholders" in members else ():
        if example := placeholder.members.get("example"):
            yield f"{name}: {example.text}" if example.text else ""


def _messages(text: str, parent: Node, path: str) -> Iterator[Message]:
    members = parent.members
    plurals = list(_plurals(text, parent, path))
    firsts = {next(iter(message.values.values())).span: message for message in plurals}
    forms = {value.span for message in plurals for value in message.values.values()}
    for node in parent.children or ():
        key = path + node.key
        if node.key.startswith(("@", "$schema", "_comment", "//")) or _SYMBOLS.search(key):
            continue
        if node.children is not None:
            yield from _messages(text, node, key + ".")
        elif node.span in firsts:
            yield firsts[node.span]
        elif node.text and node.span not in forms:
            remarks = _remarks(members["@" + node.key]) if "@" + node.key in members else ()
            yield Message(key, {SINGLE: node.value}, [*node.comments, *remarks])


def _plurals(text: str, parent: Node, path: str) -> Iterator[Message]:
    """`one` and `other` as keys of their own or as endings. `reason_other` by itself is no plural."""
    strings = {node.key: node for node in parent.children or () if node.text is not None and not parent.is_list}
    stems: defaultdict[str, dict[str, Node]] = defaultdict(dict)
    for key, node in strings.items():
        if found := _FORM.fullmatch(key):
            stems[found[1]][found[2]] = node
        elif numbered := _numbered_forms(key, strings):
            stem = key.rpartition("_")[0]
            values = {form: _form(text, each, len(each.key) - len(stem)) for form, each in numbered}
            yield Message(path + stem, values, node.comments, parent.separator, is_numbered=True)
    for stem, nodes in stems.items():
        if OTHER in nodes and (ONE in nodes or _COUNT.search(nodes[OTHER].text or "")):
            values = {form: _form(text, node, len(form)) for form, node in nodes.items()}
            notes = [note for node in ([] if stem else [parent]) + list(nodes.values()) for note in node.comments]
            yield Message((path + stem)[:-1], values, notes, parent.separator, is_ordinal=stem.endswith("_ordinal_"))


def _numbered_forms(key: str, strings: dict[str, Node]) -> list[tuple[str, Node]]:
    """In the file's order, if `key` is the last form of one of i18next's old plurals."""
    stem, _, ending = key.rpartition("_")
    if ending == "plural" and stem in strings:
        keys = {ONE: stem, OTHER: key}
    elif ending == "5" and f"{stem}_6" not in strings and _COUNT.search(strings[key].text or ""):
        keys = {form: f"{stem}_{number}" for number, form in enumerate(CATEGORIES)}
    else:
        return []
    forms = [(form, strings[own]) for form, own in keys.items() if own in strings]
    return sorted(forms, key=lambda form: form[1].span) if len(forms) == len(keys) else []


def _form(text: str, node: Node, name_length: int) -> Value:
    return replace(node.value, member=(node.key_span[0], node.span[1]), name=_ending(text, node, name_length))


def _ending(text: str, node: Node, length: int) -> tuple[int, int]:
    """Where the last characters of its key are written."""
    end = node.key_span[1] - (text[node.key_span[0]] in "\"'")
    return end - length, end


JSON = Catalogue(_json)
YAML = Catalogue(_yaml)
