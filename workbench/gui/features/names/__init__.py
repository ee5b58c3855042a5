"""The job's names and their spellings."""
