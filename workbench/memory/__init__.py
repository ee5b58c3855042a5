"""Translation memories: units, fuzzy search, concordance, terms and exchange."""
