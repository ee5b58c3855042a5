"""The scores of a match that have names."""

EXACT = 100
IN_CONTEXT = 101
LEAST_SCORE = 50
