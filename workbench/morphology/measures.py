"""A word's measure (wazn), as Arabic grammars write it on the radicals f, E and l.

A lexicon's pattern follows the spelling. The measure shows the form before its letters were assimilated (idgham),
replaced (ibdal) or made long vowels (i'lal), and follows the spelling only where a radical is dropped. A vowel that the
word no longer shows is left out. Forms here are in Buckwalter's transliteration, with a digit for each radical.
"""

import re
from collections.abc import Sequence

from workbench.morphology.reading import Reading
from workbench.text.buckwalter import to_arabic, to_buckwalter

_Rules = Sequence[tuple[str, str]]
_RADICALS = str.maketrans("12345", "fElll")
_WEAK = "wy#"
# What stands before the first radical: of an imperfect, a participle, a noun of place, an elative, Forms IV and X.
_PREFIX = r"^((?:y[au]|m[aiu]|>[au]|\{[iu])(?:sot[au])?)"
_VIII = r"^(y[au]|mu|[{<A][iu])"

_FIRST_WEAK: _Rules = [
    (_VIII + "t~", r"\g<1>1ot"),
    (r"^(mi|[{<A]i(?:soti)?)y2", r"\g<1>1o2"),
    (r"^([my>]u)w2", r"\g<1>1o2"),
    ("^tA2", "ta1o2"),
]
_FIRST_DENTAL: _Rules = [(_VIII + "1(?:~|o[dT])(?=[aiuA])", r"\g<1>1ot")]
_DOUBLED: _Rules = [
    (_PREFIX + "1([aiu])2~", r"\g<1>1o2\g<2>3"),
    (r"^(1A|[^y][ai].A)2~", r"\g<1>2i3"),
    (r"^(m[aui].*[aA])2~", r"\g<1>23"),
    (r"^(.+[aA])2~(?<!^1a2~)", r"\g<1>2a3"),
    (r"2~", "2o3"),
]
_HOLLOW: _Rules = [
    (r"1([oA])[wy}]i2o?3", r"1\g<1>2iy3"),
    (r"1(ot[aiu]|[aiuA])[wy}](?=[~oaiuA])(?!.*2)", r"1\g<1>2"),
    (_PREFIX + "1A3", r"\g<1>1o2a3"),
    (_PREFIX + "1i[y2]o?3", r"\g<1>1o2i3"),
    (r"^(y[au]|ma)1u[w2]o?3", r"\g<1>1o2u3"),
    (r"^([my][au](?:1ot|no1))A3", r"\g<1>a23"),
    (r"(^1|1ot|no1)A3", r"\g<1>a2a3"),
    (r"1([iu])[wy]3", r"1\g<1>2o3"),
]
_DEFECTIVE: _Rules = [
    # The y of a nisba is no radical, though the radical be a y.
    (r"2([aoA]?)[w}]i[3y]~$", r"2\g<1>3iy~"),
    (r"^ma1o2[iu]3~", "ma1o2uw3"),
    (r"2i3~|(?<=^1a)2iy~$", "2iy3"),
    (r"2u3~", "2uw3"),
    (r"^1([iu])2~$", r"1\g<1>2o3"),
    (r"2(~?)A['}&y](?!.*3)", r"2\g<1>A3"),
    (r"2(~?)(?:aY|A|ay)$", r"2\g<1>a3"),
    (r"2(~?)(?:(i)y|(u)w)$", r"2\g<1>\g<2>\g<3>3"),
]


def measure(reading: Reading) -> str:
    """The stem's measure, with the feminine ending and an imperfect's prefix. Empty if the word has no root."""
    if not reading.stem.pattern or not (reading.pos == "verb" or reading.pos.startswith(("noun", "adj"))):
        return ""
    root, form = to_buckwalter(reading.stem.root).split("."), _with_madda_spelled_out(reading)
    if reading.asp == "i":
        form = "y" + ("u" if to_buckwalter(reading.prefix.diac).endswith("u") else "a") + form
    elif reading.pos == "verb" and form in ("1A3", "1a2~"):
        form = f"1a2{_perfect_vowel(reading)}3"
    ending = _feminine_ending(reading)
    if ending == "Ap":
        form, ending = form + "A", "ap"
    if len(root) == 3:
        for pattern, replacement in _rules(root, form):
            form = re.sub(pattern, replacement, form, count=1)
    return to_arabic(re.sub(r"(?<=[iu][12])(?=[23])", "o", form).translate(_RADICALS) + ending)


def _rules(root: Sequence[str], form: str) -> _Rules:
    first, second, third = root
    return [
        *(_FIRST_WEAK if "1" not in form else _FIRST_DENTAL if first in "tvd*zSDTZ" else ()),
        *(_DOUBLED if second == third and "3" not in form else ()),
        *(_HOLLOW if second in _WEAK and third not in _WEAK else ()),
        *(_DEFECTIVE if third in _WEAK else ()),
    ]


def _perfect_vowel(verb: Reading) -> str:
    """A doubled or hollow verb hides it, but the imperfect's vowel, which may follow the lemma, gives it away."""
    imperfect = to_buckwalter(verb.lemma_id).partition("-")[2][:1]
    return {"a": "i", "i": "a", "u": "a"}.get(imperfect, "")


def _with_madda_spelled_out(reading: Reading) -> str:
    """A madda holds a radical hamza with an alif after it, or the hamza of a prefix with the radical after it."""
    form, stem = to_buckwalter(reading.stem.pattern), to_buckwalter(reading.stem.diac)
    at = stem.find("|")
    if at < 0 or len(form) != len(stem) or not form[at].isdigit():
        return form
    is_prefix = at == 0 and not form.startswith(("12i", "12~", "1wi"))
    return form[:at] + (">a1o" if is_prefix else form[at] + "A") + form[at + 1 :]


def _feminine_ending(reading: Reading) -> str:
    """The word's own, or its singular's. It is spelled with an open t before a pronoun."""
    suffix, stem, lemma = map(to_buckwalter, (reading.suffix.diac, reading.stem.diac, reading.lex))
    if "FEM_SG" in reading.suffix.bw:
        return "Ap" if suffix.startswith("A") else "ap"
    return lemma.removeprefix(stem) if lemma in (stem + "ap", stem + "Ap") else ""
