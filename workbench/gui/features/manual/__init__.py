"""The manual, read and searched inside the program."""
