import pytest


@pytest.fixture(scope="session")
def unchanged_workspace(lasting_workspace):
    """One that no test changes."""
    with lasting_workspace() as workspace:
        yield workspace


@pytest.fixture(scope="session")
def pivot(unchanged_workspace):
    return unchanged_workspace.pivot
