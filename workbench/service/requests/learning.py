"""What is learned from a client's memory: the phrase engine, the tuned model, fragments, terms and the best scheme."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from workbench.errors import Phrase, UserError
from workbench.evaluation.report import Report
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.text.languages import ARABIC, LanguagePair

if TYPE_CHECKING:
    from workbench.memory.terms.term import Term
    from workbench.research.schemes.outcome import Plan
    from workbench.service.workspace import Workspace
    from workbench.text.tagged import TaggedText


@dataclass(frozen=True)
class PhrasePair:
    source: str
    target: str
    count: int
    units: Sequence[int]
    """The ids of some of the units that have it."""
    kind: str = ""
    """A term candidate's."""


class SchemeChoice(NamedTuple):
    """A recipe for training, by its names. None leaves a part as it is."""

    scheme: str | None = None
    technique: str | None = None
    moves_verbs: bool | None = None


class Trained(NamedTuple):
    recipe: str
    units: int


class Tuned(NamedTuple):
    outcome: Phrase
    is_in_use: bool


@request()
def schemes(
    workspace: Workspace, _: Progress, client: str | None, languages: LanguagePair
) -> tuple[Mapping[str, Sequence[str]], SchemeChoice]:
    """The schemes that suit the direction, each with its techniques, and the memory's present choice."""
    from workbench.learning.phrases.recipe import Recipe
    from workbench.morphology.schemes.scheme import load_schemes

    recipe = Recipe.of(workspace.memories.open(client).folder, languages)
    suited = [each for each in load_schemes(workspace.home) if each.is_reversible or languages.target != ARABIC]
    techniques = {scheme.name: [each.name for each in reversed(scheme.techniques)] for scheme in suited}
    return techniques, SchemeChoice(recipe.scheme, recipe.technique.name, recipe.moves_verbs)


@request(Queue.CHILD, Resource.MODELS)
def train(
    workspace: Workspace, progress: Progress, client: str | None, languages: LanguagePair, choice: SchemeChoice
) -> Trained:
    """The choice holds for later training too."""
    from workbench.learning.phrases.recipe import Recipe
    from workbench.morphology.schemes.scheme import Technique

    folder = workspace.memories.open(client).folder
    old = Recipe.of(folder, languages)
    new = Recipe(
        choice.scheme or old.scheme,
        Technique[choice.technique] if choice.technique else old.technique,
        old.moves_verbs if choice.moves_verbs is None else choice.moves_verbs,
    )
    if new != old:
        replace(new, scheme=new.checked(workspace.home, languages).name).save(folder, languages)
    summary = workspace.learning.train(client, languages, progress)
    return Trained(str(summary.recipe), summary.units)


@request(Queue.CHILD)
def catch_up(workspace: Workspace, progress: Progress, client: str | None, languages: LanguagePair) -> None:
    workspace.learning.catch_up(client, languages, progress)


@request(Queue.BULK)
def train_if_due(
    workspace: Workspace, progress: Progress, client: str | None, languages: LanguagePair, *, forgetting: bool
) -> bool | None:
    """Whether this made the memory's first engine, or None if nothing was due."""
    from workbench.service.child import in_child

    if not workspace.learning.due(client, languages, forgetting=forgetting):
        return None
    was_trained = workspace.learning.is_trained(client, languages)
    in_child(workspace.home, catch_up(client, languages), progress)
    if not was_trained:
        workspace.note_change()
    return not was_trained


@request(Queue.CHILD)
def tune(
    workspace: Workspace, progress: Progress, client: str | None, languages: LanguagePair, model: str | None
) -> Tuned:
    record = workspace.tuning.tune(client, languages, model, progress)
    return Tuned(record.outcome(), record.is_in_use)


@request(Queue.BULK)
def tune_if_due(
    workspace: Workspace, progress: Progress, client: str | None, languages: LanguagePair, model: str | None
) -> bool:
    """Whether drafts have a newly tuned model to use."""
    from workbench.service.child import in_child

    is_due = workspace.tuning.is_due(client, languages, model)
    return is_due and in_child(workspace.home, tune(client, languages, model), progress).is_in_use


@request()
def fragments(
    workspace: Workspace, _: Progress, client: str | None, languages: LanguagePair, source: str, *, from_engine: bool
) -> list[PhrasePair]:
    """The source's fragments in the memory, or else the phrases of the phrase engine's translation."""
    from workbench.learning.phrases.fragments import fragments as fragments_of

    if from_engine:
        found = next(workspace.engines.phrases(client).explained([source], languages)).phrases
    else:
        found = fragments_of(workspace.learning.required(client, languages), source)
    return [PhrasePair(source[it.start : it.end], it.text, it.option.count, it.option.units) for it in found]


@request()
def fragments_to_offer(
    workspace: Workspace, progress: Progress, client: str | None, languages: LanguagePair, source: str
) -> list[str]:
    """The fragments' translations. It loads nothing until the memory has been trained."""
    if not workspace.learning.is_trained(client, languages):
        return []
    try:
        found = fragments(client, languages, source, from_engine=False).answer(workspace, progress)
    except UserError:
        # Nobody asked, and the list of fragments tells of the problem.
        return []
    return [each.target for each in found]


@request()
def units(
    workspace: Workspace, _: Progress, client: str | None, languages: LanguagePair, ids: Sequence[int]
) -> list[tuple[TaggedText, TaggedText, str]]:
    """The source, target and origin of each."""
    found = (unit.facing(languages) for unit in workspace.memories.open(client).get(ids).values())
    return [(unit.source, unit.target, unit.origin) for unit in found]


@request(Queue.CHILD)
def term_candidates(
    workspace: Workspace, progress: Progress, client: str | None, languages: LanguagePair, limit: int
) -> list[PhrasePair]:
    found = workspace.learning.candidates(client, languages, workspace.termbases, limit, progress)
    return [PhrasePair(each.source, each.target, each.count, each.units, each.kind.value) for each in found]


@request(Queue.WRITE, Resource.TERMS)
def accept_candidates(workspace: Workspace, _: Progress, terms: Sequence[Term]) -> None:
    for term in terms:
        workspace.termbases.learn(term)


@request(Queue.CHILD)
def experiment(
    workspace: Workspace, progress: Progress, client: str | None, plan: Plan, *, keeps_winner: bool = True
) -> tuple[Report, list[dict[str, object]]]:
    """The outcome as a report, and as rows for JSON."""
    from workbench.research.schemes.outcome import try_schemes

    memory = workspace.memories.open(client)
    outcome = try_schemes(workspace.home, workspace.morphology, memory, plan, progress)
    if keeps_winner:
        outcome.winner.save(memory.folder, plan.languages)
    return outcome.report(memory.name), list(outcome.rows())


@request(Queue.BULK)
def choose_scheme(
    workspace: Workspace, progress: Progress, client: str | None, languages: LanguagePair, units: int, *, verbs: bool
) -> Report:
    """Try the usual schemes on so many units, with `verbs` moved too, and keep the best."""
    from workbench.research.schemes.outcome import Plan
    from workbench.service.child import in_child

    report, _ = in_child(workspace.home, experiment(client, Plan(languages, units, moves_verbs=verbs)), progress)
    return replace(report, findings=[*report.findings, Phrase("The best is now this memory's scheme.")])
