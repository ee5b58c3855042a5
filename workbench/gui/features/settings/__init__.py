"""One dialog for what the translator sets once."""
