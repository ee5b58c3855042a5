"""How far a chain of Arabic names reaches from the word that opens it."""

from collections.abc import Collection

from workbench.facts.names import people
from workbench.facts.names.arabic_context import ROLES, TITLES, Cue, closes
from workbench.facts.names.arabic_parts import PARTICLE, UNLISTED, Part, any_part, listed_part
from workbench.facts.names.cues import cues, cuts, is_definite, is_ordinary, is_verb, listed
from workbench.facts.names.line import Line
from workbench.facts.names.name import Doubt
from workbench.language import usage
from workbench.language.clitics import ARTICLE
from workbench.language.letters import KAF, LAM, WAW, YA
from workbench.language.names import bearers

_MOST_PARTS = 14
_RARE, _COMMON = 25, 100
_FEW_BEARERS = 4
_LONG_WORD = 7


def chain_at(line: Line, at: int, clitics: str, word: str, cue: Cue, taken: Collection[int]) -> list[Part]:
    """`word` is the one at this index less its clitics, and `taken` are the starts of the words of places."""
    part = _opening(line, at, clitics, word, cue)
    chain = [part] if part else []
    while 0 < len(chain) < _MOST_PARTS and (part := _part_at(line, chain[-1].end, taken)):
        if not _continues(line, chain, part, cue):
            break
        chain.append(part)
    while chain and chain[-1].kind == PARTICLE:
        chain.pop()
    return chain


def _opening(line: Line, at: int, clitics: str, word: str, cue: Cue) -> Part | None:
    after = line.following(at + 1)
    if word in cues(*TITLES, *ROLES) and (after or not cue or line.gaps[at + 1] == "/"):
        return None
    # "Happy Eid" is a man's name only after a title or his own first name.
    if cue < Cue.TITLE and not cues("greeting").isdisjoint((f"{word} {after}", f"{line.preceding(at)} {word}")):
        return None
    if found := listed_part(line, at, word):
        return found if not clitics or _has_clitics(line.letters[at], found, cue) else None
    if clitics and not cue:
        return None
    following = listed_part(line, at + 1, after) if after else None
    if cue < Cue.ROLE and not (following and following.doubt is Doubt.NEVER):
        return None
    hides_a_name = not clitics and any(listed_part(line, at, rest) for _, rest in cuts(word)[1:])
    return None if hides_a_name else any_part(line, at, word)


def _has_clitics(whole: str, part: Part, cue: Cue) -> bool:
    """Many a word, and many a foreign name, looks like a short name with a clitic."""
    is_short = len(part.word) < (4 if part.is_arab else 6)
    if not cue and whole[0] != WAW and (whole[0] == KAF or (is_short and (whole[0] != LAM or not part.is_arab))):
        return False
    if not part.is_sure:
        return part.word in listed("mother") or usage.count(whole) <= (_COMMON if cue else _RARE)
    if part.end > part.first + 1:
        return True
    return usage.count(whole) <= usage.count(part.word) if is_ordinary(whole) else bool(cue) or not bearers(whole)


def _part_at(line: Line, at: int, taken: Collection[int] = ()) -> Part | None:
    word = line.following(at)
    return any_part(line, at, word) if word and line.tokens[at].start not in taken else None


def _continues(line: Line, chain: list[Part], part: Part, cue: Cue) -> bool:
    last, following = chain[-1], _part_at(line, part.end)
    is_last = closes(line, part.end)
    if part.kind == UNLISTED and part.word in cues("person verb form"):
        return False
    if part.kind == PARTICLE:
        is_borne_out = following and (cue is Cue.FIELD or (following.is_listed and part.word not in listed("mother")))
        return part.word not in listed("weak particle") or bool(is_borne_out)
    if last.kind == PARTICLE:
        if last.word in listed("opening particle") and part.doubt <= Doubt.MOSTLY and last.word in cues("kunya m"):
            return True
        return part.is_listed or part.is_stranger or (len(chain) > 1 and last.word not in listed("son"))
    goes_on = bool(
        following and following.is_listed and following.doubt <= Doubt.OFTEN and following.kind != people.WOMAN
    )
    goes_on |= bool(following and following.kind == PARTICLE and following.word not in listed("mother"))
    if part.word in cues(*TITLES, *ROLES, "post") and not (part.is_listed and (cue is Cue.FIELD or is_last)):
        return part.is_listed and goes_on and not is_definite(part.word) and cue >= Cue.ROLE
    if cue is Cue.FIELD and _fills_field(line, part):
        return True
    if part.kind == people.WOMAN and part.is_arab:
        # A woman's name is seldom a father's: only before a family's. A few are family names too.
        is_father = last.kind == people.MAN and cue >= Cue.TITLE and following and _is_family(line, following)
        return bool(is_father) or (part.word in cues("family name too") and is_last)
    if part.doubt is Doubt.NEVER:
        return True
    # A family name with the article ends its chain.
    if len(chain) > 1 and is_definite(last.word) and last.kind != people.MAN:
        return last.kind == UNLISTED and last.doubt is Doubt.ALWAYS and _is_family(line, part)
    if part.doubt <= Doubt.OFTEN:
        return not (part.is_stranger and cue < Cue.TITLE and _looks_ordinary(part.word))
    # Any word is a name between a first name and a family's.
    if len(chain) == 1 and last.is_sure and part.word.startswith(ARTICLE) and following and _is_family(line, following):
        return True
    # After a title and a first name, a nisba is a family's name: the Western, the Coastal.
    is_nisba = part.word.startswith(ARTICLE) and part.word.endswith(YA) and part.word not in cues("no nisba")
    if cue >= Cue.TITLE and is_nisba and len(chain) == 1 and not is_definite(last.word):
        return not line.following(part.end).startswith(ARTICLE)
    if part.kind == UNLISTED or not part.is_arab:
        # Any trade or thing may be a family's name, as the last word of a cell or of a name after a title.
        is_due = line.is_all(chain[0].first, part.end) or (cue >= Cue.TITLE and not line.following(part.end))
        if is_due and len(chain) > 1 and part.word.startswith(ARTICLE) and usage.count(part.word) < _RARE:
            return True
        is_borne = last.is_sure and last.first > 0 and sum(times for _, times in bearers(part.word)) >= _FEW_BEARERS
        is_third = len(chain) > 1 and _ends_a_chain(line, last, part)
        return is_third or (_is_a_bare_noun(part) and is_last and (not last.is_arab or last.is_stranger or is_borne))
    # "Ahmed is a student"
    is_subject = (
        len(chain) == 1 and not cue and line.opens_sentence(last.first) and not line.is_all(last.first, part.end)
    )
    is_predicate = is_subject or (len(chain) == 1 and not cue and part.word in cues("post"))
    return goes_on or (is_last and not is_predicate) or bool(following and _ends_a_chain(line, part, following))


def _ends_a_chain(line: Line, father: Part, part: Part) -> bool:
    """After a first name and a father's, a rare noun that people are called by has no other part to play."""
    is_rare_noun = _is_a_bare_noun(part) and usage.count(part.word) < 2 * _RARE
    return father.kind == people.MAN and is_rare_noun and closes(line, part.end)


def _is_a_bare_noun(part: Part) -> bool:
    """Whether it is mostly an ordinary noun, and has no article."""
    return part.doubt is Doubt.MOSTLY and not is_verb(part.word) and not is_definite(part.word)


def _is_family(line: Line, part: Part) -> bool:
    is_nisba = part.word.startswith(ARTICLE) and part.word.endswith(YA)
    return is_nisba and part.doubt <= Doubt.SELDOM and closes(line, part.end)


def _looks_ordinary(word: str) -> bool:
    """Whether a word that the lexicon lacks and nobody is known by is a dialect's verb, or a participle in use."""
    is_participle = word.startswith(listed("participle prefix")) and not word.endswith(YA) and usage.count(word) > 0
    is_spoken = word.startswith(listed("imperfect prefix")) and word.endswith(listed("object"))
    return is_participle or (is_spoken and len(word) < _LONG_WORD) or word in cues("spoken verb")


def _fills_field(line: Line, part: Part) -> bool:
    """Whether a word is still in a form's field, and not the next label or a sentence that goes on after the name."""
    if line.gaps[part.end].startswith(":"):
        return False
    is_second = line.gaps[part.first - 1] == ":"
    is_plausible = part.doubt < Doubt.ALWAYS or is_second or usage.count(part.word) < 2 * _RARE
    return part.is_listed or (is_plausible and not line.following(part.end))
