"""Drafts and rewrites by a language model, whose replies are not trusted."""
