import pytest


@pytest.fixture(scope="package")
def morphology(lasting_workspace):
    with lasting_workspace() as workspace:
        yield workspace.morphology
