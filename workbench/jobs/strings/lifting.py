"""Lifting the markup out of a message, so that the engine sees a sentence, and putting it back into the draft."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from workbench.language.clitics import ARTICLE, CONJUNCTIONS, PREPOSITIONS
from workbench.language.letters import WAW
from workbench.text.markup.mark import Mark, MarkKind
from workbench.text.markup.printf import directives
from workbench.text.markup.scanning import marks
from workbench.text.markup.string_format import StringFormat
from workbench.text.script import KASHIDA, NBSP
from workbench.text.spans import overlaps_any
from workbench.text.tagged import Code, CodeKind, TaggedText

_CODE_KINDS = {MarkKind.OPEN: CodeKind.OPEN, MarkKind.CLOSE: CodeKind.CLOSE, MarkKind.EMPTY: CodeKind.STANDALONE}
# Models have seen enough of these to copy them, and a name helps them with the grammar.
_FAMILIAR = re.compile(r"%(?:[0-9]\$|\([a-z_]+\))?[sd]|\{[a-z]*\}|\{[0-9]\}")
_JOINT = re.compile(r"[-/:.x×]?")
_TIME_JOINT = re.compile(r"[-/:., ]{0,3}")
_TIME_FIELD = re.compile(r"%[-_0]?[AaBbHIMYy]\b")
_PROCLITIC = f"[{CONJUNCTIONS}]?(?:[{PREPOSITIONS}]|{ARTICLE})"
_HIDDEN_NUMBER = re.compile(r"(?<![\w*•])(?:(?:•{2,12}|\*{3,12}|[xX]{4})[ -]?){1,3}[0-9]{2,4}\b")
_AMOUNT, _OF_AN_AMOUNT = "{amount}", re.compile(r"(?i)%%$|amount|percent|discount")
_PERCENT = "%\N{ARABIC PERCENT SIGN}"


class Lifted:
    """Tags become codes, escapes their characters, and what the engine would garble becomes `{0}`."""

    def __init__(self, text: str, stated: StringFormat, example: tuple[int, str] | None = None) -> None:
        """`example` is where a count starts, and the number to show for it."""
        self._text, self._example = text, example
        self._stated = stated
        self._names = (name for number in count() if (name := f"{{{number}}}") not in text)
        self._originals: dict[str, str] = {}
        self._uses: Counter[str] = Counter()
        self._escapes = dict.fromkeys(_PERCENT, "%%") if stated.is_printf else {}
        self._has_marks = bool(found := self._marks())
        self.tagged = TaggedText.of(self._parts(found))

    def original(self, shown: str) -> str:
        return self._originals.get(shown, shown)

    def restored(self, draft: TaggedText, keeping: str = "") -> str:
        """With each placeholder no more often than the source has it. `keeping` is one that the caller put back."""
        if not self._has_marks and not self._escapes:
            return draft.text
        left = self._uses + Counter([keeping] if keeping else [])
        known = "|".join(map(re.escape, sorted(left, key=len, reverse=True))) or "(?!)"
        invented = r" ?%(?:[0-9]\$)?[sd]\b" if self._stated.is_printf else "(?!)"
        signs = "|".join(map(re.escape, self._escapes)) or "(?!)"
        pattern = re.compile(rf"(?P<known>{known})|(?P<invented>(?! ?(?:{known})){invented})|{signs}")

        def written(found: re.Match[str]) -> str:
            if found["known"]:
                left[found[0]] -= 1
                return self.original(found[0]) if left[found[0]] >= 0 else ""
            return "" if found["invented"] else self._escapes[found[0]]

        # The article or a preposition of one letter is joined to what the program fills in by a kashida.
        for lone in reversed(list(re.finditer(rf"(?<!\w)({_PROCLITIC}){KASHIDA}? ?(?={known})", draft.text))):
            draft = draft.replace(*lone.span(), lone[1] + KASHIDA)
        for lone in reversed(list(re.finditer(rf"(?<!\w){WAW} (?={known})", draft.text))):
            draft = draft.replace(*lone.span(), WAW)
        text = "".join(part.data if isinstance(part, Code) else pattern.sub(written, part) for part in draft.parts())
        text = re.sub(r" *(&(?:nbsp|#160);) *", r"\1", text)
        # The word between two of them may have become a clitic.
        return text if "&nbsp;&nbsp;" in self._text else text.replace("&nbsp;&nbsp;", "&nbsp;")

    def _marks(self) -> list[Mark]:
        """Where the file names the format, it has the last word on what begins with `%`."""
        found = _with_hidden_numbers(self._text, marks(self._text))
        if not self._stated.is_printf or "%" not in self._text:
            return found
        found = [mark for mark in found if self._text[mark.start] != "%" or mark.kind is MarkKind.ESCAPE]
        taken = {at for mark in found for at in range(mark.start, mark.end)}
        spans = {(each.start, each.end) for each in directives(self._text, self._stated) if each.start not in taken}
        spans |= {each.span() for each in re.finditer(r"(?<!%)%m", self._text) if each.start() not in taken}
        return sorted([*found, *(Mark(MarkKind.PLACEHOLDER, *span) for span in spans)], key=lambda mark: mark.start)

    def _parts(self, found: list[Mark]) -> Iterator[str | Code]:
        numbers: dict[int, int] = {}
        done = 0
        for mark in self._joined(found):
            yield self._text[done : mark.start]
            written, done = self._text[mark.start : mark.end], mark.end
            if mark.kind.is_tag or (mark.kind is MarkKind.ESCAPE and html.unescape(written) == NBSP):
                number = numbers.setdefault(mark.mate if mark.kind is MarkKind.CLOSE else mark.start, len(numbers) + 1)
                yield Code(_CODE_KINDS.get(mark.kind, CodeKind.STANDALONE), number, written)
                yield " " * (mark.kind is MarkKind.ESCAPE)
            elif mark.kind is MarkKind.ESCAPE:
                character = "%" if written == "%%" else html.unescape(written)
                self._escapes |= dict.fromkeys(_PERCENT if character == "%" else [character], written)
                yield character
            elif self._example and self._example[0] == mark.start:
                yield self._example[1]
            else:
                shown = self._shown(written)
                self._originals[shown] = written
                self._uses[shown] += 1
                yield shown
        yield self._text[done:]

    def _shown(self, placeholder: str) -> str:
        """The name of an amount tells "Save %d%%" from "Save %s"."""
        if _FAMILIAR.fullmatch(placeholder):
            return placeholder
        is_free = _AMOUNT not in self._originals and _AMOUNT not in self._text.replace(placeholder, "")
        return _AMOUNT if is_free and _OF_AN_AMOUNT.search(placeholder) else next(self._names)

    def _joined(self, found: list[Mark]) -> list[Mark]:
        """`%H:%M`, `%d/%d` and `%d%%` are one word each."""
        joint = _TIME_JOINT if _TIME_FIELD.search(self._text) and not self._stated.is_printf else _JOINT
        joined: list[Mark] = []
        for mark in found:
            last = joined[-1] if joined and joined[-1].kind is MarkKind.PLACEHOLDER else None
            is_count = last and self._example and self._example[0] in (last.start, mark.start)
            may_join = mark.kind is MarkKind.PLACEHOLDER or self._text.startswith("%%", mark.start)
            if last and may_join and not is_count and joint.fullmatch(self._text, last.end, mark.start):
                joined[-1] = last._replace(end=mark.end)
            elif mark.kind is MarkKind.PLACEHOLDER and self._text[mark.end : mark.end + 2] in ("%", "% "):
                joined.append(mark._replace(end=mark.end + (not self._stated.is_printf)))
            else:
                joined.append(mark)
        return joined


def _with_hidden_numbers(text: str, found: Sequence[Mark]) -> list[Mark]:
    """An engine invents words for the dots before a card's last digits."""
    spans = (each.span() for each in _HIDDEN_NUMBER.finditer(text))
    free = (span for span in spans if not overlaps_any(span, found))
    return sorted([*found, *(Mark(MarkKind.VERBATIM, *span) for span in free)], key=lambda mark: mark.start)
