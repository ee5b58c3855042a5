"""The inline content of an XLIFF source or target, as tagged text."""

import re
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from itertools import count, islice

from lxml import etree

from workbench.documents.inline import label
from workbench.documents.xml import Element, local_name
from workbench.text.tagged import Code, CodeKind, TaggedText

_OPENERS = ("bpt", "bx", "sc", "sm")
_CLOSERS = ("ept", "ex", "ec", "em")
COMMENTS = ("x-sdl-comment", "comment")
_ANNOTATIONS = (*COMMENTS, "seg", "x-sdl-added", "x-sdl-location", "x-sdl-feedback-added", "x-sdl-feedback-comment")
_DELETIONS = ("x-sdl-deleted", "x-sdl-feedback-deleted")
_DATA_REFERENCES = {CodeKind.OPEN: "dataRefStart", CodeKind.CLOSE: "dataRefEnd"}


@dataclass(frozen=True, eq=False, slots=True)
class Tag:
    kind: CodeKind
    markup: Element | str
    """Phrase writes its codes as text."""
    encloses: bool = False
    """It is the start or end of an element round text, rather than a whole element."""
    hidden: bool = False
    """It is no code of the segment: a comment's anchor or a tracked change."""
    holds_span: bool = False
    """Its element is not in the file, and only holds a stretch that goes back as it came."""

    def get(self, *attributes: str) -> str:
        """The first of these attributes that it has. A code written as text has its name for all of them."""
        if isinstance(self.markup, str):
            return self.markup.strip("{<>}")
        return next(filter(None, map(self.markup.get, attributes)), "")


Token = str | Tag
_Group = tuple[Tag, ...]
"""A code's tags: one, or the two of a pair."""


class Content:
    def __init__(
        self,
        element: Element | None,
        labels: Mapping[str, str],
        text_codes: re.Pattern[str] | None,
        source: "Content | None" = None,
    ) -> None:
        """`labels` holds native markup by a code's id or data reference. A target is numbered as its `source` is."""
        self.element = element
        self.tokens = [] if element is None else list(_tokens(element, text_codes))
        groups = _groups([token for token in self.tokens if isinstance(token, Tag) and not token.hidden])
        self._labels = {tag: _label(tag, labels) for group in groups for tag in group}
        self._numbers = self._numbers_from(source, groups) if source and groups else dict(zip(groups, count(1)))
        codes = {
            tag: Code(tag.kind if len(group) > 1 else CodeKind.STANDALONE, number, self._labels[tag] or _name(tag))
            for group, number in self._numbers.items()
            for tag in group
        }
        self.tags = {code.key: tag for tag, code in codes.items()}
        shown = (token for token in self.tokens if isinstance(token, str) or not token.hidden)
        self.tagged = TaggedText.of(token if isinstance(token, str) else codes[token] for token in shown)

    def _numbers_from(self, source: "Content", groups: list[_Group]) -> dict[_Group, int]:
        """Some tools give a target's codes new ids, and some translators change what a code holds."""
        numbers: dict[_Group, int] = {}
        likenesses: tuple[Callable[[str, str], Hashable], ...] = (
            lambda identity, markup: (identity, markup),
            lambda identity, markup: markup or (identity,),
            lambda identity, markup: identity,
        )
        for likeness in likenesses:
            taken = set(numbers.values())
            free: dict[Hashable, deque[int]] = {}
            for group, number in source._numbers.items():
                if number not in taken:
                    free.setdefault(source._key(group, likeness), deque()).append(number)
            for group in groups:
                if group not in numbers and (candidates := free.get(self._key(group, likeness))):
                    numbers[group] = candidates.popleft()
        fresh = count(len(source._numbers) + 1)
        return {group: numbers.get(group) or next(fresh) for group in groups}

    def _key(self, group: _Group, likeness: Callable[[str, str], Hashable]) -> Hashable:
        first = group[0]
        name = "" if isinstance(first.markup, str) else local_name(first.markup)
        return len(group), name, likeness(first.get("id", "startRef", "mid"), self._labels[first])


def has_text(element: Element | None, text_codes: re.Pattern[str] | None) -> bool:
    tokens = () if element is None else _tokens(element, text_codes)
    return any(isinstance(token, str) and not token.isspace() for token in tokens)


def _tokens(element: Element, text_codes: re.Pattern[str] | None) -> Iterator[Token]:
    yield from _text_tokens(element.text, text_codes)
    children = iter(element)
    for child in children:
        name = local_name(child)
        mark = mark_type(child) if name == "mrk" else None
        change = child.get("{MQXliff}tctype") if mark else None
        if not name or mark in _DELETIONS or change == "del":
            yield Tag(CodeKind.STANDALONE, child, hidden=True)
        elif name == "sm" and (span := _protected_span(child)):
            yield Tag(CodeKind.STANDALONE, _holding(span), holds_span=True)
            yield from _text_tokens(span[-1].tail, text_codes)
            deque(islice(children, len(span) - 1), maxlen=0)
            continue
        elif name in ("g", "pc", "mrk") and mark != "protected" and child.get("translate") != "no":
            hidden = mark in _ANNOTATIONS or change is not None
            yield Tag(CodeKind.OPEN, child, encloses=True, hidden=hidden)
            yield from _tokens(child, text_codes)
            yield Tag(CodeKind.CLOSE, child, encloses=True, hidden=hidden)
        else:
            yield Tag(_kind(name in _OPENERS, name in _CLOSERS), child)
        yield from _text_tokens(child.tail, text_codes)


def _protected_span(start: Element) -> list[Element]:
    """From an `sm` that forbids translation to its `em`, unless that is elsewhere or a part is to be translated."""
    span = [start]
    for sibling in start.itersiblings() if start.get("translate") == "no" else ():
        span.append(sibling)
        if any(inner.get("translate") == "yes" for inner in sibling.iter(etree.Element)):
            break
        if local_name(sibling) == "em" and sibling.get("startRef") == start.get("id"):
            return span
    return []


def _holding(span: list[Element]) -> Element:
    holder = etree.Element(span[0].tag, dict(span[0].attrib))
    holder.extend(map(deepcopy, span))
    holder[-1].tail = None
    return holder


def mark_type(mark: Element) -> str | None:
    return mark.get("mtype") or mark.get("type")


def _text_tokens(text: str | None, text_codes: re.Pattern[str] | None) -> Iterator[Token]:
    if not text:
        return
    for at, part in enumerate(text_codes.split(text) if text_codes else [text]):
        if part:
            yield Tag(_kind(part[-1] == ">", part[0] == "<"), part) if at % 2 else part


def _kind(opens: bool, closes: bool) -> CodeKind:
    return CodeKind.OPEN if opens else CodeKind.CLOSE if closes else CodeKind.STANDALONE


def _groups(tags: list[Tag]) -> list[_Group]:
    """The codes' tags, by where they start. Half a pair whose other half is in another segment stands alone."""
    groups: dict[Tag, _Group] = {}
    waiting: dict[Hashable, list[Tag]] = {}
    for tag in tags:
        own: list[Hashable] = [tag.markup] if tag.encloses else [("rid", tag.get("rid")), ("id", tag.get("id"))]
        if tag.kind is CodeKind.CLOSE:
            wanted = own if tag.encloses else [own[0], ("id", tag.get("startRef", "rid", "id"))]
            if opener := next(filter(None, (_unpaired(waiting.get(key, []), groups) for key in wanted)), None):
                groups[opener] += (tag,)
                continue
        groups[tag] = (tag,)
        if tag.kind is CodeKind.OPEN:
            for key in own:
                if key != ("rid", ""):
                    waiting.setdefault(key, []).append(tag)
    return list(groups.values())


def _unpaired(openers: list[Tag], groups: dict[Tag, _Group]) -> Tag | None:
    while openers:
        if len(groups[opener := openers.pop()]) == 1:
            return opener
    return None


def _label(tag: Tag, labels: Mapping[str, str]) -> str:
    """The native markup that a code stands for, if the file gives it."""
    reference = tag.get(_DATA_REFERENCES.get(tag.kind, "dataRef"), "dataRef")
    native = labels.get("#" + reference) or labels.get("/" * (tag.kind is CodeKind.CLOSE) + tag.get("id"))
    if isinstance(tag.markup, str):
        return label(native or tag.markup)
    inner = "" if tag.encloses else "".join(map(str, tag.markup.itertext()))
    # memoQ writes `{}` for bold, italic and underline, and names them in `ctype`.
    return label(native or inner.removeprefix("{}") or tag.get("equiv-text", "disp", "equiv"))


def _name(tag: Tag) -> str:
    return tag.get("ctype", "subType", "mtype", "type", "hex")
