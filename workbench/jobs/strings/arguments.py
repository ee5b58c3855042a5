"""Arguments that are taken in turn, as `%s` and `{}` are. A draft that reorders them must number them."""

import re

from workbench.language.splicing import edited
from workbench.text.markup.printf import directives, numbered, unnumbered
from workbench.text.markup.scanning import marks
from workbench.text.markup.string_format import StringFormat

_UNNUMBERED_BRACE = re.compile(r"\{(?=[}:!])")
_NUMBERED_BRACE = re.compile(r"(?<=\{)[0-9]+(?=[}:!])")


class Arguments:
    """The engine is shown them numbered, or two that look alike could change places unseen."""

    def __init__(self, text: str, stated: StringFormat) -> None:
        self._stated = stated
        found = directives(text, stated)
        braces = [mark.start + 1 for mark in marks(text) if _UNNUMBERED_BRACE.match(text, mark.start)]
        are_sequential = len(found) > 1 and all(each.is_sequential for each in found)
        has_widths = len({each.start for each in found}) < len(found)
        self._are_printf = are_sequential and not has_widths
        self._are_braces = len(braces) > 1 and not are_sequential and not _NUMBERED_BRACE.search(text)
        self.must_keep_order = are_sequential and (has_widths or not stated.can_number)
        self.is_order_unseen = are_sequential and has_widths
        self.text = self.shown = text
        if self._are_printf:
            self.shown = numbered(text, found, [each.argument for each in found])
        elif self._are_braces:
            self.shown = edited(text, [(at, at, str(number)) for number, at in enumerate(braces)])

    def restored(self, draft: str) -> str | None:
        """Without the numbers if the order is the source's. None if it is not, and the format has no numbers."""
        if self._are_printf:
            order = [each.argument for each in directives(draft, self._stated)]
            if order == list(range(1, len(order) + 1)):
                return unnumbered(draft)
            return None if self.must_keep_order else draft
        if self._are_braces and (numbers := _NUMBERED_BRACE.findall(draft)) == sorted(numbers, key=int):
            return _NUMBERED_BRACE.sub("", draft)
        return draft
