"""The spelling rules at the joints of a word. They are written in Buckwalter's transliteration."""

import re
from collections.abc import Sequence

from workbench.language.clitics import ARTICLE
from workbench.language.letters import LAM
from workbench.text.buckwalter import to_arabic, to_buckwalter

PRONOUNS = frozenset(to_arabic("h hA hmA hm hn k kmA km kn y ny nA mA mn m").split())

# These words start with an article that no analysis splits off.
_FIXED_ARTICLE = re.compile(r"Al(lh|[*t]y|\*yn|l[*t][Ay]n|lA[t}]y|lwAty)")
# What a word's end becomes before a pronoun, likeliest first. The first pattern that matches `base+pronoun` decides.
_BEFORE_PRONOUN = [
    (re.compile(pattern), spellings.split(" "))
    for pattern, spellings in [
        (r"(?<=^[mE])n(?=\+m)", ""),
        (r"(?<=^[mE])n\+n", "n"),
        (r"n\+n(?=A)", "nn n"),
        (r"(?:(?<=^(?:El|<l|ld))Y|y)\+y", "y"),
        (r"(?<=^(?:El|<l|ld))Y", "y"),
        (r"p(?=\+)", "t"),
        (r">Y(?=\+)", "|"),
        (r"Y(?=\+)", "A y"),
        (r"wA(?=\+)", "w wA"),
        (r"(?<=..)tm(?=\+)", "tmw tm"),
        (r"(?<=y)'(?=\+)|'(?=\+y)", "}"),
        (r"'(?=\+)", "} ' &"),
        (r">(?=\+)", "> } &"),
    ]
]


def with_pronoun(base: str, pronoun: str) -> list[str]:
    """The ways to write a word with a pronoun on its end, likeliest first. A hamza's seat depends on the case."""
    if pronoun not in PRONOUNS:
        return [base + pronoun]
    joint = to_buckwalter(f"{base}+{pronoun}")
    for pattern, spellings in _BEFORE_PRONOUN:
        if found := pattern.search(joint):
            written = f"{base}+{pronoun}"
            start, end = written[: found.start()], written[found.end() :]
            return [(start + to_arabic(spelling) + end).replace("+", "") for spelling in spellings]
    return [base + pronoun]


def with_proclitics(proclitics: Sequence[str], host: str) -> str:
    """After l+ the article loses its alif, and its lam too if another follows."""
    if list(proclitics[-2:]) == [LAM, ARTICLE]:
        return "".join(proclitics[:-1]) + LAM + host.removeprefix(LAM)
    if list(proclitics[-1:]) == [LAM] and _FIXED_ARTICLE.fullmatch(to_buckwalter(host)):
        return with_proclitics([*proclitics, ARTICLE], host.removeprefix(ARTICLE))
    return "".join(proclitics) + host
