"""Telling a translation, or a rewriting, from whatever else a chat model may reply."""

from collections.abc import Callable, Iterable
from functools import cache

import regex
from rapidfuzz.distance import Indel

from workbench.aligner.word_evidence import is_function_word, translation_keys
from workbench.drafting.faults import expected_length, without_loops
from workbench.drafting.plain import split_at_literals
from workbench.errors import Phrase, UserError
from workbench.language.english_words import is_listed
from workbench.models.server.chat import Reply
from workbench.morphology.analysis import Morphology
from workbench.shipped import rows_of_kind
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, is_right_to_left
from workbench.text.literals import LiteralKind, literals
from workbench.text.rewrites import length_of
from workbench.text.script import fold, has_arabic, plain_apostrophes
from workbench.text.words import word_texts

_WRAPPINGS = [
    regex.compile(pattern)
    for pattern in (
        r"(?s)```\w*\s*(.*?)\s*```",
        r"(?s)<(?:text_*|translation)>\s*(.*?)\s*(?:</(?:text_*|translation)>)?",
        r"(?s)(.*?)\s*</text_*>",
        r"\*\*([^*]+)\*\*",
        r'["“”«]([^"“”«»]+)["“”»]',
    )
]
_MODELS_MARKUP = regex.compile(r"</?(?:think\w*|thought|reasoning|text_*)>|\[/?(?:THINK|INST)\]|<\||<\w+_of_turn>|```")
_FENCE = regex.compile(r"```\w*|</?translation>")
_STRAY_SIGN = regex.compile(r"\*\*|[\p{Cc}\ufffd--\s]", regex.V1)
_LABEL = regex.compile(r"(?:^|[(\[.!\u061f] ?)([^:.(\[]{1,70}):(?![\d/])")
_QUESTION = regex.compile(r"[?\u061f]")
_THIRD_SCRIPT = regex.compile(r"[\p{L}--\p{Latin}--\p{scx=Arabic}--\p{Greek}--\p{Common}]", regex.V1)
# Persian and Urdu have their own kaf and ya.
_PERSIAN = regex.compile(r"[\u06a9\u06cc\u06d2]")
_ENOUGH_WORDS = 4
# Of a text's content words, the share with a trace in a reply, below which the reply is about something else.
_UNRELATED, _REFUSED = 0.2, 0.5


class Dropped(UserError):
    """A reply that must not be used."""


def dropped(name: str, reason: Phrase) -> Dropped:
    return Dropped("The reply of {name} was dropped: {reason}", name=name, reason=reason)


def unwrapped(reply: str, given: str) -> str:
    """Without the fence, tags or quotation marks that a model put round all of it."""
    for wrapping in _WRAPPINGS:
        if (inside := wrapping.fullmatch(reply)) and not wrapping.search(given):
            reply = inside[1].strip()
    return reply


def translation_fault(
    source: str, reply: Reply, languages: LanguagePair, morphology: Callable[[], Morphology]
) -> Phrase | None:
    """Why a reply is no translation of the source, if it is none."""
    text = reply.text
    if fault := fault_of_form(source, reply):
        return fault
    if _is_an_echo(source, text, languages):
        return Phrase("it repeats the source.")
    if fault := fault_of_language(source, text, languages.target):
        return fault
    share = traced_share(source, text, morphology()) if languages.is_arabic_and_english else 1
    if is_a_refusal(source, text) and share < _REFUSED:
        return Phrase("it is a refusal.")
    if is_an_answer(source, text):
        return Phrase("it answers the question.")
    if (expected := expected_length(source, languages)) and (fault := fault_of_length(text, expected)):
        return fault
    addresses = (text[each.start : each.end] for each in literals(text) if each.kind is LiteralKind.ADDRESS)
    is_unrelated = share < _UNRELATED or (not literals(source) and any(each not in source for each in addresses))
    return Phrase("it says something else.") if is_unrelated else None


def copying_fault(source: str, text: str, shown: Iterable[tuple[str, str]], language: str) -> Phrase | None:
    """A model may copy a translation that it was `shown`, though its source says something else."""

    def content(sentence: str) -> set[str]:
        return {fold(word) for word in _prose_words(sentence) if not is_function_word(word, language)}

    copied = [other for other, translation in shown if fold(translation).strip() == fold(text)]
    is_anothers = copied and all(content(other) != content(source) for other in copied)
    return Phrase("it is the translation of another sentence.") if is_anothers else None


def fault_of_form(given: str, reply: Reply) -> Phrase | None:
    """What shows of a reply, whatever its words mean."""
    text = reply.text
    if _loops(given, text):
        return Phrase("it goes round in a loop.")
    if _has_run_on(given, text):
        return Phrase("it has an introduction or a note.")
    if not reply.is_whole:
        return Phrase("it did not come to an end.")
    if not text:
        return Phrase("it is empty.")
    if any(found not in given for pattern in (_MODELS_MARKUP, _STRAY_SIGN) for found in pattern.findall(text)):
        return Phrase("it holds the model's thinking or markup.")
    if _lines(text) > _lines(given) or _has_an_introduction(given, text):
        return Phrase("it has an introduction or a note.")
    return None


def is_lost(given: str, written: str) -> bool:
    """Whether a reply will be dropped however it goes on. A slow model need not be left to finish it."""
    return _loops(given, written) or _has_run_on(given, written)


def _loops(given: str, text: str) -> bool:
    return len(text) - len(without_loops(text)) > 2 * (len(given) - len(without_loops(given))) + 20


def _has_run_on(given: str, text: str) -> bool:
    """A fence or a tag round the reply has lines of its own, and the last line may be half of one."""
    return _lines(_MODELS_MARKUP.sub("", _FENCE.sub("", text))) > _lines(given) + 1


def fault_of_language(given: str, text: str, language: str) -> Phrase | None:
    """Words that were copied from what was given, such as names, may be in any script."""
    known = set(word_texts(fold(given)))
    own = [word for word in _prose_words(text) if fold(word) not in known]
    is_foreign = language in (ARABIC, ENGLISH) and any(map(_THIRD_SCRIPT.search, own))
    if language == ARABIC:
        latin = [word for word in own if not has_arabic(word)]
        is_foreign |= sum(word.islower() for word in latin) > 2 or 2 * len(latin) > len(own)
        is_foreign |= sum(bool(_PERSIAN.search(word)) for word in own) > max(1, len(own) / 6)
    elif not is_right_to_left(language):
        is_foreign |= any(map(has_arabic, own))
    if language == ENGLISH:
        common = [word for word in own if word.islower()]
        is_foreign |= len(common) >= _ENOUGH_WORDS and 2 * sum(map(is_listed, common)) < len(common)
    return Phrase("it is in another language.") if is_foreign else None


def fault_of_length(text: str, expected: float, *, may_be_short: bool = False) -> Phrase | None:
    if length_of(text) > 1.8 * expected + 25:
        return Phrase("it is far too long.")
    return Phrase("it is far too short.") if length_of(text) < 0.5 * expected - 8 and not may_be_short else None


def is_a_refusal(given: str, text: str) -> bool:
    return bool(_phrases("refusal").search(_folded(text))) and not _phrases("refusal").search(_folded(given))


def is_an_answer(given: str, text: str) -> bool:
    return bool(_QUESTION.match(given.rstrip()[-1:])) and not _QUESTION.search(text)


def traced_share(given: str, text: str, morphology: Morphology) -> float:
    """How much of either text's content the other shows a trace of. It is 1 where there are too few words to tell."""
    ours, theirs = (
        [keys for word in _prose_words(each) if (keys := translation_keys(morphology, word))] for each in (given, text)
    )
    if len(ours) < _ENOUGH_WORDS:
        return 1
    traced = [
        sum(not keys.isdisjoint(others) for keys in one)
        for one, other in ((ours, theirs), (theirs, ours))
        for others in [frozenset[str]().union(*other)]
    ]
    return 2 * min(traced) / (len(ours) + len(theirs))


def _is_an_echo(source: str, text: str, languages: LanguagePair) -> bool:
    """A name or a product's may stay as it is."""
    words = _prose_words(source)
    has_prose = len(words) > _ENOUGH_WORDS or any(word.islower() or has_arabic(word) for word in words)
    if not has_prose and not (languages.source == ENGLISH and any(is_listed(word.lower()) for word in words)):
        return False
    if len(words) >= _ENOUGH_WORDS and fold(source) in fold(text):
        return True
    return Indel.normalized_similarity(*(" ".join(_prose_words(fold(each))) for each in (source, text))) > 0.85


def _has_an_introduction(given: str, text: str) -> bool:
    labels = _LABEL.findall(_folded(text))
    is_added = text.count(":") > given.count(":") and any(map(_phrases("introduction").search, labels))
    # "Note that…" may well be translated with a colon.
    theirs, ours = (len(_phrases("introduction").findall(_folded(each))) for each in (text, given))
    return is_added and theirs > ours


def _lines(text: str) -> int:
    return sum(bool(line.strip()) for line in text.splitlines())


def _prose_words(text: str) -> list[str]:
    return [word for part in split_at_literals(text)[::2] for word in word_texts(part) if word[0].isalpha()]


def _folded(text: str) -> str:
    return fold(plain_apostrophes(text))


@cache
def _phrases(kind: str) -> regex.Pattern[str]:
    listed = rows_of_kind("engines/chatter.tsv", kind)[0]
    return regex.compile(r"\b\L<listed>\b", listed=list(map(fold, listed)))
