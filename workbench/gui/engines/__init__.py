"""The models dialog, and the model at the translator's side."""
