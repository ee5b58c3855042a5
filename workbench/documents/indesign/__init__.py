"""InDesign's IDML."""
