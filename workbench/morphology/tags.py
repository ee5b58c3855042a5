"""The CAMeL features that a Buckwalter analysis implies. Forms here are in Buckwalter's transliteration."""

import re
from functools import lru_cache

from workbench.morphology.morphemes import pieces_of

_RENAMED = {
    "FUT": "FUT_PART",
    "SUBJUNC": "PREP",
    "EMPHATIC_PARTICLE": "EMPHATIC_PART",
    "RESULT_CLAUSE_PARTICLE": "RC_PART",
    "VERB_PERFECT": "PV",
    "VERB_IMPERFECT": "IV",
    "NSUFF_MASC_SG_ACC_INDEF": "CASE_INDEF_ACC",
    "FUNC_WORD": "PART",
    "INTERROG": "INTERROG_PRON",
    "NUMERIC_COMMA": "ABBREV",
}
_POS = {
    **dict.fromkeys(["PV", "IV", "CV", "PV_PASS", "IV_PASS"], "verb"),
    **{tag: tag.lower() for tag in ("NOUN", "NOUN_PROP", "NOUN_NUM", "NOUN_QUANT", "ADJ", "ADJ_COMP", "ADJ_NUM")},
    **{tag: tag.lower() for tag in ("ADV", "PREP", "CONJ", "INTERJ", "ABBREV", "PART", "PRON")},
    **{f"{kind}_PRON": f"pron_{kind.lower()}" for kind in ("DEM", "REL", "INTERROG")},
    **{f"{kind}_PART": f"part_{kind.lower()}" for kind in ("NEG", "INTERROG", "FUT", "VOC", "VERB", "FOCUS")},
    **{f"{kind}_ADV": f"adv_{kind.lower()}" for kind in ("REL", "INTERROG")},
    "SUB_CONJ": "conj_sub",
    "RESTRIC_PART": "part_restrict",
    "PSEUDO_VERB": "verb_pseudo",
    "DET": "part_det",
}
_PROCLITICS = {
    "CONJ": ("prc2", "conj"),
    "PREP": ("prc1", "prep"),
    "FUT_PART": ("prc1", "fut"),
    "PROG_PART": ("prc1", "prog"),
    "EMPHATIC_PART": ("prc1", "emph"),
    "RC_PART": ("prc1", "rc"),
    "JUS_PART": ("prc1", "jus"),
    "INTERROG_PART": ("prc3", "ques"),
    "NEG_PART": ("prc0", "neg"),
    "DET": ("prc0", "det"),
}
_PRONOUN = re.compile(r"(POSS_PRON_|PRON_|[PIC]VSUFF_DO:)([123]\w+)")
_PERSON = re.compile(r"(?:^IV|SUBJ:|PRON_)([123]?)([MF]?)([SDP]?)(?:_|$)")
_MARKS = [
    (re.compile(pattern), name, value)
    for pattern, name, value in [
        ("NSUFF_MASC", "form_gen", "m"),
        ("NSUFF_FEM", "form_gen", "f"),
        ("_SG", "form_num", "s"),
        ("_DU", "form_num", "d"),
        ("_PL", "form_num", "p"),
        ("_NOM", "cas", "n"),
        ("_ACC", "cas", "a"),
        ("_GEN", "cas", "g"),
        ("CASE_DEF|_POSS$|POSS_PRON", "stt", "c"),
        ("CASE_INDEF", "stt", "i"),
        ("^DET$", "stt", "d"),
        ("MOOD:I|PVSUFF|CVSUFF", "mod", "i"),
        ("MOOD:S", "mod", "s"),
        ("MOOD:J", "mod", "j"),
    ]
]


def modern_bw(analysis: str) -> str:
    """An analysis of the 2002 tables, in the tags that CAMeL's databases use."""
    return "+".join(f"{form or '(null)'}/{_RENAMED.get(tag, tag)}" for form, tag in pieces_of(analysis))


@lru_cache(1000)
def pos_of(tag: str) -> str:
    return _POS.get(re.sub(r"(?<=PRON)_\w+", "", tag), "noun")


def person_features(tag: str) -> dict[str, str]:
    """Person, gender and number, as far as the tag of a pronoun or a verb's subject gives them."""
    found = _PERSON.search(tag)
    names = ("per", "form_gen", "form_num")
    return {name: value.lower() for name, value in zip(names, found.groups(), strict=True) if value} if found else {}


def affix_features(pieces: list[tuple[str, str]], *, before_stem: bool) -> dict[str, str]:
    features: dict[str, str] = {}
    for form, tag in pieces:
        if before_stem and tag in _PROCLITICS:
            name, kind = _PROCLITICS[tag]
            features[name] = f"{form}_{kind}"
        elif pronoun := _PRONOUN.match(tag):
            kind = {"POSS_PRON_": "poss", "PRON_": "pron"}.get(pronoun[1], "dobj")
            features["enc0"] = f"{pronoun[2].lower()}_{kind}"
        elif not before_stem and tag in ("REL_PRON", "INTERROG_PRON", "NEG_PART", "SUB_CONJ"):
            features["enc0"] = f"{form}_{tag.partition('_')[0].lower()}"
        else:
            features |= person_features(tag)
        features |= {name: value for pattern, name, value in _MARKS if pattern.search(tag)}
    return features
