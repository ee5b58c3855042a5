"""No client's marker reaches another's drafts, suggestions, exports or folder, and none outlasts erasing."""

import pytest

from tests.faults.client_model import Model
from tests.models.tiny import tunable, write_release
from workbench.memory import provenance
from workbench.storage.database import Store


@pytest.fixture
def model(cli, workspace, tmp_path):
    cli("models", "add", write_release(tmp_path / "tiny.zip", weights=tunable))
    return lambda seed: Model(workspace, tmp_path, seed)


@pytest.mark.parametrize("seed", [1, 2])
def test_random_work_keeps_each_clients_markers_with_that_client(model, seed):
    (work := model(seed)).run(30)
    assert work.done["change_client"] and work.done["markers seen in backups"]


@pytest.mark.parametrize(("where", "name"), [(provenance, "withdraw"), (Store, "scrub")])
def test_the_model_notices_when_a_move_leaves_something_behind(model, monkeypatch, where, name):
    monkeypatch.setattr(where, name, lambda *_: None)
    with pytest.raises(AssertionError, match="which is for"):
        model(1).run(30)
