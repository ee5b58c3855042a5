"""The archive for Linux."""

import shutil
import sys
import tarfile
from pathlib import Path

from bundle.program import assemble
from bundle.project import BUILD, NAME, PACKAGING
from bundle.runtime import LINUX


def build(stem: Path, models: list[Path]) -> list[Path]:
    if sys.platform != "linux":
        sys.exit("The archive for Linux holds links and permissions, so it must be built on Linux.")
    folder = BUILD / "linux" / NAME
    assemble(LINUX, folder, models)
    shutil.copyfile(PACKAGING / "linux/workbench", folder / "workbench").chmod(0o755)
    archive = Path(f"{stem}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, NAME, filter=lambda member: member.replace(uid=0, gid=0, uname="", gname="", deep=False))
    return [archive]
