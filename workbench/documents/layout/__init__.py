"""What a file looks like and where each passage stands in it, for the grid, the outline and the preview."""
