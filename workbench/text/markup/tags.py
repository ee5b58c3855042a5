"""Tags that stand in a string's text: HTML and XML, `<0>`, `{{b}}`, BBCode, Markdown and reST."""

from collections import defaultdict
from collections.abc import Iterable

import regex

from workbench.text.markup.mark import Mark, MarkKind

_VALUE = r"""(?:"[^"<]{0,2000}+"|'[^'<]{0,2000}+'|[^\s<>"']++)"""
ANGLED = rf"""
    <\p{{Cf}}*(?P<closes>/?)(?P<name>[A-Za-z][A-Za-z0-9:_-]*+|[0-9]{{1,3}})
    (?:\s++(?:[A-Za-z@:][\w:.-]*+(?:\s*=\s*{_VALUE})?|%(?:\(\w+\)|[0-9]\$)?s|\{{\w*\}}))*+\s*+(?P<empty>/?)>
  | \{{\{{[\ \p{{Cf}}]?(?:(?P<closes>/)|\#?)(?P<name>[A-Za-z][\w-]*+)\ ?(?P<empty>/?)\}}\}}
  | \{{(?:(?P<closes>/)|\#)(?P<name>[A-Za-z][\w-]*+)\}}
  | \[(?P<closes>/?)(?P<name>[A-Za-z]{{1,12}})(?:[=\ ][^][\n]{{1,300}}+)?\](?!\()
"""
# A chemical formula is copied whole: an engine would name the compound and strand its subscripts.
CODE = r"""
    <(?P<element>code|tt|samp|xliff:g)(?:\ [^<>]{1,100})?>[^<>\n]{1,300}+</(?P=element)> | <!--.{0,500}?-->
  | (?<![A-Za-z0-9])(?:(?:[A-Z][a-z]?){1,4}<sub>[0-9]{1,3}</sub>){1,12}(?:[A-Z][a-z]?){0,4}(?![A-Za-z])
  | (?::[a-z][\w:-]{0,30}:)?(?<![A-Za-z0-9`])``?+[^`\s](?:[^`\n]{0,300}[^`\s])?``?+(?![A-Za-z0-9%{])
"""
_ADDRESS = r"(?:[^\s()]|\([^\s()]*+\)){3,2000}+(?:\ \"[^\"\n]*+\")?"
# Each of these has words to translate between its `open` and its `close`.
WRAPPERS = rf"""
    (?P<open>(?<![A-Za-z0-9\]])!?\[)[^][\n]{{1,500}}+(?P<close>\]\({_ADDRESS}\)|\]\[[A-Za-z][\w-]+\])
  | (?P<open>(?::[a-z][\w:-]{{0,30}}:)?(?<![A-Za-z0-9`])`)[^`<\s][^`<]{{0,300}}?(?P<close>\s<[^`<>\s]+>`_{{0,2}})
  | (?P<open>:(?:term|guilabel|menuselection|emphasis|strong|dfn):`)[^`]{{1,300}}+(?P<close>`)
"""
_INSIDE = r"(?![\s*_~])[^\n]{0,500}?[^\s*_~\\]"
_AS_CODE = r"(?!(?:init|main|name|file|all|str|doc|\w+_\w+|[a-z]+[A-Z]\w*)__)"
EMPHASIS = rf"""
    (?<![*\\A-Za-z0-9])(?P<open>\*\*\*|\*\*)(?=[^\s*])[^\n]{{0,500}}?[^\s\\](?P<close>(?P=open))(?!\*)
  | (?<![*\\/A-Za-z0-9.)])(?P<open>\*)(?![.,/)]){_INSIDE}(?P<close>\*)(?![*/A-Za-z0-9])
  | (?<![\w\\%({{$/])(?P<open>__{_AS_CODE}|_){_INSIDE}(?P<close>(?P=open))(?!\w)
  | (?<!~)(?P<open>~~){_INSIDE}(?P<close>~~)
"""
_HTML = """a b i u s p q em br hr ul ol li dl dt dd tr td th h1 h2 h3 h4 h5 h6 div img sub sup big pre kbd wbr span font
    small strong center blockquote"""
_ELEMENTS = frozenset(_HTML.split())
_BLOCK = regex.compile(r"(?i)[<\[{]+/?(?:br|hr|p|div|[uod]l|li|d[td]|t[rdh]|table|h[1-6]|blockquote|pre|list)\b")


def tag_of(found: regex.Match[str]) -> Mark:
    """From a match of `ANGLED`."""
    kind = MarkKind.CLOSE if found["closes"] else MarkKind.EMPTY if found["empty"] else MarkKind.OPEN
    return Mark(kind, *found.span(), found[0][0] + found["name"].lower())


def breaks_the_line(tag: str) -> bool:
    return _BLOCK.match(tag) is not None


def paired(marks: Iterable[Mark], text: str) -> list[Mark]:
    """With each well-nested pair's tags pointing at each other, and each other tag taken for what it is by itself."""
    marks = list(marks)
    opened: list[int] = []
    by_name: defaultdict[str, list[int]] = defaultdict(list)
    for at, mark in enumerate(marks):
        if mark.kind is MarkKind.OPEN:
            opened.append(at)
            by_name[mark.name].append(at)
        elif mark.kind is MarkKind.CLOSE and by_name[mark.name]:
            mate = by_name[mark.name][-1]
            while opened and opened[-1] >= mate:
                by_name[marks[opened.pop()].name].pop()
            marks[at], marks[mate] = mark._replace(mate=marks[mate].start), marks[mate]._replace(mate=mark.start)
    closed = {mark.name for mark in marks if mark.kind is MarkKind.CLOSE}
    judged = (_alone(mark, text, closed) if mark.kind.is_tag and mark.mate < 0 else mark for mark in marks)
    return [mark for mark in judged if mark]


def _alone(mark: Mark, text: str, closed: set[str]) -> Mark | None:
    """`<file>` and `[optional]` are words to translate, and `{{name}}` is a placeholder."""
    written = text[mark.start : mark.end]
    is_markup = mark.name[1:] in _ELEMENTS or "=" in written or mark.name[1:].isdigit()
    if mark.kind is not MarkKind.OPEN or mark.name in closed or (written[0] == "<" and is_markup):
        return mark._replace(kind=MarkKind.EMPTY)
    return Mark(MarkKind.PLACEHOLDER, mark.start, mark.end) if written[0] == "{" else None
