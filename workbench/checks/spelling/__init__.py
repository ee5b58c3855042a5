"""Whether words are spelled right."""
