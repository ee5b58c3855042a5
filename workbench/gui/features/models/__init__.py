"""Adding and removing models and lexicons."""
