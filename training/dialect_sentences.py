"""Dialect sentences made by rule from Standard ones, by reading the lists in resources/dialect backwards."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from random import Random

from workbench.dialect.glossary import Glossary, Kind
from workbench.dialect.identification import Dialect, arabic_keys
from workbench.language.clitics import ARTICLE
from workbench.text.script import fold, has_arabic

Words = list[str]

_PERSONS = "يتنا"
_AFFIXED = 1200
# What stands before a verb in the present and the future, and round one that is negated.
_PRESENT = {"egyptian": ["ب", ""], "levantine": ["ب", "ب", "عم ", "عم ب", ""], "gulf": [""], "maghrebi": ["ك", "", ""]}
_FUTURE = {"egyptian": ["ه", "ه", "ح"], "levantine": ["رح ", "ح"], "gulf": ["ب", "راح "], "maghrebi": ["غادي ", "غ"]}
_NEGATED = {"egyptian": ["م_ش", "ما_ش"], "levantine": ["ما _"], "gulf": ["ما _"], "maghrebi": ["ما _ش", "ما_ش"]}
_THIS = {"egyptian": ["ال_ ده", "ال_ دي"], "levantine": ["هال_"], "gulf": ["هال_"], "maghrebi": ["هاد ال_"]}
_OBJECTS = ("", "", "", "ك", "ها", "ني", "هم", "ه")
_DATIVES = ("لي", "لك", "لنا", "لها", "لهم")


class Speaker:
    """One dialect's way of saying things. All words are folded."""

    def __init__(self, dialect: Dialect, verb_stems: Collection[str], random: Random) -> None:
        self._dialect, self._verb_stems, self._random = dialect, verb_stems, random
        self._entries = [
            (kind, entry) for kind, entry in Glossary() if entry.suits([dialect]) and has_arabic(entry.form)
        ]
        self._forms: dict[tuple[Kind, str], list[str]] = defaultdict(list)
        for kind, entry in self._entries:
            standard = fold(entry.standard)
            self._forms[kind, standard[1:] if kind is Kind.PRESENT else standard].append(fold(entry.form))

    def said(self, words: Sequence[str]) -> Words:
        """A Standard sentence, with most of the words that the dialect has its own for replaced."""
        said, at = [], 0
        while at < len(words):
            pair = self._pair(*words[at : at + 2]) if at + 1 < len(words) else None
            said.append(pair or self._word(words[at]))
            at += 2 if pair else 1
        return " ".join(said).split()

    def vocabulary(self) -> Iterator[Words]:
        """Each listed word, in some of its inflections, and Standard verbs with the dialect's affixes."""
        choice = self._random.choice
        for kind, entry in self._entries:
            for _ in range(4 if entry.dialect else 2):
                form = fold(entry.form)
                if kind is Kind.NOUN:
                    form = choice(["", ARTICLE]) + form
                elif kind in (Kind.PAST, Kind.PRESENT):
                    form = self._inflected(form, kind)
                yield arabic_keys(choice(["", "", "", "و"]) + form)
        for stem in self._random.choices(sorted(self._verb_stems), k=_AFFIXED):
            if (verb := self._inflected(stem, Kind.PRESENT))[0] not in _PERSONS:
                yield verb.split()

    def _inflected(self, stem: str, kind: Kind) -> str:
        choice = self._random.choice
        if kind is Kind.PAST:
            verb = stem + choice(["", "ت", "ت", "نا", "و", "تي"])
        else:
            plural = "ون" if self._dialect is Dialect.GULF else "و"
            verb = self._present(choice(_PERSONS), stem, choice([_PRESENT, _FUTURE])) + choice(["", "", plural])
        verb += choice(_OBJECTS + _DATIVES * (self._dialect is not Dialect.GULF))
        return self._negated(verb) if " " not in verb and self._random.random() < 0.3 else verb

    def _pair(self, first: str, second: str) -> str | None:
        if listed := self._listed(Kind.WORD, f"{first} {second}"):
            return listed
        if first in ("هذا", "هذه") and second.startswith(ARTICLE):
            return self._random.choice(_THIS[self._dialect]).replace("_", second[2:])
        if first == "علي" and second.startswith(ARTICLE) and self._dialect is Dialect.LEVANTINE:
            return "ع" + second
        if first in ("لا", "لم", "ان") and self._is_verb(second):
            stem = self._listed(Kind.PRESENT, second[1:]) or second[1:]
            verb = self._present(second[0], stem, _PRESENT) if first == "لا" else second[0] + stem
            return verb if first == "ان" else self._negated(verb)
        return None

    def _word(self, word: str) -> str:
        if listed := self._listed(Kind.WORD, word) or self._listed(Kind.NOUN, word):
            return listed
        if word.startswith(ARTICLE) and (listed := self._listed(Kind.NOUN, word[2:])):
            return ARTICLE + listed
        for verb, aspects in ((word, _PRESENT), (word.removeprefix("س"), _FUTURE)):
            if self._is_verb(verb):
                stem = self._listed(Kind.PRESENT, verb[1:]) or verb[1:]
                return self._listed(Kind.PARTICIPLE, "ي" + verb[1:]) or self._present(verb[0], stem, aspects)
        return word

    def _is_verb(self, word: str) -> bool:
        return len(word) > 3 and word[0] in _PERSONS and word[1:] in self._verb_stems

    def _present(self, person: str, stem: str, aspects: dict[str, list[str]]) -> str:
        aspect = self._random.choice(aspects[self._dialect])
        if person == "ا" and self._dialect is Dialect.MAGHREBI:
            person = "ن"
        if person == "ن" and aspect == "ب" and self._dialect is Dialect.LEVANTINE:
            aspect = self._random.choice("مب")
        return aspect + ("" if person == "ا" and aspect.endswith(("ب", "ه", "ح")) else person) + stem

    def _negated(self, verb: str) -> str:
        return self._random.choice(_NEGATED[self._dialect]).replace("_", verb)

    def _listed(self, kind: Kind, standard: str) -> str | None:
        forms = self._forms.get((kind, standard))
        return self._random.choice(forms) if forms and self._random.random() < 0.8 else None
