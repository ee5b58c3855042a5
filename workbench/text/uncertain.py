"""Words that may have been misread from a page. They are kept as text, so they outlast a split, a merge or an edit."""

import re
from collections.abc import Collection

from workbench.text.words import Token


def uncertain_in(text: str, words: Collection[str]) -> list[Token]:
    """Where the text has these words."""
    if not words:
        return []
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return [Token(found[0], *found.span()) for found in re.finditer(rf"(?<!\w)(?:{choices})(?!\w)", text)]
