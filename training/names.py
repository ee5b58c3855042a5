"""Rebuild what the name finder knows beyond its own lists: the world's places, and the classes of Arabic words.

Run as `python -m training.names`.
"""

import gzip
from collections.abc import Iterator

from babel import Locale

from benchmarks.harness import fresh_home
from workbench.language import usage
from workbench.language.english_words import is_listed
from workbench.language.letters import ALEF
from workbench.language.names import FOLDER
from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import pos_in
from workbench.morphology.lexicon import Lexicon
from workbench.text.script import bare

# Unions, test codes, and the outlying parts of countries, whose names are descriptions.
_NO_COUNTRIES = {"EU", "EZ", "UN", "QO", "XA", "XB", "ZZ", "EA", "IC", "UM", "TF", "IO", "PS", "HK", "MO", "MM"}
_WITH_ARTICLE = ("Islands", "Republic", "Bahamas", "Gambia", "Maldives", "Comoros", "Seychelles")
_CONTINENTS = ("Africa/", "America/", "Asia/", "Australia/", "Europe/")
_COMMON_WORD = 30


def main() -> None:
    with fresh_home() as home:
        lexicon = Morphology(home).lexicon()
        assert lexicon
        classes = {word: _classes(lexicon, word) for word in usage.counts("arabic")}
        places = sorted({_marked(lexicon, *place) for place in _places()})
    (FOLDER / "places.tsv").write_text("".join("\t".join(place) + "\n" for place in places), "utf-8")
    strangers = sorted(word for word, own in classes.items() if own <= {"noun_prop"})
    verbs = sorted(word for word, own in classes.items() if own == {"verb"} and usage.count(word) > 4)
    for name, words in (("strangers", strangers), ("verbs", verbs)):
        (FOLDER / f"{name}.txt.gz").write_bytes(gzip.compress("\n".join(words).encode(), mtime=0))
    print(f"{len(places):,} places, {len(strangers):,} words that are no ordinary ones, {len(verbs):,} verbs")


def _classes(lexicon: Lexicon, word: str) -> set[str]:
    return {pos_in(stem) for stem, _ in lexicon.matches(word)}


def _places() -> Iterator[tuple[str, str, bool]]:
    """CLDR's countries and the cities of its time zones, each with whether it is a country."""
    english, arabic = Locale("en"), Locale("ar")
    for code, name in english.territories.items():
        if code.isalpha() and code not in _NO_COUNTRIES and not set(name) & set("(-."):
            yield "the " * name.endswith(_WITH_ARTICLE) + name.replace("&", "and"), bare(arabic.territories[code]), True
    for zone, names in arabic.time_zones.items():
        city = zone.rpartition("/")[2].replace("_", " ")
        is_city = zone.startswith(_CONTINENTS) and zone.count("/") == 1 and not city.startswith("St ")
        if is_city and bare(names.get("city", "")).replace(" ", "").isalpha():
            yield city, bare(names["city"]), False


def _marked(lexicon: Lexicon, english: str, arabic: str, is_country: bool) -> tuple[str, ...]:
    """With the stars of resources/names/places.tsv on a name that is an ordinary word too."""
    classes = _classes(lexicon, arabic) if " " not in arabic else set()
    # The accusative of an adjective such as "Italian" is spelled like its country, and is far rarer.
    is_word = bool(classes & {"noun", "adj"}) and not (arabic.endswith(ALEF) and len(arabic) > 4)
    is_mostly_word = is_word and "noun_prop" not in classes and usage.count(arabic) > _COMMON_WORD
    arabic_mark = (
        "**"
        if is_mostly_word and not is_country
        else "?"
        if is_word and is_country and len(arabic) > 4
        else "*" * is_word
    )
    is_english_word = " " not in english and is_listed(english.lower())
    # Many a place has given its name to a cloth, a hat or a spice.
    return english + ("?" if is_country else "*") * is_english_word, arabic + arabic_mark, *["country"] * is_country


if __name__ == "__main__":
    main()
