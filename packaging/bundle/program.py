"""The folder that each package holds: a runtime with the workbench in it, and the licences."""

import shutil
import sys
from pathlib import Path

from bundle import licences
from bundle.project import BUILD, ROOT, emptied, remove
from bundle.runtime import Runtime, System
from bundle.trimming import trim
from workbench.errors import UserError
from workbench.service.requests.models import library_of
from workbench.service.workspace import Workspace
from workbench.storage.home import Home
from workbench.text.languages import LanguagePair


def assemble(system: System, folder: Path, models: list[Path], *others: licences.Component) -> Runtime:
    runtime = Runtime(system, emptied(folder) / "python")
    runtime.fetch_python()
    runtime.install(str(ROOT))
    trim(runtime)
    licences.gather([*licences.components(runtime), *others], folder / "licenses")
    remove(runtime.folder / "conda-meta")
    runtime.compile()
    for model in models:
        shutil.copytree(model, runtime.site_packages / "workbench/data/models" / model.name)
    return runtime


def best_models(downloads: Path = BUILD / "models") -> list[Path]:
    """The best model each way, as `workbench models add` installs it. They are kept for the next build."""
    workspace = Workspace(Home(downloads))
    library = library_of(workspace)
    try:
        for pair in (LanguagePair(), LanguagePair().reversed()):
            for best in library.better(pair)[:1]:
                print(f"Downloading {best.name}, {best.megabytes} MB.", file=sys.stderr)
                library.add(best.name)
        return [model.folder for model in workspace.engines.models() if not model.is_built_in]
    except UserError as error:
        sys.exit(f"The models cannot be bundled: {error}")
    finally:
        workspace.close()
