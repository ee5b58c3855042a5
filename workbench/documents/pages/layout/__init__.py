"""From the words on a page to its paragraphs and tables, in the order of reading."""
