"""How slow work reports its progress and learns that it is no longer wanted."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called with (done, total), where a total of 0 means unknown. It raises `Cancelled` to stop the work."""


class Cancelled(Exception):
    """Raised by a `Progress` callback; the work it interrupts must leave nothing half done."""


def unreported(done: int, total: int) -> None:
    """The `Progress` of work that nobody watches."""
