"""The energetic mood, with the heavy nun of oaths and solemn bans: `la>anoSuran~a`, "I shall surely help"."""

from workbench.language.letters import letters_of
from workbench.morphology.database import Tables
from workbench.morphology.entries import ENERGETIC, LexiconEntry, key_of, with_values
from workbench.text.buckwalter import to_arabic

# The vowel before the nun, the subject that it marks, and the ending whose stems and prefixes it shares.
_ENDINGS = [("a", "", "Suff-0:aS"), ("u", "MP", "IVSuff-wA:J")]
_OBJECTS = ("IVSuff-h:aS", "IVSuff-k:aS", "IVSuff-ny-nA:aS")
_SWORN = "-sworn"


def energetic_affixes(tables: Tables, ours: Tables) -> tuple[list[LexiconEntry], list[LexiconEntry]]:
    """The prefixes with the lam of an oath, and the endings. Their categories are added to the tables.

    `ours` has the built-in affixes, which tell what each ending may follow.
    """
    prefixes = [LexiconEntry._make(row) for rows in ours.prefixes.values() for row in rows]
    suffixes = [LexiconEntry._make(row) for rows in ours.suffixes.values() for row in rows]
    pronouns = [each for each in suffixes if each.category in _OBJECTS]
    sworn = [_sworn(each) for each in prefixes if each.category.startswith("IV") and "/PREP" in each.bw]
    for prefix in sworn:
        tables.prefix_stem[prefix.category] = tables.prefix_stem.get(prefix.category.removesuffix(_SWORN), set())
    endings = []
    for vowel, subject, model in _ENDINGS:
        for pronoun in (None, *pronouns):
            endings.append(_ending(vowel, subject, pronoun))
        for category, needed in ((f"IVSuff-{vowel}nn", {model}), (f"IVSuff-{vowel}nnh", {model, _OBJECTS[0]})):
            for stem, followers in ours.stem_suffix.items():
                if needed <= followers and stem in tables.stem_suffix:
                    tables.stem_suffix[stem].add(category)
            for prefix in prefixes:
                if model in ours.prefix_suffix.get(prefix.category, ()):
                    if "/PREP" in prefix.bw:
                        tables.prefix_suffix.setdefault(prefix.category + _SWORN, set()).add(category)
                    elif "/IV2" in prefix.bw or "/IV3MS" in prefix.bw:
                        tables.prefix_suffix.setdefault(prefix.category, set()).add(category)
    return sworn, endings


def _sworn(prefix: LexiconEntry) -> LexiconEntry:
    li, la = to_arabic("li"), to_arabic("la")
    return prefix._replace(
        category=prefix.category + _SWORN,
        diac=prefix.diac.replace(li, la),
        bw=prefix.bw.replace(f"{li}/PREP", f"{la}/EMPHATIC_PART"),
        gloss=prefix.gloss.replace("for", "indeed").removesuffix("_to"),
        values=with_values(prefix.values, ("prc1", "la_emph"), ENERGETIC),
    )


def _ending(vowel: str, subject: str, pronoun: LexiconEntry | None) -> LexiconEntry:
    nun, tag = to_arabic(f"{vowel}n~a"), f"IVSUFF_SUBJ:{subject}_MOOD:E" if subject else "IVSUFF_MOOD:E"
    diac, bw, values = nun, f"{nun}/{tag}", dict([ENERGETIC])
    if pronoun:
        diac, bw = nun + pronoun.diac[1:], f"{bw}+{pronoun.bw.rpartition('+')[2]}"
        values["enc0"] = dict(pronoun.values)["enc0"]
    letters, category = letters_of(diac), f"IVSuff-{vowel}nn{'h' * bool(pronoun)}"
    gloss = pronoun.gloss if pronoun else ""
    return LexiconEntry(key_of(letters), category, diac, letters, bw, gloss, tuple(sorted(values.items())))
