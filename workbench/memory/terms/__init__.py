"""Termbases, and recognising their terms in running text."""
