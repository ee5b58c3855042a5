"""What a program reads in a string: its tags, its placeholders, and its plurals and selects."""
