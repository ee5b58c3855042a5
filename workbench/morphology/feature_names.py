"""A reading's features in plain English or Arabic."""

from collections.abc import Mapping
from functools import cache

from workbench.morphology.reading import Reading
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC

_INFLECTIONS = ("asp", "vox", "mod", "per", "gen", "form_gen", "num", "form_num", "stt", "cas", "rat")


def value_name(feature: str, value: str, language: str) -> str:
    """Empty for a value that is undecided or does not apply. A pronoun is named whatever its function."""
    names = _names().get((feature, value.partition("_")[0] if feature == "enc0" else value), ("", ""))
    return names[language == ARABIC]


def value_names(values: Mapping[str, str], language: str) -> list[str]:
    return [name for feature, value in values.items() if (name := value_name(feature, value, language))]


def word_class(reading: Reading, language: str) -> str:
    return value_name("pos", reading.pos, language) or reading.pos


def inflection_names(reading: Reading, language: str) -> list[str]:
    """All that the reading's inflection says, leaving out a form that only repeats its function."""
    silent = {
        "form_gen": reading.form_gen == reading.gen,
        "form_num": reading.num != "p" or not reading.pos.startswith(("noun", "adj")),
        "gen": reading.per == "1",
        "mod": reading.asp != "i",
        "rat": not reading.pos.startswith("noun"),
        "stt": not reading.pos.startswith(("noun", "adj")),
    }
    return value_names({name: getattr(reading, name) for name in _INFLECTIONS if not silent.get(name)}, language)


@cache
def _names() -> dict[tuple[str, str], tuple[str, str]]:
    rows = resource_rows("morphology/feature-names.tsv")
    return {(feature, value): (english, arabic) for feature, value, english, arabic in rows}
