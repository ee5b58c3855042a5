"""The manual's Markdown pages: which there are, their sections, and their HTML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from pathlib import Path
from statistics import fmean

import regex
from markdown_it import MarkdownIt
from markdown_it.token import Token

from workbench.shipped import NOTICE, ROOT
from workbench.text.finding import Query
from workbench.text.script import PDI, RLI, has_arabic

_ARABIC = r"\p{Block=Arabic}"
_ARABIC_RUN = regex.compile(rf"{_ARABIC}(?:[{_ARABIC} \d]*{_ARABIC})?")
_SHORT, _LINE, _LEAST_COLUMN = 32, 90, 30
"""In characters."""
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Section:
    page: Path
    anchor: str
    heading: str
    passages: list[str]
    """Its paragraphs, list items, table rows and examples, as plain text."""


@cache
def contents() -> dict[Path, str]:
    """The pages for translators and their titles: those in the README's table of the manual, and the licences."""
    table = (ROOT / "README.md").read_text("utf-8").split("\n## The manual\n")[1].split("\n#")[0]
    rows = regex.findall(r"(?m)^\| \[(.+?)\]\((.+?)\)", table)
    return {ROOT / name: title for title, name in rows} | {NOTICE: "Licences"}


def page_html(path: Path) -> str:
    """A page, or else a text or a folder that a page links to."""
    if path.is_dir():
        return "".join(f'<p><a href="{each.as_uri()}">{each.name}</a></p>' for each in sorted(path.iterdir()))
    if path.suffix != ".md":
        return f"<pre>{_isolated(path.read_text('utf-8'))}</pre>"
    html: str = _MARKDOWN.renderer.render(_tokens(path), _MARKDOWN.options, {})
    return html.strip().replace('<img src="', f'<img src="{path.parent.as_uri()}/')


def search(words: Sequence[Query]) -> list[tuple[Section, str]]:
    """The sections that have every word, each with the passage that has most of them. Headings count first."""
    phrase = Query(" ".join(word.text for word in words))

    def count(text: str) -> int:
        return sum(word.is_in(text) for word in words)

    def fit(text: str) -> int:
        return count(text) + phrase.is_in(text)

    def rank(section: Section) -> tuple[int, int, int]:
        fits = list(map(fit, section.passages))
        return fit(section.heading), max(fits, default=0), sum(each >= len(words) for each in fits)

    sections = (section for page in contents() for section in _sections(page))
    found = [each for each in sections if count(" ".join([each.heading, *each.passages])) == len(words)]
    return [(each, max(each.passages, key=fit, default="")) for each in sorted(found, key=rank, reverse=True)]


@cache
def _tokens(page: Path) -> list[Token]:
    tokens = _MARKDOWN.parse(page.read_text("utf-8"))
    starts, ends = (
        [at for at, each in enumerate(tokens) if each.type == f"table_{side}"] for side in ("open", "close")
    )
    for start, end in zip(starts, ends, strict=True):
        _share_width(tokens[start:end])
    return tokens


def _share_width(table: Sequence[Token]) -> None:
    """Qt would make the columns of a wide table equal, however little some of them hold."""
    heads = [token for token in table if token.type == "th_open"]
    lengths = [len(_plain(token)) for token in table if token.type == "inline"]
    columns = [lengths[at :: len(heads)] for at in range(len(heads))]
    if sum(map(max, columns)) > _LINE:
        shares = [fmean(column) + _LEAST_COLUMN for column in columns]
        for head, share in zip(heads, shares, strict=True):
            head.attrSet("width", f"{100 * share // sum(shares):.0f}%")


@cache
def _sections(page: Path) -> list[Section]:
    sections: list[Section] = []
    for kind, text in _passages(_tokens(page)):
        if kind == "heading_close":
            sections.append(Section(page, _anchor(text), text, []))
        else:
            sections[-1].passages.append(text)
    return sections


def _passages(tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    parts: list[str] = []
    for token in tokens:
        if token.content:
            parts.append(_plain(token))
        if token.type in ("heading_close", "paragraph_close", "tr_close", "fence", "code_block"):
            yield token.type, " · ".join(parts)
            parts.clear()


def _plain(token: Token) -> str:
    pieces = (" " if each.type == "softbreak" else each.content for each in token.children or [token])
    return " ".join("".join(pieces).split())


def _anchor(heading: str) -> str:
    """As GitHub makes it, so that a link works in both places."""
    return regex.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _right_to_left(html: str) -> str:
    """Isolated, or a list of Arabic examples would run backwards and take in the numbers and signs between them."""
    return f'{RLI}<span class="arabic">{html}</span>{PDI}'


def _isolated(text: str) -> str:
    return _ARABIC_RUN.sub(lambda run: _right_to_left(run[0]), escape(text))


def _example(text: str) -> str:
    """One whose first letter is Arabic reads from the right as a whole, with its numbers, brackets and tags."""
    return _right_to_left(escape(text)) if regex.match(r"\P{L}*(?=\p{L})\p{Arabic}", text) else _isolated(text)


def _code(text: str) -> str:
    """An Arabic phrase that is broken at the end of an English line is hard to follow."""
    return f'<code class="{"unbroken" if has_arabic(text) and len(text) < _SHORT else ""}">{_example(text)}</code>'


def _block(text: str) -> str:
    lines = "<br>".join(map(_example, text.splitlines()))
    return f'<table width="100%" class="block"><tr><td class="block"><pre>{lines}</pre></td></tr></table>'


def _heading(tag: str, title: Token) -> str:
    return f'<{tag} id="{_anchor(_plain(title))}">'


_MARKDOWN.add_render_rule("text", lambda _, tokens, at, *__: _isolated(tokens[at].content))
_MARKDOWN.add_render_rule("code_inline", lambda _, tokens, at, *__: _code(tokens[at].content))
_MARKDOWN.add_render_rule("fence", lambda _, tokens, at, *__: _block(tokens[at].content))
_MARKDOWN.add_render_rule("code_block", lambda _, tokens, at, *__: _block(tokens[at].content))
_MARKDOWN.add_render_rule("heading_open", lambda _, tokens, at, *__: _heading(tokens[at].tag, tokens[at + 1]))
