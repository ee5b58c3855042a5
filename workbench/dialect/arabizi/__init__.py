"""Arabic typed in Latin letters and digits."""
