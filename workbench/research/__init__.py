"""Tools for the researcher: the phrase decoder, the scheme experiment and rating campaigns."""
