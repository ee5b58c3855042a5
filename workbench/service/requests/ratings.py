"""Running rating campaigns. A campaign is given by its id or its name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.evaluation.report import Report
from workbench.progress import Progress
from workbench.service.request import Queue, request
from workbench.service.requests.evaluation import TrialSource, read_trial

if TYPE_CHECKING:
    from workbench.research.ratings.campaign import Campaign
    from workbench.research.ratings.campaigns import Campaigns
    from workbench.service.workspace import Workspace


@dataclass(frozen=True)
class Deal:
    name: str
    source: TrialSource
    judges: Sequence[str]
    segments: int


@dataclass(frozen=True)
class CampaignSummary:
    id: str
    name: str
    judges: Sequence[str]
    grades_given: int
    grades_asked: int


def campaigns_of(workspace: Workspace) -> Campaigns:
    from workbench.research.ratings.campaigns import Campaigns

    return Campaigns(workspace.memories)


@request()
def check_deal(workspace: Workspace, _: Progress, deal: Deal) -> None:
    """Fails as `start` would, before a folder is asked for."""
    _dealt(deal)


@request(Queue.WRITE)
def start(workspace: Workspace, _: Progress, deal: Deal, client: str | None, folder: Path) -> list[Path]:
    """Gives the packs that it wrote."""
    return campaigns_of(workspace).start(_dealt(deal), client, folder)


@request()
def summaries(workspace: Workspace, _: Progress) -> list[CampaignSummary]:
    return list(map(_summary, campaigns_of(workspace).all()))


@request(Queue.WRITE)
def packs(workspace: Workspace, _: Progress, campaign: str, folder: Path) -> list[Path]:
    """Write the packs again, with the answers collected so far."""
    from workbench.research.ratings.campaigns import write_packs

    return write_packs(campaigns_of(workspace).named(campaign), folder)


@request(Queue.WRITE)
def collect(workspace: Workspace, _: Progress, packs: Sequence[Path]) -> list[CampaignSummary]:
    return list(map(_summary, campaigns_of(workspace).collect(packs)))


@request(Queue.BULK)
def report(workspace: Workspace, _: Progress, campaign: str) -> Report:
    from workbench.research.ratings.results import Results

    return Results(campaigns_of(workspace).named(campaign)).report()


@request(Queue.WRITE)
def delete(workspace: Workspace, _: Progress, campaign: str) -> None:
    campaigns = campaigns_of(workspace)
    campaigns.delete(campaigns.named(campaign))


def _dealt(deal: Deal) -> Campaign:
    from workbench.research.ratings import campaign

    return campaign.deal(deal.name, read_trial(deal.source), deal.judges, deal.segments)


def _summary(campaign: Campaign) -> CampaignSummary:
    return CampaignSummary(campaign.id, campaign.name, [*campaign.hands], campaign.grades_given, campaign.grades_asked)
