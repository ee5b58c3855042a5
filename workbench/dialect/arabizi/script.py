"""An Arabizi text written out in Arabic script, once its words' spellings are chosen."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from workbench.dialect.arabizi.typed import Word
from workbench.dialect.changes import Change, applied
from workbench.dialect.grammar import role
from workbench.language.clitics import ARTICLE
from workbench.text.script import KASHIDA
from workbench.text.tagged import TaggedText

_JOINTS = ("-", " ")
_PUNCTUATION = {"?": "\N{ARABIC QUESTION MARK}", ",": "\N{ARABIC COMMA}"}


def in_script(source: TaggedText, words: Sequence[Word], *, word_for_word: bool = False) -> TaggedText:
    """Clitics that were typed apart, such as `el`, join their word: `word_for_word`, only across a hyphen."""
    return applied(source, list(_changes(source.text, words, _JOINTS[:1] if word_for_word else _JOINTS)))


def words_at(source: str, words: Sequence[Word], offset: int) -> list[Word]:
    """The typed word at an offset of the Arabic script, or else the next one, after any clitics joined to it."""
    changes = list(_changes(source, words, _JOINTS))
    found: list[Word] = []
    is_clitic = False
    for word in words:
        growth = sum(len(each.new) - (each.end - each.start) for each in changes if each.start < word.end)
        found = [*found, word] if is_clitic else [word]
        is_clitic = any(each.start == word.start and each.end > word.end for each in changes)
        if not is_clitic and offset <= word.end + growth:
            break
    return found


def _changes(text: str, words: Sequence[Word], joints: tuple[str, ...]) -> Iterator[Change]:
    lead = ""
    for word, following in zip_longest(words, words[1:]):
        if word.is_kept:
            continue
        spelling = _after(lead, word.spellings[0])
        is_beside = following and text[word.end : following.start] in joints
        clitic = _clitic(word, following) if is_beside else ""
        clitic = clitic if " " in joints else clitic.replace(" ", "")
        if clitic and not following.is_kept:
            lead += (spelling := _after(lead, clitic))
            yield Change(word.start, following.start, spelling)
            continue
        lead = ""
        # A kashida shows that the clitic leans on the foreign word after it.
        yield Change(word.start, word.end, clitic + KASHIDA if clitic.endswith(ARTICLE) else spelling)
        at = word.end + text.startswith(" ", word.end)
        if mark := _PUNCTUATION.get(text[at : at + 1]):
            yield Change(at, at + 1, mark)


def _clitic(word: Word, following: Word) -> str:
    """The letters with which a word joins the next, if it is a clitic."""
    typed = word.typed.lower()
    # The article is typed as it sounds before a sun letter: `es salam`, `ech chams`.
    if typed[0] in "aei" and typed[1:] in role("sun-letter") and following.typed.lower().startswith(typed[1:]):
        return ARTICLE
    # A lone l is the article, except before another article.
    if typed == "l" and word.spellings[0] == "ل" and not following.spellings[0].startswith(ARTICLE):
        return ARTICLE
    return role("arabizi-clitic").get(word.spellings[0], "")


def _after(lead: str, spelling: str) -> str:
    """The article is written once, and without its alif after the preposition lam."""
    if lead.endswith((ARTICLE, "لل")):
        return spelling.removeprefix(ARTICLE) or spelling
    return spelling[1:] if lead.endswith("ل") and spelling.startswith(ARTICLE) else spelling
