"""Finding people in Arabic, which has no capitals, and whose names are mostly ordinary words too.

A chain of names is read from each word that could open one, and is taken if its own words or those round it say enough.
"""

from collections.abc import Collection, Iterator

from workbench.facts.names import people
from workbench.facts.names.arabic_chains import chain_at
from workbench.facts.names.arabic_context import (
    ROLES,
    Cue,
    closes,
    cue_before,
    is_done_by,
    is_person_verb,
    opens_clause,
)
from workbench.facts.names.arabic_parts import PARTICLE, UNLISTED, Part, listed_part
from workbench.facts.names.cues import cues, cuts, ends_with, is_definite, is_verb, listed
from workbench.facts.names.line import Line
from workbench.facts.names.name import Doubt, Name
from workbench.language import usage
from workbench.language.clitics import ARTICLE
from workbench.language.letters import SHADDA, WAW
from workbench.text.words import Token

_COMMON_WORD = 100
_COMMA = "\N{ARABIC COMMA}"


def arabic_people(line: Line, taken: Collection[int]) -> Iterator[Name]:
    """`taken` are the starts of the words that belong to places."""
    at, last = 0, -1
    while at < len(line):
        for clitics, word in cuts(line.letters[at]) if line.tokens[at].start not in taken else ():
            is_next = last > 0 and _is_next_in_list(line, at, last, clitics)
            cue = max(cue_before(line, at, clitics), Cue.ROLE if is_next else Cue.NONE)
            chain = chain_at(line, at, clitics, word, cue, taken)
            if chain and _is_a_name(line, chain, clitics, cue):
                yield _name(line, chain, clitics)
                last = chain[-1].end
                at = last - 1
                break
        else:
            yield from _firm(line, at, taken)
        at += 1


def _is_next_in_list(line: Line, at: int, last: int, clitics: str) -> bool:
    if at == last:
        return clitics == WAW or (not clitics and line.gaps[at] == _COMMA)
    return at == last + 1 and not clitics and line.letters[last] in (WAW, *listed("or"))


def _is_a_name(line: Line, chain: list[Part], clitics: str, cue: Cue) -> bool:
    first = chain[0]
    is_bare = not clitics and line.gaps[0] in ("", "-", "•") and line.gaps[-1] in ("", ":", ",", _COMMA)
    is_cell = is_bare and line.is_all(first.first, chain[-1].end)
    if first.kind == UNLISTED and (first.word in cues("post") or is_verb(first.word) or is_person_verb(first.word)):
        return False
    if len(chain) == 1:
        return first.is_sure or _is_a_name_alone(line, first, cue, is_cell)
    second, is_long = chain[1], len(chain) > 2
    if first.kind == PARTICLE:
        # "Or" has the letters of Umm, but takes no clitic, follows no preposition and opens no sentence.
        is_noun = bool(clitics) or opens_clause(line, first.first) or _is_governed(line, first)
        # She is called after a son: "a happy mother" is no name.
        is_noun &= second.is_sure or (second.kind == people.MAN and second.doubt <= Doubt.OFTEN)
        return _opens_with_particle(first, second, cue, is_cell or is_noun)
    has_pedigree = second.word in listed("child of")
    if first.is_stranger:
        return cue >= Cue.TITLE or has_pedigree or is_cell or first.doubt is Doubt.NEVER or second.kind == people.FAMILY
    if first.kind == UNLISTED:
        if is_definite(first.word):
            # A Maghrebi first name may have the article.
            return has_pedigree and bool(people.in_arabic(first.word.removeprefix(ARTICLE)))
        is_rare = usage.count(first.word) < _COMMON_WORD
        return is_rare and (cue >= Cue.TITLE or has_pedigree or (is_cell and is_long))
    if first.is_sure or has_pedigree or cue >= Cue.TITLE:
        return True
    # "The princess of Courland"
    is_foreign = not second.is_arab or (second.kind == UNLISTED and not is_definite(second.word))
    if first.kind == people.FAMILY or (first.is_arab and is_foreign and not cue and not is_cell):
        return False
    if first.doubt is Doubt.MOSTLY:
        is_surname = second.doubt is Doubt.NEVER and (second.kind == people.FAMILY or is_long or is_cell)
        is_announced = second.is_listed and cue >= (Cue.VERB if first.kind == people.WOMAN else Cue.ROLE)
        if first.word in cues("post"):
            return is_announced and is_long
        return is_announced or (is_surname and not is_person_verb(first.word))
    is_family = second.doubt is Doubt.OFTEN or (second.kind == people.FAMILY and closes(line, second.end))
    is_surname = is_family and is_definite(second.word) and not is_definite(first.word)
    is_likely = (bool(cue) or is_cell or is_long) and second.doubt is not Doubt.SELDOM
    return is_likely or is_surname or second.doubt is Doubt.NEVER or _are_two_names(line, first, second)


def _are_two_names(line: Line, first: Part, second: Part) -> bool:
    """Two listed names stand where no adjective could, and are no noun with its adjective, as "a fine hope" is."""
    if not second.is_listed or second.doubt > Doubt.OFTEN or is_definite(first.word) or is_definite(second.word):
        return False
    heads = cues("heads phrases")
    is_phrase = first.word in heads and second.word not in heads and second.kind != people.FAMILY
    is_due = opens_clause(line, first.first) or _is_governed(line, first) or is_verb(line.preceding(first.first))
    return is_due and not is_phrase and first.word not in listed("on me")


def _is_governed(line: Line, part: Part) -> bool:
    return line.preceding(part.first) in cues("person preposition", "meeting preposition")


def _opens_with_particle(first: Part, second: Part, cue: Cue, is_noun: bool) -> bool:
    if first.word in listed("opening particle"):
        return second.is_listed or second.is_stranger or first.word in cues("kunya m")
    # "The son of Ahmed", "Ahmed was born" and "or Ahmed" open with no name.
    if first.word in listed("son"):
        return second.kind == people.FAMILY and not is_definite(second.word)
    return first.word in listed("mother") and second.is_listed and (cue >= Cue.VERB or is_noun)


def _is_a_name_alone(line: Line, part: Part, cue: Cue, is_cell: bool) -> bool:
    """Whether one word that is not listed, or is an ordinary word too, is a name here."""
    before, after, is_last = line.preceding(part.first), line.following(part.end), closes(line, part.end)
    if part.kind == UNLISTED:
        return part.is_stranger and cue >= (Cue.ROLE if part.doubt is Doubt.NEVER else Cue.TITLE)
    if cue < Cue.ROLE and _is_on_me(line, part, cue):
        return False
    if part.doubt is Doubt.MOSTLY:
        is_met = cue is Cue.VERB and before in cues("meeting preposition") and part.kind == people.WOMAN
        is_met |= cue is Cue.VERB and bool(ends_with(line.letters, part.first, "verb of ringing"))
        # "My colleague Hope will come", or the next woman of a list. "He gave his wife a gift" has neither.
        is_called = cue is Cue.ROLE and part.kind == people.WOMAN and part.is_arab
        has_role = ends_with(line.letters, part.first, *ROLES)
        is_met |= is_called and (
            not has_role or (opens_clause(line, part.first - has_role) and is_done_by(after, True))
        )
        return is_last and (
            cue is Cue.FIELD if part.word in cues("post") else cue >= Cue.TITLE or (is_met and part.is_arab)
        )
    if cue >= Cue.TITLE:
        return True
    if is_definite(part.word) or part.kind == people.FAMILY:
        return False
    if is_cell:
        return part.word not in cues("word when alone")
    acts = is_done_by(after, part.kind == people.WOMAN)
    looks_feminine = part.word.endswith(listed("feminine ending"))
    if cue is Cue.ROLE:
        length = ends_with(line.letters, part.first, *ROLES)
        # "The student is happy", unless the two differ in gender or a verb follows.
        if length and opens_clause(line, part.first - length) and before not in listed("calling"):
            return acts or is_verb(after) or (part.kind == people.WOMAN and not looks_feminine)
        return bool(length) or is_last
    # As a verb's object, a masculine word would have its accusative ending, unless it owned the next.
    is_head = part.word in cues("heads phrases") and not is_last
    verb = before.removeprefix(WAW)
    if cue is Cue.VERB:
        return not is_head or cues("verb of things").isdisjoint((verb, verb[:-1]))
    if is_verb(before) and part.kind == people.MAN and part.word not in cues("heads phrases") and not looks_feminine:
        return verb not in cues("linking verb")
    # An adjective is no preposition's object, and nobody goes with, or against, a bare "tenderness".
    is_thing = part.word in cues("heads phrases")
    if is_last and _is_governed(line, part) and (not is_thing or before in cues("person preposition")):
        return True
    opens = opens_clause(line, part.first)
    return (opens and acts) or (_has_partner(line, part) and (opens or not is_thing or before in cues("function word")))


def _has_partner(line: Line, part: Part) -> bool:
    """Whether a sure name comes next in a list."""
    after = line.following(part.end)
    partner = listed_part(line, part.end, after[1:]) if after.startswith(WAW) else None
    return bool(partner and partner.is_sure)


def _is_on_me(line: Line, part: Part, cue: Cue) -> bool:
    """Ali has the letters of "on me", which many mark with a shadda."""
    if part.word not in listed("on me"):
        return False
    is_marked = SHADDA in line.tokens[part.first].text
    is_governed = ends_with(line.letters, part.first, "verb before on")
    return (is_marked or not line.following(part.end)) if is_governed else is_marked and not cue and part.first > 0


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
