"""PDFs and scans: the words on a page, and the paragraphs and tables that they make."""
