"""Whether all of the source was translated, and in one way."""

from collections.abc import Iterator

import regex

from workbench.checks.fidelity.clauses import omitted_clause
from workbench.checks.fidelity.conditions import lost_condition
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, Side
from workbench.checks.spelling.english import is_ordinary
from workbench.facts.reading import facts_in
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import bare, has_arabic, without_marks

# The letters of an Arabic text for each letter of its English, and how far short of that is too short.
_ARABIC_LENGTH = 0.82
_TOO_SHORT, _SHORT, _NEARLY_WHOLE = 0.48, 0.66, 1.05
_LONG_ENOUGH = 45
_LETTER = regex.compile(r"[\p{L}\p{N}]")
_BREAK = regex.compile(r"\p{Ll}{3}[.?!] +\p{Lu}|\p{Arabic}{3}[.\u061f!] +\p{Arabic}")
_ANY_BREAK = regex.compile(r"[.?!\u061f\u060c\u061b,;:] ")
_LATIN_RUN = regex.compile(r"[\p{Latin}][\p{Latin}\d]*(?:[-'\u2019 ,.:_/&=]{1,3}[\p{Latin}\d]+)*")
_ARABIC_RUN = regex.compile(r"[\p{Arabic}&&\p{L}][\p{Arabic}\p{M} ]*(?<! )", regex.V1)
_CITED = regex.compile(r"""\([^()]*\)|\[[^][]*\]|"[^"]*"|«[^»]*»|[“”][^“”]*[“”]|(?<!\w)'[^']*'(?!\w)""")
_PLAIN_WORDS = regex.compile(r"\p{Lu}?\p{Ll}+(?:[-'\u2019 ,]+\p{Ll}+)*")
_SENTENCE_WORDS = 4


def omission(pair: Pair) -> Iterator[Finding]:
    source, target = pair.source, pair.target
    wanted, found = (len(_LETTER.findall(side.prose)) for side in (source, target))
    if source.text.strip() and not target.text.strip():
        yield Finding("The segment is not translated.")
    elif where := lost_condition(pair):
        values = {"word": source.text[where.start : where.end]}
        yield Finding("The source says “{word}”, and the target sets no condition.", values=values, in_source=where)
    elif wanted >= _LONG_ENOUGH:
        scales = (_ARABIC_LENGTH if side.language == ARABIC else 1 for side in (source, target))
        share = next(scales) * found / next(scales) / wanted
        if 0 < share < _NEARLY_WHOLE and pair.is_bilingual and (clause := omitted_clause(pair, share)):
            yield Finding("This clause seems to have no translation: “{clause}”", values={"clause": clause})
        elif share < _TOO_SHORT and not _is_mostly_facts(source):
            yield Finding("The target is much shorter than the source. Is something left out?")
        elif share < _SHORT and len(_BREAK.findall(source.prose)) > len(_ANY_BREAK.findall(target.prose)):
            yield Finding("The target has fewer sentences than the source. Is one left out?")


def _is_mostly_facts(side: Side) -> bool:
    """A date in words is many times as long as its digits, and its own rule says whether it was kept."""
    return 2 * sum(fact.end - fact.start for fact in facts_in(side.text, side.language)) > len(side.text)


def untranslated(pair: Pair) -> Iterator[Finding]:
    """Names stay as they are, and so does what is cited in brackets or quotation marks."""
    target, runs = pair.target, []
    if pair.languages == LanguagePair(ENGLISH, ARABIC):
        runs = [run for run in _LATIN_RUN.finditer(target.prose) if _is_left_in_english(run[0], pair)]
    elif pair.languages == LanguagePair(ARABIC, ENGLISH):
        runs = list(_ARABIC_RUN.finditer(target.prose))
    cited = [Span(*found.span()) for found in _CITED.finditer(target.prose)] if runs else []
    for run in runs:
        if not any(span.start < run.start() < span.end for span in cited):
            yield Finding("“{words}” is not translated.", Span(*run.span()), {"words": run[0]})


def _is_left_in_english(run: str, pair: Pair) -> bool:
    words = regex.findall(r"\p{L}+", run)
    if not any(len(word) > 3 and is_ordinary(word) for word in words) and not _is_all_copied(pair):
        return False
    if sum(map(is_ordinary, words)) >= max(_SENTENCE_WORDS, len(words) / 2) or _is_all_copied(pair):
        return True
    if not _PLAIN_WORDS.fullmatch(run) or not all(is_ordinary(word.lower()) for word in words):
        return False
    # A word that the termbase keeps in Latin letters is meant to stay.
    terms = pair.context.termbases.find(pair.context.client, pair.source.text, pair.languages)
    return run.lower() in pair.source.prose.lower() and not any(run.lower() in hit.term.target.lower() for hit in terms)


def _is_all_copied(pair: Pair) -> bool:
    words = [token.text for token in pair.target.tokens if token.text.isalpha()]
    return not has_arabic(pair.target.text) and len(words) > 1 and 2 * sum(map(is_ordinary, words)) >= len(words)


def inconsistency(pair: Pair) -> Iterator[Finding]:
    ours = bare(pair.target.text).split() if pair.rivals else []
    if other := next((rival for rival in pair.rivals if bare(rival.text).split() not in ([], ours)), None):
        values = {"other": without_marks(other.text)}
        # An offer is plain text, which would leave tags in the wrong places.
        offers = () if pair.source.tagged.codes else (other.text,)
        place = Span(0, len(pair.target.text) if offers else 0)
        yield Finding("The same source is translated elsewhere as “{other}”.", place, values, offers=offers)
