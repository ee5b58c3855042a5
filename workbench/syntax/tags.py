"""What the parser predicts besides the tree: the features of a word that its place in the sentence decides."""

from workbench.morphology.entries import Features

TAGS = {"kind": "vo", "cas": "nag", "stt": "icd", "mod": "isj", "vox": "ap", "per": "123"}
"""The values of each, as CAMeL names them. A word's kind is a verb or other."""
TAG_VALUES = [(name, value) for name, values in TAGS.items() for value in values]
TAG_COLUMNS = {
    name: slice(TAG_VALUES.index((name, values[0])), TAG_VALUES.index((name, values[-1])) + 1)
    for name, values in TAGS.items()
}


def tags_of(features: Features) -> dict[str, str]:
    """Those that apply to a reading, and that it settles."""
    if features.pos == "verb":
        mood = features.mod if features.asp == "i" else ""
        values = {"kind": "v", "mod": mood, "vox": features.vox, "per": features.per}
    else:
        values = {"kind": "o", "cas": features.cas, "stt": features.stt if features.cas in TAGS["cas"] else ""}
    return {name: value for name, value in values.items() if len(value) == 1 and value in TAGS[name]}
