"""Models and lexicons as one list: what is installed, what is recommended, and adding either from anywhere."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.models.engines import COPY, PHRASES, STARTER, Engines
from workbench.models.server.address import Address
from workbench.models.server.language_models import Added
from workbench.progress import Progress, unreported
from workbench.shipped import resource_rows
from workbench.storage import downloads
from workbench.storage.file_names import portable, resolved
from workbench.storage.files import explained, naming
from workbench.storage.held_files import remove_folder
from workbench.storage.home import Home
from workbench.storage.lock import Lock
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.morphology.lexicons import Lexicons

MAX_UNPACKED_GB = 16
_LONGEST_NAME = 64
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*(?<!\.zip)(?<!\.db)(?<!\.gz)")
_PARTS_OF_A_MODEL = ("model.bin", "model.json", "decoder.yml", "config.json")


class Kind(StrEnum):
    MODEL = "model"
    LEXICON = "lexicon"
    LANGUAGE_MODEL = "language model"


@dataclass(frozen=True)
class Listing:
    name: str
    kind: Kind
    uses: tuple[str, ...] = ()
    """Language pairs such as `en-ar`, or a variety of Arabic. A damaged model has none."""
    defaults: tuple[str, ...] = ()
    """Those of its uses that it is the default for."""
    megabytes: int = 0
    """On the disk if it is installed, and else about how large its download is."""
    licence: str = ""
    score: str = ""
    url: str = ""
    sha256: str = ""
    is_installed: bool = False
    is_built_in: bool = False


def recommended() -> dict[str, Listing]:
    return {
        name: Listing(name, Kind(kind), (use,), (), int(megabytes), *rest)  # type: ignore[arg-type]
        for name, kind, use, megabytes, *rest in resource_rows("engines/recommended.tsv")
    }


@dataclass(frozen=True)
class Library:
    home: Home
    engines: Engines
    lexicons: Callable[[], "Lexicons"]

    def installed(self) -> list[Listing]:
        models, listed = self.engines.models(), recommended()

        def entry(name: str, kind: Kind, uses: list[str], defaults: list[str], size: int, is_built_in: bool) -> Listing:
            known = replace(
                listed.get(name, Listing(name, kind)), kind=kind, uses=tuple(uses), defaults=tuple(defaults)
            )
            return replace(known, megabytes=size, is_installed=True, is_built_in=is_built_in)

        entries = []
        for at, model in enumerate(models):
            defaults = [str(pair) for pair in model.pairs if not any(newer.translates(pair) for newer in models[:at])]
            size = round(sum(path.stat().st_size for path in model.folder.iterdir()) / 1e6)
            entries.append(
                entry(model.name, Kind.MODEL, list(map(str, model.pairs)), defaults, size, model.is_built_in)
            )
        entries += [entry(name, Kind.MODEL, [], [], 0, False) for name in self.engines.damaged()]
        for at, served in enumerate(self.engines.language_models.all()):
            listing = Listing(served.name, Kind.LANGUAGE_MODEL, ("drafts", "rewrites"), ("rewrites",) * (not at))
            entries.append(replace(listing, url=str(served.address), is_installed=True))
        for lexicon in self.lexicons().installed():
            uses = [lexicon.variety.value]
            entries.append(entry(lexicon.name, Kind.LEXICON, uses, uses * lexicon.is_default, 0, lexicon.is_built_in))
        return entries

    def available(self) -> list[Listing]:
        """What is recommended and not yet installed."""
        have = {entry.name for entry in self.installed()}
        return [entry for entry in recommended().values() if entry.name not in have]

    def better(self, languages: LanguagePair) -> list[Listing]:
        """The models to download for a pair that has only the starter, the best first."""
        if self.engines.names(languages)[:1] != [STARTER]:
            return []
        return [entry for entry in recommended().values() if entry.url and str(languages) in entry.uses]

    def next_best(self, name: str) -> Listing | None:
        """What to offer if a recommended model cannot be had."""
        entry = recommended().get(name)
        offered = self.better(LanguagePair(*entry.uses[0].split("-"))) if entry and entry.kind is Kind.MODEL else []
        return next((after for before, after in pairwise(offered) if before.name == name), None)

    def fetched_bytes(self, entry: Listing) -> int:
        """How much of an unfinished download is kept."""
        return downloads.fetched_bytes(self._download_path(entry))

    def add(
        self,
        what: str | Path,
        languages: LanguagePair | None = None,
        *,
        downloading: Progress = unreported,
        installing: Progress = unreported,
    ) -> str:
        """Install a file, a folder, a recommended name or a Hugging Face name, whole or not at all. Gives its name."""
        path, entry = Path(what), recommended().get(str(what))
        with self._scratch() as scratch:
            if isinstance(what, Path) or path.exists():
                return self._install(path, "", scratch, languages, installing)
            if entry and entry.url:
                return self._add_recommended(entry, scratch, downloading, installing)
            if _HUB_NAME.fullmatch(what) and not path.parent.is_dir():
                return self._add_from_hub(what, scratch, languages, downloading, installing)
        raise UserError(
            "{path}: there is no such file or folder, and `workbench models recommended` has no such name.", path=what
        )

    def add_server(self, address: str, progress: Progress = unreported) -> Added:
        """The language models of a server on this computer. None of them becomes the default for drafts."""
        server = Address.read(address)
        taken = [each.name for each in self.installed() if each.kind is not Kind.LANGUAGE_MODEL]
        return self.engines.language_models.add(server, [*taken, *recommended(), COPY, PHRASES], progress)

    def remove(self, name: str) -> None:
        """Remove a model, a lexicon, or what has come of an unfinished download."""
        entry = next((entry for entry in self.installed() if entry.name == name), None)
        if entry is None and name in recommended() and self.fetched_bytes(recommended()[name]):
            downloads.discard(self._download_path(recommended()[name]))
        else:
            (self.lexicons() if entry and entry.kind is Kind.LEXICON else self.engines).remove(name)

    def _add_recommended(self, entry: Listing, scratch: Path, downloading: Progress, installing: Progress) -> str:
        path = self._download_path(entry)
        if entry.url.endswith("/"):
            downloads.download_folder(entry.url, path, _files_of(entry), downloading)
        else:
            downloads.download(entry.url, path, entry.sha256, downloading)
        languages = LanguagePair(*entry.uses[0].split("-")) if entry.kind is Kind.MODEL else None
        try:
            name = self._install(path, entry.name, scratch, languages, installing)
        except UserError as error:
            # After a full disk the download is still good. After anything else it has to come again.
            if not isinstance(error.__cause__, OSError):
                downloads.discard(path)
            raise
        downloads.discard(path)
        return name

    def _add_from_hub(
        self, name: str, scratch: Path, languages: LanguagePair | None, downloading: Progress, installing: Progress
    ) -> str:
        from workbench.models import hub

        folder = self.home.folder("downloads") / name
        with explained(folder), naming(name):
            hub.fetch(name, folder, downloading)
        installed = self._install(folder, folder.name, scratch, languages, installing)
        remove_folder(folder, ignore_errors=True)
        return installed

    def _install(self, path: Path, name: str, scratch: Path, languages: LanguagePair | None, progress: Progress) -> str:
        """The one place that tells a lexicon from a model, by what is inside."""
        progress(0, 0)
        path = path.absolute().parent if path.name in _PARTS_OF_A_MODEL and path.exists() else path
        name = name or (resolved(path).name if path.is_dir() else path.stem)
        name = portable(re.sub(r"[^\w.+-]+", "-", name)[:_LONGEST_NAME].strip(".-")) or "model"
        with explained(path), naming(path):
            is_zip = path.is_file() and (path.suffix.lower() == ".zip" or zipfile.is_zipfile(path))
            origin = _unpacked(path, scratch / "unpacked" / name, progress) if is_zip else path
        if not origin.is_dir() or any(origin.glob("morphology.db*")):
            return self.lexicons().add(origin, progress).name
        from workbench.models.conversion import converted
        from workbench.models.trial import try_out

        with explained(path), naming(path):
            model = converted(origin, scratch / "model", (name, path.absolute().parent.name), languages)
            progress(0, 0)
            try_out(model)
        progress(0, 0)
        return self.engines.install(model, name).name

    @contextmanager
    def _scratch(self) -> Iterator[Path]:
        """Beside the models, so that one is installed by a rename. What a killed process left there is cleared."""
        scratch, lock = self.engines.folder / ".adding", Lock(self.engines.folder / ".lock")
        if not lock.acquire():
            raise UserError("Another model or lexicon is being added. Wait until that has finished.")
        try:
            remove_folder(scratch, ignore_errors=True)
            with explained(scratch):
                scratch.mkdir()
            yield scratch
        finally:
            remove_folder(scratch, ignore_errors=True)
            lock.release()

    def _download_path(self, entry: Listing) -> Path:
        suffix = "" if entry.url.endswith("/") else ".db" if entry.url.endswith(".db") else ".zip"
        return self.home.folder("downloads") / f"{entry.name}{suffix}"


def _files_of(entry: Listing) -> list[downloads.RemoteFile]:
    rows = resource_rows("engines/recommended-files.tsv")
    return [downloads.RemoteFile(file, int(size), sha256) for name, file, size, sha256 in rows if name == entry.name]


def _unpacked(archive_path: Path, folder: Path, progress: Progress) -> Path:
    """Its files side by side, whatever folders they were in. Of namesakes, the one nearest the top."""
    folder.mkdir(parents=True)
    try:
        with zipfile.ZipFile(archive_path) as archive:
            deepest_first = sorted(archive.infolist(), key=lambda each: -each.filename.count("/"))
            members = {PurePosixPath(each.filename).name: each for each in deepest_first if not each.is_dir()}
            if sum(member.file_size for member in members.values()) > MAX_UNPACKED_GB * 2**30:
                raise UserError("it unpacks to more than the limit of {limit} GB.", limit=MAX_UNPACKED_GB)
            for name in filter(re.compile(r"[\w+][\w.+-]*").fullmatch, members):
                with archive.open(members[name]) as packed, (folder / name).open("wb") as file:
                    while chunk := packed.read(2**22):
                        file.write(chunk)
                        progress(0, 0)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UserError("this is not a whole zip file. Download it again.") from error
    return folder
