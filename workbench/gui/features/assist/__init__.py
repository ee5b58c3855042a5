"""Completions, alternatives, confidence and counterparts while editing."""
