"""Reports, the rating screen and the recording of effort."""
