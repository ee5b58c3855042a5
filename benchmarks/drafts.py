"""First drafts against the bare model: quality and cost, numbers, placeholders, codes, terms and names.

`--every` takes every Nth sentence of each set, and every 20 Nth name.
"""

import json
import random
import re
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import product
from typing import TypeVar

import sacrebleu

from benchmarks import draft_terms
from benchmarks.corpora import DIRECTIONS, lines, unseen_sets
from benchmarks.harness import command_line, fresh_home, report, run
from workbench.assist.out_of_vocabulary import name_spellings
from workbench.drafting.code_placement import place_codes, with_codes
from workbench.drafting.drafts import machine_translations
from workbench.language.names import transliterations
from workbench.progress import unreported
from workbench.service.workspace import Workspace
from workbench.text.codes import code_faults
from workbench.text.languages import ENGLISH, LanguagePair
from workbench.text.script import fold, western_digits
from workbench.text.tagged import Code, CodeKind, TaggedText
from workbench.text.words import words

_Result = TypeVar("_Result")
_PLACEHOLDERS = ("%s", "%1$s", "{0}", "{name}", "{{user}}", "%(count)d", "https://example.org/a?b=1")


class Trial:
    """One test set in one direction."""

    def __init__(self, workspace: Workspace, name: str, pairs: Sequence[tuple[str, str]], languages: LanguagePair):
        self.workspace, self.set, self.pairs, self.languages = workspace, name, pairs, languages
        self.name = f"{name} {languages}"
        self.step = 1 if languages.source == ENGLISH else -1
        self.sources, self.references = (
            list(side) for side in zip(*(pair[:: self.step] for pair in pairs), strict=True)
        )
        self.engine = workspace.engines.engine(languages)
        self.drafts, self.seconds = _timed(lambda: machine_translations(self.engine, self.sources, languages))
        self.chance = random.Random(7)

    def chrf(self, texts: Sequence[str]) -> float:
        return sacrebleu.corpus_chrf(texts, [self.references]).score

    def whole(self) -> None:
        # A new engine, since one remembers its searches.
        self.workspace.engines.close()
        engine = self.workspace.engines.engine(self.languages)
        bare, bare_seconds = _timed(lambda: engine.translate(self.sources, self.languages))
        report(
            f"{self.name}: chrF above the bare model's {self.chrf(bare):.2f}",
            self.chrf(self.drafts) - self.chrf(bare),
            least=-0.3,
        )
        report(f"{self.name}: CPU time beside the bare model's", self.seconds / bare_seconds, "times")
        for kind, texts in (("bare", bare), ("drafts", self.drafts)):
            lacking = [(a, b) for a, b in zip(self.sources, texts, strict=True) if _digits(a) - _digits(b)]
            options = "--from", self.languages.source, "--to", self.languages.target
            checked = run("check", "-", "--json", *options, text="".join(f"{a}\t{b}\n" for a, b in lacking)).output
            lost = sum(
                any("number" in each["rule"] for each in json.loads(line)["findings"]) for line in checked.splitlines()
            )
            report(f"{self.name}: {kind}, of {len(lacking)} without a number's digits, checks flag", lost)

    def codes(self) -> None:
        marked = [self._with_placeholder(source) for source in self.sources]
        drafts = machine_translations(self.engine, [text for text, _ in marked], self.languages)
        intact = sum(draft.count(mark) == 1 for (_, mark), draft in zip(marked, drafts, strict=True))
        report(f"{self.name}: of {len(marked)} placeholders, intact", 100 * intact / len(marked), "%", least=100)
        sources = list(map(self._with_codes, self.sources))
        placed = with_codes(self.engine, sources, self.drafts, self.languages, unreported)
        sound = sum(not code_faults(*pair) for pair in zip(sources, placed, strict=True))
        report(
            f"{self.name}: of {len(sources)} pairs of codes, well formed", 100 * sound / len(sources), "%", least=100
        )
        by_position = [place_codes(source, draft, {}) for source, draft in zip(sources, self.drafts, strict=True)]
        verdicts = [own for own in map(self._verdicts, sources, placed, by_position) if own]
        for name, own in zip(
            (f"of {len(verdicts)} judged, round the right words", "  without the engine's help"),
            zip(*verdicts, strict=True),
            strict=True,
        ):
            report(f"{self.name}: {name}", 100 * sum(own) / len(own), "%")

    def terms(self) -> None:
        revised = draft_terms.measure(self.workspace, self.set, self.pairs, self.drafts, self.languages)
        report(f"{self.name}: chrF gained from the terms", self.chrf(revised) - self.chrf(self.drafts))

    def _with_placeholder(self, source: str) -> tuple[str, str]:
        word, mark = self.chance.choice(words(source)), self.chance.choice(_PLACEHOLDERS)
        return f"{source[: word.start]} {mark} {source[word.end :]}".replace("  ", " ").strip(), mark

    def _with_codes(self, source: str) -> TaggedText:
        found = words(source)
        first = self.chance.randrange(len(found))
        phrase = found[first : first + self.chance.randint(1, 4)]
        return TaggedText(
            source, ((phrase[0].start, Code(CodeKind.OPEN, 1)), (phrase[-1].end, Code(CodeKind.CLOSE, 1)))
        )

    def _verdicts(self, source: TaggedText, *drafts: TaggedText) -> list[bool]:
        """By the lexicon's glosses, which placing never sees: the codes enclose each word that translates one of the
        phrase, none that translates another, and at most twice its words and one. Empty if none is glossed."""
        sides = (source.text, drafts[0].text)[:: self.step]
        links = [
            (link.english, link.arabic)[:: self.step]
            for link in draft_terms.glossed_links(self.workspace.morphology, *sides)
        ]
        inside = [_encloses(source, given.start) for given, _ in links]
        return [
            inside == [_encloses(draft, word.start) for _, word in links] and _size(draft) <= 2 * _size(source) + 1
            for draft in drafts
            if any(inside)
        ]


def _encloses(tagged: TaggedText, offset: int) -> bool:
    return tagged.codes[0][0] <= offset < tagged.codes[1][0]


def _size(tagged: TaggedText) -> int:
    return sum(_encloses(tagged, word.start) for word in words(tagged.text))


def _digits(text: str) -> set[str]:
    return set(re.findall(r"\d+", re.sub(r"(?<=\d)[,،٬](?=\d{3})", "", western_digits(text))))


def _timed(work: Callable[[], _Result]) -> tuple[_Result, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def names(workspace: Workspace, every: int) -> None:
    """ANETAC writes no hamza on an alif, so spellings are compared folded."""
    table = map(str.split, lines("morphology/anetac/EN-AR-Named-entities.txt.xz"))
    pairs = [row[1:] for row in table if len(row) == 3][:: 20 * every]
    ways = {"by sound": transliterations, "known first": lambda name: name_spellings(workspace.morphology, name)}
    for direction, step in (("into Arabic", 1), ("from Arabic", -1)):
        for way, spell in ways.items():
            found = [
                ([fold(each) for each in spell(name)], fold(wanted))
                for name, wanted in (pair[::step] for pair in pairs)
            ]
            for top in (1, 5):
                right = sum(wanted in spellings[:top] for spellings, wanted in found)
                report(f"ANETAC, {len(pairs)} names {direction}, {way}: top {top}", 100 * right / len(pairs), "%")


def main() -> None:
    options = command_line(names, Trial.whole, Trial.codes, Trial.terms, every=1)
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        if names in options.parts:
            options.parts.remove(names)
            names(workspace, options.every)
        for (name, pairs), languages in product(unseen_sets().items(), DIRECTIONS) if options.parts else ():
            trial = Trial(workspace, name, pairs[:: options.every], languages)
            for part in options.parts:
                part(trial)


if __name__ == "__main__":
    main()
