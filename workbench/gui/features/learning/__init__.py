"""Training on the memory, and its fragments, terms and best scheme."""
