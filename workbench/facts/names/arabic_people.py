"""Finding people in Arabic, which has no capitals, and whose names are mostly ordinary words too.

A chain of names is read from each word that could open one, and is taken if its own words or those round it say enough.
"""

from collections.abc import Collection, Iterator
from enum import IntEnum
from functools import cache

from workbench.facts.names import people
from workbench.facts.names.arabic_parts import PARTICLE, UNLISTED, Part, any_part, listed_part
from workbench.facts.names.cues import cues, cuts, ends_with, is_definite, is_ordinary, is_verb, listed, paired
from workbench.facts.names.line import Line
from workbench.facts.names.name import Doubt, Name
from workbench.language import usage
from workbench.language.clitics import ARTICLE, CONJUNCTIONS
from workbench.language.letters import KAF, LAM, WAW
from workbench.language.names import bearers
from workbench.text.words import Token

_MOST_PARTS = 14
_COMMON_WORD = 25
_TITLES, _ROLES = ("title", "title f"), ("role", "role f")


class Cue(IntEnum):
    """How surely the words before a place announce a name."""

    NONE = 0
    VERB = 1
    ROLE = 2
    TITLE = 3
    FIELD = 4


def arabic_people(line: Line, taken: Collection[int]) -> Iterator[Name]:
    """`taken` are the starts of the words that belong to places."""
    at, last = 0, -1
    while at < len(line):
        for clitics, word in cuts(line.letters[at]) if line.tokens[at].start not in taken else ():
            is_next = last > 0 and _is_next_in_list(line, at, last, clitics)
            cue = max(_cue(line, at, clitics), Cue.ROLE if is_next else Cue.NONE)
            first = _opening(line, at, clitics, word, cue)
            chain = _chain(line, first, cue, taken) if first else []
            if chain and _is_a_name(line, chain, clitics, cue):
                yield _name(line, chain, clitics)
                last = chain[-1].end
                at = last - 1
                break
        else:
            yield from _firm(line, at, taken)
        at += 1


def _cue(line: Line, at: int, clitics: str) -> Cue:
    words, gap = line.letters, line.gaps[at]
    if not at:
        return Cue.NONE
    if clitics:
        return Cue.VERB if not gap and clitics[-1] not in CONJUNCTIONS + KAF and _meets(line, at) else Cue.NONE
    length = ends_with(words, at, *_TITLES, *_ROLES)
    if gap in (":", "/", ":/", ":-"):
        is_label = length or ends_with(words, at, "label", "short title")
        is_named = length and ends_with(words, at - length, "name of")
        if is_named or ends_with(words, at, "name label") or ("/" in gap and ends_with(words, at, *_TITLES)):
            return Cue.FIELD
        return Cue.TITLE if is_label and _is_spaced(line, at) else Cue.NONE
    if gap == "." and words[at - 1] in listed("short title") and not (at > 1 and words[at - 2][-1].isdigit()):
        return Cue.TITLE
    if gap not in ("", '"', "«", "(", "“"):
        return Cue.NONE
    if length:
        return Cue.TITLE if ends_with(words, at, *_TITLES) else Cue.ROLE
    if words[at - 1] in cues("meeting preposition"):
        is_met = _meets(line, at - 1) or (
            _closes(line, at + 1) and any(_meets(line, end) for end in range(max(1, at - 5), at))
        )
        return Cue.VERB if is_met else Cue.NONE
    return Cue.VERB if _is_person_verb(words[at - 1]) or _meets(line, at) else Cue.NONE


def _is_spaced(line: Line, at: int) -> bool:
    """As a label's slash is, and that of "author/narrator" is not."""
    return line.gaps[at] != "/" or line.tokens[at].start - line.tokens[at - 1].end > 1 or len(line.letters[at - 1]) == 1


def _meets(line: Line, at: int) -> bool:
    return bool(ends_with(line.letters, at, "verb of meeting"))


def _is_person_verb(word: str) -> bool:
    return word in _person_verbs() or (word[:1] in CONJUNCTIONS and word[1:] in _person_verbs())


@cache
def _person_verbs() -> frozenset[str]:
    return cues("person verb form") | {
        verb + end for verb in cues("person verb") for end in ("", *listed("verb ending"))
    }


def _is_next_in_list(line: Line, at: int, last: int, clitics: str) -> bool:
    if at == last:
        return clitics == WAW or (not clitics and line.gaps[at] == "\N{ARABIC COMMA}" and _closes(line, at + 1))
    return at == last + 1 and not clitics and line.letters[last] in (WAW, *listed("or"))


def _opening(line: Line, at: int, clitics: str, word: str, cue: Cue) -> Part | None:
    if word in cues(*_TITLES, *_ROLES) and (line.following(at + 1) or not cue):
        return None
    if found := listed_part(line, at, word):
        whole = line.letters[at]
        return found if not clitics or _has_clitics(whole, found, cue) else None
    following = listed_part(line, at + 1, after) if (after := line.following(at + 1)) else None
    is_announced = cue >= Cue.ROLE or (following and following.doubt is Doubt.NEVER)
    if (
        not is_announced
        or (clitics and not cue)
        or (not clitics and any(listed_part(line, at, rest) for _, rest in cuts(word)[1:]))
    ):
        return None
    return any_part(line, at, word)


def _has_clitics(whole: str, part: Part, cue: Cue) -> bool:
    """Many a word, and many a foreign name, looks like a name with a clitic."""
    times = usage.count(whole)
    is_short = len(part.word) < (4 if part.is_arab else 6)
    if not cue and whole[0] != WAW and (whole[0] == KAF or (is_short and (whole[0] != LAM or not part.is_arab))):
        return False
    if part.is_sure and not is_ordinary(whole):
        return bool(cue) or part.end > part.first + 1 or not bearers(whole)
    if part.is_sure:
        return times <= usage.count(part.word) or part.end > part.first + 1
    return times <= _COMMON_WORD * (4 if cue else 1)


def _chain(line: Line, first: Part, cue: Cue, taken: Collection[int]) -> list[Part]:
    chain = [first]
    while (
        len(chain) < _MOST_PARTS
        and (part := _part_at(line, chain[-1].end, taken))
        and _continues(line, chain, part, cue)
    ):
        chain.append(part)
    while chain and chain[-1].kind == PARTICLE:
        chain.pop()
    return chain


def _part_at(line: Line, at: int, taken: Collection[int] = ()) -> Part | None:
    word = line.following(at)
    return any_part(line, at, word) if word and line.tokens[at].start not in taken else None


def _continues(line: Line, chain: list[Part], part: Part, cue: Cue) -> bool:
    last, following = chain[-1], _part_at(line, part.end)
    goes_on = bool(following and following.doubt is Doubt.NEVER and following.kind != people.WOMAN)
    is_binding = paired("particle").get(last.word, [""])[0] in ("bin", "Al", "Abu") and len(chain) > 1
    if part.kind == PARTICLE:
        return part.word not in listed("weak particle") or (cue is Cue.FIELD and bool(following))
    if last.kind == PARTICLE:
        return is_binding or part.is_listed or part.is_stranger
    if part.word in cues(*_TITLES, *_ROLES, "post") and not (
        part.is_listed and (cue is Cue.FIELD or _closes(line, part.end))
    ):
        return part.is_listed and goes_on and not is_definite(part.word) and cue >= Cue.TITLE
    if cue is Cue.FIELD and line.gaps[part.end][:1] != ":" and _fills_field(line, part):
        return True
    if part.kind == people.WOMAN and part.is_arab and not people.in_arabic(part.word[:-1]):
        return last.kind == people.WOMAN and part.doubt is Doubt.NEVER and is_definite(part.word)
    if part.doubt is Doubt.NEVER:
        return True
    if part.is_stranger:
        return len(chain) == 1 or not is_definite(last.word)
    # A family name with the article ends its chain.
    if len(chain) > 1 and is_definite(last.word) and last.kind != people.MAN:
        return False
    if part.doubt is Doubt.OFTEN:
        return True
    if part.doubt is Doubt.ALWAYS or (part.kind == UNLISTED and is_verb(part.word)):
        return False
    if part.kind == UNLISTED or not part.is_arab:
        return (not last.is_arab or last.is_stranger) and not is_definite(part.word) and _closes(line, part.end)
    is_predicate = (
        len(chain) == 1 and not cue and line.opens_sentence(last.first) and not line.is_all(last.first, part.end)
    )
    is_predicate |= len(chain) == 1 and not cue and part.word in cues("post")
    return (
        goes_on
        or bool(following and following.is_listed and following.doubt is Doubt.OFTEN)
        or (_closes(line, part.end) and not is_predicate)
    )


def _fills_field(line: Line, part: Part) -> bool:
    """Whether a word is still in a form's field, and not in a sentence that goes on after the name."""
    rest = next(at for at in range(part.end, part.end + 4) if not line.following(at) or at == part.end + 3) - part.end
    return part.is_listed or (
        rest == 0
        and (part.doubt < Doubt.ALWAYS or line.gaps[part.first - 1] == ":" or usage.count(part.word) < 2 * _COMMON_WORD)
    )


def _closes(line: Line, at: int) -> bool:
    """Whether no noun or adjective follows, of which the word before could be the head."""
    after = line.following(at)
    is_joined = after.startswith(WAW) or any(clitics and is_definite(rest) for clitics, rest in cuts(after))
    return not after or is_joined or after in cues("function word") or is_verb(after) or _is_person_verb(after)


def _is_a_name(line: Line, chain: list[Part], clitics: str, cue: Cue) -> bool:
    first, second, end = chain[0], chain[1] if len(chain) > 1 else None, chain[-1].end
    is_cell = (
        line.is_all(first.first, end)
        and not clitics
        and line.gaps[0] in ("", "-", "•")
        and not line.gaps[-1].strip(":,\N{ARABIC COMMA}")
    )
    if first.kind == PARTICLE:
        return second is not None and _opens_with_particle(first, second, cue, is_cell)
    has_pedigree = second is not None and second.word in listed("child of")
    if first.kind == UNLISTED:
        if first.word in cues("post") or is_verb(first.word) or _is_person_verb(first.word):
            return False
        if first.is_stranger:
            is_borne_out = second is not None and (
                first.doubt is Doubt.NEVER or second.kind == people.FAMILY or is_cell
            )
            return cue >= Cue.TITLE or has_pedigree or is_borne_out
        is_rare = usage.count(first.word) < 4 * _COMMON_WORD and not is_definite(first.word)
        return is_rare and second is not None and (has_pedigree or cue >= Cue.TITLE or (is_cell and len(chain) > 2))
    if first.doubt is Doubt.NEVER or has_pedigree:
        return True
    # "The princess of Courland"
    is_foreign = second is not None and (
        not second.is_arab or (second.kind == UNLISTED and not is_definite(second.word))
    )
    if first.is_arab and is_foreign and cue is Cue.NONE and not is_cell:
        return False
    if first.word in cues("post") and first.doubt is Doubt.MOSTLY and not (second and cue >= Cue.TITLE):
        return cue is Cue.FIELD and _closes(line, end)
    if first.doubt is Doubt.MOSTLY:
        if not second:
            is_met = cue is Cue.VERB and line.preceding(first.first) in cues("meeting preposition")
            is_announced = cue >= Cue.TITLE or (is_met and first.kind == people.WOMAN and first.is_arab)
            return is_announced and _closes(line, end)
        is_borne_out = second.doubt is Doubt.NEVER and (second.kind == people.FAMILY or len(chain) > 2 or is_cell)
        is_announced = cue >= (Cue.ROLE if second.is_listed else Cue.TITLE)
        return is_announced or (is_borne_out and not _is_person_verb(first.word) and first.kind != people.FAMILY)
    if second:
        is_surname = second.doubt is Doubt.OFTEN and is_definite(second.word) and not is_definite(first.word)
        return (
            first.kind != people.FAMILY
            and (
                ((bool(cue) or is_cell or len(chain) > 2) and second.doubt is not Doubt.SELDOM)
                or is_surname
                or second.doubt is Doubt.NEVER
            )
        ) or cue >= Cue.TITLE
    return _is_a_name_alone(line, first, cue, is_cell)


def _opens_with_particle(first: Part, second: Part, cue: Cue, is_cell: bool) -> bool:
    if first.word in listed("opening particle"):
        return second.is_listed or second.is_stranger
    # "The son of Ahmed", "Ahmed was born" and "or Ahmed" open with no name.
    if first.word in listed("son"):
        return second.kind == people.FAMILY and not is_definite(second.word)
    return first.word in listed("mother") and second.is_listed and (cue >= Cue.VERB or is_cell)


def _is_a_name_alone(line: Line, part: Part, cue: Cue, is_cell: bool) -> bool:
    """Of one word, which is as often an ordinary one."""
    if cue >= Cue.TITLE:
        return True
    if is_definite(part.word) or part.kind == people.FAMILY:
        return False
    if is_cell:
        return part.word not in cues("word when alone")
    after = line.following(part.end)
    acts = _is_person_verb(after) and not after.startswith(WAW)
    if cue is Cue.ROLE:
        length = ends_with(line.letters, part.first, *_ROLES)
        role = part.first - length
        is_subject = length and (line.opens_sentence(role) or line.preceding(role) in cues("subject particle"))
        # "The student is happy", unless the two differ in gender or a verb follows.
        is_mismatched = part.kind == people.WOMAN and not part.word.endswith(tuple(listed("feminine ending")))
        if is_subject and line.preceding(part.first) not in listed("calling"):
            return acts or is_verb(after) or is_mismatched
        return bool(length) or _closes(line, part.end)
    if cue is Cue.VERB:
        # After a verb an adjective would have its accusative ending, so only a noun that owns the next can mislead.
        verb = line.preceding(part.first).removeprefix(WAW)
        takes_things = not cues("verb of things").isdisjoint((verb, verb[:-1]))
        return _closes(line, part.end) or part.word not in cues("heads phrases") or not takes_things
    opens = line.opens_sentence(part.first) or line.preceding(part.first) in cues("subject particle")
    partner = listed_part(line, part.end, after[1:]) if after.startswith(WAW) else None
    return (opens and acts) or bool(
        partner and partner.is_sure and (opens or line.preceding(part.first) in cues("function word"))
    )


def _name(line: Line, chain: list[Part], clitics: str) -> Name:
    first = chain[0]
    start, end = line.start_after(first.first, clitics), line.tokens[chain[-1].end - 1].end
    parts = [
        Token(each.word, max(start, line.tokens[each.first].start), line.tokens[each.end - 1].end) for each in chain
    ]
    is_feminine = first.kind == people.WOMAN or first.word in listed("mother")
    is_feminine |= any(each.word in listed("child of")[-1:] for each in chain[:2])
    if ends_with(line.letters, first.first, "title f", "role f") and not clitics:
        is_feminine = True
    elif first.kind == UNLISTED:
        is_feminine |= first.word.endswith(listed("feminine ending")) and not ends_with(
            line.letters, first.first, "title", "role"
        )
    elif first.doubt and ends_with(line.letters, first.first, "title") and not clitics:
        is_feminine = False
    return Name(line.text[start:end], start, end, parts=tuple(parts), is_feminine=is_feminine)


def _firm(line: Line, at: int, taken: Collection[int]) -> Iterator[Name]:
    """Firms, schools and streets are often called after a virtue: Al-Amal, Al-Nour."""
    word, token = line.following(at), line.tokens[at]
    if (
        word.startswith(ARTICLE)
        and word[2:] in cues("virtue")
        and ends_with(line.letters, at, "firm")
        and token.start not in taken
    ):
        yield Name(
            token.text, token.start, token.end, parts=(Token(word, token.start, token.end),), may_be_translated=True
        )
