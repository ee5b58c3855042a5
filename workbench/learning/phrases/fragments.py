"""Parts of a sentence that the memory has translated before, where it has nothing like the whole."""

from dataclasses import dataclass

from workbench.aligner.word_evidence import is_function_word
from workbench.learning.phrases.learned import Learned, PhraseMatch
from workbench.statistics.corpus import Tokens
from workbench.statistics.phrase_table import Option
from workbench.text.script import western_digits
from workbench.text.words import words

_LEAST_PROBABILITY = 0.35
# A phrase seen once may be a slip of the aligner, unless it has several words and they translate each other.
_LEAST_LEXICAL_SCORE = -2.2


@dataclass(frozen=True, slots=True)
class Fragment:
    start: int
    end: int
    """Its span in the source."""
    text: str
    option: Option


def fragments(learned: Learned, source: str) -> list[Fragment]:
    """The longest fragments that the memory is fairly sure of, in reading order."""
    found: list[Fragment] = []
    for match in sorted(learned.phrases(source), key=lambda match: match.start - match.end):
        is_inside = any(longer.start <= match.start and match.end <= longer.end for longer in found)
        telling = _telling_words(source[match.start : match.end], learned.method.languages.source)
        if telling and match.is_whole and not is_inside:
            option = next((option for option in match.options if _is_sure(match, option, telling)), None)
            if option and (text := learned.text_of(option.target)):
                found.append(Fragment(match.start, match.end, text, option))
    return sorted(found, key=lambda fragment: fragment.start)


def keeps_numbers(source: Tokens, option: Option) -> bool:
    return _numbers(source) == _numbers(option.target)


def _numbers(tokens: Tokens) -> list[str]:
    return sorted(western_digits("".join(filter(str.isdecimal, token))) for token in tokens if token[0].isdecimal())


def _telling_words(text: str, language: str) -> int:
    """Those that are not small words or numbers. None count if the text starts or ends with a mark."""
    found = words(text)
    if not found or (found[0].start, found[-1].end) != (0, len(text)):
        return 0
    return sum(not word.text[0].isdecimal() and not is_function_word(word.text, language) for word in found)


def _is_sure(match: PhraseMatch, option: Option, telling: int) -> bool:
    is_whole = option.target[0][0].isalnum() and option.target[-1][-1].isalnum()
    is_literal = sum(option.features[2:4]) / (len(match.source) + len(option.target)) > _LEAST_LEXICAL_SCORE
    is_attested = option.count > 1 or (telling > 1 and is_literal)
    return is_whole and is_attested and option.probability >= _LEAST_PROBABILITY and keeps_numbers(match.source, option)
