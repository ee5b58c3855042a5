"""Choosing a table's source and target columns by what they hold, with its headings as hints."""
