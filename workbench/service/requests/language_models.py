"""Asking a language model. Whatever waits for its server is bulk work, which holds up nothing else."""

from __future__ import annotations

import pickle
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from workbench.checks.finding import Finding, Kind
from workbench.clients import Owner
from workbench.errors import Phrase, UserError
from workbench.jobs.checking import Rivalled
from workbench.jobs.job import Setup
from workbench.jobs.prompting import Prompting
from workbench.jobs.segment import Segment
from workbench.progress import Progress, stream_of
from workbench.service.request import Queue, Resource, request
from workbench.service.requests import checks
from workbench.service.requests.drafts import drafter_for
from workbench.service.requests.models import library_of
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.rewrites import Neighbours, Task
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.jobs.drafting import Drafter
    from workbench.service.workspace import Workspace


@dataclass(frozen=True)
class Proposal:
    model: str
    old: TaggedText
    new: TaggedText
    is_of_source: bool = False
    """Whether it is the source's Standard version, and not a target."""
    findings: Sequence[Finding] = ()
    """What the checks find of the meaning in the new text, and not in the old."""


@request(Queue.BULK, Resource.MODELS)
def add_server(workspace: Workspace, progress: Progress, address: str) -> tuple[list[str], list[str]]:
    """The names of the models that were added, and of those that were left out as the cloud's."""
    added = library_of(workspace).add_server(address, progress)
    return added.names, added.relayed


@request()
def drafting_model(workspace: Workspace, _: Progress, setup: Setup) -> str | None:
    """The name of the language model that drafts the job, if one does and may."""
    if not workspace.engines.language_models.all():
        return None
    drafter = drafter_for(workspace, setup)
    return model.name if (model := drafter.language_model) and drafter.filling.allows_machine else None


@request(Queue.BULK)
def draft(
    workspace: Workspace, progress: Progress, setup: Setup, segment: Segment, context: str, neighbours: Neighbours
) -> tuple[Segment, Phrase | None]:
    """With the reason, if the model's reply was dropped."""
    reasons: list[Phrase] = []

    def tell(_: Segment, reason: UserError) -> None:
        reasons.append(Phrase(reason.template, **reason.values))

    prompting = Prompting({segment.key: neighbours}, stream_of(progress), tell)
    [drafted] = replace(drafter_for(workspace, setup), prompting=prompting).drafts([(segment, context)], progress)
    return drafted, next(iter(reasons), None)


@request(Queue.BULK)
def propose(
    workspace: Workspace,
    progress: Progress,
    setup: Setup,
    task: Task,
    segment: Segment,
    neighbours: Neighbours,
    limit: int = 0,
) -> Proposal:
    """By the job's engine if that is a language model, and else by the default one."""
    from workbench.drafting.prompted.rewriting import rewritten
    from workbench.jobs.briefing import prompted_engine

    def refuse(_: Segment, reason: UserError) -> None:
        raise reason

    prompting = Prompting({segment.key: neighbours}, stream_of(progress), refuse)
    drafter = replace(drafter_for(workspace, setup), prompting=prompting)
    drafter.filling.require_machine()
    model = workspace.engines.language_models.chosen(setup.engine)
    if task is Task.STANDARD and setup.languages.target != ARABIC:
        return _standard_source(replace(drafter, engine_name=model.name), segment, progress)
    if task is Task.TRANSLATE:
        new = replace(drafter, engine_name=model.name).translated([segment], progress)[0].target
    elif segment.target.text.strip():
        engine = prompted_engine(drafter, model, segment, is_rewriting=True)
        new = rewritten(engine, task, segment.target, limit, progress, drafter.styling)
    else:
        raise UserError("This segment has no translation to rewrite.")
    both = [Rivalled(segment, []), Rivalled(segment.rewritten(new), [])]
    before, after = checks.sweep(setup, (), both).answer(workspace, progress)
    return Proposal(model.name, segment.target, new, findings=_new_findings(before, after))


def _standard_source(drafter: Drafter, segment: Segment, progress: Progress) -> Proposal:
    from workbench.drafting.prompted.rewriting import rewritten
    from workbench.jobs.briefing import prompted_engine

    if drafter.languages.source != ARABIC:
        raise UserError("Neither side of this job is Arabic.")
    versions = drafter.pivot().versions(segment.source, drafter.client)
    # Only such a source has a Standard version, which is what the engines then translate.
    if not versions.is_dialect:
        raise UserError("This segment has no Arabizi or dialect.")
    model = drafter.engines.language_models.chosen(drafter.engine_name)
    # The client's terms and instructions are about the other language.
    engine = prompted_engine(drafter, model, Segment(segment.key, TaggedText()), is_rewriting=True)
    brief = replace(engine.brief, languages=LanguagePair(ARABIC, ARABIC), instructions=())
    new = rewritten(replace(engine, brief=brief), Task.STANDARD, versions.script, 0, progress)
    return Proposal(model.name, versions.script, new, is_of_source=True)


def _new_findings(before: Collection[Finding], after: Sequence[Finding]) -> list[Finding]:
    known = {each.message for each in before}
    return [each for each in after if each.kind in (Kind.FACT, Kind.FIDELITY) and each.message not in known]


@request()
def instructions(workspace: Workspace, _: Progress, client: str | None) -> list[str]:
    from workbench.memory.client_instructions import instructions_of

    return instructions_of(workspace.choices, client)


@request(Queue.WRITE)
def set_instructions(workspace: Workspace, _: Progress, owner: Owner, text: str) -> None:
    from workbench.memory import client_instructions

    client_instructions.set_instructions(workspace.choices, owner, text)


@request(Queue.WRITE, Resource.DIALECT | Resource.MEMORY)
def take_standard(workspace: Workspace, _: Progress, owner: Owner, proposal: Proposal) -> bytes:
    """Returns the receipt, which only `take_back_standard` need read."""
    versions = workspace.pivot.versions(proposal.old, owner.client)
    return pickle.dumps((owner.client, workspace.pivot.confirm(versions, proposal.new.text, owner)))


@request(Queue.WRITE, Resource.DIALECT | Resource.MEMORY)
def take_back_standard(workspace: Workspace, _: Progress, data: bytes) -> None:
    client, receipt = pickle.loads(data)
    workspace.memories.open(client).retract(receipt)
