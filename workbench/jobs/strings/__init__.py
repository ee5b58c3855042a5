"""What strings hold that an engine would lose: markup, branches, access keys, line breaks and counts."""
