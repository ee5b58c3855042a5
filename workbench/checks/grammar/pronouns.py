"""Demonstrative and relative pronoun agreement."""

from collections.abc import Iterator
from functools import cache

from workbench.checks.finding import Finding
from workbench.checks.grammar.gender import judgements
from workbench.checks.grammar.phrases import concords_of, heads, likeliest_form
from workbench.checks.grammar.words import ALL_FORMS, Words, words_of
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import listed, members

_DOUBTFUL, _IMPLAUSIBLE = 0.3, 0.02


def demonstratives(pair: Pair) -> Iterator[Finding]:
    words = words_of(pair)
    for at, word in enumerate(words):
        form, noun = _forms("demonstrative").get(word.letters), words.at(at + 1)
        if not form or not noun.has_article or not noun.is_plain or not noun.is_noun:
            continue
        judgement, likeliest = judgements(pair).get(at), noun.nominals[0]
        concords = noun.concords
        # A rare plural may be spelled like the singular that was surely meant.
        if judgement and judgement.plausibility < _IMPLAUSIBLE and likeliest.num == "s" and likeliest.gen in "mf":
            concords = frozenset([likeliest.gen + "s"]) if "fp" in concords else concords
        # One plural serves both genders.
        if form in concords or (form == "mp" and "fp" in concords):
            continue
        if not judgement or judgement.plausibility < (_DOUBTFUL if _is_determiner(words, at) else _IMPLAUSIBLE):
            values = {"word": pair.target.tokens[at].text, "noun": noun.letters}
            fix = _fixed(word.letters, "demonstrative", form, likeliest_form(concords))
            yield Finding("“{word}” does not agree with “{noun}”.", pair.target.tokens[at], values, fix)


def _is_determiner(words: Words, at: int) -> bool:
    """Whether a demonstrative determines the next noun. It may instead stand alone, or follow a noun of its own."""
    before = words.at(at - 1)
    is_lone = words[at].letters in listed("lone demonstrative", joined=True)
    return not is_lone and before.verb < 0.5 and not (before.has_pronoun and before.is_noun)


def relatives(pair: Pair) -> Iterator[Finding]:
    words = words_of(pair)
    for at, word in enumerate(words):
        form, noun = _forms("relative").get(word.letters), words.at(at - 1)
        if not form or not word.is_plain or not noun.is_noun or not noun.is_definite or form in noun.concords:
            continue
        # Its noun may stand far back, before any number of prepositions.
        phrase = heads(words, at - 1)
        earlier = [each for each in words[words.clause_start(at) : at] if each.nominal > 0.15 or not each.readings]
        judgement = judgements(pair).get(at)
        if form not in concords_of([*phrase, *earlier]) or (judgement and judgement.is_under(_IMPLAUSIBLE / 4)):
            noun = next((head for head in phrase if head.letters and not head.adjective_forms), noun)
            values = {"word": pair.target.tokens[at].text, "noun": noun.letters}
            fix = _fixed(word.letters, "relative", form, likeliest_form(concords_of(phrase)))
            yield Finding("“{word}” does not agree with “{noun}”.", pair.target.tokens[at], values, fix)


def _fixed(written: str, kind: str, form: str, wanted: str | None) -> str | None:
    """The pronoun in the wanted form, with its clitics and distance. Each form lists the near one and then the far."""
    if not {form, wanted} <= {"ms", "fs", "mp"} or form == wanted:
        return None
    pairs = zip(members(f"{kind} {form}"), members(f"{kind} {wanted}"), strict=True)
    return next((written.removesuffix(old) + new for old, new in pairs if written.endswith(old)), None)


@cache
def _forms(kind: str) -> dict[str, str]:
    return {word: form for form in ALL_FORMS for word in listed(f"{kind} {form}", joined=kind == "demonstrative")}
