"""JSON as a tree of places. Comments and trailing commas are allowed, as browsers' extensions and editors have them."""

import json
import re
from functools import partial
from typing import Any

from workbench.documents.strings.escapes import syntax_error, whole_characters
from workbench.documents.strings.tree import MAX_DEPTH, Node, depth_error

_STRING = r'"(?:[^"\\\r\n]++|\\.)*+"'
_NUMBER = r"-?(?:0|[1-9][0-9]{0,99})(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?"
_TOKEN = re.compile(
    rf"""(?x)\s*+(?: (?P<string>{_STRING}) (?P<colon>\s*+:)? | (?P<open>[{{\[]) | (?P<close>[}}\]]) | (?P<comma>,)
      | (?P<literal>true|false|null|{_NUMBER}) | //(?P<comment>[^\r\n]*+) | /\*(?P<block>(?s:.*?))\*/
      | (?P<end>\Z) | (?P<stray>.) )"""
)
_ESCAPED_LETTER = re.compile(r"\\u(?!00[0-7])")
_DECODER = json.JSONDecoder(strict=False)


def parse(text: str) -> Node:
    written = partial(json.dumps, ensure_ascii=text.isascii() and bool(_ESCAPED_LETTER.search(text)))
    top = Node((0, len(text)), children=[], is_list=True)
    opened, key, is_due = [top], None, True
    comments: list[str] = []
    for token in _TOKEN.finditer(text):
        kind, parent = token.lastgroup or "", opened[-1]
        assert parent.children is not None
        if kind in ("comment", "block"):
            is_trailing = parent.children and text.find("\n", parent.children[-1].span[1], token.start(kind)) < 0
            (parent.children[-1].comments if is_trailing else comments).append(token[kind])
        elif kind == "colon" and is_due and not (key or parent.is_list):
            key = token
        elif kind == "comma" and not is_due and parent is not top:
            is_due = True
        elif kind == "close" and not key and parent is not top and (token[kind] == "]") == parent.is_list:
            opened.pop().span, is_due = (parent.span[0], token.end()), False
        elif kind in ("string", "open", "literal") and is_due and (key or parent.is_list):
            node = Node(token.span(kind), str(len(parent.children)), written=written, comments=comments)
            if key:
                node.key, node.key_span = _string(key, text), key.span("string")
            parent.children.append(node)
            key, comments, is_due = None, [], kind == "open"
            if kind == "string":
                node.text = _string(token, text)
            elif kind == "open":
                node.children, node.is_list = [], token[kind] == "["
                opened.append(node)
                if len(opened) > MAX_DEPTH:
                    raise depth_error()
        elif kind == "end" and parent is top and parent.children:
            return parent.children[0]
        else:
            raise syntax_error(text, token.end())
    raise syntax_error(text, len(text))


def plain(node: Node, text: str) -> Any:
    """As `json.loads` would give it."""
    if node.children is None:
        return json.loads(text[slice(*node.span)]) if node.text is None else node.text
    if node.is_list:
        return [plain(child, text) for child in node.children]
    return {child.key: plain(child, text) for child in node.children}


def _string(token: re.Match[str], text: str) -> str:
    if "\\" not in token["string"]:
        return token["string"][1:-1]
    try:
        return whole_characters(_DECODER.decode(token["string"]))
    except ValueError as error:
        raise syntax_error(text, token.end()) from error
