"""The licence text of everything in a bundle, gathered in one folder with an index."""

import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

from bundle import conda
from bundle.project import ROOT
from bundle.runtime import Runtime

_TEXT = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_WITHOUT_TEXT = {
    "ctranslate2": "MIT Apache-2.0 LicenseRef-Intel-Simplified",
    "pyside6-essentials": "LGPL-3.0-only GPL-3.0-only Unicode-3.0",
    "shiboken6": "LGPL-3.0-only GPL-3.0-only",
    "sentencepiece": "Apache-2.0",
    "sentencex": "MIT",
    "tesserocr": "MIT Apache-2.0 GPL-2.0-only",
}
"""The texts in `LICENSES/` that a wheel lacks, for itself or for what it holds. `NOTICE.md` names the authors."""


@dataclass(frozen=True)
class Component:
    name: str
    version: str
    licence: str
    texts: dict[str, Path]
    """By the path that each is to have in the component's folder."""


def components(runtime: Runtime) -> list[Component]:
    return [*_conda_packages(runtime.folder), *map(wheel, distributions(path=[str(runtime.site_packages)]))]


def gather(components: list[Component], folder: Path) -> None:
    if bare := [each.name for each in components if not each.texts]:
        sys.exit(f"No licence text was found for {', '.join(bare)}. Add it to LICENSES, and name it in {__file__}.")
    rows = ["component\tversion\tlicence"]
    for component in sorted(components, key=lambda each: each.name):
        rows.append(f"{component.name}\t{component.version}\t{component.licence}")
        for name, text in component.texts.items():
            copy = folder / component.name / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, copy)
    (folder / "index.txt").write_text("\n".join(rows) + "\n", "utf-8")
    shutil.copyfile(ROOT / "NOTICE.md", folder / "NOTICE.md")


def wheel(distribution: Distribution) -> Component:
    metadata = distribution.metadata
    name = re.sub(r"[-_.]+", "-", distribution.name).lower()
    texts = {
        re.sub(r"^[^/]+\.dist-info/(licenses/)?", "", file.as_posix()): Path(str(file.locate()))
        for file in distribution.files or ()
        if _TEXT.search(file.as_posix()) and file.suffix not in (".py", ".pyc") and ".." not in file.parts
    }
    supplied = _WITHOUT_TEXT.get(name, "").split()
    texts |= {f"{licence}.txt": ROOT / "LICENSES" / f"{licence}.txt" for licence in supplied}
    classified = [each.split(" :: ")[-1] for each in metadata.get_all("Classifier", []) if each.startswith("License")]
    declared = [
        *metadata.get_all("License-Expression", []),
        *classified,
        *metadata.get_all("License", []),
        "See its text",
    ]
    return Component(name, distribution.version, " AND ".join(supplied) or declared[0].split("\n")[0], texts)


def _conda_packages(prefix: Path) -> Iterator[Component]:
    for record in conda.installed(prefix):
        folder = Path(record.extracted_package_dir or "") / "info" / "licenses"
        texts = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
        if not texts:
            named = [ROOT / "LICENSES" / f"{word}.txt" for word in (record.license or "").split()]
            own = [prefix / file for file in record.files if _TEXT.search(str(file))]
            texts = {path.name: path for path in [*named, *own] if path.is_file()}
        # Trimming leaves nothing of some packages, and Windows's libraries have moved to the top.
        if any((prefix / file).exists() or (prefix / Path(file).name).is_file() for file in record.files):
            yield Component(record.name.normalized, str(record.version), record.license or "", texts)
