"""Reviewing an alignment."""
