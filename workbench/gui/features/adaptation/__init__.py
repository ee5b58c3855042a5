"""Adapted drafts, and the list of learned corrections."""
