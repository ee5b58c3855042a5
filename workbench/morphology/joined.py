"""A particle and the next word typed as one, such as `yArb` and `lAbd`. They are analysed, but are not known words."""

import re
from functools import cache

from workbench.language.letters import letters_of
from workbench.morphology.entries import LexiconEntry, key_of, merged, with_values
from workbench.morphology.lexicon import Lexicon, Match
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic, to_buckwalter

_CONJUNCTIONS = {"": "", "wa": "and", "fa": "and/so"}


def joined_matches(lexicon: Lexicon, letters: str) -> list[Match]:
    found = []
    for particle, suits in _particles():
        if letters.startswith(particle.letters) and len(rest := letters.removeprefix(particle.letters)) > 1:
            for stem, affixes in lexicon.matches(rest):
                fitting = tuple(
                    (_joined(particle, prefix), suffix)
                    for prefix, suffix in affixes
                    if suits.fullmatch(_described(prefix, stem, suffix))
                )
                found += [(stem, fitting)] * bool(fitting)
    return found


def _described(prefix: LexiconEntry, stem: LexiconEntry, suffix: LexiconEntry) -> str:
    features = merged(prefix.values, stem.values, suffix.values)
    if features.prc2 != "0" or features.prc1 != "0" or features.prc0 == "Al_det":
        return ""
    # A word in its dictionary stem shows its case and state by the ending. In `>axiy` the stem does.
    ending = features.cas + features.stt if stem.lex.startswith(stem.diac) or features.enc0 != "0" else "other"
    return f"{features.pos} {features.asp} {features.rat} {features.enc0} {to_buckwalter(stem.lex)} {ending}"


def _joined(particle: LexiconEntry, prefix: LexiconEntry) -> LexiconEntry:
    return LexiconEntry(
        particle.key + prefix.key,
        prefix.category,
        particle.diac + prefix.diac,
        particle.letters + prefix.letters,
        "+".join(filter(None, (particle.bw, prefix.bw))),
        "+".join(filter(None, (particle.gloss, prefix.gloss))),
        with_values(prefix.values, *particle.values),
    )


@cache
def _particles() -> list[tuple[LexiconEntry, re.Pattern[str]]]:
    particles = []
    for form, tag, gloss, feature, value, suits in resource_rows("morphology/joined-words.tsv"):
        for conjunction, meaning in _CONJUNCTIONS.items():
            diac, bw, values = to_arabic(conjunction + form), f"{to_arabic(form)}/{tag}", [(feature, value)]
            if conjunction:
                bw, values = f"{to_arabic(conjunction)}/CONJ+{bw}", [*values, ("prc2", f"{conjunction}_conj")]
            letters, glosses = letters_of(diac), f"{meaning}+{gloss}".lstrip("+")
            particles.append(
                (LexiconEntry(key_of(letters), "", diac, letters, bw, glosses, tuple(values)), re.compile(suits))
            )
    return particles
