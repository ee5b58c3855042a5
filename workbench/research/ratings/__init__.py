"""Blind human ratings of fluency and adequacy, by the method of the MEDAR campaign."""
