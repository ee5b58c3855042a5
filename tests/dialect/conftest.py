from contextlib import closing

import pytest

from workbench.storage.home import Home
from workbench.workspace import Workspace


@pytest.fixture(scope="session")
def pivot(tmp_path_factory, lexicon_cache):
    """On one workspace that no test changes."""
    home = Home(tmp_path_factory.mktemp("dialect"))
    (home.folder("cache") / "lexicons").symlink_to(lexicon_cache, target_is_directory=True)
    with closing(Workspace(home)) as workspace:
        yield workspace.pivot
