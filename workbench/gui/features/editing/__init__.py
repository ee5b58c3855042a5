"""Working through the segments, editing them, and find and replace."""
