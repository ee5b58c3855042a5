"""Moved to `workbench.language.stems`."""

from workbench.language.stems import NUMBER, affix_letters, forms, inflected, is_negation, searchable, stem_and_skeleton

__all__ = ["NUMBER", "affix_letters", "forms", "inflected", "is_negation", "searchable", "stem_and_skeleton"]
