"""The words round a name that tell it from an ordinary word, and what kind of word an unlisted one is."""

import gzip
from collections.abc import Sequence
from functools import cache

from workbench.facts.names.line import Line
from workbench.language import usage
from workbench.language.clitics import ARTICLE, PROCLITICS, after_article
from workbench.language.hashed_table import HashedTable
from workbench.language.letters import ALEF, LAM, TA, TA_MARBUTA
from workbench.language.names import FOLDER
from workbench.shipped import resource_rows

_LONGEST_CUE = 3
_PLAIN_ALEF = str.maketrans(
    "\N{ARABIC LETTER ALEF WITH HAMZA ABOVE}\N{ARABIC LETTER ALEF WITH HAMZA BELOW}", ALEF + ALEF
)


@cache
def listed(kind: str) -> tuple[str, ...]:
    """The words of a kind in `resources/names/cues.tsv`, in order."""
    return tuple(word.replace("_", " ") for word in _rows().get(kind, "").split())


@cache
def cues(*kinds: str) -> frozenset[str]:
    """The words of these kinds, also without the hamza that many leave off an alif."""
    words = (word for kind in kinds for word in (*listed(kind), *_with_pronouns(kind)))
    return frozenset(form for word in words for form in (word, word.translate(_PLAIN_ALEF)))


def _with_pronouns(kind: str) -> list[str]:
    """Whoever's they are, a neighbour and a sister are roles."""
    stems = (noun[:-1] + TA if noun.endswith(TA_MARBUTA) else noun for noun in listed(f"owned {kind}"))
    return [stem + pronoun for stem in stems for pronoun in listed("pronoun")]


@cache
def paired(kind: str) -> dict[str, list[str]]:
    return {first: rest for first, *rest in (word.split(":") for word in listed(kind))}


def ends_with(words: Sequence[str], end: int, *kinds: str) -> int:
    """How many of the words before `end` make a cue of these kinds, which may have clitics. 0 if none do."""
    wanted = cues(*kinds)
    for length in range(min(end, _LONGEST_CUE), 0, -1):
        rest = "".join(f" {word}" for word in words[end - length + 1 : end])
        if any(first + rest in wanted for _, first in cuts(words[end - length])):
            return length
    return 0


def cuts(word: str) -> list[tuple[str, str]]:
    """The word whole, and then each way to part it into particles and a word that keeps its article."""
    found = [("", word)]
    for cut in (1, 2):
        clitics, rest = word[:cut], word[cut:]
        if clitics in PROCLITICS and ARTICLE not in clitics and not clitics.endswith(LAM + LAM) and len(rest) > 1:
            found.append((clitics, rest))
            if clitics.endswith(LAM) and rest.startswith(LAM):
                found.append((clitics, ALEF + rest))
    return found


def is_in_set_phrase(line: Line, first: int, end: int, word: str) -> bool:
    """As Cairo is in "force majeure", and Sarah in "a happy surprise". `word` has no clitics."""
    phrases = [f"{before} {word}" for _, before in cuts(line.preceding(first))]
    return not cues("no name").isdisjoint([*phrases, f"{word} {line.following(end)}"])


def is_definite(word: str) -> bool:
    return bool(after_article(word))


def is_ordinary(word: str) -> bool:
    """Whether an Arabic word is in use, and the lexicon reads it as something other than a name."""
    return usage.count(word) > 0 and word not in _words("strangers")


def is_verb(word: str) -> bool:
    return word in _words("verbs")


@cache
def _words(name: str) -> HashedTable:
    return HashedTable(
        (word.decode(), "") for word in gzip.decompress((FOLDER / f"{name}.txt.gz").read_bytes()).split()
    )


@cache
def _rows() -> dict[str, str]:
    return {row[0]: row[1] for row in resource_rows("names/cues.tsv")}
