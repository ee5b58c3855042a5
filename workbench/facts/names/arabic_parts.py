"""One link of an Arabic chain of names: a listed name, a compound such as Abd al-Rahman, a particle, or a stranger."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.facts.names import people
from workbench.facts.names.cues import cues, cuts, is_definite, is_in_set_phrase, is_ordinary, listed, paired
from workbench.facts.names.line import Line
from workbench.facts.names.name import Doubt
from workbench.language import usage
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, WAW, YA
from workbench.language.names import LONGEST_WORD, bearers
from workbench.text.script import FATHATAN, has_arabic

PARTICLE, UNLISTED = "particle", "unlisted"
_RARE_NISBA, _RARE_WORD = 40, 12


@dataclass(frozen=True, slots=True)
class Part:
    first: int
    end: int
    """The indexes of its first word, and of the word after it."""
    word: str
    kind: str
    """A gender of `people`, `PARTICLE` or `UNLISTED`."""
    doubt: Doubt
    is_arab: bool = True

    @property
    def is_listed(self) -> bool:
        return self.kind not in (PARTICLE, UNLISTED)

    @property
    def is_sure(self) -> bool:
        return self.is_listed and self.doubt is Doubt.NEVER

    @property
    def is_stranger(self) -> bool:
        return self.kind == UNLISTED and self.doubt <= Doubt.SELDOM


def listed_part(line: Line, at: int, word: str) -> Part | None:
    """`word` is the one at this index, less any clitics."""
    after = line.following(at + 1)
    if _is_excluded(line, at, word):
        return None
    (servant,), (religion,) = listed("servant"), listed("religion")
    if after and (found := people.in_arabic(f"{word} {after}")) and " " in found.arabic[0]:
        return Part(at, at + 2, f"{word} {after}", found.gender, found.doubt)
    if word == servant and after.startswith(ARTICLE):
        return Part(at, at + 2, f"{word} {after}", people.MAN, Doubt.OFTEN)
    if word in paired("particle"):
        return Part(at, at + 1, word, PARTICLE, Doubt.NEVER)
    if FATHATAN not in line.tokens[at].text and (found := people.in_arabic(word)):
        if after == religion and found.is_arab:
            return Part(at, at + 2, f"{word} {after}", people.MAN, Doubt.NEVER)
        doubt = max(found.doubt, Doubt.OFTEN) if _is_another_word(word, found.arabic) else found.doubt
        return Part(at, at + 1, word, found.gender, doubt, found.is_arab)
    if word.startswith(servant + ARTICLE) or (word.endswith(religion) and people.in_arabic(word[: -len(religion)])):
        return None if is_ordinary(word) else Part(at, at + 1, word, people.MAN, Doubt.NEVER)
    # The accusative of a man's name
    found = people.in_arabic(word[:-1]) if word.endswith(ALEF) and len(word) > 4 else None
    if found and found.is_arab and (found.gender, found.doubt) == (people.MAN, Doubt.NEVER) and not bearers(word):
        return Part(at, at + 1, word, people.MAN, Doubt.OFTEN)
    return None


def any_part(line: Line, at: int, word: str) -> Part | None:
    """An unlisted word's doubt is least if people are known by it, and `OFTEN` if it only has a family name's look."""
    if found := listed_part(line, at, word):
        return found
    if not has_arabic(word) or not 1 < len(word) <= LONGEST_WORD or _is_excluded(line, at, word):
        return None
    return Part(at, at + 1, word, UNLISTED, _doubt(word))


def _is_another_word(word: str, spellings: Sequence[str]) -> bool:
    """ "His oath" is a careless spelling of Yamina, and far commoner than her name."""
    is_respelled = all(word[-1] != each[-1] for each in spellings)
    return is_respelled and is_ordinary(word) and all(usage.count(word) > usage.count(each) for each in spellings)


def _is_excluded(line: Line, at: int, word: str) -> bool:
    return word in cues("function word") or is_in_set_phrase(line, at, at + 1, word)


def _doubt(word: str) -> Doubt:
    times, core = usage.count(word), word.removeprefix(ARTICLE)
    others = [rest for clitics, rest in cuts(word) if clitics]
    is_borne = bool(bearers(core))
    has_clitics = (
        word.startswith(WAW)
        or (is_definite(word) and core == word)
        or any(
            people.in_arabic(rest) or bearers(rest) or usage.count(rest) > times or _is_inflected(rest)
            for rest in others
        )
    )
    if not is_borne and has_clitics and not word.startswith(listed("family prefix")):
        return Doubt.ALWAYS
    if not is_ordinary(word) and (times or is_borne or not _is_inflected(word)):
        return Doubt.NEVER if is_borne else Doubt.SELDOM
    if core != word and times < (_RARE_NISBA if word.endswith(YA) else _RARE_WORD * is_borne):
        return Doubt.OFTEN
    if core != word and (found := people.in_arabic(core)) and found.doubt is Doubt.NEVER:
        return Doubt.OFTEN
    return Doubt.MOSTLY if is_borne and times < 5 * _RARE_NISBA else Doubt.ALWAYS


def _is_inflected(word: str) -> bool:
    """Whether it is an ordinary word, with or without a pronoun or an ending."""
    return any(word.endswith(end) and is_ordinary(word.removesuffix(end)) for end in ("", *listed("ending")))
