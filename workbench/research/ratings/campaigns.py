"""The campaigns that the user runs. Each lies in its client's memory folder, and is erased with it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from workbench.errors import UserError
from workbench.memory.memories import Memories
from workbench.research.ratings.campaign import Campaign
from workbench.research.ratings.pack import SUFFIX, Pack
from workbench.storage.files import explained, naming

_FOLDER = "ratings"


class Campaigns:
    def __init__(self, memories: Memories) -> None:
        self._memories = memories

    def all(self) -> list[Campaign]:
        """The last changed first."""
        return list(map(Campaign.read, sorted(self._paths().values(), key=lambda path: -path.stat().st_mtime_ns)))

    def named(self, name: str) -> Campaign:
        """The campaign with this id, or the last changed of those with this name."""
        for campaign in self.all():
            if name in (campaign.id, campaign.name):
                return campaign
        raise UserError("There is no campaign named {name}.", name=name)

    def start(self, campaign: Campaign, client: str | None, packs_folder: Path) -> list[Path]:
        """Keep the key, and write the judges' packs."""
        folder = self._memories.open(client).folder / _FOLDER
        with explained(folder):
            folder.mkdir(exist_ok=True)
        campaign.write(folder / f"{campaign.id}.json")
        try:
            return write_packs(campaign, packs_folder)
        except UserError:
            self.delete(campaign)
            raise

    def collect(self, packs: Sequence[Path]) -> list[Campaign]:
        """Take the answers of all these packs or, if one is at fault, of none. Returns their campaigns."""
        paths, campaigns = self._paths(), dict[str, Campaign]()
        for path in packs:
            pack = Pack.read(path)
            if pack.campaign not in paths:
                raise UserError("{path}: the pack's campaign is not on this computer.", path=path)
            campaign = campaigns.get(pack.campaign) or Campaign.read(paths[pack.campaign])
            with naming(path):
                campaigns[pack.campaign] = campaign.with_answers_of(pack)
        for known, campaign in campaigns.items():
            campaign.write(paths[known])
        return list(campaigns.values())

    def delete(self, campaign: Campaign) -> None:
        if path := self._paths().get(campaign.id):
            with explained(path):
                path.unlink()

    def _paths(self) -> dict[str, Path]:
        paths: dict[str, Path] = {}
        for name in self._memories.names():
            # One client's damaged memory must not hide the others' campaigns.
            with suppress(UserError):
                paths |= {path.stem: path for path in (self._memories.open(name).folder / _FOLDER).glob("*.json")}
        return paths


def write_packs(campaign: Campaign, folder: Path) -> list[Path]:
    """A pack that is there already is left alone: it may hold answers that are not collected yet."""
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for number, judge in enumerate(campaign.hands, 1):
        # The campaign's name stays out, as it might name a system.
        name = re.sub(r"\W+", "-", judge)[:40]
        paths.append(folder / f"{campaign.id[:6]}-{number}-{name}{SUFFIX}")
        if not paths[-1].exists():
            campaign.pack(judge).write(paths[-1])
    return paths
