"""The word count analysis for a quote."""
