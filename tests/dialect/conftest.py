from contextlib import closing

import pytest

from workbench.storage.home import Home
from workbench.workspace import Workspace


@pytest.fixture(scope="session")
def unchanged_workspace(tmp_path_factory, lexicon_cache):
    """One that no test changes."""
    home = Home(tmp_path_factory.mktemp("dialect"))
    (home.folder("cache") / "lexicons").symlink_to(lexicon_cache, target_is_directory=True)
    with closing(Workspace(home)) as workspace:
        yield workspace


@pytest.fixture(scope="session")
def pivot(unchanged_workspace):
    return unchanged_workspace.pivot
