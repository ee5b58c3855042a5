"""A negative that was lost or added. One side must plainly deny, and the other hold nothing that could."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from workbench.checks.fidelity.conditions import lost_exception
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, Side
from workbench.checks.vocabulary import listed
from workbench.language import usage
from workbench.language.clitics import ARTICLE
from workbench.language.english_words import is_listed
from workbench.language.letters import ALEF, LAM
from workbench.language.opposites import is_restated
from workbench.language.stems import is_negation, searchable
from workbench.text.languages import ENGLISH
from workbench.text.words import Token

_OR = ("/", "or")
_SUBJECT_LENGTH = 4
_PAIRED = ("without", "under", "within", "must", "exclusive", "refusal", "unless")
"""The kinds of word in the vocabulary that may stand for a negative, or may just translate one another."""
# Injury, invoice and insurance deny nothing.
_AFTER_A_PLAIN_IN = "to|ter|cl|cr|fo|st|fe|jur|voic|come|sur[ae]|dica|dustr|divid|vest|vit|volv|trod|spect|iti|put"
_NEGATIVE_AFFIX = re.compile(
    rf"(?:un(?!der|i[tvoqf])|non|dis|mis|anti|im[mpb]|il[l]|ir[r]|in(?!{_AFTER_A_PLAIN_IN})|a(?=sym|typ))\w{{3}}.*"
    rf"|\w{{3,}}less(?:ly|ness)?|\w?{ARTICLE}{LAM}{ALEF}\w{{3,}}"
)


def lost_or_added(pair: Pair) -> Iterator[Finding]:
    if not pair.is_bilingual:
        return
    source, target = pair.source, pair.target
    if (denial := _denial(source, target)) and not _may_deny(target, source):
        yield _lost(denial)
    elif (denial := _denial(target, source)) and not _may_deny(source, target):
        yield Finding("The target says “{word}”, and the source has no negative.", denial, {"word": denial.text})
    elif (void := _absence(source)) and not _may_deny(target, source) and not _says_absent(target):
        yield _lost(void)
    elif (limit := _exception(source)) and _denial(target, source) and not _may_except(target):
        yield _no_exception(source, Span(limit.start, limit.end))
    elif where := lost_exception(pair):
        yield _no_exception(source, where)
    elif pair.is_raw_draft and source.language == ENGLISH:
        yield from _in_a_draft(source, target)


def _in_a_draft(english: Side, arabic: Side) -> Iterator[Finding]:
    """A negative prefix answers for one negative only, and "is not" does not say that there is none."""
    prefixed = sum(map(_has_negative_prefix, english.forms))
    negatives = [form for form in arabic.forms if form in _folded("strong negation ar") | _folded("negative prefix ar")]
    if (denial := _denial(arabic, english)) and not _may_deny(english, arabic, by_affix=False):
        if len(negatives) > prefixed:
            yield Finding("The target says “{word}”, and the source has no negative.", denial, {"word": denial.text})
    elif denial and (own := _denial(english, arabic)):
        following = arabic.forms[arabic.tokens.index(denial) + 1 :][:1]
        if not _folded("existing ar").isdisjoint(following) and _folded("existing en").isdisjoint(english.forms):
            yield Finding("Check what “{word}” denies.", denial, {"word": own.text}, in_source=own)


def _has_negative_prefix(form: str) -> bool:
    """Unlike "distributor" and "implement", which only open as such words do."""
    is_derived = any(is_listed(form[size:]) for size in (2, 3))
    return bool(_NEGATIVE_AFFIX.fullmatch(form)) and (is_derived or not form.startswith(("dis", "mis", "im")))


def _lost(word: Token) -> Finding:
    values = {"word": word.text}
    return Finding("The source says “{word}”, and the target has no negative.", values=values, in_source=word)


def _no_exception(source: Side, where: Span) -> Finding:
    values = {"word": source.text[where.start : where.end]}
    return Finding("The source says “{word}”, and the target makes no exception.", values=values, in_source=where)


def _absence(side: Side) -> Token | None:
    """The verb of "the report is void of any mention", which is how a court says that it makes none."""
    forms = side.forms
    for at, form in enumerate(forms):
        # The same verb says "ago" and "except", and under a negative it affirms.
        if form in _folded("void") and not any(map(is_negation, forms[max(0, at - 1) : at])):
            clause = takewhile(str.isalpha, forms[at + 1 : at + _SUBJECT_LENGTH + 2])
            if _folded("before void").isdisjoint(forms[max(0, at - 1) : at]) and _folded("void of") & {*clause}:
                return side.tokens[at]
    return None


def _says_absent(side: Side) -> bool:
    return any(part in _folded("void en") for form in side.forms for part in form.split("-"))


def _exception(side: Side) -> Token | None:
    """The "except" of "not ... except". Without it, what was allowed on a condition is forbidden on that condition."""
    forms = side.forms
    strong = _folded(f"strong negation {side.language}") | {"no"}
    denials = [at for at, form in enumerate(forms) if form in strong]
    for at in range(denials[0] + 1, len(forms)) if denials else ():
        is_but = " ".join(forms[at : at + 2]) in _folded("but")
        if side.letters[at].lower() in listed(f"plain exception {side.language}") and not is_but:
            return side.tokens[at]
    return None


def _may_except(side: Side) -> bool:
    return not _folded(f"may except {side.language}").isdisjoint(side.forms)


def _denial(side: Side, other: Side) -> Token | None:
    forms = side.forms
    strong, idioms = (_folded(f"{kind} {side.language}") for kind in ("strong negation", "idiom"))
    for at, form in enumerate(forms):
        # `No. 5` is a number.
        is_no = form == "no" and any(map(str.isalpha, forms[at + 1 : at + 2]))
        if form in strong or form.endswith("n't") or is_no:
            phrases = " ".join(forms[max(0, at - 1) : at + 1]), " ".join(forms[at : at + 2])
            # A negative question expects the answer yes.
            is_tag = form.endswith("n't") and "?" in forms[at + 1 : at + 3]
            # A capital inside a sentence makes a title.
            is_title = at > 0 and side.letters[at].istitle() and forms[at - 1].isalpha()
            # "Not ... except" is how Arabic says "only".
            is_limit = not listed("exception").isdisjoint(side.letters[at:])
            # A form offers "yes/no", and denies nothing.
            is_choice = any(forms[max(0, at - 2) : at] == [yes, mark] for yes in _folded("yes") for mark in _OR)
            is_said = is_restated(side.prose, side.tokens[at].start, other.prose)
            is_said |= phrases[1] in _folded("deadline en") and not _folded("deadline ar").isdisjoint(other.forms)
            if idioms.isdisjoint(phrases) and not (
                is_said or is_choice or is_tag or is_title or is_limit or form in _folded("not negation")
            ):
                return side.tokens[at]
    return None


def _may_deny(side: Side, other: Side, by_affix: bool = True) -> bool:
    """A "without" that translates the other side's own "without" does not stand for its "not" too."""
    line, said = (f" {' '.join(each.forms)} " for each in (side, other))
    for kind in _PAIRED:
        ours, theirs = (_phrases(f"{kind} {each.language}") for each in (side, other))
        if count := len(theirs.findall(said)):
            line = ours.sub("", line, count)
    known, learned = _folded(f"negation {side.language}"), usage.counts("negatives")
    return any(
        is_negation(form) or form in known or (by_affix if _NEGATIVE_AFFIX.fullmatch(form) else form in learned)
        for form in line.split()
    )


@cache
def _phrases(kind: str) -> re.Pattern[str]:
    return re.compile(rf"(?<= )(?:{'|'.join(sorted(_folded(kind), key=len, reverse=True))})(?= )")


@cache
def _folded(kind: str) -> frozenset[str]:
    return frozenset(map(searchable, listed(kind)))
