"""When Python looks for garbage, which holds up every thread of a process."""

import gc


def collect_garbage_seldom() -> None:
    """A full collection walks every segment and the whole lexicon, which slows reading and stalls typing."""
    gc.set_threshold(20_000, 20, 10_000)
