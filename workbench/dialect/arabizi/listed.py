"""What the model-labelled lists tell the speller: the dialects' words, and how the commonest are typed."""

from collections.abc import Iterator
from functools import cache

from workbench.dialect.glossary import Glossary, Kind
from workbench.shipped import resource_rows
from workbench.text.script import has_arabic

PRESENT_SHAPES = "ي_و ن_و ت_و ن_ ت_ي ن_وا بي_ بت_ بن_ ب_ بي_وا هي_ حت_ كي_ كن_ ماي_ش مان_ش مات_ش ي_وش ي_لك"
_WITH_OBJECTS = "ي_ش ن_ش ت_ش ن_ك ن_ها ن_لك ت_لي ي_لي ت_ني ي_ها كت_ ه_ هن_ هت_"
_PAST = "_ _ت _نا _و _وا _تي _تو _لي _تلي _تلك ما_ش ما_تش"
_EASTERN = "ا_ ا_ك ا_لك ا_ها ب_ك ب_لك ه_ك ه_لك من_ بت_ي هت_ي م_ش مب_ش _ _ك _لك _ني _لي _لنا"
_SHAPES = {
    Kind.PRESENT: f"ي_ ت_ {PRESENT_SHAPES} {_WITH_OBJECTS} {_EASTERN}",
    Kind.PAST: f"{_PAST} _ته _تها _تلو _ولي _ولنا م_ش م_تش",
    Kind.NOUN: "_ ال_ _ة _ي",
    Kind.PARTICIPLE: "_ _ة _ين _ك",
}


def listed_forms() -> Iterator[tuple[str, float]]:
    """The words of the dialect lists, and their common inflections, each with a guess at its frequency."""
    firsts = set()
    for kind, entry in Glossary():
        is_first = (entry.standard, entry.dialect) not in firsts
        firsts.add((entry.standard, entry.dialect))
        chance = (6e-5 if is_first else 1e-5) if kind in (Kind.WORD, Kind.PARTICIPLE) else 8e-6
        if " " not in entry.form and has_arabic(entry.form):
            yield from ((shape.replace("_", entry.form), chance) for shape in _SHAPES.get(kind, "_").split())


@cache
def usual_spellings() -> dict[str, str]:
    """The Arabic of common typed words."""
    rows = resource_rows("dialect/arabizi.tsv")
    return {key: word.replace("_", " ") for word, keys in rows for key in keys.split()}
