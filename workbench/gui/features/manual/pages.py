"""The manual's Markdown pages: which there are, their sections, and their HTML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from pathlib import Path

import regex
from markdown_it import MarkdownIt
from markdown_it.token import Token

from workbench.shipped import NOTICE, ROOT
from workbench.text.finding import Query
from workbench.text.script import PDI, RLI, has_arabic

_ARABIC = r"\p{Block=Arabic}"
_ARABIC_RUN = regex.compile(rf"{_ARABIC}(?:[{_ARABIC} \d]*{_ARABIC})?")
_SHORT = 32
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

    found = [
        (section, max(section.passages, key=fit, default=""))
        for page in contents()
        for section in _sections(page)
        if count(" ".join([section.heading, *section.passages])) == len(words)
    ]
    return sorted(found, key=lambda hit: (-fit(hit[0].heading), -fit(hit[1])))


@cache
def _tokens(page: Path) -> list[Token]:
    return _MARKDOWN.parse(page.read_text("utf-8"))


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
