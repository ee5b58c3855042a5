import weakref

from PySide6.QtCore import QObject

from workbench.gui.disposal import Disposal


class Part:
    pass


def test_what_is_unwanted_is_freed_a_little_at_a_time_and_what_is_shared_stays_whole(qtbot):
    owner, shared = QObject(), [Part(), Part()]
    parts = [Part() for _ in range(100_000)]
    first, last = weakref.ref(parts[0]), weakref.ref(parts[-1])
    disposal = Disposal(owner)
    disposal.take({"parts": parts, "shared": shared})
    del parts
    while first() and last():
        disposal._go_on()
    assert first() or last()
    qtbot.waitUntil(lambda: not (first() or last()), timeout=60_000)
    assert len(shared) == 2
