"""Builds the installer and the archives, and runs the tests under Wine. `docs/packaging.md` says how."""
