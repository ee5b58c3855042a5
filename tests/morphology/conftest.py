from contextlib import closing

import pytest

from workbench.morphology.analysis import Morphology


@pytest.fixture(scope="session")
def morphology(new_home):
    """With the built-in lexicon, for tests that only ask questions."""
    with closing(Morphology(new_home())) as morphology:
        yield morphology


@pytest.fixture(scope="session")
def calima(new_home, shared):
    with closing(Morphology(new_home())) as morphology:
        morphology.lexicons.add(shared / "data/lexicons/calima-msa-r13")
        yield morphology


@pytest.fixture(params=["morphology", "calima"])
def either(request):
    """Each lexicon in turn."""
    return request.getfixturevalue(request.param)
