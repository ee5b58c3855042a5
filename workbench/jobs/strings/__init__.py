"""What software strings hold that an engine would lose: access keys, line breaks and the counts of plurals."""
