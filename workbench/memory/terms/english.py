"""Moved to `workbench.language.english_stems`."""

from workbench.language.english_stems import bases, is_form_of, spelling

__all__ = ["bases", "is_form_of", "spelling"]
