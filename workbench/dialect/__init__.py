"""Arabizi into Arabic script, and dialect into Standard Arabic."""
