"""Names under stand-ins: the engine translates a name that it knows, of the same gender, and ours takes its place."""

from collections.abc import Iterator
from functools import cache

import regex

from workbench.drafting.masking import Mask, unused_codes
from workbench.facts.names.comparing import renderings
from workbench.facts.names.cues import cues, listed, paired
from workbench.facts.names.firms import trade_and_form
from workbench.facts.names.localities import with_its_kind
from workbench.facts.names.name import Bearer, Name
from workbench.facts.names.nationalities import nationality
from workbench.facts.names.reading import names_in
from workbench.facts.names.writing import written
from workbench.language.clitics import ARTICLE, CONJUNCTIONS, PREPOSITIONS
from workbench.language.letters import TA_MARBUTA
from workbench.language.splicing import Edit
from workbench.text.languages import ENGLISH, LanguagePair
from workbench.text.script import bare, has_arabic

_THE = regex.compile(r"(?r)\b[Tt]he ")
_UNKNOWN_TITLE = regex.compile(r"(?r)\b(Sheikha?|Eng\.) ")
_WHERE = regex.compile(r"(?r)(?:\b(?:in|to|from)|:) ")
_SLASH = regex.compile(r"(?r)(?<=\p{Arabic}) ?/ ?")
_ANYTHING = regex.compile(r"(?s).+")
_ARABIC_START = rf"(?<=(?<![\w\p{{M}}])[{CONJUNCTIONS}]?[{PREPOSITIONS}]?\N{{ARABIC TATWEEL}}?)"


class NameMask(Mask):
    def places(self, output: str) -> Iterator[Edit]:
        """An article that opens the sentence has its capital."""
        for start, end, text in super().places(output):
            yield start, end, text if output[:start].strip(' "“(') else text[:1].upper() + text[1:]


def name_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    if not languages.is_arabic_and_english:
        return
    every = names_in(sentence, languages.source)
    if output is None:
        names = [name for name in every if _is_seldom_right(name) or _by_nationality(name, sentence)]
    else:
        names = _lacking(sentence, output, languages) if output else list(every)
    # A stand-in must not be what the engine makes of any other word of the sentence.
    spoken = " ".join(
        [bare(sentence), *(each for name in every for one in name.entities for each in one.arabic + one.english)]
    )
    spare = unused_codes(sentence, 101 + attempt * len(every), 1, "N")
    given: dict[str, tuple[str, ...]] = {}
    citizens = iter(paired("stand-in citizen").items())
    for name in names:
        if (end := _by_nationality(name, sentence)) and not attempt and (citizen := next(citizens, None)):
            yield _citizen_mask(name, end, citizen[0], *citizen[1])
            continue
        text = _in_a_sentence(name, sentence)
        if text not in given:
            free = [
                each
                for each in _stand_ins(_sort(name))
                if each not in given.values() and not any(one in spoken for one in each)
            ]
            given[text] = free[attempt % len(free)] if free else (next(spare),) * 2
        yield _mask(sentence, name, text, given[text], languages)


def _by_nationality(name: Name, sentence: str) -> int:
    """Where a person's "Jordanian of nationality" ends, or 0. An engine loses the sentence at that phrase."""
    if not has_arabic(name.text) or name.text.startswith(ARTICLE) or not nationality(name.text):
        return 0
    phrase = f" {listed('nationality')[0]}"
    is_a_field = sentence[name.end + len(phrase) :].lstrip().startswith(":")
    return name.end + len(phrase) if sentence.startswith(phrase, name.end) and not is_a_field else 0


def _citizen_mask(name: Name, end: int, english: str, man: str, woman: str) -> Mask:
    echo = regex.compile(rf"\b{english}(?: citizen| national)?\b")
    return Mask(name.start, end, woman if name.text.endswith(TA_MARBUTA) else man, echo, f"{written(name)} national")


def _in_a_sentence(name: Name, sentence: str) -> str:
    """A nationality's stand-in is a country, so outside a form the country takes its place: "a citizen of Chad"."""
    entity = nationality(name.text) if name.entities else None
    if not entity or entity not in name.entities or sentence[: name.start].rstrip().endswith((":", "/")):
        return written(name)
    return next((each for each in entity.stand_ins if has_arabic(each) != has_arabic(name.text)), written(name))


def _lacking(sentence: str, output: str, languages: LanguagePair) -> list[Name]:
    """An adjective will do for a country, but not in "Made in Slovenia"."""
    return [
        each.name
        for each in renderings(sentence, output, languages)
        if not each.is_right or (each.name.entities and not each.span and _WHERE.match(sentence, 0, each.name.start))
    ]


def _is_seldom_right(name: Name) -> bool:
    """An engine knows the countries, and may word them better: "the Egyptian government"."""
    if not name.entities:
        return True
    if name.text.replace(".", "") in cues("well known"):
        return False
    entity = name.entities[0]
    return bool(name.doubt or name.abbreviation) or len(name.entities) > 1 or not entity.is_country


def _sort(name: Name) -> str:
    if name.bearer is Bearer.FEAST:
        return "feast"
    if (name.may_be_translated and has_arabic(name.text)) or (name.parts and name.bearer is Bearer.PLACE):
        return "city"
    if name.parts and name.bearer is Bearer.BODY:
        return "body"
    if not name.entities:
        return "woman" if name.is_feminine else "man"
    entity = name.entities[0]
    if entity.arabic[0].split()[0] in cues("masculine"):
        return "masculine" if entity.bearer is Bearer.PLACE or has_arabic(name.text) else "man"
    return "body" if entity.bearer is Bearer.BODY else "country" if entity.is_country else "city"


@cache
def _stand_ins(sort: str) -> list[tuple[str, ...]]:
    own = [(english, *arabic) for english, arabic in paired(f"stand-in {sort}").items()]
    return own + _stand_ins("country") if sort == "masculine" else own


def _mask(sentence: str, name: Name, text: str, stand_in: tuple[str, ...], languages: LanguagePair) -> Mask:
    english, *arabic = stand_in
    start, takes_the = name.start, bool(name.entities) and name.entities[0].takes_the
    end = name.end
    if name.parts and name.bearer is Bearer.BODY and (rest := trade_and_form(sentence, end)):
        # An engine spells out, drops or garbles a legal form, and parts the trade from the name.
        end, text = rest[0], f"{text} {rest[1]}"
        if company := _company().match(sentence, 0, start):
            start = company.start()
    if locality := with_its_kind(name, sentence, text):
        start, end, text = locality
    if languages.source == ENGLISH:
        owns_the = locality or (name.entities and (takes_the or name.text.isupper()))
        if owns_the and (the := _THE.match(sentence, 0, start)):
            start = the.start()
        elif name.parts and (title := _UNKNOWN_TITLE.match(sentence, 0, start)):
            start, text = title.start(), f"{_titles()[title[1]]} {text}"
        shown, echo = english, rf"{_ARABIC_START}(?:{'|'.join(arabic)})(?![\w\p{{M}}])|\b{english}\b"
    else:
        shown, echo = arabic[0], rf"\b(?:[Tt]he )?{english}\b" if takes_the else rf"(?i)\b{english}\b"
        # An engine makes "My Lord" and "the elder" of titles, and keeps the slash that forms put after them.
        if name.parts and (title := _honorific().match(sentence, 0, start)):
            start, text = title.start(), f"{paired('honorific')[title[1]][0]} {text}"
        elif not locality and (slash := _SLASH.match(sentence, 0, start)):
            start, shown = slash.start(), f" {shown}"
        elif takes_the and name.end - start < len(sentence) and not sentence[:start].rstrip().endswith(":"):
            text = f"the {text}"
    is_alone = end - start == len(sentence)
    return NameMask(start, end, shown, _ANYTHING if is_alone else regex.compile(echo), text)


@cache
def _honorific() -> regex.Pattern[str]:
    return regex.compile(rf"(?r){_ARABIC_START}({'|'.join(paired('honorific'))}) ?[/ ] ?")


@cache
def _company() -> regex.Pattern[str]:
    """English needs no "company" beside a legal form."""
    return regex.compile(rf"(?r){_ARABIC_START}{listed('company')[0]} ")


def _titles() -> dict[str, str]:
    return {english: arabic for arabic, (english,) in reversed(paired("honorific").items())}
