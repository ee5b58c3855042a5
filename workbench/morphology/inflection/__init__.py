"""Putting a word into another form: reinflection, agreement, paradigms and vowels."""
