"""markdown-it, made to say where each inline token ends, and to leave other programs' syntax alone."""

from collections.abc import Callable
from functools import cache

import regex
from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

MAX_DEPTH = 50
END = "end"
DIRECTIVE, KEPT = "directive", "kept"

_Rule = Callable[[StateInline, bool], bool]
_SYNTAX = regex.compile(
    r"""(?xm) (?P<directive>
        \{%[^\n]{0,500}?%\} | \{\{[<%][^\n]{0,500}?[>%]\}\} | \{[:\#.][^{}\n]{1,200}\}    # Liquid, Hugo, attributes
      | \[\^[^\s\[\]]{1,50}\](?::(?=\ ))? | \[\[[^\[\]\n]{1,200}\]\]    # footnotes, wiki links
      | ^\[![A-Za-z]+\][+-]? | ^\[(?:[\ xX]\](?=\ )|TOC\])                                # alerts, tasks
      | (?<=^\ *)(?::{3,}\ ?[\w-]* | !!!\ [\w-]+ | [:|](?=\ ))                            # admonitions, definitions
      | \$\$[^$]{1,2000}\$\$ | (?<![A-Za-z0-9$])\$(?=[^\s$0-9])[^$\n]{1,200}(?<!\s)\$(?![A-Za-z0-9])      # mathematics
    ) | (?P<kept> \{\{[^{}\n]{1,200}\}\} | (?<!\S):[a-z0-9_+-]{2,40}:(?!\w) )"""
)
_PLACED: dict[str, _Rule] = {
    "newline": rules_inline.newline,
    "escape": rules_inline.escape,
    "backticks": rules_inline.backtick,
    "link": rules_inline.link,
    "image": rules_inline.image,
    "autolink": rules_inline.autolink,
}


@cache
def parser() -> MarkdownIt:
    """Its `parse` gives blocks only. `inline.parse` gives the tokens of one, with escapes apart from text."""
    markdown = MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH}).enable(["table", "strikethrough"])
    markdown.disable(["inline", "text_join"])
    # Addresses are kept, never followed, so none needs to be turned down.
    markdown.validateLink = lambda url: True  # type: ignore[method-assign]
    for name, rule in _PLACED.items():
        markdown.inline.ruler.at(name, _placing(rule))
    markdown.inline.ruler.before("text", "syntax", _syntax)
    markdown.block.ruler.at("reference", _reference)
    return markdown


def _reference(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """A footnote of one word looks like a link's address."""
    is_footnote = state.src.startswith("[^", state.bMarks[first] + state.tShift[first])
    return not is_footnote and rules_block.reference(state, first, last, silent)


def _placing(rule: _Rule) -> _Rule:
    def placed(state: StateInline, silent: bool) -> bool:
        before = len(state.tokens)
        found = rule(state, silent)
        if found and len(state.tokens) > before:
            state.tokens[-1].meta[END] = state.pos
        return found

    return placed


def _syntax(state: StateInline, silent: bool) -> bool:
    found = state.src[state.pos] in "{[:!$|" and _SYNTAX.match(state.src, state.pos, state.posMax)
    # While markdown-it looks for the end of a link's text, it takes any token in brackets for another link.
    if not found or (found[0][0] == "[" and (silent or state.src.startswith("(", found.end()))):
        return False
    if not silent:
        state.push(found.lastgroup or "", "", 0).meta[END] = found.end()
    state.pos = found.end()
    return True
