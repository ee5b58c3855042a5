"""Comments and history."""
