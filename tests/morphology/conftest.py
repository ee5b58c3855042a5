from contextlib import closing

import pytest

from workbench.morphology.analysis import Morphology
from workbench.storage.home import Home


def opened(folder, lexicon_cache):
    home = Home(folder)
    (home.folder("cache") / "lexicons").symlink_to(lexicon_cache, target_is_directory=True)
    return closing(Morphology(home))


@pytest.fixture(scope="session")
def morphology(tmp_path_factory, lexicon_cache):
    """With the built-in lexicon, for tests that only ask questions."""
    with opened(tmp_path_factory.mktemp("built-in"), lexicon_cache) as morphology:
        yield morphology


@pytest.fixture(scope="session")
def calima(tmp_path_factory, lexicon_cache, shared):
    with opened(tmp_path_factory.mktemp("calima"), lexicon_cache) as morphology:
        morphology.lexicons.add(shared / "data/lexicons/calima-msa-r13")
        yield morphology


@pytest.fixture(params=["morphology", "calima"])
def either(request):
    """Each lexicon in turn."""
    return request.getfixturevalue(request.param)
