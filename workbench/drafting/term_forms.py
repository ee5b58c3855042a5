"""The forms in which a term could take the place of the words that an engine chose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from workbench.language import english_stems
from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.agreement import agreement_of
from workbench.morphology.inflection.reinflection import in_form_of, reinflect, reinflections, with_features
from workbench.morphology.inflection.sources import ABSENT, ARTICLE
from workbench.morphology.morphemes import Role
from workbench.morphology.reading import Reading
from workbench.morphology.schemes.joining import with_proclitics
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import FATHATAN, KASHIDA, has_arabic

DEAREST = 3.5
"""The highest price of a form that is worth weighing."""

_AL, _ALIF, _WAW = map(to_arabic, ("Al", "A", "w"))
_PLURALS = [("(?<=[^aeiou])y$", "ies"), ("(?<=[^s])sis$", "ses"), ("(?<=[sxz])$|(?<=[cs]h)$", "es"), ("$", "s")]
_TENSES = {"ed": [("(?<=[^aeiou])y$", "ied"), ("e?$", "ed")], "ing": [("(?<=[^e])e$", "ing"), ("$", "ing")]}


@dataclass(frozen=True)
class Form:
    text: str
    price: float
    """How far it is from the form of the words that it replaces, in the units of an engine's score."""
    head: Reading | None = None


def forms_in_place(
    morphology: Morphology, term: str, language: str, source: str, replaced: str, readings: Sequence[Reading]
) -> list[Form]:
    """The cheapest first. `source` is what the term translates, and `readings` are those of the `replaced` words."""
    if language == ARABIC:
        forms = ArabicForms(morphology, term, source, readings).all()
    else:
        forms = english_forms(term, replaced) if language == ENGLISH else [Form(term, 0)]
    return sorted(forms, key=lambda form: form.price)


def english_forms(term: str, replaced: str) -> list[Form]:
    """As listed, in the plural, and in the tense of the words replaced."""
    first, space, rest = term.partition(" ")
    head, of, owner = term.partition(" of ")
    before, _, noun = head.rpartition(" ")
    if not noun.islower() or english_stems.bases(noun) != {english_stems.spelling(noun)}:
        return [Form(term, 0)]
    is_plural = any(map(is_english_plural, replaced.split()))
    plurals = _irregular().get(noun) or [_ended(noun, _PLURALS)]
    return [
        Form(term, is_plural),
        *(Form(f"{before} {plural}{of}{owner}".lstrip(), not is_plural) for plural in plurals),
        *(
            Form(_ended(first, rules) + space + rest, 0.5)
            for ending, rules in _TENSES.items()
            if replaced.partition(" ")[0].endswith(ending) and first not in _irregular()
        ),
    ]


def is_english_plural(word: str) -> bool:
    return word.endswith("s") and len(english_stems.bases(word)) > 1


class ArabicForms:
    """A term of one word inflects freely. In a phrase the first word does, and its adjectives follow it."""

    def __init__(self, morphology: Morphology, term: str, source: str, replaced: Sequence[Reading]) -> None:
        self._morphology = morphology
        self._term = term
        self._source = source.split()
        self._replaced = [reading for reading in replaced if reading.is_arabic]
        self._model = self._replaced[0] if self._replaced else None
        morphemes = self._model.morphemes if self._model else ()
        self._lead = [letters_of(each.form) for each in morphemes if each.role in (Role.CONJUNCTION, Role.PARTICLE)]
        self._first, *self._rest = term.split()

    def all(self) -> list[Form]:
        if not has_arabic(self._first[0]):
            letters = "".join(self._lead)
            return [Form(letters + KASHIDA * (letters not in ("", _WAW)) + self._term, 0)]
        head = min(self._morphology.readings(self._first), key=self._unlikeness)
        found = list(self._verbs(head) if head.pos == "verb" else self._nominals(head))
        # A verb's future prefix or "so that" cannot move onto a noun.
        lead = (
            self._lead if self._model and (self._model.pos == "verb") == (head.pos == "verb") else self._conjunction()
        )
        forms = [
            Form(_after(clitics, form), form.price + price, form.head)
            for form in [*found, Form(self._term, 4)]
            for clitics, price in ((lead, 0), (self._conjunction(), 3))
        ]
        return list({form.text: form for form in sorted(forms, key=lambda form: -form.price)}.values())

    def _conjunction(self) -> list[str]:
        return self._lead[:1] if self._model and self._model.prc2 not in ABSENT else []

    def _unlikeness(self, reading: Reading) -> tuple[bool, ...]:
        """Which of the first word's readings the termbase means."""
        meant = {base for word in self._source for base in english_stems.bases(word)}
        return (
            not reading.is_exact or any(getattr(reading, clitic) not in ABSENT for clitic in ("prc2", "prc1", "enc0")),
            meant.isdisjoint(english_stems.spelling(word) for sense in reading.senses for word in sense.split()),
            (reading.pos == "verb") != (self._model is not None and self._model.pos == "verb"),
            letters_of(reading.lex) != reading.spelling.removeprefix(_AL * (reading.prc0 == ARTICLE)),
        )

    def _verbs(self, head: Reading) -> Iterator[Form]:
        model = self._model if self._model and self._model.pos == "verb" else None
        like = model and in_form_of(self._morphology, head, with_features(model, {"prc2": "0", "prc1": "0"}))
        others = [
            (reinflect(self._morphology, head, asp=aspect, per="3", gen=gender, num="s"), 2.5 if like else 0)
            for aspect, gender in product("pi", "mf")
        ]
        for form, price in [(like, 0), *others]:
            if form:
                yield Form(" ".join([form.spelling, *self._rest]), price)

    def _nominals(self, head: Reading) -> Iterator[Form]:
        rest = [word.best for word in self._morphology.analyse(self._term)[1:]] if self._rest else []
        is_fixed = len(rest) != len(self._rest) or (head.pos == "noun_prop" and not head.is_guess)
        if is_fixed or (rest and head.prc0 == ARTICLE):
            yield Form(self._term, 0)
        if not is_fixed:
            may_be_adjective = bool(rest) and self._may_be_adjective(rest[0], head)
            yield from self._phrases(head, rest, 2 * (may_be_adjective and rest[0].rat != "r"))
            if may_be_adjective:
                yield from self._phrases(head, [with_features(rest[0], {"pos": "adj"}), *rest[1:]], 0.5)

    def _may_be_adjective(self, word: Reading, noun: Reading) -> bool:
        """The lexicon files many an adjective as a noun: one that agrees with its noun, and has both genders."""
        agrees = (word.pos, word.num, word.gen, word.prc0) == ("noun", "s", noun.gen, noun.prc0)
        return agrees and reinflect(self._morphology, word, gen="m" if word.gen == "f" else "f") is not None

    def _phrases(self, head: Reading, rest: Sequence[Reading], doubt: float) -> Iterator[Form]:
        model = self._model if self._model and self._model.pos != "verb" else None
        is_construct = bool(rest) and rest[0].pos.startswith("noun") and rest[0].prc1 in ABSENT
        state = "c" if is_construct or (model and model.stt == "c" and not rest) else "i"
        owners = self._owners(model, takes_pronoun=not is_construct)
        for (shape, shape_price), (owner, owner_price) in product(self._shapes(head, model), owners.items()):
            price = doubt + shape_price + owner_price
            article = ARTICLE if owner == ARTICLE and not is_construct else "0"
            pronoun = owner if owner.endswith("poss") else "0"
            for case, case_price in _cases(model) if price <= DEAREST else ():
                shaped = with_features(head, {"cas": case, "stt": state if owner == "0" else head.stt})
                for form in reinflections(self._morphology, shaped, **shape, prc0=article, enc0=pronoun)[:2]:
                    tail = self._tail(head, form, rest, owner != "0", is_construct)
                    yield Form(" ".join([_written(form), *tail]), price + case_price, form)

    def _owners(self, model: Reading | None, takes_pronoun: bool) -> dict[str, float]:
        """The ways to be definite or not, with their prices: nothing, the article, or a pronoun."""
        if model and model.enc0.endswith("poss"):
            return {model.enc0: 0, ARTICLE: 2, "0": 3} if takes_pronoun else {ARTICLE: 0, "0": 1.5}
        was_definite = any(each.prc0 == ARTICLE for each in self._replaced)
        return {"0": 1.5 * was_definite, ARTICLE: 1.5 * (not was_definite)}

    def _shapes(self, head: Reading, model: Reading | None) -> list[tuple[dict[str, str], float]]:
        """The numbers and genders to try, with their prices. A word that is listed in the plural stays in it."""
        if head.is_guess or head.num != "s":
            return [({}, 0)]
        was = {"gen": model.gen, "num": model.num} if model else {"gen": "u", "num": "u"}
        if head.pos.startswith("adj") or (model and model.pos.startswith("adj") and head.gen == "m"):
            shapes = [{"gen": "m", "num": "s"}, {"gen": "f", "num": "s"}, {"gen": "m", "num": "p"}, was]
            return [(shape, 1.5 * (shape != was)) for shape in shapes]
        meant = "p" if any(map(is_english_plural, self._source)) else "s"
        numbers = {"s", "p", was["num"]} & {"s", "d", "p"}
        return [({"num": number}, 1.5 * (number != was["num"]) + 2 * (number != meant)) for number in sorted(numbers)]

    def _tail(
        self, head: Reading, form: Reading, rest: Sequence[Reading], is_definite: bool, is_construct: bool
    ) -> Iterator[str]:
        """A construct is made definite by its last noun, and any other phrase by its noun and every adjective."""
        follows = True
        for reading, after in zip(rest, [*rest[1:], None], strict=False):
            is_adjective = reading.pos.startswith("adj")
            follows &= reading.is_arabic and reading.prc1 in ABSENT and (is_adjective or reading.pos == "noun")
            changes = agreement_of(form) if is_adjective and not is_construct else {}
            is_listed_as_definite = reading.prc0 == ARTICLE and head.prc0 != ARTICLE
            if not is_listed_as_definite and (is_adjective or after is None or not after.pos.startswith("noun")):
                changes["prc0"] = ARTICLE if is_definite else "0"
            case = {"cas": "g" if is_construct else form.cas}
            new = reinflect(self._morphology, with_features(reading, case), **changes) if follows and changes else None
            yield _written(new) if new else reading.word


def _after(clitics: Sequence[str], form: Form) -> str:
    """The article is given apart, since l+ takes its alif away."""
    has_article = form.text.startswith(_AL) and (form.head is None or form.head.prc0 == ARTICLE)
    return (
        with_proclitics([*clitics, _AL], form.text[len(_AL) :]) if has_article else with_proclitics(clitics, form.text)
    )


def _cases(model: Reading | None) -> list[tuple[str, float]]:
    if model and model.prc1.endswith("_prep"):
        return [("g", 0)]
    return [(case, float(case != (model.cas if model and model.cas in "nag" else "g"))) for case in "gan"]


def _written(form: Reading) -> str:
    return form.spelling + FATHATAN * (form.spelling.endswith(_ALIF) and FATHATAN in form.diac)


def _ended(word: str, rules: list[tuple[str, str]]) -> str:
    return next(re.sub(pattern, ending, word, count=1) for pattern, ending in rules if re.search(pattern, word))


@cache
def _irregular() -> dict[str, list[str]]:
    return {base: forms.split() for base, forms in resource_rows("terms/english.tsv")}
