"""Making a sentence agree with a noun phrase that takes another's place: adjectives, relatives, verbs and pronouns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workbench.language.english_roles import Role
from workbench.language.letters import TA_MARBUTA, YA, letters_of
from workbench.language.small_words import small_words
from workbench.language.splicing import Edit
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.choices import written_like
from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.inflection.shapes import (
    Shape,
    agreement_with,
    is_nominal,
    lead_of,
    may_be_adjective,
    without_lead,
)
from workbench.morphology.inflection.sources import ABSENT, ARTICLE
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.text.buckwalter import to_arabic

_SERIES = {
    word: series
    for words in (
        "Al*y Alty Al*yn",
        "hw hy hm",
        "h*A h*h h&lA'",
        "*lk tlk >wl}k",
        "|xr >xrY |xryn",
        "Al|xr Al>xrY Al|xryn",
        "Al>wl Al>wlY Al>wA}l",
    )
    for series in [to_arabic(words).split()]
    for word in series
}
"""The masculine, the feminine and the plural of the words that inflect irregularly."""
_FEMININE_ANY = to_arabic(">yp")
_BEFORE_A_VERB = ("part_neg", "part_verb", "part_fut", "conj", "conj_sub")
_ENDS = frozenset(".;:!?\N{ARABIC SEMICOLON}\N{ARABIC QUESTION MARK}")


def in_gender(word: AnalysedWord, gender: str, number: str = "s") -> str | None:
    """A demonstrative, a relative or a pronoun in that gender, without its clitics. None for any other word."""
    own = without_lead(word)
    return _SERIES[own][2 if number == "p" else gender == "f"] if own in _SERIES and number != "d" else None


@dataclass(frozen=True)
class Concord:
    """`words[first : last + 1]` had the `old` shape, and give way to a phrase of the `new` one whose noun is `head`.

    `role` is the phrase's in the English, which alone tells a subject from an object.
    """

    morphology: Morphology
    words: Sequence[AnalysedWord]
    first: int
    last: int
    old: Shape
    new: Shape
    head: Reading
    role: Role

    def edits(self) -> list[Edit]:
        edits, after = self._adjectives()
        edits += self._numeral()
        if self.first and self._gender == "m" and without_lead(before := self.words[self.first - 1]) == _FEMININE_ANY:
            edits.append((before.start, before.end, letters_of(before.text).removesuffix(TA_MARBUTA)))
        if self._was != self._gender and self.old.number != "d":
            edits += self._clause(after)
        return [edit for edit in edits if letters_of(edit[2]) != letters_of(self._text_at(edit[0]))]

    @property
    def _was(self) -> str:
        return agreement_with(self.words[self.first].best)[0]

    @property
    def _gender(self) -> str:
        return agreement_with(self.head)[0]

    @property
    def _is_present(self) -> bool:
        return self.role.verb is not None and not self.role.verb.tag.endswith("D")

    def _text_at(self, start: int) -> str:
        return next(word.text for word in self.words if word.start == start)

    def _adjectives(self) -> tuple[list[Edit], int]:
        """Also where the phrase ends. An adjective that could be its owner's is left to it."""
        edits: list[Edit] = []
        at, owners = self.last + 1, set[str]()
        is_definite = self.old.is_definite
        while self.old.has_owner and not is_definite and at < len(self.words) and self._is_bare(at):
            owner = self.words[at].best
            owners.add(agreement_with(owner)[0])
            at, is_definite = at + 1, owner.prc0 == ARTICLE or owner.enc0 not in ABSENT
        start = at
        while at < len(self.words) and may_be_adjective(word := self.words[at]):
            if (word.best.prc0 == ARTICLE) != is_definite or (word.best.prc2 not in ABSENT and at == start):
                break
            if word.best.gen == self._was and self._was not in owners:
                now = is_definite if self.old.has_owner else self.new.is_definite
                edits.append(self._adjective(word, now, self.new.case))
            elif not owners:
                break
            at += 1
        return edits, at

    def _adjective(self, word: AnalysedWord, is_definite: bool, case: str) -> Edit:
        gender, number = agreement_with(self.head)
        if irregular := in_gender(word, gender, number):
            return word.start, word.end, "".join(lead_of(word.best)) + irregular
        was_definite = word.best.prc0 == ARTICLE
        if (word.best.gen, word.best.num, was_definite) == (gender, number, is_definite):
            return word.start, word.end, word.text
        singular = reinflect(self.morphology, word.best, num="s", gen="m", prc2="0", prc0="0") or word.best
        listed = singular.stem.letters if singular.num == "s" else singular.spelling
        shape = Shape(lead_of(word.best), is_definite, number=number, case=case, gender=gender)
        return word.start, word.end, NounPhrase(self.morphology, listed, is_person=number == "p").written(shape)[0]

    def _numeral(self) -> list[Edit]:
        """From three to ten, a numeral has the other gender than the singular of what it counts."""
        word = self.words[self.first - 1] if self.first and self.new.number == "p" and not self.new.lead else None
        own = without_lead(word).removesuffix(TA_MARBUTA) if word else ""
        if not word or own not in small_words("ar three to ten") or self.words[self.first].best.gen == self.head.gen:
            return []
        own = own + YA if own + YA in small_words("ar three to ten") else own
        return [(word.start, word.end, "".join(lead_of(word.best)) + own + TA_MARBUTA * (self.head.gen != "f"))]

    def _is_bare(self, at: int) -> bool:
        best = self.words[at].best
        return (is_nominal(best) or best.pos == "pron_dem") and not lead_of(best)

    def _clause(self, after: int) -> Iterator[Edit]:
        if after < len(self.words) and self.words[after].best.pos == "pron_rel" and not self.old.has_owner:
            yield from self._relative(after)
        if not self.role.verb:
            return
        before = self.first - 1
        while before >= 0 and self.words[before].best.pos in ("pron_dem", "noun_quant"):
            before -= 1
        verb = None if before < 0 or self.new.lead else self._verb(self.words[before])
        is_governed = before >= 0 and not self.new.lead and self.words[before].best.pos in ("verb", "noun")
        if verb:
            yield verb
        elif is_governed and self.words[before].best.pos == "noun":
            return
        yield from self._predicates(after, is_awaited=not is_governed)

    def _relative(self, at: int) -> Iterator[Edit]:
        """The relative, and the pronoun that resumes it, or else the verb whose subject it is."""
        if (relative := in_gender(self.words[at], self._gender)) and self.words[at].best.gen == self._was:
            yield self.words[at].start, self.words[at].end, relative
            clause = self.words[at + 1 : at + 4]
            edits = (next(filter(None, map(change, clause)), None) for change in (self._pronoun, self._verb))
            yield from list(filter(None, edits))[:1]

    def _predicates(self, after: int, is_awaited: bool) -> Iterator[Edit]:
        """The first predicate if it is still to come, and those that are joined to it."""
        is_joined, has_rival = False, False
        for at, word in enumerate(self.words[after:], after):
            best = word.best
            if word.text in _ENDS or (best.pos == "pron_rel" and not is_awaited):
                return
            is_joined = (is_joined or best.prc2 not in ABSENT or best.pos == "conj") and self.role.is_only_subject
            is_due = is_awaited or is_joined
            is_predicate = may_be_adjective(word) and best.prc0 != ARTICLE and not self._qualifies(at)
            if is_due and best.pos == "verb":
                yield from filter(None, [self._verb(word)])
                is_awaited = bool(self._is_copula(best))
            elif is_due and is_predicate and best.gen == self._was:
                yield self._adjective(word, False, "a" if self._follows_copula(at) else "n")
                is_awaited = False
            elif is_due and best.pos == "pron" and (pronoun := in_gender(word, self._gender)):
                yield word.start, word.end, "".join(lead_of(best)) + pronoun
                is_awaited = False
            elif self.role.is_only_subject and not has_rival:
                yield from filter(None, [self._pronoun(word)])
            is_joined &= best.pos in _BEFORE_A_VERB
            has_rival |= best.pos == "noun" and best.prc0 == ARTICLE and agreement_with(best)[0] == self._was

    def _qualifies(self, at: int) -> bool:
        before = self.words[at - 1].best
        is_indefinite = before.prc0 != ARTICLE and before.enc0 in ABSENT and before.pos == "noun"
        return at - 1 > self.last and is_indefinite and letters_of(before.word) != to_arabic("gyr")

    def _follows_copula(self, at: int) -> bool:
        return any(self._is_copula(word.best) for word in self.words[max(0, self.first - 1) : at])

    def _is_copula(self, reading: Reading) -> bool:
        return reading.pos == "verb" and letters_of(reading.lex).partition("-")[0] in small_words("ar copula")

    def _verb(self, word: AnalysedWord) -> Edit | None:
        if word.best.pos != "verb" or without_lead(word) in small_words("ar impersonal"):
            return None
        readings = (
            each
            for each in word.readings
            if (each.lemma_id, each.asp, each.vox) == (word.best.lemma_id, word.best.asp, word.best.vox)
        )
        verb = next((each for each in readings if (each.per, each.gen, each.num) == ("3", self._was, "s")), None)
        form = verb and reinflect(self.morphology, verb, gen=self._gender)
        # What looks like the past of a form with ta- may be a feminine present that already agrees.
        if (
            any((each.asp, each.per, each.gen) == ("i", "3", self._gender) for each in word.readings[:6])
            and word.best.asp == "p"
            and self._is_present
        ):
            return None
        return (word.start, word.end, written_like(form, word.text)) if form else None

    def _pronoun(self, word: AnalysedWord) -> Edit | None:
        is_ours = word.best.enc0.startswith(f"3{self._was}s")
        form = reinflect(self.morphology, word.best, enc0=f"3{self._gender}s") if is_ours else None
        return (word.start, word.end, written_like(form, word.text)) if form else None
