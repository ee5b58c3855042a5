"""Putting a new target into its element, with the file's own markup for its codes."""

from collections.abc import Iterable
from copy import deepcopy

from lxml import etree

from workbench.documents.xliff.content import COMMENTS, Content, Tag, Token, mark_type
from workbench.documents.xliff.segment import text_of
from workbench.documents.xml import Element, writable
from workbench.errors import UserError
from workbench.text.tagged import CodeKind, TaggedText


def target_tokens(target: TaggedText, source: Content, old: Content) -> list[Token]:
    """A new target in the file's terms. The old target's own codes serve where it has them all."""
    tags = old.tags if all(code.key in old.tags for _, code in target.codes) else old.tags | source.tags
    return [part if isinstance(part, str) else tags[part.key] for part in target.parts()]


def with_anchors(tokens: list[Token], old: Content) -> list[Token]:
    """The tokens, with the old target's comments round all of it, and its position marks before it."""
    marks = [] if old.element is None else list(old.element.iterdescendants("{*}mrk"))
    # A lone segment mark, which some tools put in the target only, goes round everything too.
    lone_segment = sum(mark_type(mark) == "seg" for mark in marks) == 1
    kept = (*COMMENTS, "seg") if lone_segment else COMMENTS
    tokens = [*(Tag(CodeKind.STANDALONE, mark) for mark in marks if mark_type(mark) == "x-sdl-location"), *tokens]
    for mark in reversed(marks):
        if mark_type(mark) in kept:
            tokens = enclosed(mark, tokens)
    return tokens


def enclosed(element: Element, tokens: Iterable[Token]) -> list[Token]:
    return [Tag(CodeKind.OPEN, element, encloses=True), *tokens, Tag(CodeKind.CLOSE, element, encloses=True)]


def fill(holder: Element, tokens: Iterable[Token]) -> None:
    """Replaces what is in an element."""
    old_children = list(holder)
    holder.text = None
    stack: list[tuple[Element, Element | None]] = [(holder, None)]
    last: Element | None = None
    for token in tokens:
        parent, original = stack[-1]
        markup = token if isinstance(token, str) else token.markup
        if isinstance(markup, str):
            if last is None:
                parent.text = (parent.text or "") + writable(markup)
            else:
                last.tail = (last.tail or "") + writable(markup)
        elif isinstance(token, Tag) and not token.encloses:
            for element in markup if token.holds_span else [markup]:
                parent.append(last := deepcopy(element))
            assert last is not None
            last.tail = None
        elif isinstance(token, Tag) and token.kind is CodeKind.OPEN:
            stack.append((etree.SubElement(parent, markup.tag, dict(markup.attrib)), markup))
            last = None
        elif original is markup:
            last = stack.pop()[0]
        else:
            raise UserError("a target's tags cross each other after this text: {text}", text=text_of(parent)[:80])
    for child in old_children:
        holder.remove(child)
