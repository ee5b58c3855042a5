"""Checks of a translation: one small rule each, behind one protocol and a table."""
