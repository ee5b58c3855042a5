"""A fault of early Python 3.11 releases that the window's background threads run into."""

import ast
import threading
from functools import cache
from typing import Any


@cache
def parse_in_turns() -> None:
    """Two threads in `ast.parse` at once can raise SystemError (CPython's gh-106905). NumPy calls it to load arrays."""
    parse, turn = ast.parse, threading.RLock()

    def parse_in_turn(*arguments: Any, **options: Any) -> Any:
        with turn:
            return parse(*arguments, **options)

    ast.parse = parse_in_turn
