"""Putting a listed word or phrase in the place of others, in their form, and making the sentence agree.

Terms, learned corrections, the dictionary's suggestions and Replace all come this way. No edits means that no form is
sure to fit.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from workbench.drafting.substitution import replacing
from workbench.drafting.term_forms import arabic_verb
from workbench.language.english_classes import WordClass
from workbench.language.english_roles import Role
from workbench.language.letters import LAM, letters_of
from workbench.language.small_words import small_words
from workbench.language.splicing import Edit, are_apart
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection import sources
from workbench.morphology.inflection.concord import Concord, in_gender
from workbench.morphology.inflection.government import after, governed_by, has_had_its_subject, regoverned
from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.inflection.shapes import (
    Shape,
    agreement_with,
    is_nominal,
    is_numeral,
    lead_of,
    may_be_adjective,
    may_be_owner,
    shape_of,
    without_lead,
)
from workbench.morphology.inflection.verbal_nouns import listed_verb, verbal_noun_of
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.script import KASHIDA
from workbench.text.spans import Span


@dataclass(frozen=True)
class Usage:
    """What the source says of the phrase. What it leaves unsaid is taken from the words that are replaced."""

    meaning: str = ""
    """The source's words, as listed."""
    word_class: WordClass = WordClass.NOUN
    is_plural: bool | None = None
    """Whether the source has in the plural what is listed in the singular."""
    is_defined: bool = False
    role: Role = field(default_factory=Role)
    keeps_shape: bool = False
    """Whether the words that it replaces are sound, as a translator's are, so that their article and case stand."""


def into_arabic(
    morphology: Morphology, draft: str, words: Sequence[AnalysedWord], span: Span, listed: str, usage: Usage
) -> list[Edit]:
    """`words` are the draft's. The first edit is the phrase's own."""
    inside = [at for at, word in enumerate(words) if span[0] <= word.start < span[1]]
    if not inside or not listed.strip():
        return []
    old = words[inside[0]].best
    governed = ""
    if usage.word_class is WordClass.VERB:
        head, space, rest = listed.partition(" ")
        verb, takes_preposition = (
            listed_verb(morphology, head),
            bool(rest) and morphology.readings(rest)[0].pos == "prep",
        )
        if old.pos == "verb":
            form = verb and arabic_verb(morphology, verb, words, inside[0])
            if not form:
                return []
            if rest and not takes_preposition:
                is_free = has_had_its_subject(words, inside[0]) and old.enc0 in sources.ABSENT
                return [(*span, form + space + rest)] * is_free
            others = regoverned(morphology, words, inside[0], rest.rstrip(KASHIDA))
            return [] if others is None else [(*span, form), *others]
        # "The amounts deducted" has a participle, in whose place no verbal noun can stand.
        before = words[inside[0] - 1].best if inside[0] else None
        if before and before.pos == "noun" and before.prc0 == old.prc0 == sources.ARTICLE:
            return []
        is_noun = is_nominal(morphology.readings(head)[0]) and morphology.readings(head)[0].pos != "adj"
        if not (noun := head if is_noun or not verb else verbal_noun_of(morphology, verb)):
            return []
        listed, governed = (noun, rest.rstrip(KASHIDA)) if takes_preposition else (noun + space + rest, "")
    elif old.pos == "verb" and not old.is_guess:
        return []
    return _Nominal(morphology, draft, words, inside[0], inside[-1], usage, governed).edits(listed)


@dataclass(frozen=True)
class _Nominal:
    morphology: Morphology
    draft: str
    words: Sequence[AnalysedWord]
    first: int
    last: int
    usage: Usage
    governed: str
    """The preposition that the phrase is listed with."""

    def edits(self, listed: str) -> list[Edit]:
        words, usage, old = self.words, self.usage, shape_of(self.words, self.first, self.last)
        following = words[self.last + 1 : self.last + 2]
        if (
            usage.role.has_of
            and not old.pronoun
            and any(may_be_owner(each) and not may_be_adjective(each) for each in following)
        ):
            old = replace(old, has_owner=True, is_definite=False)
        elif (
            usage.role.is_definite is False
            and not usage.role.modifies
            and old.has_owner
            and not usage.role.has_of
            and not usage.role.is_modified
        ):
            old = replace(old, has_owner=False)
        is_person = usage.meaning.lower() in small_words("en party") or (
            words[self.first].best.rat == "r" and old.number == "p"
        )
        phrase = NounPhrase(self.morphology, listed, usage.meaning, is_person)
        shape = self._shape(old, phrase)
        owner = self._next_word(old, phrase)
        if owner and old.has_owner:
            shape = replace(
                shape, has_owner=False, is_definite=usage.role.is_definite is not False and not self._is_counted
            )
        span = words[self.first].start, words[self.last].end
        if listed in small_words("ar never indefinite"):
            shape = replace(shape, is_definite=True, number="s", has_owner=False, pronoun="")
            if self._before() in small_words("ar before an indefinite"):
                shape, span = (
                    replace(shape, lead=lead_of(words[self.first - 1].best)),
                    (words[self.first - 1].start, span[1]),
                )
        text, head = phrase.written(shape)
        if not words[self.first].best.is_arabic or phrase.is_fixed:
            return [replacing(self.draft, span, text, "ar"), *owner]
        edits = self._with_demonstrative(span, phrase, shape, head) or [(*span, text)]
        edits += owner
        if usage.word_class is not WordClass.ADJECTIVE:
            others = Concord(self.morphology, words, self.first, self.last, old, shape, head, usage.role).edits()
            edits += [edit for edit in dict.fromkeys(others) if all(are_apart(edit, own) for own in edits)]
        return edits

    def _before(self) -> str:
        return without_lead(self.words[self.first - 1]) if self.first else ""

    @property
    def _is_counted(self) -> bool:
        """After a number, "any" or "each", the draft knows best whether the noun is definite, and its number."""
        before = self.words[self.first - 1].best if self.first else None
        is_number = before is not None and (before.pos in ("noun_num", "digit") or is_numeral(before))
        return is_number or self._before() in small_words("ar before an indefinite") or self._before() == ")"

    def _shape(self, old: Shape, phrase: NounPhrase) -> Shape:
        usage, role, was = self.usage, self.usage.role, self.words[self.first].best
        if usage.word_class is WordClass.ADJECTIVE:
            return replace(old, gender=was.gen if was.gen in ("m", "f") else "", has_owner=False)
        is_part = self._before() in small_words("ar before a part") and (old.number == "d" or role.is_definite is False)
        number, is_pair = old.number, role.determiner is not None and role.determiner.text in ("two", "both")
        if usage.is_plural is not None and not is_part and not (self._is_counted and usage.is_plural):
            number = "s" if not usage.is_plural else "d" if old.number == "d" or is_pair else "p"
        if usage.keeps_shape:
            return replace(old, number=number)
        is_definite = old.is_definite
        if not (self._is_counted or old.has_owner):
            is_pointed = role.determiner is not None and role.is_definite is True and role.determiner.tag != "DPS"
            # A phrase without a determiner, as in "constitutes Force Majeure", may be either.
            is_open = " " in usage.meaning and not was.is_guess and not role.modifies and not role.verb
            is_named = phrase.is_definite and (usage.is_defined or phrase.has_article) and role.determiner is None
            is_definite |= (is_named and not is_open) or (is_pointed and (role.is_owner or not role.modifies))
            is_definite &= not (
                role.determiner and role.determiner.text in ("a", "an") and not role.modifies and not is_part
            )
        if role.determiner and role.determiner.text in ("any", "each", "every") and number == "s":
            is_definite &= role.modifies or self._before() not in small_words("ar before an indefinite")
        case = old.case
        if role.verb and self._is_subject(was):
            case = "a" if self._before() in small_words("ar before an accusative") else "n"
        elif case == "n" and role.governor:
            case = "g"
        # An engine is apt to write "his works" for "the Works".
        is_the = usage.is_defined and role.determiner is not None and role.determiner.text == "the" and not role.has_of
        return replace(
            old,
            number=number,
            is_definite=is_definite or bool(old.pronoun),
            case=case,
            pronoun=old.pronoun * (not is_the),
        )

    def _is_subject(self, was: Reading) -> bool:
        before = self.words[self.first - 1].best if self.first else None
        is_free = not before or before.pos in ("verb", "punc", "conj", "conj_sub", "verb_pseudo", "pron_dem")
        return is_free and was.prc1 in sources.ABSENT

    def _next_word(self, old: Shape, phrase: NounPhrase) -> list[Edit]:
        """The preposition before what was the old word's owner, where the new one can have none or governs its own."""
        if self.last + 1 == len(self.words):
            return []
        word = self.words[self.last + 1]
        governed = self.governed or governed_by(letters_of(phrase.head.lex))
        is_object = self.usage.role.has_of or self.usage.word_class is WordClass.VERB
        is_object &= not phrase.is_construct and word.best.rat != "r"
        had_li = lead_of(word.best) == (LAM,)
        if governed and is_object and (old.has_owner or had_li):
            preposition = governed
        elif old.has_owner and not phrase.takes_owner:
            preposition = LAM
        else:
            return []
        # A preposition that stands alone leaves the word free for a term of its own.
        if len(preposition) > 1 and not had_li:
            return [(word.start - 1, word.start, f" {preposition} ")]
        return [(word.start, word.end, after(preposition, word))]

    def _with_demonstrative(self, span: Span, phrase: NounPhrase, shape: Shape, head: Reading) -> list[Edit]:
        """A demonstrative agrees with its noun. It cannot stand before a construct, and follows it."""
        word = self.words[self.first - 1] if self.first else None
        if not word or word.best.pos != "pron_dem" or shape.lead or not shape.is_definite:
            return []
        gender, number = agreement_with(head)
        own = in_gender(word, gender, number)
        if not own:
            return []
        if not phrase.is_construct:
            return [(*span, phrase.written(shape)[0]), (word.start, word.end, "".join(lead_of(word.best)) + own)]
        return [(word.start, span[1], f"{phrase.written(replace(shape, lead=lead_of(word.best)))[0]} {own}")]
