"""Arabizi and dialect sources, and typing in Arabizi."""
