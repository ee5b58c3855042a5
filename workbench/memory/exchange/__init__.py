"""Bringing units in from other tools' files, and writing them out as TMX."""
