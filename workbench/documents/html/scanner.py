"""The tags and text of a page, with where each is written, so that all else can stay byte for byte."""

import re
from collections import Counter
from collections.abc import Iterator
from html import unescape

from workbench.documents.html.parts import INLINE, Attribute, Run, Tag, names_in, run_of
from workbench.documents.inline import Piece
from workbench.text.tagged import CodeKind

_VOID = names_in("area base br col embed hr img input link meta param source track wbr")
_RAW = names_in("script style textarea title")
_NEVER_TRANSLATED = names_in("script style svg math")
_CLOSED_BY = {
    "p": names_in(
        "address article aside blockquote dd details div dl dt fieldset figure footer form h1 h2 h3 h4 h5 h6 header "
        "hr li main nav ol p pre section table td th tr ul"
    ),
    "li": names_in("li"),
    "option": names_in("option optgroup"),
    "head": names_in("body"),
    "tr": names_in("tr tbody tfoot"),
    **dict.fromkeys(("dd", "dt"), names_in("dd dt")),
    **dict.fromkeys(("td", "th"), names_in("td th tr tbody tfoot")),
}
_MARKUP = re.compile(
    r"""<(?:
        (?P<close>/?)(?P<name>[A-Za-z][^\s/>]*+)(?P<rest>(?:[^>=]++|=\s*+(?:"[^"]*+"|'[^']*+')?+)*+)(?:>|\Z)
      | !--(?:-?>|.*?(?:--!?>|\Z)) | !\[CDATA\[.*?(?:\]\]>|\Z) | \?(?:php|=).*?(?:\?>|\Z) | %.*?(?:%>|\Z) | [!?][^>]*+>?
    )""",
    re.VERBOSE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s/>=]++)(?:\s*+=\s*+("[^"]*+"|'[^']*+'|[^\s>]*+))?""")


class Page:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tags: list[Tag] = []
        self.runs: list[Run] = []
        self.unnamed: list[tuple[int, int]] = []
        """Where its comments, declarations and instructions are."""
        self._open: list[Tag] = []
        self._blocks: list[Tag] = []
        self._open_names: Counter[str] = Counter()
        self._pieces: list[Piece] = []
        self._in_untranslated = False
        position = 0
        while markup := _MARKUP.search(text, position):
            self._text(position, markup.start())
            position = markup.end()
            if not markup["name"]:
                self.unnamed.append(markup.span())
                self._code(*markup.span(), CodeKind.STANDALONE, None)
            elif markup["close"]:
                self._end_tag(markup)
            else:
                position = self._start_tag(markup)
        self._text(position, len(text))
        self._end_run()

    def _start_tag(self, markup: re.Match[str]) -> int:
        """Returns where the next tag can begin."""
        name = markup["name"].lower()
        while self._blocks and name in _CLOSED_BY.get(self._blocks[-1].name, ()):
            self._close(self._blocks[-1].name, markup.start())
        parent = self._open[-1] if self._open else None
        tag = Tag(name, *markup.span(), dict(self._attributes(markup)) if markup["rest"] else {}, parent)
        tag.preformatted = name in ("pre", "textarea") or bool(parent and parent.preformatted)
        tag.translated = _is_translated(tag)
        self.tags.append(tag)
        empty = name in _VOID or markup[0].endswith("/>")
        if self._is_in_line(tag):
            self._code(*markup.span(), CodeKind.STANDALONE if empty else CodeKind.OPEN, tag)
        else:
            self._end_run()
        if empty:
            return markup.end()
        self._open.append(tag)
        self._open_names[name] += 1
        if not self._is_in_line(tag):
            self._blocks.append(tag)
        if name not in _RAW:
            return markup.end()
        closing = re.compile(rf"(?i)</{name}(?=[\s/>])|\Z").search(self.text, markup.end())
        assert closing
        self._text(markup.end(), closing.start())
        return closing.start()

    def _end_tag(self, markup: re.Match[str]) -> None:
        name = markup["name"].lower()
        tag = self._close(name, markup.start()) if self._open_names[name] else None
        if self._is_in_line(tag) if tag else name in INLINE:
            self._code(*markup.span(), CodeKind.CLOSE, tag)
        else:
            self._end_run()

    def _is_in_line(self, tag: Tag) -> bool:
        """A picture or a formula is one object in its sentence, whatever it is made of."""
        return tag.is_inline or bool(self._open_names["svg"] or self._open_names["math"])

    def _close(self, name: str, at: int) -> Tag:
        while True:
            tag = self._open.pop()
            tag.content_end = at
            self._open_names[tag.name] -= 1
            if self._blocks and self._blocks[-1] is tag:
                self._end_run()
                self._blocks.pop()
            if tag.name == name:
                return tag

    def _attributes(self, markup: re.Match[str]) -> Iterator[tuple[str, Attribute]]:
        # Of two with one name, the first counts.
        for found in reversed(list(_ATTRIBUTE.finditer(self.text, markup.end("name"), markup.end()))):
            written = found[2] or ""
            value = written[1:-1] if written[:1] in "\"'" else written
            yield found[1].lower(), Attribute(found.start(), found.end() - len(written), found.end(), unescape(value))

    def _text(self, start: int, end: int) -> None:
        if start == end:
            return
        if self._open and not self._open[-1].translated:
            self._untranslated(start, end, self._open[-1])
        else:
            self._pieces.append(Piece(start, end, self.text[start:end]))
            self._in_untranslated = False

    def _code(self, start: int, end: int, kind: CodeKind, tag: Tag | None) -> None:
        holder = tag or (self._open[-1] if self._open else None)
        if holder and not holder.translated:
            self._untranslated(start, end, holder)
        else:
            self._pieces.append(Piece(start, end, self.text[start:end], kind, tag))
            self._in_untranslated = False

    def _untranslated(self, start: int, end: int, tag: Tag) -> None:
        """What is not to be translated becomes one code, from its start tag to its end tag."""
        if self._in_untranslated:
            start = self._pieces.pop().start
        self._pieces.append(Piece(start, end, self.text[start : min(end, start + 500)], CodeKind.STANDALONE, tag))
        self._in_untranslated = True

    def _end_run(self) -> None:
        has_text = any(piece.kind is None and not piece.text.isspace() for piece in self._pieces)
        if has_text and (run := run_of(self._blocks[-1] if self._blocks else None, self._pieces, self.text)):
            self.runs.append(run)
        self._pieces = []
        self._in_untranslated = False


def _is_translated(tag: Tag) -> bool:
    if tag.name in _NEVER_TRANSLATED or tag.get("translate") == "no":
        return False
    if "translate" in tag.attributes:
        return True
    # Google's `notranslate` on a whole page only turns off the browser's offer to translate it.
    opted_out = "notranslate" in tag.get("class").split() and tag.name not in ("html", "body")
    listing = tag.name == "code" and tag.preformatted
    return not (opted_out or listing) and (tag.parent is None or tag.parent.translated)
