"""What the words before and after a place in an Arabic text say of a name there."""

from enum import IntEnum
from functools import cache

from workbench.facts.names.cues import cues, cuts, ends_with, is_definite, is_verb, listed
from workbench.facts.names.line import Line
from workbench.facts.names.nationalities import ends_with_office
from workbench.language import usage
from workbench.language.clitics import CONJUNCTIONS
from workbench.language.letters import BA, KAF, TA, WAW, YA

TITLES, ROLES = ("title", "title f"), ("role", "role f")
_AFTER_LABELS = ":", "/", ":/", ":-"
_NEAR = 5


class Cue(IntEnum):
    """How surely the words before a place announce a name."""

    NONE = 0
    VERB = 1
    ROLE = 2
    TITLE = 3
    FIELD = 4


def cue_before(line: Line, at: int, clitics: str) -> Cue:
    words, gap = line.letters, line.gaps[at]
    if not at:
        return Cue.NONE
    if clitics == WAW and line.preceding(at) in cues("partner"):
        return Cue.VERB if closes(line, at + 1) else Cue.NONE
    if clitics:
        return Cue.VERB if not gap and clitics[-1] not in CONJUNCTIONS + KAF and _meets(line, at) else Cue.NONE
    if gap in _AFTER_LABELS:
        return _label(line, at)
    if gap == ".":
        # The same letter marks a Gregorian year and an engineer.
        is_title = words[at - 1] in listed("short title") and not (at > 1 and words[at - 2][-1].isdigit())
        return Cue.TITLE if is_title else Cue.NONE
    if gap not in ("", '"', "«", "(", "“"):
        return Cue.NONE
    if ends_with(words, at, *TITLES, *ROLES):
        return Cue.TITLE if ends_with(words, at, *TITLES) else Cue.ROLE
    if ends_with_office(line, at):
        return Cue.ROLE
    if words[at - 1] in cues("bound object") and is_person_verb(line.preceding(at - 1)):
        return Cue.VERB if closes(line, at + 1) else Cue.NONE
    if words[at - 1] in cues("meeting preposition"):
        reach = _NEAR if closes(line, at + 1) else 1
        return Cue.VERB if any(_meets(line, end) for end in range(max(1, at - reach), at)) else Cue.NONE
    return Cue.VERB if is_person_verb(words[at - 1]) or _meets(line, at) else Cue.NONE


def closes(line: Line, at: int) -> bool:
    """Whether no noun or adjective follows, of which the word before could be the head."""
    after = line.following(at)
    is_joined = after.startswith(WAW) or any(
        clitics and (is_definite(rest) or _is_governed(clitics, rest)) for clitics, rest in cuts(after)
    )
    return not after or is_joined or after in cues("function word") or is_verb(after) or is_person_verb(after)


def _is_governed(clitics: str, noun: str) -> bool:
    """Whether a word is a preposition and a noun, and no word of its own."""
    return clitics == BA and len(noun) > 3 and usage.count(noun) > usage.count(clitics + noun) > 0


def is_done_by(verb: str, is_feminine: bool) -> bool:
    """Whether a verb, of the standard language or of a dialect, could have a subject of this gender."""
    if verb in _person_verbs() or verb in cues("spoken verb"):
        return True
    stem = verb[1:] if verb[:1] in listed("spoken prefix") and verb[1:2] in (YA, TA) else verb
    is_known = is_verb(stem) or stem in _person_verbs() or (stem != verb and is_verb(YA + stem[1:]))
    return is_known and is_feminine == (stem.startswith(TA) or stem.endswith(TA))


def opens_clause(line: Line, at: int) -> bool:
    return line.opens_sentence(at) or line.preceding(at) in cues("subject particle")


def is_person_verb(word: str) -> bool:
    return word in _person_verbs() or (word[:1] in CONJUNCTIONS and word[1:] in _person_verbs())


def _label(line: Line, at: int) -> Cue:
    words, gap = line.letters, line.gaps[at]
    # "First witness:"
    at -= at > 1 and words[at - 1] in cues("ordinal") and bool(ends_with(words, at - 1, *ROLES))
    role = ends_with(words, at, *TITLES, *ROLES)
    is_named = role and ends_with(words, at - role, "name of")
    if is_named or ends_with(words, at, "name label") or ("/" in gap and ends_with(words, at, *TITLES)):
        return Cue.FIELD
    # A label's slash has a space beside it, and that of "author/narrator" has none.
    is_spaced = gap != "/" or line.tokens[at].start - line.tokens[at - 1].end > 1 or len(words[at - 1]) == 1
    return Cue.TITLE if is_spaced and (role or ends_with(words, at, "label", "short title")) else Cue.NONE


def _meets(line: Line, at: int) -> bool:
    return bool(ends_with(line.letters, at, "verb of meeting"))


@cache
def _person_verbs() -> frozenset[str]:
    endings = [person + of for person in ("", *listed("verb ending")) for of in ("", *listed("object"))]
    return cues("person verb form") | {verb + ending for verb in cues("person verb") for ending in endings}
