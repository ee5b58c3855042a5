"""Plurals and selects, translated branch by branch into the forms that the target language has."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from rapidfuzz.distance import Prefix

from workbench.facts.names.cues import paired
from workbench.jobs.strings.counts import is_oblique_after, is_only_singular
from workbench.language.splicing import edited
from workbench.text.languages import ARABIC
from workbench.text.markup.branches import (
    INTERVALS,
    ORDINAL,
    PIPES,
    PLURAL_FORMS,
    QUOTED,
    SELECT,
    Branch,
    Choice,
    Stretch,
    interval_bounds,
    number_signs,
    parts_of,
)

_EXACTLY = {"zero": "=0", "one": "=1", "two": "=2"}
_RANGES = {"zero": (0, 0), "one": (1, 1), "two": (2, 2), "few": (3, 10), "many": (11, 99), "other": (100, math.inf)}
_MOST_CHOICES_MULTIPLIED = 3
_FEMININE = ("female", "feminine", "woman", "f")
_SUBJECT = re.compile(r"\{(?!\w*_count\}|choice_|quoted_)\w+\}(?= [a-z])")
_UNSAFE_APOSTROPHE = re.compile(r"'(?=[{}#']|$)")
_WORDS_BEFORE = re.compile(r"(?:[^{}#<>\[\]*_`'~]|\{\w+\})*\s")
# Matched against the text written backwards.
_WORDS_AFTER = re.compile(r"(?:[^{}#<>\[\]*_`'~]|\}\w+\{)*\s|[.!?\u061f]*")


@dataclass(frozen=True)
class Leaf:
    """One wording of the message, with no choice left in it."""

    text: str
    form: str = ""
    count: str = ""
    """The placeholder that the form is for, if it is known."""
    is_oblique: bool = False
    """It is a phrase whose place in the sentence is not the nominative's."""
    is_feminine: bool = False
    """It is in a select's branch for a woman."""


@dataclass(frozen=True)
class Branching:
    target: str
    translate: Callable[[Leaf], str]

    def translated(self, text: str) -> str:
        choice = parts_of(text)[1]
        assert isinstance(choice, Choice)
        return self._message(Leaf(text)) if choice.is_icu else "|".join(self._piped(text, choice))

    def _message(self, leaf: Leaf, may_multiply: bool = True) -> str:
        """The words round a choice go into each branch, since a branch is seldom a phrase of its own in Arabic."""
        text, parts = leaf.text, parts_of(leaf.text)
        choices = [part for part in parts if isinstance(part, Choice) and part.is_icu]
        if not choices:
            return self._leaf(leaf)
        chosen = next((each for each in choices if each.kind == SELECT), None)
        if not chosen and len(choices) == 1 and not (leaf.count and leaf.count in text):
            chosen = choices[0]
        if not chosen or not may_multiply or len(choices) > _MOST_CHOICES_MULTIPLIED:
            return self._framed(leaf, choices)
        return self._choice(leaf, chosen, text[: chosen.start], text[chosen.end :])

    def _leaf(self, leaf: Leaf) -> str:
        draft = self._in_its_gender(replace(leaf, text=QUOTED.sub(_unquoted, leaf.text)))
        draft = _UNSAFE_APOSTROPHE.sub("''", draft)
        return re.sub(r"\{quoted_([0-9a-f]+)\}", lambda found: bytes.fromhex(found[1]).decode(), draft)

    def _in_its_gender(self, leaf: Leaf) -> str:
        """A verb agrees with the woman whose name the program fills in only if the engine is shown such a name."""
        if leaf.is_feminine and self.target == ARABIC and (subject := _SUBJECT.match(leaf.text)):
            english, (arabic, *_) = next(iter(paired("stand-in woman").items()))
            draft = self.translate(replace(leaf, text=english + leaf.text[subject.end() :]))
            draft, times = re.subn(rf"\b{arabic}\b", subject[0], draft)
            if times == 1:
                return draft
        return self.translate(leaf)

    def _framed(self, leaf: Leaf, choices: list[Choice]) -> str:
        """Each choice is a phrase, and a placeholder in the sentence. Two plurals would otherwise have 36 branches."""
        frame, phrases = leaf.text, {}
        for number, choice in reversed(list(enumerate(choices))):
            name = f"{{choice_{number}}}"
            for is_oblique in (False, True):
                phrases[name, is_oblique] = self._choice(replace(leaf, is_oblique=is_oblique), choice, "", "")
            frame = frame[: choice.start] + name + frame[choice.end :]
        draft = self._leaf(replace(leaf, text=frame))
        return re.sub(
            r"\{choice_[0-9]+\}",
            lambda name: phrases.get((name[0], is_oblique_after(draft[: name.start()])), ""),
            draft,
        )

    def _choice(self, leaf: Leaf, choice: Choice, before: str, after: str) -> str:
        text, head = leaf.text, leaf.text[choice.start : choice.head_end]
        count = leaf.count if choice.kind == SELECT else f"{{{choice.argument}_count}}"
        drafts = {}
        for selector, branch, form in self._branches(choice, "offset" in head):
            words, general = (before + _with_count(text, each, count) + after for each in (branch, choice.branch()))
            own = replace(leaf, text=general if is_only_singular(words, general, form, count) else words, count=count)
            own = replace(own, is_feminine=leaf.is_feminine or selector.lower() in _FEMININE)
            draft = self._message(own if choice.kind == SELECT else replace(own, form=form), "offset" not in head)
            drafts[selector] = draft if choice.kind == SELECT else _with_number_sign(draft, count, choice)
        lead = _shared(list(drafts.values()), _WORDS_BEFORE) if before else ""
        rests = [draft[len(lead) :] for draft in drafts.values()]
        tail = _shared([rest[::-1] for rest in rests], _WORDS_AFTER)[::-1] if after else ""
        branches = (f"{name} {{{rest.removesuffix(tail)}}}" for name, rest in zip(drafts, rests, strict=True))
        return f"{lead}{head} {' '.join(branches)}}}{tail}"

    def _branches(self, choice: Choice, has_offset: bool) -> Iterator[tuple[str, Branch, str]]:
        """The target's selectors, each with the branch that it is translated from and its plural form."""
        for branch in choice.branches:
            if choice.kind == SELECT or branch.selector.startswith("="):
                yield branch.selector, branch, ""
        if choice.kind == ORDINAL:
            yield "other", choice.branch(), ""
        elif choice.kind != SELECT:
            for form in self._forms:
                exact = () if has_offset or form not in _EXACTLY else (_EXACTLY[form],)
                yield form, self._model(choice, form, *exact), form if self.target == ARABIC else ""

    def _model(self, choice: Choice, *selectors: str) -> Branch:
        """Arabic's `other` has a singular noun, and only its `few` shows an engine the plural."""
        return choice.branch(*(("few",) if selectors == ("other",) and self.target != ARABIC else selectors))

    @property
    def _forms(self) -> tuple[str, ...]:
        return PLURAL_FORMS if self.target == ARABIC else ("one", "other")

    def _piped(self, text: str, choice: Choice) -> Iterator[str]:
        def body(branch: Branch, form: str) -> str:
            own = text[branch.body.start : branch.body.end]
            return self.translate(Leaf(own, form if self.target == ARABIC else "")).replace("|", "")

        # Symfony and Laravel know each language's forms. Vue, whose count is in single braces, knows only its own.
        if choice.kind == PIPES and not re.search(r"(?<!\{)\{(?:count|n)\}", text):
            yield from (body(self._model(choice, form), form) for form in self._forms)
            return
        for branch in choice.branches:
            is_interval = choice.kind == INTERVALS and branch.selector[0] in "{[]"
            ranges = _ranges(branch.selector) if is_interval and self.target == ARABIC else []
            *firsts, (_, form) = ranges or [("", "")]
            # The first interval that holds the count is taken, so the narrower ones go before the source's own.
            last = body(branch, form)
            drafts = [(interval, body(branch, own)) for interval, own in firsts]
            yield from (f"{interval} {draft}" for interval, draft in drafts if draft != last)
            yield text[branch.start : branch.body.start] + last


def _ranges(interval: str) -> list[tuple[str, str]]:
    """The parts of an interval that take different forms in Arabic."""
    low, high = interval_bounds(interval)
    parts = [(max(low, first), min(high, last), form) for form, (first, last) in _RANGES.items()]
    found = [(f"{{{a:g}}}" if a == b else f"[{a:g},{b:g}]", form) for a, b, form in parts if a <= b]
    return found if interval[0] != "{" or len(found) == 1 else []


def _unquoted(quoted: re.Match[str]) -> str:
    """Quoted syntax becomes a placeholder that is named for it."""
    return "'" if quoted[0] == "''" else f"{{quoted_{quoted[0].encode().hex()}}}"


def _with_count(text: str, branch: Branch, count: str) -> str:
    """The branch with a placeholder for its own `#`, which means something else anywhere else."""
    start, end = branch.body.start, branch.body.end
    signs = [sign for part in branch.parts if isinstance(part, Stretch) and count for sign in number_signs(text, part)]
    return edited(text[start:end], [(first - start, last - start, count) for first, last in signs])


def _with_number_sign(draft: str, count: str, choice: Choice) -> str:
    """ICU reads `#` as the count only directly inside the plural."""
    return "".join(
        draft[part.start : part.end].replace(count, f"{{{choice.argument}, number}}" if at % 2 else "#")
        for at, part in enumerate(parts_of(draft))
    )


def _shared(drafts: list[str], words: re.Pattern[str]) -> str:
    """The whole words with which they all begin, short of any markup, and never all of one."""
    found = words.match(drafts[0], 0, min(Prefix.similarity(drafts[0], draft[:-1]) for draft in drafts))
    return found[0] if found else ""
