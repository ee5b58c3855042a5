"""Dealing translations to judges, and the key that only the organiser holds."""

import json
import random
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from workbench.errors import UserError
from workbench.evaluation.trial import Trial
from workbench.research.ratings.pack import (
    USUAL_SEGMENTS,
    Answer,
    Item,
    Pack,
    answers_from_json,
    as_json,
    understanding,
)
from workbench.storage.files import read_file, write_file

JUDGES_AN_ITEM = 2
MAX_JUDGES = 200


class Card(NamedTuple):
    """One system's translation of one segment, as dealt to one judge."""

    id: str
    system: str
    segment: int


@dataclass(frozen=True)
class Campaign:
    id: str
    name: str
    trial: Trial
    hands: Mapping[str, Sequence[Card]]
    answers: Mapping[str, Answer] = field(default_factory=dict)
    """By card."""

    @classmethod
    def read(cls, path: Path) -> "Campaign":
        with understanding(UserError("{path}: the campaign is damaged.", path=path)):
            stored = json.loads(read_file(path))
            trial = Trial.from_json(stored["trial"])
            hands = {judge: [Card(*card) for card in hand] for judge, hand in stored["hands"].items()}
            return cls(stored["id"], stored["name"], trial, hands, answers_from_json(stored["answers"]))

    def write(self, path: Path) -> None:
        write_file(path, as_json(self))

    @property
    def grades_given(self) -> int:
        return sum(len(answer.grades) for answer in self.answers.values())

    @property
    def grades_asked(self) -> int:
        return 2 * sum(map(len, self.hands.values()))

    def pack(self, judge: str) -> Pack:
        trial = self.trial
        sources = trial.sources or [""] * len(trial)
        items = tuple(
            Item(card, trial.outputs[system][segment], trial.references[0][segment], sources[segment])
            for card, system, segment in self.hands[judge]
        )
        answers = {item.id: self.answers[item.id] for item in items if item.id in self.answers}
        return Pack(self.id, judge, trial.languages, items, answers)

    def with_answers_of(self, pack: Pack) -> "Campaign":
        """A pack may come back twice. The later answers stand, and a less complete copy takes none away."""
        if pack.judge not in self.hands or not pack.answers.keys() <= {card.id for card in self.hands[pack.judge]}:
            raise UserError("the pack is not as it was dealt.")
        answers = dict(self.answers)
        for card, new in pack.answers.items():
            old = answers.get(card, Answer())
            marks = old.marks if len(new.grades) < len(old.grades) else new.marks
            answers[card] = Answer({**old.grades, **new.grades}, marks)
        return replace(self, answers=answers)


def deal(name: str, trial: Trial, judges: Sequence[str], segments: int = USUAL_SEGMENTS) -> Campaign:
    """Every system's translation of a random sample of segments, each to two judges (or to the only one)."""
    judges = [" ".join(judge.split()) for judge in judges if judge.strip()]
    if not 0 < len(judges) <= MAX_JUDGES or len({judge.casefold() for judge in judges}) < len(judges):
        raise UserError("Name from 1 to {limit} judges, each once.", limit=MAX_JUDGES)
    chance = random.SystemRandom()
    usable = [number for number, reference in enumerate(trial.references[0]) if reference.strip()]
    trial = _sampled(trial, sorted(chance.sample(usable, min(segments, len(usable)))))
    hands: dict[str, list[Card]] = {judge: [] for judge in judges}
    held: Counter[tuple[str, str | int]] = Counter()
    for segment in range(len(trial)):
        for system in chance.sample(list(trial.outputs), len(trial.outputs)):
            # Equal loads first. Then a judge should meet a sentence seldom, and each system as often as any other,
            # so that a harsh judge does not sink one system.
            ranks = {j: (len(hands[j]), held[j, segment], held[j, system], chance.random()) for j in judges}
            for judge in sorted(ranks, key=ranks.__getitem__)[:JUDGES_AN_ITEM]:
                hands[judge].append(Card(secrets.token_hex(8), system, segment))
                held.update([(judge, segment), (judge, system)])
    if not all(hands.values()):
        raise UserError("There are too few translations for so many judges.")
    return Campaign(secrets.token_hex(8), name, trial, {j: chance.sample(hand, len(hand)) for j, hand in hands.items()})


def _sampled(trial: Trial, numbers: Sequence[int]) -> Trial:
    def some(lines: Sequence[str]) -> list[str]:
        # A stray space at the end of its lines would give a system away.
        return [" ".join(lines[number].split()) for number in numbers] if lines else []

    outputs = {system: some(lines) for system, lines in trial.outputs.items()}
    return Trial(outputs, list(map(some, trial.references)), trial.languages, some(trial.sources))
