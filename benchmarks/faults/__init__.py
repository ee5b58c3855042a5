"""What goes wrong on a translator's machine, done to the real program."""
