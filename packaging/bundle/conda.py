"""Packages of conda-forge, which has a Python for each system that can be moved to any folder."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from rattler import BuildString, GenericVirtualPackage, PackageName, PrefixRecord, Subdir, Version, install, solve

GLIBC = "2.34"
"""The oldest that Qt's wheels run on."""
_LINUX = {"__unix": "0", "__linux": "5.14", "__glibc": GLIBC}


def fetch(specs: Sequence[str], subdir: str, prefix: Path, *, alone: Sequence[str] = ()) -> None:
    """Install `specs` with what they need, and the packages named in `alone` without. Nothing of them is run."""
    asyncio.run(_fetch(specs, Subdir(subdir), prefix, alone))


def installed(prefix: Path) -> list[PrefixRecord]:
    return [PrefixRecord.from_path(path) for path in sorted((prefix / "conda-meta").glob("*.json"))]


async def _fetch(specs: Sequence[str], subdir: Subdir, prefix: Path, alone: Sequence[str]) -> None:
    given = {"__win": "10"} if subdir.is_windows else _LINUX
    system = [
        GenericVirtualPackage(PackageName(name), Version(version), BuildString("0")) for name, version in given.items()
    ]
    where = [subdir, Subdir("noarch")]
    needed, others = [
        await solve(["conda-forge"], each, platforms=where, virtual_packages=system) for each in (specs, alone)
    ]
    await install(
        [*needed, *(record for record in others if record.name.normalized in alone)],
        prefix,
        platform=subdir,
        execute_link_scripts=False,
        show_progress=False,
        # Some files hold their own path, which must not be that of whoever builds them.
        alternative_target_prefix="/opt/workbench",
    )
