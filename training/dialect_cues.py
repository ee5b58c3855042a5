"""List the words that mark a sentence as dialect. Run it again after a change to the lists in resources/dialect.

    python -m training.dialect_cues WORDS.tsv

WORDS.tsv is what `training.arabizi` wrote. A cue is a word that the transfer rules read, and that Standard text has
far less often than text in general does, or not at all.
"""

import sys
from pathlib import Path

from camel_tools.utils.normalize import normalize_alef_ar, normalize_teh_marbuta_ar

from training.arabizi_rules import entries
from training.arabizi_words import listed_forms
from workbench.dialect.cues import DIALECT_CUES, Cue, Dialect
from workbench.dialect.glossary import Glossary, Kind, key_of
from workbench.dialect.grammar import role
from workbench.dialect.tables import write_table
from workbench.dialect.verbs import Verb
from workbench.dialect.words import Sense, WordReader
from workbench.language import usage
from workbench.morphology.analysis import Morphology
from workbench.storage.home import Home

_LEAST_FREQUENCY = 1.2e-7
_MOST_FOR_A_HINT = 60
_SHARE_IN_STANDARD = 0.02


def _careless(word: str) -> set[str]:
    """A word as people type it: without hamza, with ه for ة, and with ى for ي."""
    words = {word, normalize_teh_marbuta_ar(normalize_alef_ar(word))}
    return words | {each[:-1] + "ى" for each in words if each.endswith("ي")}


def _is_cue(word: str, sense: Sense, expected: float, is_known: bool) -> bool:
    count, verb = usage.count(word), sense.standard
    if not is_known and (
        sense.kind or (isinstance(verb, Verb) and (verb.is_negated or len(word) > 4)) or len(word) > 4
    ):
        return count <= max(2 * (sense.kind is Kind.WORD), expected * _SHARE_IN_STANDARD)
    return sense.kind is not None and expected > 50 and count <= expected * _SHARE_IN_STANDARD


def main(listed: Path) -> None:
    morphology, glossary = Morphology(Home.default()), Glossary()
    reader, size = WordReader(glossary, morphology), sum(usage.counts("arabic").values())
    words = {entry.word: entry.frequency for entry in entries(listed) if entry.frequency >= _LEAST_FREQUENCY}
    words = (
        dict.fromkeys([*role("cue"), *role("hint")], 0.0)
        | dict(listed_forms())
        | {entry.form: 0 for _, entry in glossary if " " not in entry.form}
        | words
    )
    cues: dict[str, Cue] = {}
    for word, frequency in words.items():
        is_named = word in role("cue") or word in role("hint")
        if (
            len(word) < 2
            or word in role("no-cue")
            or (usage.count(word) > _MOST_FOR_A_HINT and frequency < 1e-4 and not is_named)
        ):
            continue
        if not (sense := reader.sense(word, tuple(Dialect))):
            continue
        is_sure = word in role("cue") or (
            not is_named and _is_cue(word, sense, frequency * size, morphology.is_known(word))
        )
        if (
            is_sure
            or is_named
            or (sense.kind and usage.count(word) <= _MOST_FOR_A_HINT // (1 if sense.kind is Kind.WORD else 6))
        ):
            found = glossary.entries(sense.kind, key_of(word.removeprefix(sense.conjunction))) if sense.kind else ()
            homes = [entry.dialect for entry in found] or sense.dialects
            cue = Cue(is_sure, () if None in homes else tuple(dialect for dialect in Dialect if dialect in homes))
            variants = (each for each in _careless(word) if not usage.count(each) or not morphology.is_known(each))
            cues[word] = cue
            cues.update({each: cue for each in variants if each not in cues})
    write_table(DIALECT_CUES, cues)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
