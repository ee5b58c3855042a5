import os
import sys
from collections import deque
from contextlib import closing, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from tests import chat_server
from tests.windows import IS_WINE
from workbench.cli.main import workbench
from workbench.service.memory_queue import MemoryQueue
from workbench.service.workspace import Workspace
from workbench.storage.home import Home

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # Off screen, Qt knows only the fonts of one folder. Wine's own is empty, and its drive Z: is the Linux system.
    fonts = Path(os.environ["WINDIR"], "Fonts")
    os.environ.setdefault(
        "QT_QPA_FONTDIR", str(fonts) if any(fonts.glob("*.ttf")) else "Z:/usr/share/fonts/truetype/noto"
    )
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
def new_home(tmp_path_factory):
    """Makes a data folder, with the lexicons that earlier tests compiled in theirs, since compiling takes a while."""
    compiled, recent = tmp_path_factory.mktemp("lexicons"), deque(maxlen=3)

    def link(origin, folder):
        for lexicon in origin.glob("*.lexicon"):
            with suppress(FileExistsError):
                (folder / lexicon.name).hardlink_to(lexicon)

    def make(folder=None):
        home = Home(folder or tmp_path_factory.mktemp("home"))
        for cache in recent:
            link(cache, compiled)
        recent.append(home.folder("cache/lexicons"))
        link(compiled, recent[-1])
        return home

    return make


@pytest.fixture(scope="session")
def lasting_workspace(new_home):
    """Opens a workspace for a fixture that outlives one test."""
    return lambda: closing(Workspace(new_home()))


@pytest.fixture
def home(tmp_path, monkeypatch, new_home):
    home = new_home(tmp_path / "home")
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
    if IS_WINE:
        pytest.skip("Wine 8 itself now and then crashes when a socket is shut while a thread waits on it")
    with chat_server.running() as running:
        yield running


@pytest.fixture
def served(server, cli):
    """A server whose language model has been added."""
    cli("models", "add", server.url)
    return server
