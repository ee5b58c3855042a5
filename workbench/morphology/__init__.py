"""Lexicons, ranking in context, schemes, desegmenting and inflection."""
