"""The model at the translator's side: completion, alternatives, confidence and unknown words."""
