"""Drafts and rewrites by a language model on this computer."""
