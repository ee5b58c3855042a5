"""The one object, built at start-up, that holds the user's open stores and models."""

from contextlib import ExitStack

from workbench.storage.home import Home


class Workspace:
    """Each part is opened on first use, and imported only then, so that a command waits only for what it needs."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self._open = ExitStack()

    def close(self) -> None:
        self._open.close()
