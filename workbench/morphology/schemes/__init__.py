"""Segmentation schemes, as TOKAN declares them, and the way back to whole words."""
