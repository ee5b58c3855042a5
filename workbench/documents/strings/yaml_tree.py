"""YAML as a tree of places. A translation keeps its scalar's style wherever that style can hold it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Any

import yaml

from workbench.documents.encoding import LINE_END, line_end
from workbench.documents.strings.escapes import numbered, syntax_error, whole_characters
from workbench.documents.strings.tree import MAX_DEPTH, Node, depth_error

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_RESOLVER: Any = yaml.resolver.Resolver()
_STRING = "tag:yaml.org,2002:str"
# YAML 1.1 takes these for switches, but whoever writes them so means the words.
_WORDS = ("Yes", "No", "On", "Off")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!]\S*\s+)*")
_BLOCK_INDENT = re.compile(r"[\r\n]( +)\S")
_UNPRINTABLE = re.compile(r"[\t\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_COMMENT = re.compile(r"(?:^|[ \t])#(.*)")


def parse(text: str) -> list[Node]:
    """The root of each document. An alias is a node with no text: it follows what its anchor becomes."""
    top = Node((0, len(text)), children=[], is_list=True, separator="")
    opened, key, newline = [top], None, line_end(text)
    previous: Node | None = None
    for event in _events(text):
        start, end, parent = event.start_mark.index, event.end_mark.index, opened[-1]
        if isinstance(event, yaml.CollectionEndEvent):
            opened.pop()
            key = None
        if not isinstance(event, yaml.NodeEvent):
            continue
        node = Node((start, end), str(len(parent.children or ())))
        if isinstance(event, yaml.ScalarEvent):
            _read_scalar(node, event, text, partial(_written, newline, bool(parent.separator)))
        elif isinstance(event, yaml.CollectionStartEvent):
            node.children, node.is_list = [], isinstance(event, yaml.SequenceStartEvent)
            node.separator = "," if event.flow_style else ""
            opened.append(node)
            if len(opened) > MAX_DEPTH:
                raise depth_error()
        if key is None:
            node.comments = _comments(text, previous, start)
        if not parent.is_list and key is None:
            if node.children is not None:
                raise syntax_error(text, start)
            node.key, key = getattr(event, "value", ""), node
        else:
            if key:
                node.key, node.key_span, node.comments = key.key, key.span, key.comments
            assert parent.children is not None
            parent.children.append(node)
            key = None
        previous = node
    _comments(text, previous, len(text))
    return top.children or []


def _events(text: str) -> Iterator[Any]:
    try:
        yield from yaml.parse(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        raise syntax_error(text, error.problem_mark.index if error.problem_mark else 0) from error
    except yaml.reader.ReaderError as error:
        raise syntax_error(text, text.find(chr(error.character))) from error


def _read_scalar(node: Node, event: Any, text: str, written: partial[str]) -> None:
    start, end = node.span
    start += len(found[0]) if (found := _ANCHOR_AND_TAG.match(text, start, end)) else 0
    own = text[start:end].rstrip(" \t\r\n")
    node.span = start, start + len(own)
    tag = event.tag or _RESOLVER.resolve(yaml.ScalarNode, event.value, event.implicit)
    if tag in (_STRING, "!") or event.value in _WORDS:
        indent = _BLOCK_INDENT.search(own) if event.style in ("|", ">") else None
        node.text = whole_characters(event.value)
        node.written = partial(written, event.style or "", indent[1] if indent else "")


def _comments(text: str, previous: Node | None, start: int) -> list[str]:
    """The lines right above `start`. A comment that follows the previous node on its line is given to it."""
    first, *lines = LINE_END.split(text[previous.span[1] if previous else 0 : start])
    if previous is None:
        lines.insert(0, first)
    elif trailing := _COMMENT.search(first):
        previous.comments.append(trailing[1])
    above = [each[1] for each in takewhile(bool, map(_COMMENT.search, reversed(lines[:-1]))) if each][::-1]
    return [" ".join(above)] if above else []


def _written(newline: str, is_in_flow: bool, style: str, indent: str, text: str) -> str:
    if indent:
        lines = text.removesuffix("\n").split("\n")
        header = (style if len(lines) == 1 else "|") + "-" * (not text.endswith("\n"))
        own = "\n".join([header, *(line and indent + line for line in lines)])
    else:
        own = "'{}'".format(text.replace("'", "''")) if style == "'" else text
    # Parsers disagree on these signs in a plain scalar between brackets.
    is_quoted = style == '"' or (is_in_flow and not style and ("?" in text or ":" in text))
    if not is_quoted and (indent or "\n" not in text) and not text.endswith("\n\n") and not _UNPRINTABLE.search(text):
        with suppress(yaml.YAMLError):
            if _read_alone(f"[{own}]" if is_in_flow else f"- {own}\n") == text:
                return own.replace("\n", newline)
    return _UNPRINTABLE.sub(lambda found: numbered(found[0]), json.dumps(text, ensure_ascii=False))


def _read_alone(document: str) -> str | None:
    """The string that is the only item of this list."""
    events = [event for event in yaml.parse(document, _LOADER) if isinstance(event, yaml.NodeEvent)]
    if len(events) != 2 or not isinstance(item := events[1], yaml.ScalarEvent):
        return None
    # Ruby reads a plain `:name` as a symbol.
    is_string = _RESOLVER.resolve(yaml.ScalarNode, item.value, item.implicit) == _STRING and item.value[:1] != ":"
    return str(item.value) if is_string else None
