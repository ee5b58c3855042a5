"""The command line: a thin skin on the packages that it calls."""
