"""A target as Markdown that reads as that target: with no more escapes than it needs, and its emphasis intact."""

import re
from collections.abc import Iterator

import regex

from workbench.documents.markdown.blocks import CELLS, Blocks, Run
from workbench.documents.markdown.spans import Role, pieces_of
from workbench.documents.targets import readable
from workbench.text.direction import left_to_right_marks
from workbench.text.script import RLM, has_arabic
from workbench.text.tagged import Code, CodeKind, TaggedText

_AS_HTML = {"em": "em", "strong": "strong", "s": "del"}
_CODE = r"(?P<fence>`++)[^`]++(?P=fence)(?!`)"
_ADDRESS = r"(?:https?://|www\.)[\w./~%?=#:@+-]*[\w/]"
_SPECIAL = r"[\\`*_\[\]<&~$]|\{(?=[{%:#.])|!\Z"
_BLOCK_MARK = re.compile(
    r"[0-9]{1,9}(?=[.)](?:\s|$))|(?=[-+*](?:\s|$)|#{1,6}(?:\s|$)|>|[-=_*][-=_* ]*$|```|~~~|\[.*\]:)"
)
_CLOSING_HASHES = re.compile(r"(?<= )(?=#+$)")
_PIPE = re.compile(r"(?<!\\)\|")
_OPEN_ENDED = regex.compile(r"(?!\w+$)(?:\P{L}.*|.*[^\p{L}\d])")
_OPENS_IN_LATIN = regex.compile(r"\P{L}*\p{Latin}")


def written(target: TaggedText, run: Run, blocks: Blocks) -> str:
    target = _with_spaces_outside(_with_code_in_order(readable(target)), run)
    # GitHub and others take a paragraph's direction from its first letter.
    if has_arabic(target.text) and _OPENS_IN_LATIN.match(target.text):
        target = TaggedText.of([RLM, target])
    for text in _attempts(target, run):
        pieces = pieces_of(text, blocks.references)
        shown = "".join(piece.text for piece in pieces if piece.kind is None)
        if shown.split() == target.text.split() and sum(piece.kind is not None for piece in pieces) == len(
            target.codes
        ):
            break
    breaks = (blocks.text[piece.start : piece.end] for piece in run.pieces if piece.name is Role.HARD_BREAK)
    lines = [line.strip(" \t") for line in text.strip().split("\n")]
    if run.block in CELLS:
        return _PIPE.sub(r"\\|", "<br>".join(lines))
    text = next(breaks, "<br>").join(map(_as_prose, filter(None, lines)))
    return text if run.block == "p" else _CLOSING_HASHES.sub(r"\\", text)


def _with_code_in_order(target: TaggedText) -> TaggedText:
    """In Arabic, `/api/users` would show its first slash at its end. The marks stand outside, so code can be copied."""
    for found in reversed(list(re.finditer(_CODE, target.text))) if has_arabic(target.text) else ():
        if _OPEN_ENDED.fullmatch(code := found[0].strip("` ")) and not has_arabic(code):
            before, after = left_to_right_marks(code)
            target = target.replace(found.end() - 1, found.end(), "`" + after)
            target = target.replace(found.start(), found.start() + 1, before + "`")
    return target


def _attempts(target: TaggedText, run: Run) -> Iterator[str]:
    """Asterisks do not open or close between a letter and a punctuation mark, nor underscores inside a word."""
    verbatim = [re.escape(piece.text) for piece in run.pieces if piece.name is Role.VERBATIM and piece.kind is None]
    # The translator may type code, unless backticks are plain signs in the source.
    has_backticks = any("`" in piece.text for piece in run.pieces if piece.kind is piece.name is None)
    kept = "|".join([*verbatim, _ADDRESS, *([] if has_backticks else [_CODE])])
    special = re.compile(f"(?P<kept>{kept})|{_SPECIAL}", re.ASCII)

    def part(own: str | Code, is_escaped: bool, is_html: bool) -> str:
        if isinstance(own, str):
            return special.sub(lambda found: found["kept"] or "\\" + found[0], own) if is_escaped else own
        tag = run.inline.tags[own.key]
        if is_html and tag.name in _AS_HTML and own.kind is not CodeKind.STANDALONE:
            return f"<{'/' * (own.kind is CodeKind.CLOSE)}{_AS_HTML[str(tag.name)]}>"
        return tag.text.replace("\n", " ")

    # GitHub strikes out what is between single tildes too.
    is_risky = has_backticks or target.text.count("~") > 1
    for is_escaped, is_html in ((is_risky, False), (True, False), (True, True)):
        yield "".join(part(own, is_escaped, is_html) for own in target.parts())


def _with_spaces_outside(target: TaggedText, run: Run) -> TaggedText:
    atoms = target.atoms()
    for kind in (CodeKind.OPEN, CodeKind.CLOSE):
        for at in range(len(atoms) - 1, 0, -1) if any(code.kind is kind for _, code in target.codes) else ():
            code = atoms[at - 1]
            is_emphasis = isinstance(code, Code) and code.kind is kind and run.inline.tags[code.key].name in _AS_HTML
            if is_emphasis and atoms[at] == " ":
                atoms[at - 1 : at + 1] = " ", code
        atoms.reverse()
    return TaggedText.of(atoms)


def _as_prose(line: str) -> str:
    """A line that would begin a list, a heading or a quotation."""
    mark = _BLOCK_MARK.match(line)
    return f"{mark[0]}\\{line[mark.end() :]}" if mark else line
