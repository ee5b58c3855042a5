"""Telling text that has a syntax, such as code, settings or another markup, from plain text."""

import re

from workbench.shipped import resource_rows

_WHOLE = re.compile(rb'\s*(?:<\?(?:xml|php)|(?:\[\s*)?\{\s*"[^"\n]*"\s*:|#!/|%YAML|\\documentclass)')
_LINE_OF_SYNTAX = re.compile(
    rb"""(?x) .*(?:[{}]|[)"'\]];|[}\]],|=>.*,)$                         # code
      | [\w$."'\[\]-]+\ ?=.* | \[[\w. "-]+\]$ | [a-z_][\w.-]*:(?:\ +["'|>].*)?$ | "[^"]+"\ ?[:=].*    # keys
      | </?[A-Za-z][^<>]*>(?:.*>)?$ | (?:/[/*]|\\[a-z]+[{\[]).*         # tags, comments and commands
      | [0-9:.]{7,}\ ?(?:,|-->)\ ?[0-9:.]{7,}.* | \{[0-9]+\}\{[0-9]+\}.*  # subtitles
    """
)
_LEAST_LINES = 2


def is_structured(head: bytes, suffix: str, *, is_named_text: bool) -> bool:
    """By its ending, or by how it opens. Where the ending says nothing, also by most of its lines."""
    if _WHOLE.match(head) or any(suffix in row for row in resource_rows("structured_endings.tsv")):
        return True
    lines = [] if is_named_text else [line for line in map(bytes.strip, head.splitlines()) if line]
    marked = sum(_LINE_OF_SYNTAX.match(line) is not None for line in lines)
    return marked >= _LEAST_LINES and 2 * marked >= len(lines)
