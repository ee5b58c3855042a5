"""An Arabizi or dialect source, with its versions in Arabic script and in Standard Arabic."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.dialect.arabizi.typed import Word
from workbench.dialect.changes import Change
from workbench.dialect.identification import Dialect
from workbench.text.tagged import TaggedText


@dataclass(frozen=True)
class Versions:
    """A source, and what each step makes of it. All three have the same codes."""

    source: TaggedText
    script: TaggedText
    standard: TaggedText
    words: Sequence[Word] = ()
    """The source's words in Latin letters, if it is Arabizi."""
    changes: Sequence[Change] = ()
    """From `script` to `standard`."""
    dialects: tuple[Dialect, ...] = ()
    is_dialect: bool = False
    is_confirmed: bool = False
