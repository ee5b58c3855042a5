"""The language models that have been added. Listing them asks no server."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.models.server.address import Address
from workbench.progress import Progress
from workbench.storage.files import write_file
from workbench.storage.home import Home

if TYPE_CHECKING:
    from workbench.models.server.chat import LanguageModel


@dataclass(frozen=True)
class Added:
    names: list[str]
    relayed: list[str]
    """Left out, because the server would send their text to the cloud."""


class LanguageModels:
    def __init__(self, home: Home) -> None:
        self._path = home.root / "language-models.json"

    def all(self) -> list[LanguageModel]:
        """The default first. A damaged list is as none, and adding a server writes it anew."""
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, UserError):
            rows = json.loads(self._path.read_bytes())
            # Only someone who has a server waits for the HTTP client to be imported.
            from workbench.models.server.chat import LanguageModel

            return [LanguageModel(str(row["name"]), Address.read(row["address"]), str(row["id"])) for row in rows]
        return []

    def find(self, name: str | None) -> LanguageModel | None:
        return next((each for each in self.all() if each.name == name), None) if name else None

    def chosen(self, name: str | None) -> LanguageModel:
        """The one of this name, or else the default."""
        if model := self.find(name) or next(iter(self.all()), None):
            return model
        raise UserError(
            "No language model has been added. Add a server under Tools, Models, or with `workbench models add`."
        )

    def add(self, address: Address, taken: Collection[str], progress: Progress) -> Added:
        """The server's models as they are now, in place of those that it had. `taken` are other engines' names."""
        from workbench.models.server.chat import LanguageModel, model_ids

        ids, relayed = model_ids(address, progress)
        if not ids:
            raise UserError("The server at {address} has no model that runs on this computer.", address=str(address))
        earlier = self.all()
        models = [each for each in earlier if not _is_one_server(each.address, address) or each.id in ids]
        for model in ids:
            if not any(each.id == model and _is_one_server(each.address, address) for each in models):
                is_taken = model in (*taken, *(each.name for each in models))
                models.append(LanguageModel(f"{model}@{address.port}" if is_taken else model, address, model))
        self._save(models)
        return Added([each.name for each in models if _is_one_server(each.address, address)], relayed)

    def prefer(self, name: str) -> None:
        self._save(sorted(self.all(), key=lambda each: each.name != name))

    def remove(self, name: str) -> None:
        self._save(each for each in self.all() if each.name != name)

    def _save(self, models: Iterable[LanguageModel]) -> None:
        rows = [{"name": each.name, "address": str(each.address), "id": each.id} for each in models]
        write_file(self._path, json.dumps(rows, indent=2).encode())


def _is_one_server(one: Address, other: Address) -> bool:
    shares_a_host = not set(one.numeric_hosts).isdisjoint(other.numeric_hosts)
    return shares_a_host and (one.port, one.path) == (other.port, other.path)
