"""Stand-ins for what is copied as it is: placeholders, addresses, brands, signs, emoji and words of other scripts."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex

from workbench.drafting.masking import Mask, coded_mask, unused_codes
from workbench.drafting.raised import NOTED
from workbench.drafting.stand_ins import stand_in_words
from workbench.facts.brands import lost_brands, respelled_names, translated_names, written_brand
from workbench.facts.reading import facts_in
from workbench.facts.symbols import lost_symbols, symbols_in, written_symbol
from workbench.language.splicing import Edit
from workbench.text.buckwalter import to_arabic
from workbench.text.languages import ENGLISH, LanguagePair
from workbench.text.literals import literals, lost_literals
from workbench.text.words import word_texts

_EMOJI = regex.compile(r"[\p{Emoji_Presentation}❤♥☺✌✔☀]")
_MARK_OF_TRADE = "®™©"
_INITIALS = dict(zip(to_arabic(">AbtjHdrzsSTEfqklmnh"), "AABTJHDRZSSTAFQKLMNH", strict=True))
_REFERENCE = regex.compile(rf"(?<![\w/])([{''.join(_INITIALS)}])\u0640? ?/ ?(\d+)(?![\w/])")
_POST_BOX = regex.compile(r"(?<!\w)(?:P\.? ?O\.? Box|\u0635 ?[./] ?\u0628\.?):? ?(\d+)")
_RAISED = regex.compile(r"[⁰¹²³⁴-⁹]++(?!\w)")
_GAP = regex.compile(r"(?<=\S)(?= |$)|(?<=\w)(?=[,.!?\u060c\u061f])")
_PAUSE = regex.compile(r" ?(?:[,.!?\u060c\u061f]|and |\u0648)")


@dataclass(frozen=True)
class Ornament(Mask):
    """An emoji or a note's mark is not shown to the engine. It goes back as far along the sentence as it was."""

    share: float
    is_at_a_pause: bool

    def places(self, output: str) -> Iterator[Edit]:
        def distance(at: int) -> float:
            return abs(at / len(output) - self.share) + 0.2 * (bool(_PAUSE.match(output, at)) != self.is_at_a_pause)

        at = min((gap.start() for gap in _GAP.finditer(output)), key=distance, default=0)
        yield at, at, self.written


def copied_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """A name keeps the grammar round it; a number is copied most surely."""
    lost = lost_literals(sentence, output) if output is not None else []
    spans = (
        [(each.start, each.end) for each in literals(sentence) if sentence[each.start : each.end] in lost]
        if lost
        else []
    )
    symbols = symbols_in(sentence, languages) if not output else lost_symbols(sentence, output, languages)
    brands = _lacking_brands(sentence, output, languages) if output is not None else {}
    unused = unused_codes(sentence, 1, 1, "X") if attempt < 2 else unused_codes(sentence, 4817, 1109)
    for start, end in (*spans, *sorted(brands), *symbols):
        # A mark of trade goes with the name that it is written on.
        if sentence[start] in _MARK_OF_TRADE and (name := regex.search(r"(?r)[A-Za-z][\w-]*$", sentence[:start])):
            start = name.start()  # noqa: PLW2901
        text = brands.get((start, end)) or written_symbol(sentence[start:end], languages.target)
        if _EMOJI.match(text) and not _names_a_thing(sentence, start, end, languages.source):
            is_at_a_pause, space = bool(_PAUSE.match(sentence, end)), sentence[start - 1 : start] == " "
            yield Ornament(start - space, end, "", _GAP, f" {text}", start / len(sentence), is_at_a_pause)
        else:
            yield Mask(start, end, stand_in := next(unused), regex.compile(rf"(?i:{stand_in})(?![0-9])"), text)


def note_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """An engine takes the raised number of a note for part of the word before it, which it then cannot translate."""
    for mark in _RAISED.finditer(sentence) if not output else ():
        start, end = mark.span()
        is_power = mark[0] in ("²", "³") and any(f.start < start <= f.end for f in facts_in(sentence, languages.source))
        if NOTED.match(sentence, 0, start) and not is_power:
            yield Ornament(start, end, "", _GAP, mark[0], end / len(sentence), bool(_PAUSE.match(sentence, end)))


def reference_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """The number of a post box, and that of a decree or a case, whose letter, as in M/51, is no word or era."""
    boxes = ((box, f"{stand_in_words('post box', languages.target)} {box[1]}") for box in _POST_BOX.finditer(sentence))
    lettered = ((each, f"{_INITIALS[each[1]]}/{each[2]}") for each in _REFERENCE.finditer(sentence))
    is_wanted = not output and languages.is_arabic_and_english
    references = [*boxes, *(lettered if languages.target == ENGLISH else ())] if is_wanted else []
    codes = unused_codes(sentence, 731 + 100 * attempt, 12)
    return (coded_mask(found.start(), found.end(), next(codes), text) for found, text in references)


def _lacking_brands(sentence: str, output: str, languages: LanguagePair) -> dict[tuple[int, int], str]:
    lookups = lost_brands, respelled_names, translated_names
    brands = (brand for lost_in in lookups for brand in lost_in(sentence, output, languages))
    return {(brand.start, brand.end): written_brand(brand, sentence) for brand in brands}


def _names_a_thing(sentence: str, start: int, end: int, language: str) -> bool:
    neighbours = word_texts(sentence[max(0, start - 20) : start])[-1:] + word_texts(sentence[end : end + 20])[:1]
    leads, things = (stand_in_words(role, language).split(",") for role in ("before a thing", "thing"))
    return bool(neighbours) and (neighbours[0].lower() in leads + things or neighbours[-1].lower() in things)
