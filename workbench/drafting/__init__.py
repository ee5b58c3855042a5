"""The steps of a draft: placeholder masking, match repair, terms, inline codes and style."""
