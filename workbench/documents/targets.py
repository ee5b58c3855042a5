"""The last touches to a target before it goes into a file that has no markup for direction."""

import re

from workbench.text.direction import unscrambled
from workbench.text.script import LRM, has_arabic
from workbench.text.tagged import TaggedText

# Tags and Markdown addresses, as software strings hold them in their text.
_READ_BY_PROGRAMS = re.compile(r"<[A-Za-z/][^<>]*>|\]\([^()\s]*\)|\{\{[^{}]*\}\}")


def readable(target: TaggedText) -> TaggedText:
    """The target with direction marks round tokens that Arabic would scramble, but none that would break a link."""
    if not has_arabic(target.text):
        return target
    target = unscrambled(target)
    if LRM in target.text:
        for markup in reversed(list(_READ_BY_PROGRAMS.finditer(target.text))):
            for at in reversed(range(*markup.span())):
                if target.text[at] == LRM:
                    target = target.replace(at, at + 1, "")
    return target


def spaced_like(source: TaggedText, target: TaggedText) -> TaggedText:
    """The target with the source's white space at each end where it has none, which parts it from its neighbours."""
    if not target:
        return target
    lead, tail = _edges(source)
    own_lead, own_tail = _edges(target)
    return TaggedText.of(["" if own_lead else lead, target, "" if own_tail else tail])


def _edges(tagged: TaggedText) -> tuple[str, str]:
    first = tagged.text[: tagged.codes[0][0]] if tagged.codes else tagged.text
    last = tagged.text[tagged.codes[-1][0] :] if tagged.codes else tagged.text
    return first[: len(first) - len(first.lstrip())], last[len(last.rstrip()) :]
