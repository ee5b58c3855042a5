"""The window. Only this package imports Qt."""

import builtins

import PySide6  # noqa: F401

# PySide's hook reads the source of every module imported after it, in search of `__feature__`, and keeps it: 17 MB.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
