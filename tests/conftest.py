import os
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from tests import chat_server
from workbench.cli.main import workbench
from workbench.service.memory_queue import MemoryQueue
from workbench.service.workspace import Workspace
from workbench.storage.home import Home

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

SHARED = Path(__file__).parent.parent.parent / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of outside data beside the checkout."""
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the outside data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def lexicon_cache(tmp_path_factory):
    """One folder of compiled lexicons for all tests, since compiling takes a while."""
    return tmp_path_factory.mktemp("lexicon-cache")


def home_at(folder, lexicon_cache):
    home = Home(folder)
    (home.folder("cache") / "lexicons").symlink_to(lexicon_cache, target_is_directory=True)
    return home


@pytest.fixture(scope="session")
def lasting_workspace(tmp_path_factory, lexicon_cache):
    """Opens a workspace for a fixture that outlives one test."""
    return lambda: closing(Workspace(home_at(tmp_path_factory.mktemp("home"), lexicon_cache)))


@pytest.fixture
def home(tmp_path, monkeypatch, lexicon_cache):
    home = home_at(tmp_path / "home", lexicon_cache)
    monkeypatch.setenv("WORKBENCH_HOME", str(home.root))
    return home


@pytest.fixture
def workspace(home):
    workspace = Workspace(home)
    yield workspace
    workspace.close()


@pytest.fixture
def memory_queue(workspace):
    return MemoryQueue.answered_by(lambda request: request.answer(workspace))


@pytest.fixture
def cli(home):
    """Runs `workbench` with these arguments, and checks its exit status."""

    def run(*arguments, input=None, status=0):
        result = CliRunner().invoke(workbench, list(map(str, arguments)), input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def server():
    with chat_server.running() as running:
        yield running


@pytest.fixture
def served(server, cli):
    """A server whose language model has been added."""
    cli("models", "add", server.url)
    return server
