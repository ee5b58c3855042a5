"""Scripts that rebuild the shipped statistics and weights."""
