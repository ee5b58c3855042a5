"""Scores, ratings, marked errors and effort."""
